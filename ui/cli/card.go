package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/input"
)

// A cardCmd is the flags of the card command.
type cardCmd struct {
	*session
	asJSON    bool
	reinforce bool
	most      bool
	cutting   cuttingFlags
}

func (s *session) cardCommand() *cobra.Command {
	c := &cardCmd{session: s}
	cmd := &cobra.Command{
		Use:   "card [INPUT...]",
		Short: "Say whether a punch card, or a stack of several, is sturdy",
		Example: "  puzzlebench card 'PunchCard(4, 8, [(1, 2), (2, 7)])'\n" +
			"  puzzlebench card --most 'PunchCard(12, 12)' -o card.svg",
		RunE: stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.BoolVar(&c.asJSON, "json", false, "print one JSON object")
	flags.BoolVar(&c.reinforce, "reinforce", false, "first fill as few holes as make it sturdy")
	flags.BoolVar(&c.most, "most", false, "replace it by the densest sturdy card of its size")
	cmd.MarkFlagsMutuallyExclusive("reinforce", "most")
	c.cutting.addTo(cmd)
	return cmd
}

func (c *cardCmd) run(cmd *cobra.Command, args []string) error {
	stack, count, err := c.readStack(args)
	if err != nil {
		return err
	}
	best, err := c.improve(cmd.Context(), stack)
	if err != nil {
		return err
	}
	if err := c.cut(cmd, best.Card, count); err != nil {
		return err
	}

	if !best.Card.Sturdy() {
		c.raiseStatus(statusNo)
	}
	if c.asJSON {
		_, err = c.Stdout.Write(words.JSONLine(newCardReport(best)))
	} else {
		_, err = fmt.Fprint(c.Stdout, describeCard(best, count))
	}
	return err
}

// cut writes the card that a stack of count cards has given, if -o asks for that.
func (c *cardCmd) cut(cmd *cobra.Command, card punchcard.Card, count int) error {
	settings, err := c.cutting.settings(cmd, decks.CutSettings{})
	if err != nil {
		return err
	}
	if c.cutting.output != "" && count > 1 {
		const format = "the file gets one card, with the %s that all %d share; to cut each card of a deck, use deck"
		c.warn(fmt.Sprintf(format, words.Count(card.Count(), "hole"), count))
	}
	_, err = c.cutting.cut(c.session, cmd, []decks.Set{{Cards: []board.Card{{Card: card}}}}, "", settings)
	return err
}

// readStack returns what shows through all the cards in the INPUTs, and how many there are.
func (c *cardCmd) readStack(args []string) (punchcard.Card, int, error) {
	var stack punchcard.Card
	count := 0
	for entry, err := range c.entries(args) {
		if err != nil {
			return punchcard.Card{}, 0, err
		}
		cards, err := c.cardsOf(entry)
		if err != nil {
			return punchcard.Card{}, 0, err
		}
		for _, card := range cards {
			if count == 0 {
				stack = card
			}
			count++
			stack, err = stack.Stack(card)
			if err != nil {
				return punchcard.Card{}, 0, entry.Locate(err)
			}
		}
	}
	return stack, count, nil
}

// cardsOf returns an entry's card, or all those of its deck.
func (c *cardCmd) cardsOf(entry input.Entry) ([]punchcard.Card, error) {
	card, notACard := entry.Card()
	if notACard == nil {
		return []punchcard.Card{card}, nil
	}
	contents, _ := entry.Parse() // if it fails, notACard says why
	item, _ := contents.Item.(cards.Item)
	if item.Deck == nil {
		return nil, notACard
	}
	const advice = "this is a deck, which card stacks into one: use deck to check it, or to cut all its cards"
	if c.cutting.output != "" {
		return nil, entry.Locate(errors.New(advice))
	}
	c.warn(advice)
	return item.Deck.Cards, nil
}

// improve does to a card what --reinforce or --most asks for, if either is given.
func (c *cardCmd) improve(ctx context.Context, card punchcard.Card) (punchcard.Best, error) {
	switch {
	case c.reinforce:
		return punchcard.Reinforce(ctx, card)
	case c.most:
		return punchcard.Densest(ctx, card.Rows(), card.Cols())
	}
	return punchcard.Best{Card: card}, nil
}

// describeCard returns what card prints without --json, for a card made by stacking count cards.
func describeCard(best punchcard.Best, count int) string {
	card := best.Card
	var text strings.Builder
	fmt.Fprintf(&text, "%v\n%s\n", card, card.Repr())

	subject := "The card"
	if count > 1 {
		subject = "The stack of " + words.Count(count, "card")
	}
	holes := words.Count(card.Count(), "hole")

	if faults := card.Faults(); len(faults) > 0 {
		fmt.Fprintf(&text, "%s has %s and is not sturdy:\n", subject, holes)
		writeFaults(&text, faults)
		return text.String()
	}
	fmt.Fprintf(&text, "%s has %s and is sturdy.\n", subject, holes)
	if best.Proved {
		text.WriteString("That is the best possible.\n")
	}
	return text.String()
}

// writeFaults lists the first faults, and counts the rest.
func writeFaults(text *strings.Builder, faults []punchcard.Fault) {
	const maxListed = 20
	listed := min(len(faults), maxListed)
	for _, fault := range faults[:listed] {
		fmt.Fprintf(text, "  %v\n", fault)
	}
	if rest := len(faults) - listed; rest > 0 {
		fmt.Fprintf(text, "  and %d more, which --json lists\n", rest)
	}
}

// A cardReport is what card prints with --json.
type cardReport struct {
	Kind         string      `json:"kind"`
	Rows         int         `json:"rows"`
	Cols         int         `json:"cols"`
	Holes        []grid.Cell `json:"holes"`
	Sturdy       bool        `json:"sturdy"`
	Repr         string      `json:"repr"`
	Faults       []cardFault `json:"faults,omitempty"`
	BestPossible bool        `json:"bestPossible,omitempty"`
}

type cardFault struct {
	Hole   grid.Cell   `json:"hole"`
	With   []grid.Cell `json:"with"`
	Reason string      `json:"reason"`
}

func newCardReport(best punchcard.Best) cardReport {
	card := best.Card
	report := cardReport{
		Kind:         "card",
		Rows:         card.Rows(),
		Cols:         card.Cols(),
		Holes:        card.Holes(),
		Sturdy:       card.Sturdy(),
		Repr:         card.Repr(),
		BestPossible: best.Proved,
	}
	for _, fault := range card.Faults() {
		report.Faults = append(report.Faults, cardFault{Hole: fault.Hole, With: fault.With, Reason: fault.String()})
	}
	return report
}
