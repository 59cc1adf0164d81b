// Package decks reads and writes decks of punch cards, for both the window and the command line. A [Deck] is
// read and written as text or JSON. A [Layout] arranges its cards on sheets, to print or cut at true size.
package decks

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
)

// A Deck is a deck of punch cards, with a record of how it was designed and how it was last cut.
type Deck struct {
	punchcard.Deck
	// Seed is the seed that the deck was designed from, or nil if that is not known.
	Seed *int64 `json:"seed,omitempty"`
	// Edited is set if any holes have been changed since the deck was designed.
	Edited bool `json:"edited,omitempty"`
	// Cutting is zero until the deck is first exported for printing or cutting.
	Cutting CutSettings `json:"cutting,omitzero"`
}

// Validate checks that the deck has the cards that its plan calls for, and that its cutting settings are valid.
func (d Deck) Validate() error {
	if err := d.Deck.Validate(); err != nil || d.Cutting == (CutSettings{}) {
		return err
	}
	return d.Cutting.Validate()
}

// SameCards reports whether two decks have the same plan and holes.
func (d Deck) SameCards(other Deck) bool {
	return d.Plan == other.Plan && slices.Equal(d.Cards, other.Cards)
}

// Equal reports whether two decks have the same cards, origin and cutting settings.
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

// StandardSeed is the seed of the standard deck. That deck is used wherever no other is named, so that decks
// and answer cards that are printed at different times fit each other.
const StandardSeed = 1

// Identity returns a five-letter hash of the deck's holes, such as "CJCTT". It is printed on every card:
// those that have the same identity and the same pitch fit each other.
func (d Deck) Identity() string {
	const (
		letters = "BCDFGHJKLMNPQRSTVWXZ" // no digits, which look like a seed; no vowels, which spell words
		length  = 5
	)
	sum := sha256.New()
	for _, card := range d.Cards {
		fmt.Fprintln(sum, card.Repr())
	}
	identity := sum.Sum(nil)[:length]
	for i, b := range identity {
		identity[i] = letters[int(b)%len(letters)]
	}
	return string(identity)
}

// Name returns the deck's identity and origin, such as "Deck KTBMW (seed 1)".
func (d Deck) Name() string { return d.NameWith(d.Identity()) }

// NameWith is [Deck.Name] for a caller that knows the identity, which is slow to work out for a large deck.
func (d Deck) NameWith(identity string) string {
	if d.Origin() == "" {
		return "Deck " + identity
	}
	return fmt.Sprintf("Deck %s (%s)", identity, strings.ToLower(d.Origin()))
}

// CardsToCut returns the cards as they are printed or cut, each with its tab and with the deck's name on it.
func (d Deck) CardsToCut() []board.Card { return tabbedCards(d.Deck, d.Name()) }

// CardName names a card in words, such as "digit 2, value 3".
func (d Deck) CardName(index int) string {
	position, value := d.Label(index)
	return label{digit: position + 1, value: value}.String()
}

// Faults returns a sentence for each kind of fault in health, such as "2 codes with no hole, such as 421."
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
