package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/words"
)

func (s *session) cardCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "card [INPUT...]",
		Short:   "Say whether a punch card, or a stack of several, is sturdy",
		Example: `  puzzlebench card 'PunchCard(4, 8, [(1, 2), (2, 7)])'`,
		RunE: func(_ *cobra.Command, args []string) error {
			stack, cards, err := s.stack(args)
			if err != nil {
				return err
			}
			if !stack.Sturdy() {
				s.answerNo()
			}
			if asJSON {
				_, err = s.Stdout.Write(jsonLine(newCardReport(stack)))
			} else {
				_, err = fmt.Fprint(s.Stdout, describeCard(stack, cards))
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

// stack returns what shows through all the cards in the INPUTs, and how many there are.
func (s *session) stack(args []string) (stack punchcard.Card, count int, _ error) {
	for entry, err := range s.entries(args) {
		if err != nil {
			return stack, 0, err
		}
		cards, err := entry.Cards()
		if err != nil {
			return stack, 0, err
		}
		for _, card := range cards {
			if count++; count == 1 {
				stack = card
			} else if stack, err = stack.Stack(card); err != nil {
				return stack, 0, entry.Locate(err)
			}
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
}

type faultReport struct {
	Hole   grid.Cell   `json:"hole"`
	With   []grid.Cell `json:"with"`
	Reason string      `json:"reason"`
}

func newCardReport(card punchcard.Card) cardReport {
	report := cardReport{Kind: "card", Rows: card.Rows(), Cols: card.Cols(), Holes: card.Holes(), Sturdy: card.Sturdy(), Repr: card.Repr()}
	for _, fault := range card.Faults() {
		report.Faults = append(report.Faults, faultReport{fault.Hole, fault.With, fault.String()})
	}
	return report
}

func describeCard(card punchcard.Card, stacked int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v\n%s\n", card, card.Repr())
	subject := "The card"
	if stacked > 1 {
		subject = "The stack of " + words.Count(stacked, "card")
	}
	faults := card.Faults()
	if len(faults) == 0 {
		fmt.Fprintf(&text, "%s has %s and is sturdy.\n", subject, words.Count(card.Count(), "hole"))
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
