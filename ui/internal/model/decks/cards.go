package decks

// This file labels cards and writes them at true size, for the window and the command line alike.

import (
	"strconv"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
)

// DeckCard returns a deck's card as it is shown alone, in its digit's colour.
// Its label shows the value in its place in a code, such as "– 2 –".
func DeckCard(deck punchcard.Deck, index int) board.Card {
	position, value := deck.Label(index)
	before := strings.Repeat("– ", position)
	after := strings.Repeat(" –", deck.Digits-1-position)
	card := TabbedCard(deck, index)
	card.Label = before + strconv.Itoa(value) + after
	return card
}

// TabbedCard returns a deck's card as it is cut out or stacked. Its label is its value, on a tab in its digit's place.
func TabbedCard(deck punchcard.Deck, index int) board.Card {
	position, value := deck.Label(index)
	return board.Card{
		Card:  deck.Cards[index],
		Label: strconv.Itoa(value),
		Color: board.DigitPaint(position),
		Tab:   board.Tab{Place: position, Count: deck.Digits},
	}
}

// TabbedCards returns all of a deck's cards, each with a note that tells it from those of other decks.
func TabbedCards(deck punchcard.Deck, note string) []board.Card {
	cards := make([]board.Card, len(deck.Cards))
	for i := range cards {
		cards[i] = TabbedCard(deck, i)
		cards[i].Note = note
	}
	return cards
}

// Stack returns the cards of a code, which must be one of the deck's.
func Stack(deck punchcard.Deck, code punchcard.Code) []board.Card {
	var cards []board.Card
	for position, value := range code {
		cards = append(cards, TabbedCard(deck, deck.Index(position, value)))
	}
	return cards
}
