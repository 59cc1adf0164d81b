package journal_test

// This file has a tiny model for the tests: a named number, whose only move adds to it.

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

// A tally is the state. Its name plays the part of a puzzle's clues, and its count that of the position.
type tally struct {
	Name  string
	Count int
}

func (t tally) String() string { return t.Name + strconv.Itoa(t.Count) }

func (t tally) Validate() error {
	if t.Count < 0 {
		return errors.New("the count is negative")
	}
	return nil
}

func (t tally) Describe() library.Description {
	return library.Description{Kind: "tally", Text: t.Name, Status: library.New, Done: t.Count}
}

// A plus is the move.
type plus int

func (p plus) Apply(t tally) (tally, error) {
	t.Count += int(p)
	return t, t.Validate()
}

type settings struct{ Zoom int }

func (s settings) Validate() error {
	if s.Zoom < 1 {
		return errors.New("the zoom is under 1")
	}
	return nil
}

// A tab owns a journal, and has a window to itself.
type tab struct {
	*journal.Journal[tally, plus, settings]
	t        *testing.T
	window   *testkit.Window
	settings settings
	told     int              // the number of calls of StateChanged
	batches  []*library.Batch // those that the tab has added something to
}

// newTab returns a tab whose library is in folder. It starts at the state "first0".
func newTab(t *testing.T, folder string) *tab {
	b := &tab{t: t, window: testkit.NewWindowIn(t, folder), settings: settings{Zoom: 1}}
	b.Journal = journal.New[tally, plus](b.window.Env(), b, tally{Name: "first"}, b.settings)
	return b
}

// resumedTab is like newTab, but comes back to the work that was last saved in folder.
func resumedTab(t *testing.T, folder string) *tab {
	t.Helper()
	b := newTab(t, folder)
	b.window.Resume(b)
	return b
}

func (b *tab) Settings(bool) settings { return b.settings }

func (b *tab) Resumed(saved settings) { b.settings = saved }

func (b *tab) Opened(state tally, _ settings) { b.Replace(state) }

func (b *tab) StateChanged() { b.told++ }

// TakeChanges passes the journal's changes on, and records the batches that they go into.
func (b *tab) TakeChanges() []journal.Change {
	changes := b.Journal.TakeChanges()
	for i, change := range changes {
		changes[i].AddTo = func(batch *library.Batch) error {
			if !slices.Contains(b.batches, batch) {
				b.batches = append(b.batches, batch)
			}
			return change.AddTo(batch)
		}
	}
	return changes
}

// begin starts a game that appears in the library's list, and makes some moves in it.
func (b *tab) begin(name string, moves ...plus) library.ID {
	b.t.Helper()
	b.Begin(tally{Name: name}, library.Entry{Visible: true})
	b.play(moves...)
	return b.Entry().ID
}

func (b *tab) play(moves ...plus) {
	b.t.Helper()
	for _, move := range moves {
		if err := b.Make(move); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *tab) save() {
	b.t.Helper()
	if err := b.window.Save(b); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) want(state string) {
	b.t.Helper()
	if got := b.Now().String(); got != state {
		b.t.Fatalf("the state is %s, want %s", got, state)
	}
}

// wantAfterEach calls step, such as Undo, once for each of the states that it should lead to.
func (b *tab) wantAfterEach(step func(), states ...string) {
	b.t.Helper()
	for _, state := range states {
		step()
		b.window.Settle()
		b.want(state)
	}
}

func (b *tab) load(id library.ID) library.Document {
	b.t.Helper()
	document, err := b.window.Library.Load(b.t.Context(), id)
	if err != nil {
		b.t.Fatal(err)
	}
	return document
}

// wantInLibrary replays each game in the library's list, and compares the states, in alphabetical order.
func (b *tab) wantInLibrary(states ...string) {
	b.t.Helper()
	ids, err := b.window.Library.Search(b.t.Context(), library.Query{})
	if err != nil {
		b.t.Fatal(err)
	}
	var got []string
	for _, id := range ids {
		state, err := journal.DecodePresent[tally, plus](b.load(id))
		if err != nil {
			b.t.Fatal(err)
		}
		got = append(got, state.String())
	}
	slices.Sort(got)
	if !slices.Equal(got, states) {
		b.t.Fatalf("the library has %v, want %v", got, states)
	}
}
