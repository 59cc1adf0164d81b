package cards

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/decks"
)

// A Move changes the card at Index, among the loose cards or in the deck.
type Move struct {
	InDeck bool `json:"inDeck,omitempty"`
	Index  int  `json:"index"`

	Replace *punchcard.Card `json:"replace,omitempty"`
	Punch   []grid.Cell     `json:"punch,omitempty"`
	Fill    []grid.Cell     `json:"fill,omitempty"`

	// Cutting, if set, changes the deck's cutting settings. The move then changes no card.
	Cutting *decks.CutSettings `json:"cutting,omitempty"`

	// These are for loose cards. Insert puts cards after the one at Index.
	Rename *string `json:"rename,omitempty"`
	Insert []Entry `json:"insert,omitempty"`
	Remove bool    `json:"remove,omitempty"`
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	if m.Index < 0 || m.Index >= m.cardCount(s) {
		return s, fmt.Errorf("there is no card %d", m.Index)
	}
	var err error
	if m.InDeck {
		s.Deck, err = m.applyToDeck(*s.Deck)
	} else {
		s.Cards, err = m.applyToLoose(s.Cards)
	}
	if err != nil {
		return s, err
	}
	return s, s.Validate()
}

// cardCount returns the number of cards in the deck if InDeck is set, and otherwise the number of loose cards.
func (m Move) cardCount(s State) int {
	switch {
	case !m.InDeck:
		return len(s.Cards)
	case s.Deck != nil:
		return len(s.Deck.Cards)
	}
	return 0
}

func (m Move) applyToDeck(deck decks.Deck) (*decks.Deck, error) {
	if m.Cutting != nil {
		deck.Cutting = *m.Cutting
		return &deck, nil
	}
	card, err := m.applyToCard(deck.Cards[m.Index])
	if err != nil {
		return nil, err
	}
	deck.Cards = slices.Clone(deck.Cards)
	deck.Cards[m.Index] = card
	deck.Edited = true
	return &deck, nil
}

func (m Move) applyToLoose(cards []Entry) ([]Entry, error) {
	before := cards[:m.Index]
	after := cards[m.Index+1:]
	if m.Remove {
		return slices.Concat(before, after), nil
	}
	entry := cards[m.Index]
	card, err := m.applyToCard(entry.Card)
	if err != nil {
		return nil, err
	}
	entry.Card = card
	if m.Rename != nil {
		entry.Name = *m.Rename
	}
	return slices.Concat(before, []Entry{entry}, m.Insert, after), nil
}

func (m Move) applyToCard(card punchcard.Card) (punchcard.Card, error) {
	if m.Replace != nil {
		card = *m.Replace
	}
	var err error
	for _, cell := range m.Punch {
		card, err = card.Punch(cell.Row, cell.Col)
		if err != nil {
			return card, err
		}
	}
	for _, cell := range m.Fill {
		card, err = card.Fill(cell.Row, cell.Col)
		if err != nil {
			return card, err
		}
	}
	return card, nil
}
