package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/report"
	"puzzlebench/ui/internal/storage/journal"
)

// A hintCmd is the flags of the hint command.
type hintCmd struct {
	*session
	options report.HintOptions
}

func (s *session) hintCommand() *cobra.Command {
	c := &hintCmd{session: s}
	cmd := &cobra.Command{
		Use:   "hint [INPUT]",
		Short: "Give the next hint for a Rectangula or ABC Path puzzle, from the progress that its file holds",
		Example: "  puzzlebench hint game.puzzlebench\n" +
			"  puzzlebench hint 5x4:2b3c3c2_2c2a3_3 --all --json",
		RunE: stoppable(c.run),
	}
	cmd.Flags().BoolVar(&c.options.JSON, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVar(&c.options.All, "all", false, "follow hints to the end, one a line")
	return cmd
}

func (c *hintCmd) run(cmd *cobra.Command, args []string) error {
	separator := "\n"
	if c.options.JSON {
		separator = ""
	}

	ctx := cmd.Context()
	tasks := c.entryTasks(args, func(contents input.Contents) answer {
		text, err := c.hint(ctx, contents)
		if job.IsStop(err) {
			return answer{} // the batch reports it, once
		}
		return answer{text: text, err: err}
	})
	return c.runBatch(ctx, tasks, separator)
}

func (c *hintCmd) hint(ctx context.Context, contents input.Contents) ([]byte, error) {
	if contents.Saved != nil {
		var err error
		contents.Item, err = firstPuzzle(contents.Saved)
		if err != nil {
			return nil, err
		}
	}
	puzzle := puzzleOf(contents.Item)
	if puzzle == nil {
		return nil, fmt.Errorf("this is %s, and hint takes only puzzles", contents.Noun())
	}
	text, err := puzzle.Hint(ctx, contents.Item, c.options)
	if errors.Is(err, report.ErrWrongPosition) || errors.Is(err, report.ErrNoSolution) {
		return nil, notFoundError{err}
	}
	return text, err
}

// firstPuzzle returns the first pencil puzzle in a .puzzlebench file, with what has been played in it.
func firstPuzzle(file journal.File) (kind.Item, error) {
	for _, k := range kind.Puzzles() {
		section, found := file[k.ID]
		if !found {
			continue
		}
		games, err := k.FromSection(section)
		if err != nil {
			return nil, fmt.Errorf("its %s game is damaged: %w", k.Name, err)
		}
		return games[0].Item, nil
	}
	return nil, errors.New("this saved work holds no puzzle")
}
