package kind

import (
	"iter"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/library"
)

// Deck is the kind whose items are of type [cards.Item], with a deck.
// A .puzzlebench file has its deck in the section for cards.
var Deck = &Kind{
	ID:   cards.DeckID,
	Name: cards.DeckName,
	Noun: "a deck of punch cards",
	Notation: Notation{
		Parse: func(text string) (Reading, error) {
			deck, err := decks.Parse(text)
			return Reading{Item: cards.Item{Deck: &deck}}, err
		},
		IsLine:     decks.Recognises,
		Recognises: decks.Recognises,
		Split:      keepDeckWhole,
	},
	FromEntry: func(e library.Entry) (Item, error) { return cards.ItemOf(e) },
	Caption: func(item Item) string {
		deck := item.(cards.Item).Deck
		return deck.Name() + ", " + words.Size(deck.Rows, deck.Cols)
	},
	Facts: func(e library.Entry) (size, progress string) {
		return words.Size(e.Rows, e.Cols), words.Count(e.Done, "card")
	},
	Picture:   func(item Item) canvas.Picture { return decks.DeckCard(item.(cards.Item).Deck.Deck, 0) },
	WithTitle: withName,
}

// keepDeckWhole stops the text of a deck from being split into its cards.
func keepDeckWhole(text string) iter.Seq[Passage] {
	if !decks.Recognises(text) {
		return nil
	}
	return slices.Values([]Passage{})
}
