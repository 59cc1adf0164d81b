package cardtab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// MaxCards is the most loose cards that the table holds.
const MaxCards = 200

var errTooMany = fmt.Errorf("that would be past the limit of %d cards", MaxCards)

// State is the loose cards on the table, and the deck if one has been designed.
type State struct {
	Cards []Entry         `json:"cards"`
	Deck  *punchcard.Deck `json:"deck,omitempty"`
}

// An Entry is a card with its name.
type Entry struct {
	Name string         `json:"name"`
	Card punchcard.Card `json:"card"`
}

// Validate implements history.State.
func (s State) Validate() error {
	switch {
	case len(s.Cards) == 0 || slices.ContainsFunc(s.Cards, func(e Entry) bool { return e.Card.Rows() == 0 }):
		return errors.New("a card is missing")
	case len(s.Cards) > MaxCards:
		return errTooMany
	case s.Deck != nil:
		return s.Deck.Validate()
	}
	return nil
}

// named gives cards the first names of the form "Card 2" that are free.
func (s State) named(cards ...punchcard.Card) []Entry {
	var entries []Entry
	for n := 1; len(entries) < len(cards); n++ {
		if name := fmt.Sprint("Card ", n); !slices.ContainsFunc(s.Cards, func(e Entry) bool { return e.Name == name }) {
			entries = append(entries, Entry{name, cards[len(entries)]})
		}
	}
	return entries
}

// A Move changes the card at Index, among the loose cards or in the deck.
type Move struct {
	InDeck bool `json:"inDeck,omitempty"`
	Index  int  `json:"index"`

	Replace *punchcard.Card `json:"replace,omitempty"`
	Punch   []grid.Cell     `json:"punch,omitempty"`
	Fill    []grid.Cell     `json:"fill,omitempty"`

	// These are for loose cards. Insert puts cards after the one at Index.
	Rename *string `json:"rename,omitempty"`
	Insert []Entry `json:"insert,omitempty"`
	Remove bool    `json:"remove,omitempty"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (_ State, err error) {
	switch {
	case m.Index < 0 || m.InDeck && (s.Deck == nil || m.Index >= len(s.Deck.Cards)) || !m.InDeck && m.Index >= len(s.Cards):
		return s, fmt.Errorf("there is no card %d", m.Index)
	case m.InDeck:
		s.Deck = &punchcard.Deck{Plan: s.Deck.Plan, Cards: slices.Clone(s.Deck.Cards)}
		s.Deck.Cards[m.Index], err = m.applyTo(s.Deck.Cards[m.Index])
	case m.Remove:
		s.Cards = slices.Concat(s.Cards[:m.Index], s.Cards[m.Index+1:])
	default:
		s.Cards = slices.Concat(s.Cards[:m.Index+1], m.Insert, s.Cards[m.Index+1:])
		s.Cards[m.Index].Card, err = m.applyTo(s.Cards[m.Index].Card)
		if m.Rename != nil {
			s.Cards[m.Index].Name = *m.Rename
		}
	}
	return s, cmp.Or(err, s.Validate())
}

func (m Move) applyTo(card punchcard.Card) (_ punchcard.Card, err error) {
	if m.Replace != nil {
		card = *m.Replace
	}
	for _, cell := range m.Punch {
		if card, err = card.Punch(cell.Row, cell.Col); err != nil {
			return card, err
		}
	}
	for _, cell := range m.Fill {
		if card, err = card.Fill(cell.Row, cell.Col); err != nil {
			return card, err
		}
	}
	return card, nil
}

// firstState is a sturdy 12×12 card with a ring of holes, to show what holes look like.
func firstState() State {
	var holes []grid.Cell
	for _, cell := range []grid.Cell{{Row: 1, Col: 5}, {Row: 2, Col: 2}, {Row: 5, Col: 1}, {Row: 4, Col: 4}} {
		for _, row := range []int{cell.Row, 11 - cell.Row} {
			holes = append(holes, grid.Cell{Row: row, Col: cell.Col}, grid.Cell{Row: row, Col: 11 - cell.Col})
		}
	}
	card, _ := punchcard.New(12, 12, holes...) // the holes are on the card
	return State{Cards: []Entry{{"Card 1", card}}}
}
