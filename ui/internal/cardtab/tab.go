// Package cardtab is the Punch Card tab: single cards, stacks of them, and decks.
package cardtab

import (
	"reflect"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/cutout"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/sceneview"
)

// A mode is what the tab shows.
type mode string

const (
	cardMode  mode = "card"
	stackMode mode = "stack"
	deckMode  mode = "deck"
)

var modes = []mode{cardMode, stackMode, deckMode}

// A selection is what is being looked at. It is saved, but changing it is not a move.
type selection struct {
	Mode    mode `json:"mode"`
	Current int  `json:"current"` // the loose card
	// Unstacked is the loose cards that are left out of the stack, so that new ones start in it.
	Unstacked []int `json:"unstacked,omitempty"`
	// DeckCard is the deck's card that is being edited, or nil while the dialled stack is shown.
	DeckCard *int           `json:"deckCard,omitempty"`
	Code     punchcard.Code `json:"code,omitempty"`
	Plan     punchcard.Plan `json:"plan"` // for the next design
}

var firstSelection = selection{Mode: cardMode, Plan: punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}}

// Tab implements host.Tab.
type Tab struct {
	host    *host.Host
	view    *sceneview.View
	shelf   *shelf
	history *host.Journal[State, Move]
	selection

	cursor   sceneview.Cursor
	hover    *grid.Cell
	stroke   *stroke
	proposal *proposal
	dial     dial
	health   *punchcard.Health // nil until the deck has been checked
	checked  *punchcard.Deck

	searching, designing, checking *job.Slot
	panel                          panel
}

// New returns the tab.
func New(h *host.Host) *Tab {
	t := &Tab{
		host: h, selection: firstSelection,
		searching: h.Jobs.NewSlot(), designing: h.Jobs.NewSlot(), checking: h.Jobs.NewSlot(), dial: dial{sliding: h.Jobs.NewTicker()},
	}
	t.history = host.NewJournal[State, Move](h, firstState(), t.moved)
	t.view = sceneview.New(t.picture)
	t.view.Pointer, t.view.ClosestScale = t, 120
	t.shelf = newShelf(t)
	t.layPanel()
	t.moved()
	return t
}

// Page implements host.Tab.
func (t *Tab) Page() *host.Page { return t.panel.page }

// SetShown implements host.Tab.
func (*Tab) SetShown(bool) {}

func (t *Tab) deck() *punchcard.Deck { return t.history.Now().Deck }

// editing reports whether one card is on show, to be punched.
func (t *Tab) editing() bool { return t.Mode == cardMode || t.Mode == deckMode && t.DeckCard != nil }

// target returns the move that does nothing yet to the card being edited.
func (t *Tab) target() Move {
	if t.Mode == deckMode && t.DeckCard != nil {
		return Move{InDeck: true, Index: *t.DeckCard}
	}
	return Move{Index: t.Current}
}

// labelled returns the card being edited as it is shown, with a stroke that is under way.
func (t *Tab) labelled() (card board.Card) {
	if at := t.target(); at.InDeck {
		card = cutout.DeckCard(*t.deck(), at.Index)
	} else {
		card = t.loose(at.Index)
	}
	if t.stroke != nil {
		card.Card = t.stroke.preview
	}
	return card
}

func (t *Tab) card() punchcard.Card { return t.labelled().Card }

func (t *Tab) loose(index int) board.Card {
	entry := t.history.Now().Cards[index]
	return board.Card{Card: entry.Card, Label: entry.Name}
}

func (t *Tab) picture() canvas.Picture {
	if t.editing() {
		card := t.labelled()
		if card.Hover, card.Cursor = t.hover, t.cursor.Visible(); t.proposal != nil {
			card.ToFill, card.Hover = t.proposal.fill, nil
		}
		return card
	}
	cards := t.stacked()
	if _, err := through(cards); err != nil {
		return board.Nothing{}
	}
	stack := board.Stack{Cards: cards, Spread: t.dial.spread}
	if t.Mode == deckMode && t.dial.byKey {
		stack.Cursor = new(t.dial.position)
	}
	return stack
}

// Open puts cards on the table after the present one, as a step that can be undone.
func (t *Tab) Open(cards ...punchcard.Card) {
	t.insert(t.history.Now().named(cards...)...)
}

func (t *Tab) insert(entries ...Entry) {
	if err := t.history.Do(Move{Index: t.Current, Insert: entries}); err != nil {
		t.host.Warn(err)
		return
	}
	t.Mode, t.Current, t.Unstacked = cardMode, t.Current+1, nil
	t.view.Fit()
	t.moved()
}

// moved brings everything up to date with the present state and selection.
func (t *Tab) moved() {
	t.searching.Drop()
	t.stroke, t.hover, t.proposal = nil, nil, nil
	t.Current = min(max(t.Current, 0), len(t.history.Now().Cards)-1)
	t.fitToDeck()
	t.cursor.Cell = sceneview.Clamp(t.cursor.Cell, t.card().Rows(), t.card().Cols())
	t.shelf.follow()
	t.refresh()
}

func (t *Tab) refresh() {
	t.updatePanel()
	t.view.Refresh()
	t.host.Changed()
}

func (t *Tab) setMode(m mode) {
	t.Mode, t.DeckCard = m, nil
	t.moved()
	t.view.Fit()
	if m == deckMode && t.deck() == nil {
		t.design()
	}
}

// Commands implements host.Tab.
func (t *Tab) Commands() host.Commands {
	c := t.history.WithSteps(host.Commands{New: t.addBlank, Save: t.file, Export: t.export})
	c.Undo, c.Redo = t.inSight(c.Undo), t.inSight(c.Redo)
	card, err := t.card(), error(nil)
	if !t.editing() {
		card, err = through(t.stacked())
	}
	if err == nil {
		c.Copy = []host.TextForm{host.Form("PunchCard(…)", card.Repr), host.Form("rows of # and O", card.String)}
	}
	if deck := t.deck(); t.Mode == deckMode {
		if c.New = t.design; deck != nil {
			c.Copy = append(c.Copy, host.Form("the whole deck", func() string { return cutout.DeckText(*deck) }))
		}
	}
	return c
}

// inSight makes a step through the history show the card or the deck that it changes.
func (t *Tab) inSight(step func()) func() {
	if step == nil {
		return nil
	}
	return func() {
		was := t.history.Now()
		step()
		now := t.history.Now()
		if !slices.Equal(was.Cards, now.Cards) {
			for t.Current = 0; t.Current < min(len(was.Cards), len(now.Cards)) && was.Cards[t.Current] == now.Cards[t.Current]; {
				t.Current++
			}
			if t.Mode == deckMode {
				t.Mode = cardMode
			}
		} else if !reflect.DeepEqual(was.Deck, now.Deck) {
			t.Mode = deckMode
		}
		t.moved()
	}
}
