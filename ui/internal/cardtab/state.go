package cardtab

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// State is the cards on the table.
type State struct {
	Cards []Entry `json:"cards"`
}

// An Entry is a card with its name.
type Entry struct {
	Name string         `json:"name"`
	Card punchcard.Card `json:"card"`
}

// Validate implements history.State.
func (s State) Validate() error {
	if len(s.Cards) == 0 || slices.ContainsFunc(s.Cards, func(e Entry) bool { return e.Card.Rows() == 0 }) {
		return errors.New("a card is missing")
	}
	return nil
}

// A Move changes the card at Index.
type Move struct {
	Index   int             `json:"index"`
	Punch   []grid.Cell     `json:"punch,omitempty"`
	Fill    []grid.Cell     `json:"fill,omitempty"`
	Replace *punchcard.Card `json:"replace,omitempty"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (State, error) {
	if m.Index < 0 || m.Index >= len(s.Cards) {
		return s, fmt.Errorf("there is no card %d", m.Index)
	}
	card, err := m.applyTo(s.Cards[m.Index].Card)
	s.Cards = slices.Clone(s.Cards)
	s.Cards[m.Index].Card = card
	return s, err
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
