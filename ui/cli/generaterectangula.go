package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
)

// A generateRectangulaCmd adds the flags that only Rectangula has.
type generateRectangulaCmd struct {
	generateCmd
	rows, cols int
	symmetry   rectangula.Symmetry
	areas      string
	pattern    string
}

func (s *session) generateRectangulaCommand() *cobra.Command {
	c := &generateRectangulaCmd{generateCmd: generateCmd{session: s}}
	cmd := &cobra.Command{
		Use:   "rectangula",
		Short: "Print Rectangula puzzles, a game ID a line",
		Example: "  puzzlebench generate rectangula --symmetry mirror --areas 2-12 --count 6\n" +
			"  puzzlebench generate rectangula --pattern heart.txt --difficulty hard",
		Args: cobra.NoArgs,
		RunE: stoppable(c.run),
	}

	c.addFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&c.rows, "rows", 10, "the board's height")
	flags.IntVar(&c.cols, "cols", 10, "the board's width")
	flags.TextVar(&c.symmetry, "symmetry", rectangula.HalfTurn,
		"the `kind` of symmetry of the clues: none, half-turn, quarter-turn, mirror, both-mirrors or diagonal")
	flags.StringVar(&c.areas, "areas", "", "the `numbers` that clues may have, such as 2-12 or 4,6,8 (default: any)")
	flags.StringVar(&c.pattern, "pattern", "",
		"give each ? of this `INPUT` a number, at any grade unless --difficulty is given")
	return cmd
}

func (c *generateRectangulaCmd) run(cmd *cobra.Command, _ []string) error {
	areas, err := rectangula.ParseAreas(c.areas)
	if err != nil {
		return fmt.Errorf("--areas: %w", err)
	}

	if cmd.Flags().Changed("pattern") {
		return c.fillPattern(cmd, areas)
	}

	recipe := rectangula.Recipe{Rows: c.rows, Cols: c.cols, Grade: c.grade, Symmetry: c.symmetry, Areas: areas}
	return c.printPuzzles(cmd, func(ctx context.Context, rng *rand.Rand) (string, error) {
		return boardLine(rectangula.Compose(ctx, recipe, rng))
	})
}

func (c *generateRectangulaCmd) fillPattern(cmd *cobra.Command, areas rectangula.Areas) error {
	given := cmd.Flags().Changed
	for _, name := range []string{"rows", "cols", "symmetry"} {
		if given(name) {
			return fmt.Errorf("--%s cannot go with --pattern, which fixes the size and the clues' cells", name)
		}
	}
	pattern, err := c.readPattern()
	if err != nil {
		return fmt.Errorf("--pattern: %w", err)
	}

	grade := puzzle.Ungraded
	if given("difficulty") {
		grade = c.grade
	}
	return c.printPuzzles(cmd, func(ctx context.Context, rng *rand.Rand) (string, error) {
		return boardLine(rectangula.FillPattern(ctx, pattern, grade, areas, rng))
	})
}

func (c *generateRectangulaCmd) readPattern() (rectangula.Board, error) {
	source, err := c.readArgument(c.pattern)
	if err != nil {
		return rectangula.Board{}, err
	}
	entries := source.AllEntries()
	if len(entries) != 1 {
		return rectangula.Board{}, fmt.Errorf("give one board, not %d", len(entries))
	}

	contents, err := entries[0].Parse()
	if err != nil {
		return rectangula.Board{}, err
	}
	state, ok := contents.Item.(rectgame.State)
	if !ok {
		return rectangula.Board{}, fmt.Errorf("this is %s, not a Rectangula board with ? clues", contents.Noun())
	}
	c.warn(entries[0].Warning(contents))
	return state.Board, nil
}

// boardLine turns the result of Compose or FillPattern into that of a [generator]: a game ID and an error.
func boardLine(b rectangula.Board, failure error) (string, error) {
	if errors.Is(failure, rectangula.ErrNotFound) {
		failure = notFoundError{error: failure}
	}
	if b.Rows() == 0 {
		return "", failure
	}

	line, err := b.ID()
	if err != nil {
		return "", err
	}
	return line, failure
}
