package cards

// This file is the choices for cutting cards out, and what follows from them.

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
)

// A Batch is cards that can be exported together.
type Batch struct {
	Name     string
	FileName string // to suggest
	cards    []board.Card
	deck     *decks.Deck // if they are one, or part of one
}

// batches returns the choices, the likeliest first.
func (t *Table) batches() []Batch {
	if t.Mode() == DeckMode && t.Deck() != nil {
		return t.deckBatches()
	}
	all := Batch{Name: "All the cards", FileName: "cards", cards: t.Loose()}
	if t.Mode() == StackMode {
		return []Batch{{Name: "The stacked cards", FileName: "stack", cards: t.Stacked()}, all}
	}
	return []Batch{{Name: "This card", FileName: "card", cards: []board.Card{t.Labelled()}}, all}
}

// deckBatches offers each card of a deck alone, unless that would make a long list.
func (t *Table) deckBatches() []Batch {
	const maxListed = 40
	deck := t.Deck()
	cards := deck.CardsToCut()
	single := func(index int) Batch {
		name := deck.CardName(index)
		return Batch{Name: words.Capital(name), FileName: words.FileName(name), cards: cards[index : index+1], deck: deck}
	}

	batches := []Batch{{Name: "The whole deck", FileName: "deck", cards: cards, deck: deck}}
	if t.EditingDeckCard() {
		picked := single(t.Picked())
		picked.Name = "This card"
		batches = append(batches, picked)
	} else {
		dialled := Batch{Name: fmt.Sprint("The cards of ", t.Code()), FileName: "stack", deck: deck}
		for position, value := range t.Code() {
			dialled.cards = append(dialled.cards, cards[deck.Index(position, value)])
		}
		batches = append(batches, dialled)
	}
	if len(cards) <= maxListed {
		for index := range cards {
			batches = append(batches, single(index))
		}
	}
	return batches
}

func (b Batch) deckName() string {
	if b.deck == nil {
		return ""
	}
	return b.deck.Name()
}

// faults has a sentence for each thing that is wrong with the cards, or with the deck that they belong to.
func (b Batch) faults(ctx context.Context) ([]string, error) {
	if b.deck != nil {
		health, err := b.deck.Check(ctx)
		return b.deck.Faults(health), err
	}
	weak := 0
	for _, card := range b.cards {
		if !card.Card.Sturdy() {
			weak++
		}
	}
	if weak == 0 {
		return nil, nil
	}
	return []string{words.Count(weak, "weak card") + "."}, nil
}

// An Outcome is what an export would write.
type Outcome struct {
	Layout  decks.Layout
	Preview canvas.Picture
	Faults  []string
	// Err says why nothing can be written. The preview is then empty.
	Err error
}

// An Export is cards on their way to a file. It is used only on the window's thread.
type Export struct {
	Batches []Batch

	table     *Table
	changed   func()
	batch     int
	settings  decks.CutSettings
	outcome   Outcome
	layingOut *job.Slot
	waiting   func() // for the outcome
}

// NewExport starts from the settings that are kept with the deck on show, or else from the last that were used.
// changed is called whenever there is a new outcome.
func (t *Table) NewExport(changed func()) *Export {
	e := &Export{
		Batches:   t.batches(),
		table:     t,
		changed:   changed,
		settings:  cmp.Or(t.selection.Cutting, decks.DefaultCutSettings),
		outcome:   Outcome{Preview: board.Nothing{}},
		layingOut: t.env.Jobs.NewSlot(),
	}
	if deck := e.Batches[e.batch].deck; deck != nil {
		e.settings = cmp.Or(deck.Cutting, e.settings)
	}
	e.layOut()
	return e
}

// Settings returns those that are chosen.
func (e *Export) Settings() decks.CutSettings { return e.settings }

// Outcome returns that of the latest choices that have been worked out.
func (e *Export) Outcome() Outcome { return e.outcome }

// Set changes the settings.
func (e *Export) Set(settings decks.CutSettings) {
	e.settings = settings
	e.layOut()
}

// Refuse takes the place of Set, for settings that could not be read.
func (e *Export) Refuse(err error) {
	e.layingOut.Drop()
	e.finish(Outcome{Err: err})
}

// Pick chooses one of the batches.
func (e *Export) Pick(batch int) { e.batch = batch }

// FileName returns a name for the file of the chosen batch, without an extension.
func (e *Export) FileName() string { return e.Batches[e.batch].FileName }

// previewAspect is the width of the preview's frame, in heights.
const previewAspect = 1.2

func (e *Export) layOut() {
	batch := e.Batches[e.batch]
	settings := e.settings
	layOut := func(ctx context.Context, _ job.Progress) (Outcome, error) {
		layout, err := decks.NewLayout(batch.cards, batch.deckName(), settings)
		if err != nil {
			return Outcome{}, err
		}
		faults, err := batch.faults(ctx)
		return Outcome{Layout: layout, Preview: layout.Preview(ctx, previewAspect), Faults: faults}, err
	}
	job.Start(e.layingOut, "", layOut, func(outcome Outcome, err error) {
		outcome.Err = err
		e.finish(outcome)
	})
}

func (e *Export) finish(outcome Outcome) {
	if outcome.Err != nil {
		outcome.Preview = board.Nothing{}
	}
	e.outcome = outcome
	e.changed()
	if waiting := e.waiting; waiting != nil {
		e.waiting = nil
		e.WhenReady(waiting)
	}
}

// WhenReady calls use once the present choices have been worked out, unless they cannot be written.
func (e *Export) WhenReady(use func()) {
	switch {
	case e.layingOut.Busy():
		e.waiting = use
	case e.outcome.Err == nil:
		use()
	}
}

// Close drops any work under way.
func (e *Export) Close() { e.layingOut.Drop() }

// Keep remembers the settings for the next export, and with the deck if the cards are its own.
func (e *Export) Keep() {
	t := e.table
	t.selection.Cutting = e.settings
	inDeck := e.Batches[e.batch].deck != nil
	if inDeck && t.Deck() != nil && t.Deck().Cutting != e.settings {
		t.do(Move{InDeck: true, Cutting: new(e.settings)})
	}
	t.view.Changed()
}
