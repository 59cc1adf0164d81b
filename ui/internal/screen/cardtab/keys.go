package cardtab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
)

// Key implements [host.Tab].
func (t *Tab) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyF4:
		next := slices.Index(cards.Modes, t.table.Mode()) + 1
		t.table.SetMode(cards.Modes[next%len(cards.Modes)])
	case key == fyne.KeyF9:
		t.Game.Learn()
	case t.playing():
		t.play.key(key)
	case key == fyne.KeyEscape:
		t.table.Back()
	case control.IsEnter(key) && t.table.Proposal() != nil:
		t.table.AcceptProposal()
	case t.table.Editing():
		t.cardKey(key)
	case t.table.Mode() == cards.StackMode:
		t.stackKey(key)
	case t.table.Deck() != nil:
		t.dialKey(key)
	}
}

// cardKey moves the cursor, and punches and fills with it.
func (t *Tab) cardKey(key fyne.KeyName) {
	card := t.table.Card()
	step, isArrow := control.Arrow(key)
	switch {
	case isArrow:
		t.cursor.Move(step, card.Rows(), card.Cols())
		t.view.Reveal(board.CellRect(t.cursor.Cell).Inset(-1))
	case control.IsPress(key):
		t.cursor.Show(card.Rows(), card.Cols())
		t.table.BeginStroke(t.cursor.Cell, false)
		t.table.EndStroke()
		t.page.Advice.MarkFollowed()
	default:
		return
	}
	t.pointAt(t.cursor)
}

func (t *Tab) stackKey(key fyne.KeyName) {
	step, isArrow := control.Arrow(key)
	switch {
	case isArrow:
		t.table.PickNext(step.Row + step.Col)
	case control.IsPress(key):
		t.toggleStacked(t.table.Picked())
	}
}

// dialKey chooses a digit of the code with Left and Right, and changes its value with Up and Down.
func (t *Tab) dialKey(key fyne.KeyName) {
	step, isArrow := control.Arrow(key)
	if !isArrow {
		return
	}
	t.byKey = true
	code := t.table.Code()
	if step.Row != 0 {
		t.table.DialDigit(t.digit, code[t.digit]-step.Row)
		return
	}
	t.digit = (t.digit + step.Col + len(code)) % len(code)
	t.view.Refresh()
	t.host.Say(words.Plain, fmt.Sprintf("Up and Down now change digit %d.", t.digit+1))
}

// Rune implements [host.Tab].
func (t *Tab) Rune(r rune) {
	dialling := t.table.Mode() == cards.DeckMode && t.table.Deck() != nil
	switch {
	case t.playing():
		t.play.rune(r)
	case r == '[':
		t.table.PickNext(-1)
	case r == ']':
		t.table.PickNext(1)
	case dialling && r >= '0' && r <= '9':
		t.typeDigit(int(r - '0'))
	}
}

func (t *Tab) typeDigit(value int) {
	deck := t.table.Deck()
	if value == 0 || value > deck.Values {
		const format = "There is no card for %d: the values run from 1 to %d."
		t.host.Say(words.Bad, fmt.Sprintf(format, value, deck.Values))
		return
	}
	position := t.digit
	t.digit = (position + 1) % deck.Digits
	t.byKey = true
	t.table.DialDigit(position, value)
	t.page.Advice.MarkFollowed()
}

func (t *Tab) toggleStacked(index int) {
	t.page.Advice.MarkFollowed()
	t.table.ToggleStacked(index)
}
