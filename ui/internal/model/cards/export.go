package cards

// This file is the model of the export dialog: which cards to print or cut, with what settings, and the sheets
// that result.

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

// A Batch is one of the sets of cards that the user can choose to export, such as "The whole deck".
type Batch struct {
	Name    string
	Title   string // what the file is named after
	Heading string // what every sheet is labelled with, or ""
	Remark  string // a sentence for the user, or ""
	// Sets returns what is cut with some settings. It is called in the background.
	Sets func(decks.CutSettings) []decks.Set
	// Deck is the table's deck if the cards belong to that, and otherwise nil.
	Deck *decks.Deck
}

func batchOf(name, title string, cards ...board.Card) Batch {
	sets := []decks.Set{{Cards: cards}}
	return Batch{Name: name, Title: title, Sets: func(decks.CutSettings) []decks.Set { return sets }}
}

var kerfBatch = Batch{
	Name:   "Strips to measure the kerf",
	Title:  "Kerf strips",
	Remark: decks.KerfAdvice,
	Sets:   func(decks.CutSettings) []decks.Set { return []decks.Set{decks.KerfStrips()} },
}

// Batches returns the sets of cards that can be exported, with the one that the user most likely wants first.
func (t *Table) Batches() []Batch {
	if t.Mode() == DeckMode && t.Deck() != nil {
		return t.deckBatches()
	}
	all := batchOf("All the cards", "Cards", t.Loose()...)
	if t.Mode() == StackMode && !t.StacksOnSample() {
		return []Batch{batchOf("The stacked cards", t.Title(), t.Stacked()...), all}
	}
	card := t.Labelled()
	return []Batch{batchOf("This card", card.Label, card), all}
}

// deckBatches returns the batches for Deck mode. Unless the deck is large, they include each card on its own.
func (t *Table) deckBatches() []Batch {
	const maxListed = 40
	deck := t.Deck()
	deckName := deck.Name()
	cards := deck.CardsToCut()
	ofDeck := func(name, title string, cards ...board.Card) Batch {
		batch := batchOf(name, deckName+" "+title, cards...)
		batch.Heading, batch.Deck = deckName, deck
		return batch
	}
	single := func(index int) Batch {
		return ofDeck(words.Capital(deck.CardName(index)), deck.CardName(index), cards[index])
	}

	batches := []Batch{ofDeck("The whole deck", "", cards...)}
	if t.EditingDeckCard() {
		picked := single(t.Picked())
		picked.Name = "This card"
		batches = append(batches, picked)
	} else {
		var dialled []board.Card
		for position, value := range t.Code() {
			dialled = append(dialled, cards[deck.Index(position, value)])
		}
		batches = append(batches, ofDeck(fmt.Sprint("The cards of ", t.Code()), t.Code().String(), dialled...))
	}
	if len(cards) <= maxListed {
		for index := range cards {
			batches = append(batches, single(index))
		}
	}
	return batches
}

// faults returns a sentence for each fault of the cards, or of the deck that they belong to.
func (b Batch) faults(ctx context.Context, sets []decks.Set) ([]string, error) {
	if b.Deck != nil {
		health, err := b.Deck.Check(ctx)
		return b.Deck.Faults(health), err
	}
	weak := 0
	for _, card := range sets[0].Cards {
		if !card.Card.Sturdy() {
			weak++
		}
	}
	if weak == 0 {
		return nil, nil
	}
	return []string{words.Count(weak, "weak card") + "."}, nil
}

// An Outcome describes what the export would write with the present choices.
type Outcome struct {
	Layout decks.Layout
	// CloseUp shows the first card, and Preview the sheets.
	CloseUp, Preview canvas.Picture
	Faults           []string
	// Err says why nothing can be written. The pictures are then empty.
	Err error
}

// An Export holds the choices of an open export dialog. It is used only on the window's thread.
type Export struct {
	Batches []Batch

	table     *Table
	changed   func()
	batch     int
	settings  decks.CutSettings
	outcome   Outcome
	layingOut *job.Slot
	waiting   func() // the callback of WhenReady, while the outcome is being worked out
}

