package cardtab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/sceneview"
)

// Key implements host.Tab.
func (t *Tab) Key(key fyne.KeyName) {
	switch step, isArrow := sceneview.Arrow(key); {
	case key == fyne.KeyF4:
		t.setMode(modes[(slices.Index(modes, t.Mode)+1)%len(modes)])
	case key == fyne.KeyEscape:
		t.DeckCard = nil
		t.moved()
	case control.IsEnter(key) && t.proposal != nil:
		t.acceptProposal()
	case t.editing():
		t.punchKey(key)
	case t.Mode == stackMode && isArrow:
		t.shelf.step(step.Row + step.Col)
	case t.Mode == stackMode && (key == fyne.KeySpace || control.IsEnter(key)):
		t.toggleStacked(t.Current)
	case t.deck() != nil && step.Row != 0:
		t.dial.byKey = true
		t.setDigit(t.dial.position, t.Code[t.dial.position]-step.Row)
	case t.deck() != nil && step.Col != 0:
		t.dial.position, t.dial.byKey = (t.dial.position+step.Col+len(t.Code))%len(t.Code), true
		t.view.Refresh()
		t.host.Say(control.Plain, fmt.Sprintf("Up and Down now change digit %d.", t.dial.position+1))
	}
}

// Rune implements host.Tab.
func (t *Tab) Rune(r rune) {
	switch value := int(r - '0'); {
	case r == '[':
		t.shelf.step(-1)
	case r == ']':
		t.shelf.step(1)
	case t.Mode != deckMode || t.deck() == nil || value < 0 || value > 9:
	case value == 0 || value > t.deck().Values:
		t.host.Say(control.Bad, fmt.Sprintf("There is no card for %d: the values run from 1 to %d.", value, t.deck().Values))
	default:
		position := t.dial.position
		t.dial.position, t.dial.byKey = (position+1)%len(t.Code), true
		t.setDigit(position, value)
	}
}

// Help implements host.Tab.
func (*Tab) Help() host.Help {
	return host.Help{
		Rules: []string{
			"A card is sturdy if no hole touches another at a corner, and none has more than one hole beside it. " +
				"So holes come alone or in pairs. Positions are (row, column), counted from 0.",
			"Stacked cards let light through the holes that they all have. A deck has a card for each value of each digit of a code. " +
				"It is sound if every card is sturdy, and every code's stack leaves one hole, which no other code has.",
		},
		Keys: [][2]string{
			{"Click, Space", "Punch a hole, or fill it. In Stack mode, put a card in or take it out"},
			{"Drag", "Punch or fill every cell on the way; the right button always fills"},
			{"Arrows", "Move over the card, where a tick or a cross shows whether a punch is safe. In Deck mode, turn the dial"},
			{"[ and ]", "The card before, and the next"},
			{"Digits", "In Deck mode, dial a code"},
			{"F4", "Go round Card, Stack and Deck"},
		},
	}
}
