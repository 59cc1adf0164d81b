package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/report"
)

// A solveCmd is the flags of the solve command.
type solveCmd struct {
	*session
	options report.SolveOptions
}

func (s *session) solveCommand() *cobra.Command {
	c := &solveCmd{session: s}

	cmd := &cobra.Command{
		Use:   "solve [INPUT...]",
		Short: "Solve Rectangula and ABC Path puzzles, and say whether each has no solution, one or several",
		Example: "  puzzlebench solve 5x4:2b3c3c2_2c2a3_3\n" +
			"  puzzlebench solve --json puzzles.txt",
		RunE: stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.options.JSON, "json", false, "print one JSON object a line")
	flags.BoolVar(&c.options.Explain, "explain", false, "add the reasoning and the grade, or the clues that clash")
	flags.BoolVar(&c.options.Common, "common", false, "add the rectangles that every solution of a Rectangula puzzle has")
	flags.DurationVar(&c.options.Timeout, "timeout", 0,
		"give each puzzle this long, such as 10s, and then call it unknown (default: no limit)")
	return cmd
}

func (c *solveCmd) run(cmd *cobra.Command, args []string) error {
	if c.options.Timeout < 0 {
		return errors.New("--timeout cannot be negative")
	}
	if c.options.Timeout > 0 {
		c.searchLimit = max(c.options.Timeout, time.Second) // a short timeout is meant for solving
	}
	separator := "\n"
	if c.options.JSON {
		separator = ""
	}

	ctx := cmd.Context()
	tasks := c.entryTasks(args, func(contents input.Contents) answer { return c.solve(ctx, contents) })
	return c.runBatch(ctx, tasks, separator)
}

// solve returns the report on a puzzle. As text, that starts with the title and any doubt about the reading.
func (c *solveCmd) solve(ctx context.Context, contents input.Contents) answer {
	puzzle := puzzleOf(contents.Item)
	if puzzle == nil {
		return answer{err: fmt.Errorf("this is %s, and solve takes only puzzles", contents.Noun())}
	}
	options := c.options
	options.Doubt = contents.Doubt
	solution, err := puzzle.Solve(ctx, contents.Item, options)
	if err != nil {
		return answer{err: err}
	}

	a := answer{text: solution.Text, statesDoubt: true}
	if !solution.Found {
		a.status = statusNo
	}
	if !options.JSON {
		a.text = append(heading(contents), a.text...)
	}
	return a
}

// puzzleOf returns the part of an item's kind that is for pencil puzzles, or nil if the item is no such puzzle.
func puzzleOf(item kind.Item) *kind.Puzzle {
	if item == nil {
		return nil
	}
	return kind.Of(item).Puzzle
}

func heading(contents input.Contents) []byte {
	var text []byte
	title := contents.Item.Describe().Title
	if title != "" {
		text = fmt.Appendln(text, input.Heading(title))
	}
	if contents.Doubt != "" {
		text = fmt.Appendln(text, words.Sentence(contents.Doubt))
	}
	return text
}
