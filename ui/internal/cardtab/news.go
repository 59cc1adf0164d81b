package cardtab

// This file says how things stand, in the badge and on the status line.

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/words"
)

func sturdiness(card punchcard.Card) (tone control.Tone, headline, detail string) {
	holes, faults := words.Count(card.Count(), "hole"), card.Faults()
	if len(faults) == 0 {
		return control.Good, "Sturdy, " + holes, "No hole touches another at a corner, or more than one at its sides."
	}
	weak := slices.CompactFunc(slices.Clone(faults), func(a, b punchcard.Fault) bool { return a.Hole == b.Hole })
	return control.Bad, "Not sturdy, " + holes, fmt.Sprintf("%s: %v.", words.Count(len(weak), "weak spot"), faults[0])
}

// news is what the badge at the top says.
func (t *Tab) news() (tone control.Tone, headline, detail string) {
	switch t.Mode {
	case stackMode:
		return t.stackNews()
	case deckMode:
		return t.deckNews()
	}
	return sturdiness(t.card())
}

// Status implements host.Tab.
func (t *Tab) Status() host.Status {
	tone, headline := t.panel.badge.Says()
	status := host.Status{Tone: tone, Summary: headline, Line: headline + ". " + t.equalCards()}
	switch card := t.labelled(); {
	case t.hover != nil && t.editing():
		status.Tone, status.Line = verdictAt(card.Card, *t.hover)
	case t.Mode == cardMode:
		status.Line = fmt.Sprintf("%.40s, %d×%d. %s", card.Label, card.Card.Rows(), card.Card.Cols(), status.Line)
	case t.Mode == deckMode && t.DeckCard != nil:
		cardTone, verdict, detail := sturdiness(card.Card)
		status.Tone, status.Line = cardTone, fmt.Sprintf("Card %s. %s. %s", card.Label, verdict, detail)
	case t.Mode == deckMode && t.deck() != nil:
		stack, _ := through(t.stacked()) // a deck's cards are all of one size
		status.Tone, status.Line = control.Bad, fmt.Sprintf("Code %v. %s", t.Code, lightThrough(stack))
		if stack.Count() == 1 {
			status.Tone = control.Good
		}
	}
	return status
}
