package cards

// This file has the commands that act on a whole card, such as adding, resizing and reinforcing it.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// insert puts cards on the table after the present one, and reports whether there was room.
func (t *Table) insert(entries ...Entry) bool {
	entries = t.Now().named(entries)
	for i := range entries {
		entries[i].ID = cmp.Or(entries[i].ID, library.NewID())
	}
	if !t.do(Move{Index: t.selection.Current, Insert: entries}) {
		return false
	}
	t.selection.Mode = CardMode
	t.selection.Current++
	t.selection.Unstacked = nil
	t.StateChanged()
	t.view.Refit()
	return true
}

// blank returns a card of the present one's size, without holes.
func (t *Table) blank() punchcard.Card {
	card, _ := punchcard.New(t.Card().Rows(), t.Card().Cols()) // cannot fail: the size is a real card's
	return card
}

// AddBlank adds a card without holes.
func (t *Table) AddBlank() { t.insert(Entry{Card: t.blank()}) }

// Duplicate adds a copy of the present card.
func (t *Table) Duplicate() {
	t.insert(Entry{Name: t.Labelled().Label + " copy", Card: t.Card()})
}

// CanRemove reports whether a card may be removed. The table always keeps at least one loose card.
func (t *Table) CanRemove() bool { return len(t.Now().Cards) > 1 }

// Remove takes the present loose card off the table. It stays in the library.
func (t *Table) Remove() {
	t.selection.Unstacked = nil
	t.do(Move{Index: t.selection.Current, Remove: true})
}

// Rename gives the present loose card a name from [words.ParseName].
func (t *Table) Rename(name string) {
	t.do(Move{Index: t.selection.Current, Rename: &name})
}

// Renamed follows a change of name that was made in the library, if that card is on the table.
func (t *Table) Renamed(id library.ID, name string) {
	if i := slices.IndexFunc(t.Now().Cards, func(e Entry) bool { return e.ID == id }); i >= 0 {
		t.do(Move{Index: i, Rename: &name})
	}
}

func (t *Table) replaceCard(card punchcard.Card) {
	if card == t.Card() {
		return
	}
	move := t.emptyMove()
	move.Replace = &card
	t.do(move)
}

// Clear fills all the holes of the present card.
func (t *Table) Clear() { t.replaceCard(t.blank()) }

// Resize changes the present card's size, and keeps the holes that fit.
func (t *Table) Resize(rows, cols int) {
	resized, err := t.Card().Resize(rows, cols)
	if err != nil {
		t.env.Warn(err)
		return
	}
	lost := t.Card().Count() - resized.Count()
	t.replaceCard(resized)
	t.view.Refit()
	if lost > 0 {
		t.env.Say(words.Notice, words.CutOff(lost, "hole"))
	}
}

// A Proposal lists the holes that [Table.Reinforce] suggests filling. It is shown until the user accepts or
// dismisses it.
type Proposal struct {
	Fill   []grid.Cell
	proved bool
}

// Message puts the proposal as a question.
func (p Proposal) Message() words.Message {
	claim := "This is the best possible: no fewer will do."
	if !p.proved {
		claim = "It is too dense to search whole, so fewer might do."
	}
	return words.Message{
		Tone:     words.Notice,
		Headline: "Fill " + words.Count(len(p.Fill), "hole") + "?",
		Detail:   "Filling the crossed holes makes the card sturdy. " + claim,
	}
}

// Proposal returns the proposal that is waiting for an answer, or nil.
func (t *Table) Proposal() *Proposal { return t.proposal }

// AcceptProposal fills the holes of the proposal, which must exist.
func (t *Table) AcceptProposal() {
	move := t.emptyMove()
	move.Fill = t.proposal.Fill
	t.do(move)
}

// Reinforce proposes the fewest holes to fill for the present card to be sturdy.
func (t *Table) Reinforce() {
	card := t.Card()
	find := func(ctx context.Context, _ job.Progress) (punchcard.Best, error) {
		return punchcard.Reinforce(ctx, card)
	}
	t.search("Reinforcing", find, func(best punchcard.Best) {
		if best.Card == card {
			t.env.Say(words.Good, "The card is sturdy already.")
			return
		}
		fill := slices.DeleteFunc(card.Holes(), best.Card.Punched)
		t.proposal = &Proposal{Fill: fill, proved: best.Proved}
		t.view.Changed()
	})
}

// PunchTheMost replaces the present card by the sturdy one of its size with the most holes.
func (t *Table) PunchTheMost() {
	rows, cols := t.Card().Rows(), t.Card().Cols()
	find := func(ctx context.Context, _ job.Progress) (punchcard.Best, error) {
		return punchcard.Densest(ctx, rows, cols)
	}
	t.search("Punching", find, func(best punchcard.Best) {
		t.replaceCard(best.Card)
		claim := "the best possible"
		if !best.Proved {
			claim = "the most that was found"
		}
		holes := words.Count(best.Card.Count(), "hole")
		t.env.Say(words.Good, fmt.Sprintf("%s: %s for a sturdy %s card.", holes, claim, words.Size(rows, cols)))
	})
}

// search runs find in the background, and passes its result to done. It is cancelled if the table changes
// first.
func (t *Table) search(label string, find job.Work[punchcard.Best], done func(punchcard.Best)) {
	job.Start(t.searching, label, find, func(best punchcard.Best, err error) {
		if err != nil {
			t.env.Warn(err)
			return
		}
		done(best)
	})
}
