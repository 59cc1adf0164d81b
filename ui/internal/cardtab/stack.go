package cardtab

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/cutout"
	"puzzlebench/ui/internal/words"
)

var errNoCards = errors.New("pick cards below to stack them")

// stacked returns the cards of the stack on show: the dialled code's, or the loose ones that are chosen.
func (t *Tab) stacked() (cards []board.Card) {
	if t.Mode == deckMode {
		for position, value := range t.Code {
			card := cutout.DeckCard(*t.deck(), t.deck().Index(position, value))
			card.Label = fmt.Sprint(value)
			cards = append(cards, card)
		}
		return cards
	}
	for i := range t.history.Now().Cards {
		if !slices.Contains(t.Unstacked, i) {
			cards = append(cards, t.loose(i))
		}
	}
	return cards
}

// through returns what shows through cards.
func through(cards []board.Card) (punchcard.Card, error) {
	if len(cards) == 0 {
		return punchcard.Card{}, errNoCards
	}
	first := cards[0]
	stack := first.Card
	for _, card := range cards[1:] {
		var err error
		if stack, err = stack.Stack(card.Card); err != nil {
			return stack, fmt.Errorf("%w: %s is %d×%d and %s is %d×%d",
				err, first.Label, first.Card.Rows(), first.Card.Cols(), card.Label, card.Card.Rows(), card.Card.Cols())
		}
	}
	return stack, nil
}

func lightThrough(stack punchcard.Card) string {
	switch stack.Count() {
	case 0:
		return "No light shows through."
	case 1:
		return fmt.Sprintf("Light shows through one hole, at %v.", stack.Holes()[0])
	default:
		return fmt.Sprintf("Light shows through %s.", words.Count(stack.Count(), "hole"))
	}
}

func (t *Tab) stackNews() (tone control.Tone, headline, detail string) {
	cards := t.stacked()
	stack, err := through(cards)
	if errors.Is(err, errNoCards) {
		return control.Plain, "Nothing stacked", words.Sentence(err.Error())
	} else if err != nil {
		return control.Bad, "These do not stack", words.Sentence(err.Error())
	}
	detail = lightThrough(stack)
	if len(t.history.Now().Cards) == 1 {
		detail += " Add another card to stack on it."
	}
	return control.Plain, "A stack of " + words.Count(len(cards), "card"), detail
}

// toggleStacked puts a loose card in the stack, or takes it out.
func (t *Tab) toggleStacked(index int) {
	if at := slices.Index(t.Unstacked, index); at >= 0 {
		t.Unstacked = slices.Concat(t.Unstacked[:at], t.Unstacked[at+1:])
	} else {
		t.Unstacked = append(slices.Clip(t.Unstacked), index)
	}
	t.Current = index
	t.moved()
}

func (t *Tab) keepStack() {
	if stack, err := through(t.stacked()); err != nil {
		t.host.Warn(err)
	} else {
		t.insert(Entry{"Stack", stack})
	}
}
