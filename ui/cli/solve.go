package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
)

// A solveCmd is the flags of the solve command, and what the tasks of its batch share.
type solveCmd struct {
	*session
	asJSON  bool
	explain bool
	common  bool
	timeout time.Duration

	// hugeBoard is held while a board that may need much memory is solved, so that there is only one at a time.
	hugeBoard sync.Mutex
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
	flags.BoolVar(&c.asJSON, "json", false, "print one JSON object a line")
	flags.BoolVar(&c.explain, "explain", false, "add the reasoning and the grade, or the clues that clash")
	flags.BoolVar(&c.common, "common", false, "add the rectangles that every solution of a Rectangula puzzle has")
	flags.DurationVar(&c.timeout, "timeout", 0,
		"give each puzzle this long, such as 10s, and then call it unknown (default: no limit)")
	return cmd
}

func (c *solveCmd) run(cmd *cobra.Command, args []string) error {
	if c.timeout < 0 {
		return errors.New("--timeout cannot be negative")
	}
	if c.timeout > 0 {
		c.searchLimit = max(c.timeout, time.Second) // a short timeout is meant for solving
	}
	separator := "\n"
	if c.asJSON {
		separator = ""
	}

	ctx := cmd.Context()
	tasks := c.entryTasks(args, func(contents input.Contents) answer {
		a := c.solve(ctx, contents)
		a.hasNote = true
		return a
	})
	return c.runBatch(ctx, tasks, separator)
}

func (c *solveCmd) solve(ctx context.Context, contents input.Contents) answer {
	switch item := contents.Item.(type) {
	case rectgame.State:
		game := rectangula.Game{Board: item.Board, Title: item.Title, Doubt: contents.Doubt}
		return c.solveRectangula(ctx, game)
	case abcgame.State:
		return c.solveABC(ctx, item.Clues)
	}
	return answer{err: fmt.Errorf("this is %s, and solve takes only puzzles", contents.Noun())}
}

// withTimeout starts one puzzle's clock.
func (c *solveCmd) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if c.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, c.timeout)
}

func verdictStatus(verdict puzzle.Verdict) int {
	if verdict == puzzle.None || verdict == puzzle.Unknown {
		return statusNo
	}
	return statusDone
}

func verdictSentence(verdict puzzle.Verdict) string {
	switch verdict {
	case puzzle.None:
		return "There is no solution."
	case puzzle.Unique:
		return "The solution is unique."
	case puzzle.Multiple:
		return "There are multiple solutions; these are two."
	}
	return "The search was stopped, so the verdict is unknown."
}

func stepLine(index int, deduction fmt.Stringer, text string) string {
	return fmt.Sprintf("%3d. %s: %s\n", index+1, words.Capital(deduction.String()), text)
}

func gradeLine(grade puzzle.Difficulty) string {
	if grade == puzzle.Ungraded {
		return "The deductions go no further, so the puzzle has no grade.\n"
	}
	return fmt.Sprintf("Difficulty: %v.\n", grade)
}
