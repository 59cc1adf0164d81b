package cards

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/journal"
)

// A Mode is what the table shows.
type Mode string

// The modes.
const (
	CardMode  Mode = "card"
	StackMode Mode = "stack"
	DeckMode  Mode = "deck"
	// In GameMode the tab shows a game of Codebreaker. That has its own model, and takes only the deck from the
	// table.
	GameMode Mode = "codebreaker"
)

// Modes lists the modes in the order of their buttons.
var Modes = []Mode{CardMode, StackMode, DeckMode, GameMode}

// A Selection holds what the user is looking at. It is saved, but Undo does not change it.
type Selection struct {
	Mode    Mode `json:"mode"`
	Current int  `json:"current"` // the index of the chosen loose card
	// Unstacked lists the indexes of the loose cards that are left out of the stack. A new card is thus stacked
	// by default.
	Unstacked []int `json:"unstacked,omitempty"`
	// DeckCard is the index of the deck's card that is being edited, or nil while the stack for Code is shown.
	DeckCard *int           `json:"deckCard,omitempty"`
	Code     punchcard.Code `json:"code,omitempty"`
	Plan     punchcard.Plan `json:"plan"` // for the next design
	// Cutting holds the settings of the last export, or zero. A deck that has been exported has its own, which
	// come first.
	Cutting decks.CutSettings `json:"cutting,omitzero"`
}

// Validate implements [journal.Settings]. Numbers that are out of range are clamped later.
func (s Selection) Validate() error {
	if !slices.Contains(Modes, s.Mode) {
		return fmt.Errorf("there is no mode %q", s.Mode)
	}
	return cmp.Or(s.Cutting, decks.DefaultCutSettings).Validate()
}

// FirstSelection is the selection when there is no saved work.
var FirstSelection = Selection{Mode: CardMode, Plan: punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}}

// A View shows a table. The table tells it what has changed, and it then asks the table for the details.
type View interface {
	// Moved is called when the state or the selection has changed, before Changed.
	Moved()
	// Changed is called after any change.
	Changed()
	// Refit is called when the picture may have changed size, so the view should show all of it again.
	Refit()
	// Dialled is called when other cards have been stacked, so that the view can slide them together.
	Dialled()
	// DesignFailed is called when designing a deck has failed. [Table.DesignFailure] says why.
	DesignFailed()
}

// A Table is the model of the Punch Card tab. It is used only on the window's thread.
type Table struct {
	*journal.Journal[State, Move, Selection]

	env       journal.Env
	view      View
	selection Selection
	versions  *versions

	// These are cleared whenever the state or the selection changes.
	stroke        *stroke
	proposal      *Proposal
	replacedEdits bool // a new deck has just replaced one that the user had edited

	health  *deckHealth // nil until the deck has been checked
	checked *decks.Deck // the deck that is being checked, or has been
	failure DesignFailure

	opening   *job.Slot
	searching *job.Slot
	designing *job.Slot
	checking  *job.Slot
}

// NewTable returns a table with one card on it. Call [Table.StateChanged] once the view is ready.
func NewTable(env journal.Env, view View) *Table {
	t := &Table{
		env:       env,
		view:      view,
		selection: FirstSelection,
		opening:   env.Jobs.NewSlot(),
		searching: env.Jobs.NewSlot(),
		designing: env.Jobs.NewSlot(),
		checking:  env.Jobs.NewSlot(),
	}
	t.Journal = journal.New[State, Move](env, t, firstState(), FirstSelection)
	t.versions = newVersions(t.Now())
	return t
}

// Settings implements [journal.Owner]. A shallow copy is enough, because a selection's slices are never changed
// in place.
func (t *Table) Settings(bool) Selection { return t.selection }

// Resumed implements [journal.Owner].
func (t *Table) Resumed(saved Selection) {
	t.selection = saved
	t.versions = newVersions(t.Now())
	t.StateChanged()
}

