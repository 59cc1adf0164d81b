package codegame

// This file makes the cards that give Codebreaker's answers.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/decks"
)

// A Deck is a deck that the game can be played with: the cards of each code leave a different hole open.
type Deck struct {
	decks.Deck
	holes map[codebreaker.Code]grid.Cell
}

// NewDeck returns a deck for the game, or an error if the deck has faults or lacks the game's digits and values.
func NewDeck(deck decks.Deck) (Deck, error) {
	if deck.Digits != codebreaker.Digits || deck.Values != codebreaker.Values {
		return Deck{}, fmt.Errorf("the game needs a deck of %d digits and %d values, and this has %d and %d",
			codebreaker.Digits, codebreaker.Values, deck.Digits, deck.Values)
	}
	health, _ := deck.Check(context.Background()) // it fails only if the context ends, and 125 codes take no time
	if !health.Sound() {
		return Deck{}, errors.New("the game needs a sound deck, and this one has faults")
	}
	d := Deck{Deck: deck, holes: map[codebreaker.Code]grid.Cell{}}
	for _, code := range codebreaker.Codes() {
		cards := d.Stack(code)
		through := cards[0].Card
		for _, card := range cards[1:] {
			through, _ = through.Stack(card.Card) // a sound deck's cards are of one size
		}
		d.holes[code] = through.Holes()[0]
	}
	return d, nil
}

// DesignDeck returns the deck that the deck command gives for a seed.
func DesignDeck(ctx context.Context, seed int64) (Deck, error) {
	const side = 12
	plan := punchcard.Plan{Rows: side, Cols: side, Digits: codebreaker.Digits, Values: codebreaker.Values}
	deck, err := punchcard.Design(ctx, plan, uint64(seed))
	if err != nil {
		return Deck{}, err
	}
	return NewDeck(decks.Deck{Deck: deck, Seed: &seed})
}

// Stack returns the three cards of a valid code.
func (d Deck) Stack(code codebreaker.Code) []board.Card { return decks.Stack(d.Deck.Deck, code[:]) }

// AnswerCard returns the card that has a tick under the hole of every code that meets a rule, and a
// cross under that of every other.
func (d Deck) AnswerCard(rule codebreaker.Rule) board.Card {
	blank, _ := punchcard.New(d.Rows, d.Cols) // the size is that of the deck's cards
	card := board.Card{Card: blank}
	for _, code := range codebreaker.Codes() {
		if rule.MetBy(code) {
			card.Ticks = append(card.Ticks, d.holes[code])
		} else {
			card.Crosses = append(card.Crosses, d.holes[code])
		}
	}
	return card
}

// AnswerRows returns a string for each row of an answer card, with Y for a tick, N for a cross, and a dot for
// neither.
func AnswerRows(card board.Card) []string {
	cells := make([][]byte, card.Card.Rows())
	for row := range cells {
		cells[row] = []byte(strings.Repeat(".", card.Card.Cols()))
	}
	for _, cell := range card.Ticks {
		cells[cell.Row][cell.Col] = 'Y'
	}
	for _, cell := range card.Crosses {
		cells[cell.Row][cell.Col] = 'N'
	}
	rows := make([]string, len(cells))
	for row := range cells {
		rows[row] = string(cells[row])
	}
	return rows
}
