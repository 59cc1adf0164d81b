// Package decks reads and writes decks of punch cards, for the window and the command line alike.
// A [Deck] travels as text or JSON, and a [Layout] puts its cards on sheets to print or cut at true size.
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

// A Deck is cards with their origin and the settings with which they were last cut.
type Deck struct {
	punchcard.Deck
	// Seed is that of its design, or nil if that is not known.
	Seed *int64 `json:"seed,omitempty"`
	// Edited is set if its holes have been changed since.
	Edited bool `json:"edited,omitempty"`
	// Cutting is zero until it has been cut.
	Cutting CutSettings `json:"cutting,omitzero"`
}

// Validate returns an error unless it has the cards of its plan, and settings that can be used.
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

// StandardSeed is that of the deck that is used wherever no other is named, so that all parts fit each other.
const StandardSeed = 1

// Identity returns five letters that follow from the holes alone. Parts that bear the same fit each other,
// if they were made at one pitch.
func (d Deck) Identity() string {
	const (
		letters = "BCDFGHJKLMNPQRSTVWXZ" // digits would pass for a seed, and vowels would make words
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

// Name returns such as "Deck KTBMW (seed 1)".
func (d Deck) Name() string {
	if d.Origin() == "" {
		return "Deck " + d.Identity()
	}
	return fmt.Sprintf("Deck %s (%s)", d.Identity(), strings.ToLower(d.Origin()))
}

// CardsToCut returns the cards with their tabs, and with the deck's name as their note.
func (d Deck) CardsToCut() []board.Card { return TabbedCards(d.Deck, d.Name()) }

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
