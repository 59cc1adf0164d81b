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
	// In GameMode the tab shows a game of Codebreaker, for which the table only offers its deck.
	GameMode Mode = "codebreaker"
)

// Modes lists the modes in the order of their buttons.
var Modes = []Mode{CardMode, StackMode, DeckMode, GameMode}

// A Selection is what is being looked at. It is saved, but changing it is not a move.
type Selection struct {
	Mode    Mode `json:"mode"`
	Current int  `json:"current"` // the loose card
	// Unstacked is the loose cards that are left out of the stack, so that new ones start in it.
	Unstacked []int `json:"unstacked,omitempty"`
	// DeckCard is the deck's card that is being edited, or nil while the dialled stack is shown.
	DeckCard *int           `json:"deckCard,omitempty"`
	Code     punchcard.Code `json:"code,omitempty"`
	Plan     punchcard.Plan `json:"plan"` // for the next design
	// Cutting is the settings of the last export, or zero. A deck that has been cut has its own.
	Cutting decks.CutSettings `json:"cutting,omitzero"`
}

// Validate implements [journal.Settings]. Numbers that are out of range are clamped later.
func (s Selection) Validate() error {
	if !slices.Contains(Modes, s.Mode) {
		return fmt.Errorf("there is no mode %q", s.Mode)
	}
	return cmp.Or(s.Cutting, decks.DefaultCutSettings).Validate()
}

// FirstSelection is that of a first start.
var FirstSelection = Selection{Mode: CardMode, Plan: punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}}

// A View shows a table. It is told what has changed, and then asks the table for what it needs.
type View interface {
	// Moved is called when the state or the selection has changed, before Changed.
	Moved()
	// Changed is called after any change.
	Changed()
	// Refit is called when something of another size has come on show.
	Refit()
	// Dialled is called when the cards of another code have been stacked.
	Dialled()
	// DesignFailed is called when [Table.DesignFailure] has something new to say.
	DesignFailed()
}

// A Table is the cards with what is being done to them. It is used only on the window's thread.
type Table struct {
	*journal.Journal[State, Move, Selection]

	env       journal.Env
	view      View
	selection Selection
	versions  *versions

	// These last until the next move.
	stroke        *stroke
	proposal      *Proposal
	replacedEdits bool // the deck has just taken the place of one that was edited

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

// Settings implements [journal.Owner]. A selection's slices are replaced, never changed in place.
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

// do makes a move, or says why it cannot be made. It reports whether it was.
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

// Editing reports whether one card is on show, to be punched.
func (t *Table) Editing() bool { return t.Mode() == CardMode || t.EditingDeckCard() }

// EditingDeckCard reports whether that card is one of the deck's.
func (t *Table) EditingDeckCard() bool { return t.Mode() == DeckMode && t.selection.DeckCard != nil }

// Back drops a proposal, and goes from a card of the deck back to the dialled stack.
func (t *Table) Back() {
	t.selection.DeckCard = nil
	t.StateChanged()
}

// emptyMove returns the move that does nothing yet to the card being edited.
func (t *Table) emptyMove() Move {
	if t.EditingDeckCard() {
		return Move{InDeck: true, Index: *t.selection.DeckCard}
	}
	return Move{Index: t.selection.Current}
}

// Labelled returns the card being edited as it is shown, with a stroke that is under way.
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

// Card is Labelled without the label.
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

// Undo goes back a step, and shows the card or the deck that it changes.
func (t *Table) Undo() {
	before := t.Now()
	t.Journal.Undo()
	t.showChangeSince(before)
}

// Redo goes forward a step, and shows the card or the deck that it changes.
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
