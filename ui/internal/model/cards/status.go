package cards

// This file words what the panel and the status line say about the table.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
)

// Title names what is on show.
func (t *Table) Title() string {
	switch t.Mode() {
	case StackMode:
		return t.stackTitle()
	case DeckMode:
		return t.deckTitle()
	}
	return t.Labelled().Label
}

// FileName returns a name for a file of what is on show, without an extension.
func (t *Table) FileName() string { return fileNameOf(t.Title()) }

func fileNameOf(title string) string { return cmp.Or(words.FileName(title), "card") }

func (t *Table) stackTitle() string {
	if cards := t.Stacked(); len(cards) == 2 {
		return cards[1].Label + " on " + cards[0].Label
	}
	return "Stack"
}

func (t *Table) deckTitle() string {
	if t.Deck() == nil || t.health == nil {
		return "Deck"
	}
	return t.Deck().NameWith(t.health.identity)
}

// Summary returns what the panel's badge says.
func (t *Table) Summary() words.Message {
	switch t.Mode() {
	case StackMode:
		return t.stackSummary()
	case DeckMode:
		return t.deckSummary()
	}
	return sturdiness(t.Card())
}

func sturdiness(card punchcard.Card) words.Message {
	holes := words.Count(card.Count(), "hole")
	faults := card.Faults()
	if len(faults) == 0 {
		return words.Message{
			Tone:     words.Good,
			Headline: "Sturdy, " + holes,
			Detail:   "No hole touches another at a corner, or more than one at its sides.",
		}
	}
	sameHole := func(a, b punchcard.Fault) bool { return a.Hole == b.Hole }
	weak := slices.CompactFunc(slices.Clone(faults), sameHole)
	return words.Message{
		Tone:     words.Bad,
		Headline: "Not sturdy, " + holes,
		Detail:   fmt.Sprintf("%s: %v.", words.Count(len(weak), "weak spot"), faults[0]),
	}
}

func (t *Table) stackSummary() words.Message {
	through, err := t.Through()
	switch {
	case errors.Is(err, errNoCards):
		return words.Message{Headline: "Nothing stacked", Detail: words.Sentence(err.Error())}
	case err != nil:
		return words.Message{Tone: words.Bad, Headline: "These do not stack", Detail: words.Sentence(err.Error())}
	}
	detail := describeLight(through)
	if t.StacksOnSample() {
		detail += " The sample stands in until you add a second card."
	}
	return words.Message{Headline: "A stack of " + words.Count(len(t.Stacked()), "card"), Detail: detail}
}

func describeLight(through punchcard.Card) string {
	switch through.Count() {
	case 0:
		return "No light shows through."
	case 1:
		return fmt.Sprintf("Light shows through one hole, at %v.", through.Holes()[0])
	}
	return fmt.Sprintf("Light shows through %s.", words.Count(through.Count(), "hole"))
}

func (t *Table) deckSummary() words.Message {
	deck := t.Deck()
	switch {
	case deck == nil:
		return words.Message{Headline: "No deck yet", Detail: "A deck has a card for each value of each digit of a code."}
	case t.health == nil:
		return words.Message{Headline: "Checking the deck…"}
	case !t.health.Sound():
		faults := strings.Join(deck.Faults(t.health.Health), "\n")
		return words.Message{Tone: words.Bad, Headline: "The deck has faults", Detail: faults}
	}
	detail := fmt.Sprintf("All %s are sturdy, and each of the %s lights its own hole.",
		words.Count(len(deck.Cards), "card"), words.Count(deck.Codes(), "code"))
	return words.Message{Tone: words.Good, Headline: "A sound deck", Detail: detail}
}

// Status returns the status line. While a card is being edited, it describes the cell pointedAt, unless that is
// nil.
func (t *Table) Status(pointedAt *grid.Cell) words.Status {
	line := words.Status{Summary: t.Summary().Headline}
	switch {
	case pointedAt != nil && t.Editing():
		line.Tone, line.Text = describeCell(t.Card(), *pointedAt)
	case t.Mode() == CardMode:
		line.Text = cmp.Or(t.equalCards(), "Point at a cell to see whether it is safe to punch.")
	case t.Mode() == StackMode:
		line.Text = cmp.Or(t.equalCards(), "Light gets through where every card of the stack has a hole.")
	case t.EditingDeckCard():
		verdict := sturdiness(t.Card())
		line.Tone = verdict.Tone
		line.Text = fmt.Sprintf("The card for %s. %s.", t.Deck().CardName(t.Picked()), verdict.Headline)
		if verdict.Tone == words.Bad {
			line.Text += " " + verdict.Detail
		}
	case t.replacedEdits:
		line.Tone = words.Notice
		line.Text = "This deck has replaced your edited one. Undo brings that back, and the library keeps it too."
	case t.Deck() != nil:
		line.Tone, line.Text = t.describeCode()
	}
	return line
}

func (t *Table) describeCode() (words.Tone, string) {
	through, _ := t.Through() // a deck's cards are all of one size
	text := fmt.Sprintf("Code %v. %s", t.Code(), describeLight(through))
	if through.Count() != 1 {
		return words.Bad, text
	}
	return words.Good, text
}

// describeCell says whether the hole at a cell is weak or, if there is no hole, whether one would be safe.
func describeCell(card punchcard.Card, cell grid.Cell) (words.Tone, string) {
	if faults := card.FaultsAt(cell); len(faults) > 0 {
		return words.Bad, fmt.Sprintf("Weak spot: %v.", faults[0])
	}
	if card.Punched(cell) {
		return words.Plain, fmt.Sprintf("Hole %v breaks no rule of sturdiness.", cell)
	}
	if fault, risky := card.Risk(cell); risky {
		return words.Bad, fmt.Sprintf("Not safe to punch %v: %v.", cell, fault)
	}
	return words.Good, fmt.Sprintf("Safe to punch %v.", cell)
}

// equalCards names the loose cards that equal the present one, or returns "".
func (t *Table) equalCards() string {
	cards := t.Now().Cards
	present := cards[t.selection.Current]
	var names []string
	for i, entry := range cards {
		if i != t.selection.Current && entry.Card == present.Card {
			names = append(names, entry.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	if len(names) > 2 {
		names = []string{names[0], fmt.Sprintf("%d more", len(names)-1)}
	}
	return fmt.Sprintf("%s is equal to %s.", present.Name, strings.Join(names, " and "))
}
