package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/cutout"
)

func (s *session) deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deck",
		Short:   "Design sturdy cards whose stack leaves one hole for every code",
		Example: "  puzzlebench deck --seed 1 -o deck.svg",
		Args:    cobra.NoArgs,
	}
	var plan punchcard.Plan
	cmd.Flags().IntVar(&plan.Rows, "rows", 12, "a card's height in cells")
	cmd.Flags().IntVar(&plan.Cols, "cols", 12, "a card's width in cells")
	cmd.Flags().IntVar(&plan.Digits, "digits", 3, "the digits in a code")
	cmd.Flags().IntVar(&plan.Values, "values", 5, "the values of a digit, counted from 1")
	asJSON, seedOf, cut := cmd.Flags().Bool("json", false, "print one JSON object"), seedFlag(cmd), cuttingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		seed := seedOf()
		deck, err := punchcard.Design(cmd.Context(), plan, seed)
		if _, notFound := errors.AsType[*punchcard.NotFoundError](err); notFound {
			return noError{fmt.Errorf("%w (with --seed %d)", err, seed)}
		} else if err != nil {
			return err
		}
		if err := cut(cutout.DeckCards(deck)); err != nil {
			return err
		}
		if *asJSON {
			_, err = s.Stdout.Write(jsonLine(newDeckReport(deck, seed)))
			return err
		}
		if !cmd.Flags().Changed("output") {
			fmt.Fprint(s.Stdout, cutout.DeckText(deck))
		}
		_, err = fmt.Fprintf(s.Stdout, "# Seed %d: all %d cards are sturdy, and each of the %d codes lights its own hole.\n", seed, len(deck.Cards), deck.Codes())
		return err
	}
	return cmd
}

// cuttingFlags adds -o and the sizes to a command, and returns the function that writes cards if -o is given.
func cuttingFlags(cmd *cobra.Command) func([]board.Card) error {
	var cutting board.Cutting
	output := cmd.Flags().StringP("output", "o", "", "write at true size: .svg for a cutter, or .pdf to print")
	cmd.Flags().Float64Var(&cutting.Pitch, "pitch", board.DefaultPitch, "millimetres from one cell to the next")
	cmd.Flags().Float64Var(&cutting.Hole, "hole", 0, "a hole's diameter in millimetres (default: two thirds of the pitch)")
	paperOf := paperFlag(cmd)
	return func(cards []board.Card) error {
		if *output == "" {
			return nil
		}
		if cutting.Cards = cards; !cmd.Flags().Changed("hole") {
			cutting.Hole = cutting.Pitch * board.DefaultHole / board.DefaultPitch
		}
		paper, err := paperOf()
		if err != nil {
			return err
		}
		format, _ := outputFormat(*output) // Write names the formats that it takes
		return writeFile(cmd.Context(), *output, func(ctx context.Context, w io.Writer) error { return cutout.Write(ctx, w, format, cutting, paper) })
	}
}

type deckReport struct {
	Kind   string         `json:"kind"`
	Rows   int            `json:"rows"`
	Cols   int            `json:"cols"`
	Cards  []deckCardLine `json:"cards"`
	Digits int            `json:"digits"`
	Values int            `json:"values"`
	Seed   int64          `json:"seed"`
}

type deckCardLine struct {
	Position int         `json:"position"`
	Value    int         `json:"value"`
	Holes    []grid.Cell `json:"holes"`
}

func newDeckReport(deck punchcard.Deck, seed uint64) deckReport {
	report := deckReport{Kind: "deck", Rows: deck.Rows, Cols: deck.Cols, Digits: deck.Digits, Values: deck.Values, Seed: int64(seed)}
	for i, card := range deck.Cards {
		position, value := deck.Label(i)
		report.Cards = append(report.Cards, deckCardLine{position, value, card.Holes()})
	}
	return report
}
