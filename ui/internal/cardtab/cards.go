package cardtab

// This file is what can be done to a card as a whole.

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/words"
)

func (t *Tab) addBlank() {
	blank, _ := punchcard.New(t.card().Rows(), t.card().Cols()) // the size is that of a card
	t.Open(blank)
}

func (t *Tab) duplicate() { t.insert(Entry{t.labelled().Label + " copy", t.card()}) }

func (t *Tab) remove() {
	t.Unstacked = nil
	t.history.Make(Move{Index: t.Current, Remove: true})
}

func (t *Tab) rename() {
	name := t.host.Kit.Field(1, nil)
	name.Set(t.labelled().Label)
	problem := control.NewProblem()
	const longest = 60
	t.host.Show(&host.Dialog{
		Title: "Rename the card", Action: "Rename", Content: container.NewVBox(name, problem), Focus: name, Size: fyne.NewSize(360, 0),
		Confirm: func() bool {
			length := utf8.RuneCountInString(strings.TrimSpace(name.Text))
			if length == 0 || length > longest {
				problem.Set(fmt.Sprintf("A name needs 1 to %d characters.", longest))
			}
			return length > 0 && length <= longest
		},
		Then: func() {
			t.history.Make(Move{Index: t.Current, Rename: new(input.Printable(strings.TrimSpace(name.Text)))})
		},
	})
}

func (t *Tab) replace(card punchcard.Card) {
	if move := t.target(); card != t.card() {
		move.Replace = &card
		t.history.Make(move)
	}
}

func (t *Tab) resize(rows, cols int) {
	if card, err := t.card().Resize(rows, cols); err == nil {
		lost := t.card().Count() - card.Count()
		t.replace(card)
		t.view.Fit()
		t.host.SayLost(lost, "hole")
	}
}

func (t *Tab) clear() {
	blank, _ := punchcard.New(t.card().Rows(), t.card().Cols()) // the size is that of a card
	t.replace(blank)
}

// equalCards names the loose cards that equal the present one, or returns "".
func (t *Tab) equalCards() string {
	var names []string
	cards := t.history.Now().Cards
	for i, entry := range cards {
		if i != t.Current && entry.Card == cards[t.Current].Card {
			names = append(names, entry.Name)
		}
	}
	switch {
	case len(names) == 0 || t.Mode == deckMode:
		return ""
	case len(names) > 2:
		names = append(names[:1], fmt.Sprint(len(names)-1, " more"))
	}
	return fmt.Sprintf("%s is equal to %s.", cards[t.Current].Name, strings.Join(names, " and "))
}

// A proposal is the holes that Reinforce would fill, shown until it is taken or dropped.
type proposal struct {
	fill   []grid.Cell
	proved bool
}

func (p *proposal) news() (tone control.Tone, headline, detail string) {
	detail = "Filling the crossed holes makes the card sturdy. This is the best possible: no fewer will do."
	if !p.proved {
		detail = "Filling the crossed holes makes the card sturdy. It is too dense to search whole, so fewer might do."
	}
	return control.Notice, "Fill " + words.Count(len(p.fill), "hole") + "?", detail
}

// search looks for a better card in the background. Its result is dropped if anything changes first.
func (t *Tab) search(label string, find func(context.Context) (punchcard.Best, error), done func(punchcard.Best)) {
	job.Start(t.searching, label, func(ctx context.Context, _ job.Progress) (punchcard.Best, error) { return find(ctx) },
		func(best punchcard.Best, err error) {
			if err != nil {
				t.host.Warn(err)
				return
			}
			done(best)
		})
}

func (t *Tab) reinforce() {
	card := t.card()
	t.search("Reinforcing", func(ctx context.Context) (punchcard.Best, error) { return punchcard.Reinforce(ctx, card) }, func(best punchcard.Best) {
		if best.Card == card {
			t.host.Say(control.Good, "The card is sturdy already.")
			return
		}
		t.proposal = &proposal{slices.DeleteFunc(card.Holes(), best.Card.Punched), best.Proved}
		t.refresh()
	})
}

func (t *Tab) acceptProposal() {
	move := t.target()
	move.Fill = t.proposal.fill
	t.history.Make(move)
}

func (t *Tab) punchTheMost() {
	rows, cols := t.card().Rows(), t.card().Cols()
	t.search("Punching", func(ctx context.Context) (punchcard.Best, error) { return punchcard.Densest(ctx, rows, cols) }, func(best punchcard.Best) {
		t.replace(best.Card)
		claim := "the best possible"
		if !best.Proved {
			claim = "the most that was found"
		}
		t.host.Say(control.Good, fmt.Sprintf("%s: %s for a sturdy %d×%d card.", words.Count(best.Card.Count(), "hole"), claim, rows, cols))
	})
}
