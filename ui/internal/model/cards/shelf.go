package cards

// This file has the shelf, which is the row of small cards under the picture. It holds the deck's cards in Deck
// mode, and the loose cards otherwise.

import (
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/model/decks"
)

// ShelfLen returns the number of cards on the shelf.
func (t *Table) ShelfLen() int {
	switch {
	case t.StacksOnSample():
		return 2
	case t.Mode() != DeckMode:
		return len(t.Now().Cards)
	case t.Deck() != nil:
		return len(t.Deck().Cards)
	}
	return 0
}

// Picked returns the index on the shelf of the chosen card, or -1 while a code's stack is shown.
func (t *Table) Picked() int {
	switch {
	case t.Mode() != DeckMode:
		return t.selection.Current
	case t.selection.DeckCard != nil:
		return *t.selection.DeckCard
	}
	return -1
}

// Pick chooses the card at an index of the shelf.
func (t *Table) Pick(index int) {
	if t.Mode() == DeckMode {
		t.selection.DeckCard = &index
	} else {
		t.selection.Current = index
	}
	t.StateChanged()
}

// PickNext chooses the next card, or the previous one if step is -1. It wraps round at the ends.
func (t *Table) PickNext(step int) {
	count := t.ShelfLen()
	if count == 0 || t.StacksOnSample() {
		return
	}
	from := t.Picked()
	if from < 0 && step < 0 {
		from = 0
	}
	t.Pick((from + step + count) % count)
}

// Thumbnail returns a card as the shelf shows it. Those in the stack are raised.
func (t *Table) Thumbnail(index int) board.Thumbnail {
	thumbnail := board.Thumbnail{Current: index == t.Picked()}
	switch {
	case t.Mode() == DeckMode:
		position, value := t.Deck().Label(index)
		thumbnail.Card = decks.DeckCard(t.Deck().Deck, index)
		thumbnail.Raised = !t.EditingDeckCard() && t.Code()[position] == value
	case index == len(t.Now().Cards):
		thumbnail.Card = t.sample()
		thumbnail.Raised = true
	default:
		thumbnail.Card = t.loose(index)
		thumbnail.Raised = t.Mode() == StackMode && t.isStacked(index)
	}
	thumbnail.Sturdy = thumbnail.Card.Card.Sturdy()
	return thumbnail
}
