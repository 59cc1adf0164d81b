// Package cards is the model of the Punch Card tab. Its [Table] holds some loose cards, which are those that
// belong to no deck, and at most one deck. It edits and stacks the cards, designs decks, and prepares them for
// export.
package cards

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/library"
)

// MaxCards is the most loose cards that the table holds.
const MaxCards = 200

var errTooMany = fmt.Errorf("that would be past the limit of %d cards", MaxCards)

// State holds the loose cards on the table, and the deck if one has been designed.
type State struct {
	Cards  []Entry     `json:"cards"`
	Deck   *decks.Deck `json:"deck,omitempty"`
	DeckID library.ID  `json:"deckId,omitempty"`
}

// An Entry is a loose card with its name. ID identifies the card in the library, and is left out of saved
// files.
type Entry struct {
	ID   library.ID     `json:"id,omitempty"`
	Name string         `json:"name"`
	Card punchcard.Card `json:"card"`
}

// Validate implements [journal.Validator].
func (s State) Validate() error {
	isMissing := func(e Entry) bool { return e.Card.Rows() == 0 }
	switch {
	case len(s.Cards) == 0 || slices.ContainsFunc(s.Cards, isMissing):
		return errors.New("a card is missing")
	case len(s.Cards) > MaxCards:
		return errTooMany
	case s.Deck != nil:
		return s.Deck.Validate()
	}
	return nil
}

// Describe implements [journal.State].
func (State) Describe() library.Description { return library.Description{Kind: "table"} }

// named returns a copy of entries in which each that has no name gets an unused one, such as "Card 2".
func (s State) named(entries []Entry) []Entry {
	taken := map[string]bool{}
	for _, e := range slices.Concat(s.Cards, entries) {
		taken[e.Name] = true
	}
	named := slices.Clone(entries)
	n := 0
	for i := range named {
		for named[i].Name == "" {
			n++
			if name := fmt.Sprint("Card ", n); !taken[name] {
				named[i].Name = name
			}
		}
	}
	return named
}

// firstState returns the table that a new user sees: a sturdy 12×12 card with a ring of holes, as an example.
func firstState() State {
	const side = 12
	topLeft := []grid.Cell{{Row: 1, Col: 5}, {Row: 2, Col: 2}, {Row: 5, Col: 1}, {Row: 4, Col: 4}}
	var holes []grid.Cell
	for _, cell := range topLeft {
		for _, row := range []int{cell.Row, side - 1 - cell.Row} {
			for _, col := range []int{cell.Col, side - 1 - cell.Col} {
				holes = append(holes, grid.Cell{Row: row, Col: col})
			}
		}
	}
	card, _ := punchcard.New(side, side, holes...) // the holes are on the card
	return State{Cards: []Entry{{ID: library.NewID(), Name: "Card 1", Card: card}}}
}
