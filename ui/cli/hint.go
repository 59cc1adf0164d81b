package cli

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/journal"
)

// A hintCmd is the flags of the hint command, and what the tasks of its batch share.
type hintCmd struct {
	*session
	asJSON bool
	all    bool

	hugeBoard sync.Mutex // as for solve
}

var (
	errWrongPosition = notFoundError{
		errors.New("this position is wrong: no solution agrees with all that is written on the board"),
	}
	errNoSolution = notFoundError{errors.New("this puzzle has no solution, so there is no hint: try solve --explain")}
)

const solvedAlready = "The puzzle is solved already.\n"

func (s *session) hintCommand() *cobra.Command {
	c := &hintCmd{session: s}
	cmd := &cobra.Command{
		Use:   "hint [INPUT]",
		Short: "Give the next hint for a Rectangula or ABC Path puzzle, from the progress that its file holds",
		Example: "  puzzlebench hint game.puzzlebench\n" +
			"  puzzlebench hint 5x4:2b3c3c2_2c2a3_3 --all --json",
		RunE: stoppable(c.run),
	}
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print one JSON object a line")
	cmd.Flags().BoolVar(&c.all, "all", false, "follow hints to the end, one a line")
	return cmd
}

func (c *hintCmd) run(cmd *cobra.Command, args []string) error {
	separator := "\n"
	if c.asJSON {
		separator = ""
	}

	ctx := cmd.Context()
	tasks := c.entryTasks(args, func(contents input.Contents) answer {
		text, err := c.hint(ctx, contents)
		if isStop(err) {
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
	switch item := contents.Item.(type) {
	case rectgame.State:
		return c.hintRectangula(ctx, item.Board, item.Position())
	case abcgame.State:
		return c.hintABC(ctx, item.Clues, item.Letters)
	}
	return nil, fmt.Errorf("this is %s, and hint takes only puzzles", contents.Noun())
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

// A hintReport is what hint prints with --json. The steps differ between the two puzzles.
type hintReport[Step any] struct {
	Kind       string            `json:"kind"`
	Steps      []Step            `json:"steps"`
	Walls      []rectangula.Edge `json:"walls"`
	Joins      []rectangula.Edge `json:"joins"`
	Rectangles []rectangula.Rect `json:"rectangles"`
	// These two are for ABC Path.
	Letter string     `json:"letter,omitempty"`
	Cell   *grid.Cell `json:"cell,omitempty"`
}

func newHintReport[Step any](steps []Step, write rectangula.Position) hintReport[Step] {
	return hintReport[Step]{
		Kind:       "hint",
		Steps:      orEmpty(steps),
		Walls:      orEmpty(write.Walls),
		Joins:      orEmpty(write.Joins),
		Rectangles: orEmpty(write.Rects),
	}
}

// orEmpty makes a nil list one that is printed as [].
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// finished returns what is printed when there is no hint left to give.
func (c *hintCmd) finished() []byte {
	switch {
	case !c.asJSON:
		return []byte(solvedAlready)
	case c.all:
		return nil
	}
	return jsonLine(newHintReport[struct{}](nil, rectangula.Position{}))
}