// NewExport begins an export of one of some batches, or of the strips for the kerf. It starts with the deck's own
// settings if the first batch has any, and otherwise
// with those that were last used. changed is called whenever there is a new outcome.
func (t *Table) NewExport(batches []Batch, changed func()) *Export {
	e := &Export{
		Batches:   append(batches, kerfBatch),
		table:     t,
		changed:   changed,
		settings:  cmp.Or(t.selection.Cutting, decks.DefaultCutSettings),
		outcome:   Outcome{CloseUp: board.Nothing{}, Preview: board.Nothing{}},
		layingOut: t.env.Jobs.NewSlot(),
	}
	if deck := e.Batches[e.batch].Deck; deck != nil {
		e.settings = cmp.Or(deck.Cutting, e.settings)
	}
	e.layOut()
	return e
}

// Settings returns the chosen settings.
func (e *Export) Settings() decks.CutSettings { return e.settings }

// Outcome returns the latest outcome. It lags behind the choices while they are being laid out in the
// background.
func (e *Export) Outcome() Outcome { return e.outcome }

// Set changes the settings, and starts laying out the chosen batch with them.
func (e *Export) Set(settings decks.CutSettings) {
	e.settings = settings
	e.layOut()
}

// Refuse makes err the outcome. Call it in place of [Export.Set] when the typed settings cannot be read.
func (e *Export) Refuse(err error) {
	e.layingOut.Drop()
	e.finish(Outcome{Err: err})
}

// Pick chooses the batch at an index of Batches. Call [Export.Set] afterwards to lay it out.
func (e *Export) Pick(batch int) { e.batch = batch }

// Remark returns what there is to say about the chosen batch, or "".
func (e *Export) Remark() string { return e.Batches[e.batch].Remark }

// FileName returns a name for the file of the chosen batch, without an extension.
func (e *Export) FileName() string { return fileNameOf(e.Batches[e.batch].Title) }

// previewAspect is the width of the preview's frame divided by its height.
const previewAspect = 2.4

func (e *Export) layOut() {
	batch := e.Batches[e.batch]
	settings := e.settings
	layOut := func(ctx context.Context, _ job.Progress) (Outcome, error) {
		sets := batch.Sets(settings)
		layout, err := decks.NewLayout(sets, batch.Heading, settings)
		if err != nil {
			return Outcome{}, err
		}
		faults, err := batch.faults(ctx, sets)
		preview := layout.Preview(ctx, previewAspect)
		return Outcome{Layout: layout, CloseUp: layout.CloseUp(), Preview: preview, Faults: faults}, err
	}
	job.Start(e.layingOut, "", layOut, func(outcome Outcome, err error) {
		outcome.Err = err
		e.finish(outcome)
	})
}

func (e *Export) finish(outcome Outcome) {
	if outcome.Err != nil {
		outcome.CloseUp = board.Nothing{}
		outcome.Preview = board.Nothing{}
	}
	e.outcome = outcome
	e.changed()
	if waiting := e.waiting; waiting != nil {
		e.waiting = nil
		e.WhenReady(waiting)
	}
}

// WhenReady calls use as soon as the outcome is up to date with the choices. It does not call it if the outcome
// is an error.
func (e *Export) WhenReady(use func()) {
	switch {
	case e.layingOut.Busy():
		e.waiting = use
	case e.outcome.Err == nil:
		use()
	}
}

// Close cancels any layout that is under way.
func (e *Export) Close() { e.layingOut.Drop() }

// Keep saves the settings for the next export. If the cards belong to the deck, it saves them with the deck
// too.
func (e *Export) Keep() {
	t := e.table
	t.selection.Cutting = e.settings
	inDeck := e.Batches[e.batch].Deck != nil
	if inDeck && t.Deck() != nil && t.Deck().Cutting != e.settings {
		t.do(Move{InDeck: true, Cutting: new(e.settings)})
	}
	t.view.Changed()
}
