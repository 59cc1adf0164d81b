package decks

import (
	"errors"
	"fmt"

	"puzzlebench/solvers/punchcard"
)

// A label identifies one card of a deck. Both numbers count from 1.
type label struct{ digit, value int }

func (l label) String() string { return fmt.Sprintf("digit %d, value %d", l.digit, l.value) }

// planOf works out a deck's numbers of digits and values from the labels of its cards, which may be in any
// order. It fails if a label is missing or repeated.
func planOf(labels []label) (punchcard.Plan, error) {
	var plan punchcard.Plan
	seen := map[label]bool{}
	for _, l := range labels {
		if seen[l] || l.digit < 1 || l.value < 1 {
			return plan, fmt.Errorf("the card for %v stands twice, or is out of range", l)
		}
		seen[l] = true
		plan.Digits = max(plan.Digits, l.digit)
		plan.Values = max(plan.Values, l.value)
	}
	if plan.Values < 2 {
		return plan, errors.New("a deck has at least two values for each digit")
	}
	for digit := 1; digit <= plan.Digits; digit++ {
		for value := 1; value <= plan.Values; value++ {
			if l := (label{digit: digit, value: value}); !seen[l] {
				return plan, fmt.Errorf("the deck has no card for %v", l)
			}
		}
	}
	return plan, nil
}

// assemble sorts cards into a deck. labels[i] is the label of cards[i].
func assemble(labels []label, cards []punchcard.Card) (punchcard.Deck, error) {
	plan, err := planOf(labels)
	if err != nil {
		return punchcard.Deck{}, err
	}
	plan.Rows = cards[0].Rows()
	plan.Cols = cards[0].Cols()
	deck := punchcard.Deck{Plan: plan, Cards: make([]punchcard.Card, len(cards))}
	for i, card := range cards {
		if card.Rows() != plan.Rows || card.Cols() != plan.Cols {
			return punchcard.Deck{}, fmt.Errorf("the card for %v is %d×%d, but the first is %d×%d",
				labels[i], card.Rows(), card.Cols(), plan.Rows, plan.Cols)
		}
		deck.Cards[plan.Index(labels[i].digit-1, labels[i].value)] = card
	}
	return deck, nil
}
