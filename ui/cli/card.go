package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/words"
)

func (s *session) cardCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "card [INPUT...]",
		Short:   "Say whether a punch card, or a stack of several, is sturdy",
		Example: "  puzzlebench card 'PunchCard(4, 8, [(1, 2), (2, 7)])'\n  puzzlebench card --most 'PunchCard(12, 12)' -o card.svg",
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	reinforce := cmd.Flags().Bool("reinforce", false, "first fill as few holes as make it sturdy")
	most := cmd.Flags().Bool("most", false, "replace it by the densest sturdy card of its size")
	cmd.MarkFlagsMutuallyExclusive("reinforce", "most")
	cut := cuttingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		stack, cards, err := s.stack(args)
		best := punchcard.Best{Card: stack}
		if err == nil && *reinforce {
			best, err = punchcard.Reinforce(cmd.Context(), stack)
		} else if err == nil && *most {
			best, err = punchcard.Densest(cmd.Context(), stack.Rows(), stack.Cols())
		}
		if err == nil {
			err = cut([]board.Card{{Card: best.Card}})
		}
		if err != nil {
			return err
		}
		if !best.Card.Sturdy() {
			s.answerNo()
		}
		if *asJSON {
			_, err = s.Stdout.Write(jsonLine(newCardReport(best)))
		} else {
			_, err = fmt.Fprint(s.Stdout, describeCard(best, cards))
		}
		return err
	}
	return cmd
}

// stack returns what shows through all the cards in the INPUTs, and how many there are.
func (s *session) stack(args []string) (stack punchcard.Card, count int, _ error) {
	for entry, err := range s.entries(args) {
		if err != nil {
			return stack, 0, err
		}
		card, err := entry.Card()
		if err != nil {
			return stack, 0, err
		}
		if count++; count == 1 {
			stack = card
		} else if stack, err = stack.Stack(card); err != nil {
			return stack, 0, entry.Locate(err)
		}
	}
	return stack, count, nil
}

type cardReport struct {
	Kind   string        `json:"kind"`
	Rows   int           `json:"rows"`
	Cols   int           `json:"cols"`
	Holes  []grid.Cell   `json:"holes"`
	Sturdy bool          `json:"sturdy"`
	Repr   string        `json:"repr"`
	Faults []faultReport `json:"faults,omitempty"`
	Best   bool          `json:"bestPossible,omitempty"`
}

type faultReport struct {
	Hole   grid.Cell   `json:"hole"`
	With   []grid.Cell `json:"with"`
	Reason string      `json:"reason"`
}

func newCardReport(best punchcard.Best) cardReport {
	card := best.Card
	report := cardReport{Kind: "card", Rows: card.Rows(), Cols: card.Cols(), Holes: card.Holes(), Sturdy: card.Sturdy(), Repr: card.Repr(), Best: best.Proved}
	for _, fault := range card.Faults() {
		report.Faults = append(report.Faults, faultReport{fault.Hole, fault.With, fault.String()})
	}
	return report
}

func describeCard(best punchcard.Best, stacked int) string {
	card := best.Card
	var text strings.Builder
	fmt.Fprintf(&text, "%v\n%s\n", card, card.Repr())
	subject := "The card"
	if stacked > 1 {
		subject = "The stack of " + words.Count(stacked, "card")
	}
	faults := card.Faults()
	if len(faults) == 0 {
		fmt.Fprintf(&text, "%s has %s and is sturdy.\n", subject, words.Count(card.Count(), "hole"))
		if best.Proved {
			text.WriteString("That is the best possible.\n")
		}
		return text.String()
	}
	fmt.Fprintf(&text, "%s has %s and is not sturdy:\n", subject, words.Count(card.Count(), "hole"))
	const listed = 20
	for _, fault := range faults[:min(len(faults), listed)] {
		fmt.Fprintf(&text, "  %v\n", fault)
	}
	if len(faults) > listed {
		fmt.Fprintf(&text, "  and %d more, which --json lists\n", len(faults)-listed)
	}
	return text.String()
}