// StateChanged implements [journal.Owner]. It also ends any stroke or proposal.
func (t *Table) StateChanged() {
	t.versions.see(t.Now())
	t.searching.Drop()
	t.stroke = nil
	t.proposal = nil
	t.replacedEdits = false
	t.selection.Current = min(max(t.selection.Current, 0), len(t.Now().Cards)-1)
	t.fitSelectionToDeck()
	t.checkDeck()
	t.view.Moved()
	t.view.Changed()
}

// do makes a move, and reports whether it succeeded. If it did not, it shows the user the error.
func (t *Table) do(move Move) bool {
	err := t.Make(move)
	if err != nil {
		t.env.Warn(err)
	}
	return err == nil
}

// Mode returns what the table shows.
func (t *Table) Mode() Mode { return t.selection.Mode }

// SetMode changes what the table shows. Deck mode designs a deck if there is none.
func (t *Table) SetMode(mode Mode) {
	t.selection.Mode = mode
	t.selection.DeckCard = nil
	t.StateChanged()
	t.view.Refit()
	if mode == DeckMode && t.Deck() == nil {
		t.design(t.Plan(), decks.StandardSeed)
	}
}

// Editing reports whether a single card is shown, so that the user can punch it.
func (t *Table) Editing() bool { return t.Mode() == CardMode || t.EditingDeckCard() }

// EditingDeckCard reports whether the card being edited is one of the deck's.
func (t *Table) EditingDeckCard() bool { return t.Mode() == DeckMode && t.selection.DeckCard != nil }

// Back handles Esc. It dismisses any proposal or failed design, and stops editing a card of the deck.
func (t *Table) Back() {
	t.failure = DesignFailure{}
	t.selection.DeckCard = nil
	t.StateChanged()
}

// emptyMove returns a move that refers to the card being edited, for the caller to fill in.
func (t *Table) emptyMove() Move {
	if t.EditingDeckCard() {
		return Move{InDeck: true, Index: *t.selection.DeckCard}
	}
	return Move{Index: t.selection.Current}
}

// Labelled returns the card being edited, with its label. It includes the changes of a stroke that is under
// way.
func (t *Table) Labelled() board.Card {
	card := t.loose(t.selection.Current)
	if t.EditingDeckCard() {
		card = decks.DeckCard(t.Deck().Deck, *t.selection.DeckCard)
	}
	if t.stroke != nil {
		card.Card = t.stroke.preview
	}
	return card
}

// Card is like [Table.Labelled], but returns just the holes.
func (t *Table) Card() punchcard.Card { return t.Labelled().Card }

func (t *Table) loose(index int) board.Card {
	entry := t.Now().Cards[index]
	return board.Card{Card: entry.Card, Label: entry.Name}
}

// Loose returns all the loose cards.
func (t *Table) Loose() []board.Card {
	cards := make([]board.Card, len(t.Now().Cards))
	for i := range cards {
		cards[i] = t.loose(i)
	}
	return cards
}

// Undo takes back a step, and switches to the card or the deck that this changes.
func (t *Table) Undo() {
	before := t.Now()
	t.Journal.Undo()
	t.showChangeSince(before)
}

// Redo makes an undone step again, and switches to the card or the deck that this changes.
func (t *Table) Redo() {
	before := t.Now()
	t.Journal.Redo()
	t.showChangeSince(before)
}

func (t *Table) showChangeSince(before State) {
	now := t.Now()
	if before.DeckID != now.DeckID {
		t.view.Refit()
	}
	switch {
	case !slices.Equal(before.Cards, now.Cards):
		t.selection.Current = firstDifference(before.Cards, now.Cards)
		if t.Mode() == DeckMode {
			t.selection.Mode = CardMode
		}
	case !sameDeck(before.Deck, now.Deck):
		t.selection.Mode = DeckMode
		t.failure = DesignFailure{}
		if now.Deck != nil {
			t.selection.Plan = now.Deck.Plan
		}
	}
	t.StateChanged()
}

func firstDifference(a, b []Entry) int {
	shorter := min(len(a), len(b))
	for i := range shorter {
		if a[i] != b[i] {
			return i
		}
	}
	return shorter
}

func sameDeck(a, b *decks.Deck) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Equal(*b)
}
