package cards

// This file has the stack that the picture shows. In Deck mode it is the cards of the chosen code, and
// otherwise it is the loose cards that the user has put in it.

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
)

var errNoCards = errors.New("pick cards below to stack them")

// Stacked returns the cards of the stack.
func (t *Table) Stacked() []board.Card {
	var cards []board.Card
	if t.Mode() == DeckMode {
		if t.Deck() != nil {
			cards = decks.Stack(t.Deck().Deck, t.Code())
		}
		return cards
	}
	if t.StacksOnSample() {
		cards = append(cards, t.sample())
	}
	for i := range t.Now().Cards {
		if t.isStacked(i) {
			cards = append(cards, t.loose(i))
		}
	}
	return cards
}

// StacksOnSample reports whether Stack mode lends a second card, because the table has only one. A stack of one
// card would show nothing of what stacking does.
func (t *Table) StacksOnSample() bool { return t.Mode() == StackMode && len(t.Now().Cards) == 1 }

// sample returns the card that is lent. It has a hole in every second row and column, in step with the first hole
// of the table's own card, so that some light gets through.
func (t *Table) sample() board.Card {
	own := t.Now().Cards[0].Card
	var first grid.Cell
	if own.Count() > 0 {
		first = own.Holes()[0]
	}
	var holes []grid.Cell
	for row := first.Row % 2; row < own.Rows(); row += 2 {
		for col := first.Col % 2; col < own.Cols(); col += 2 {
			holes = append(holes, grid.Cell{Row: row, Col: col})
		}
	}
	card, _ := punchcard.New(own.Rows(), own.Cols(), holes...) // the holes are on the card
	return board.Card{Card: card, Label: "Sample"}
}

func (t *Table) isStacked(index int) bool { return !slices.Contains(t.selection.Unstacked, index) }

// Through returns the holes that show through the stack. It fails if the stack is empty, or its cards differ in
// size.
func (t *Table) Through() (punchcard.Card, error) {
	cards := t.Stacked()
	if len(cards) == 0 {
		return punchcard.Card{}, errNoCards
	}
	first := cards[0]
	through := first.Card
	for _, card := range cards[1:] {
		var err error
		through, err = through.Stack(card.Card)
		if err != nil {
			return through, fmt.Errorf("%w: %s is %s and %s is %s",
				err, first.Label, sizeOf(first.Card), card.Label, sizeOf(card.Card))
		}
	}
	return through, nil
}

func sizeOf(card punchcard.Card) string { return words.Size(card.Rows(), card.Cols()) }

// ToggleStacked puts a loose card in the stack or takes it out, and chooses that card.
func (t *Table) ToggleStacked(index int) {
	if index >= len(t.Now().Cards) {
		t.env.Say(words.Plain, "The sample stays in the stack until you have a second card of your own.")
		return
	}
	unstacked := slices.Clone(t.selection.Unstacked)
	if at := slices.Index(unstacked, index); at >= 0 {
		unstacked = slices.Delete(unstacked, at, at+1)
	} else {
		unstacked = append(unstacked, index)
	}
	t.selection.Unstacked = unstacked
	t.selection.Current = index
	t.StateChanged()
	t.view.Dialled()
}

// StackAll puts every loose card in the stack.
func (t *Table) StackAll() {
	t.selection.Unstacked = nil
	t.StateChanged()
	t.view.Dialled()
}

// KeepStack adds a card with the holes that show through the stack.
func (t *Table) KeepStack() {
	through, err := t.Through()
	if err != nil {
		t.env.Warn(err)
		return
	}
	t.insert(Entry{Name: "Stack", Card: through})
}
