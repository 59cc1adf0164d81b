package decks

// This file gives a deck's cards the labels, colours and tabs that they are drawn with.

import (
	"strconv"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
)

// DeckCard returns a deck's card as it is shown alone, with a note that says which card it is.
func DeckCard(deck punchcard.Deck, index int) board.Card {
	card := tabbedCard(deck, index)
	card.Note = words.Capital(Deck{Deck: deck}.CardName(index))
	return card
}

// tabbedCard returns a deck's card as it is cut out or stacked. Its value is written on a tab, whose position
// shows which digit the card is for.
func tabbedCard(deck punchcard.Deck, index int) board.Card {
	position, value := deck.Label(index)
	return board.Card{
		Card:  deck.Cards[index],
		Label: strconv.Itoa(value),
		Color: board.DigitPaint(position),
		Tab:   board.Tab{Place: position, Count: deck.Digits},
	}
}

// tabbedCards returns all of a deck's cards. note, which is written on each, should identify the deck.
func tabbedCards(deck punchcard.Deck, note string) []board.Card {
	cards := make([]board.Card, len(deck.Cards))
	for i := range cards {
		cards[i] = tabbedCard(deck, i)
		cards[i].Note = note
	}
	return cards
}

// Stack returns the cards to stack for a code, which must be valid for the deck.
func Stack(deck punchcard.Deck, code punchcard.Code) []board.Card {
	var cards []board.Card
	for position, value := range code {
		cards = append(cards, tabbedCard(deck, deck.Index(position, value)))
	}
	return cards
}
