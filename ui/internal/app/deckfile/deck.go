// Package deckfile is a deck with what is kept beside it, and the text and JSON in which it travels between
// the window and the command line.
package deckfile

import (
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/app/cutout"
	"puzzlebench/ui/internal/app/words"
)

// A Deck is cards with their origin and the settings with which they were last cut.
type Deck struct {
	punchcard.Deck
	// Seed is that of its design, or nil if that is not known.
	Seed *int64 `json:"seed,omitempty"`
	// Edited is set if its holes have been changed since.
	Edited bool `json:"edited,omitempty"`
	// Cutting is zero until it has been cut.
	Cutting cutout.Settings `json:"cutting,omitzero"`
}

// Validate returns an error unless it has the cards of its plan, and settings that can be used.
func (d Deck) Validate() error {
	if err := d.Deck.Validate(); err != nil || d.Cutting == (cutout.Settings{}) {
		return err
	}
	return d.Cutting.Validate()
}

// SameCards reports whether two decks have the same plan and holes.
func (d Deck) SameCards(other Deck) bool {
	return d.Plan == other.Plan && slices.Equal(d.Cards, other.Cards)
}

// Equal reports whether two decks are alike in all that is kept.
func (d Deck) Equal(other Deck) bool {
	return d.SameCards(other) && d.Origin() == other.Origin() && d.Cutting == other.Cutting
}

// Origin says where the deck comes from, such as "Seed 7, edited". It is "" if nothing is known.
func (d Deck) Origin() string {
	switch {
	case d.Seed != nil && d.Edited:
		return fmt.Sprintf("Seed %d, edited", *d.Seed)
	case d.Seed != nil:
		return fmt.Sprintf("Seed %d", *d.Seed)
	case d.Edited:
		return "Edited"
	}
	return ""
}

// CardsToCut returns the cards with their tabs, and with the deck's origin as their note.
func (d Deck) CardsToCut() []board.Card { return cutout.TabbedCards(d.Deck, d.Origin()) }

// CardName names a card in words, such as "digit 2, value 3".
func (d Deck) CardName(index int) string {
	position, value := d.Label(index)
	return label{digit: position + 1, value: value}.String()
}

// Faults has a sentence for each kind of fault that a check of the deck has found.
func (d Deck) Faults(health punchcard.Health) []string {
	var faults []string
	add := func(count int, noun, fault, first string) {
		format := "%s%s, such as %s."
		if count == 1 {
			format = "%s%s: %s."
		}
		faults = append(faults, fmt.Sprintf(format, words.Count(count, noun), fault, first))
	}
	if len(health.Weak) > 0 {
		add(len(health.Weak), "weak card", "", d.CardName(health.Weak[0]))
	}
	addCodes := func(codes []punchcard.Code, fault string) {
		if len(codes) > 0 {
			add(len(codes), "code", " with "+fault, codes[0].String())
		}
	}
	addCodes(health.NoHole, "no hole")
	addCodes(health.Several, "several holes")
	addCodes(health.Shared, "a shared hole")
	return faults
}
