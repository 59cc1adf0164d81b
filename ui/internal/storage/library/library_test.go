package library

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/files"
)

func open(t *testing.T, folder string) *Library {
	l := In(folder)
	t.Cleanup(l.Close)
	return l
}

func newGame(text, title string) Change {
	description := Description{
		Kind: "rectangula", KindName: "Rectangula", Text: text, Title: title, Rows: 7, Cols: 7, Status: New, Total: 9,
	}
	entry := Entry{ID: NewID(), Description: description, Visible: true, Changed: time.Now()}
	return Change{Entry: entry, Steps: []json.RawMessage{[]byte(`"start"`)}}
}

func save(t *testing.T, l *Library, changes ...Change) Refusals {
	t.Helper()
	refusals, err := l.Save(t.Context(), Batch{Changes: changes})
	if err != nil {
		t.Fatal(err)
	}
	return refusals
}

func load(t *testing.T, l *Library, id ID) Document {
	t.Helper()
	document, err := l.Load(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func entries(t *testing.T, l *Library, q Query) []Entry {
	t.Helper()
	ids, err := l.Search(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	found, err := l.Entries(t.Context(), ids)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func titles(t *testing.T, l *Library, q Query) []string {
	t.Helper()
	var found []string
	for _, e := range entries(t, l, q) {
		found = append(found, e.Title)
	}
	return found
}

func TestAChangeReplacesOnlyTheEndOfAHistory(t *testing.T) {
	l := open(t, filepath.Join(t.TempDir(), "odd ?#%20 'folder"))
	game := newGame("a", "")
	game.Steps = []json.RawMessage{[]byte("0"), []byte("1"), []byte("2")}
	save(t, l, game)
	game.Revision = 1
	game.From = 1
	game.Steps = []json.RawMessage{[]byte("9")}
	game.FirstWin = &Win{Seconds: 5}
	save(t, l, game)

	got, err := l.Load(t.Context(), game.ID)
	if err != nil || fmt.Sprintf("%s", got.Steps) != "[0 9]" || got.Revision != 2 || *got.FirstWin != *game.FirstWin {
		t.Errorf("got %+v, %v", got, err)
	}
	if !files.Exists(l.Path()) {
		t.Error("the file is not at its path")
	}
}

func TestAStaleOrPartialChangeIsRefusedAndTheRestIsSaved(t *testing.T) {
	l := open(t, t.TempDir())
	stale := newGame("a", "first")
	save(t, l, stale)
	stale.Title = "second"
	partial := newGame("b", "partial")
	partial.From = 1

	refusals := save(t, l, stale, partial, newGame("c", "third"))
	if !slices.Equal(refusals.Conflicting, []ID{stale.ID}) || !slices.Equal(refusals.Missing, []ID{partial.ID}) {
		t.Errorf("got %+v", refusals)
	}
	if got := titles(t, l, Query{Order: ByTitle}); !slices.Equal(got, []string{"first", "third"}) {
		t.Errorf("got %q", got)
	}
}

func TestAGameThatTheLibraryHasGoneBackOnIsSavedOnlyOverItsOwnPast(t *testing.T) {
	l := open(t, t.TempDir())
	game := newGame("a", "")
	game.Steps = []json.RawMessage{[]byte("0"), []byte("1")}
	save(t, l, game)
	game.Revision = 5

	partial := game
	partial.From = 2
	diverged := game
	diverged.Steps = []json.RawMessage{[]byte("0"), []byte("9"), []byte("2")}
	continued := game
	continued.Steps = []json.RawMessage{[]byte("0"), []byte("1"), []byte("2")}
	ids := []ID{game.ID}
	if got := save(t, l, partial, diverged, continued); !reflect.DeepEqual(got, Refusals{Missing: ids, Conflicting: ids}) {
		t.Errorf("got %+v", got)
	}
	if got := load(t, l, game.ID); fmt.Sprintf("%s %d", got.Steps, got.Revision) != "[0 1 2] 6" {
		t.Errorf("got %+v", got)
	}
}

func TestACardThatAnotherWindowChangedIsKeptApart(t *testing.T) {
	l := open(t, t.TempDir())
	card := newGame("", "").Entry
	for _, edit := range [][2]string{{"", "one"}, {"one", "two"}, {"one", "three"}} {
		card.Text = edit[1]
		card.Title = edit[1]
		if _, err := l.Save(t.Context(), Batch{Versions: []Version{{Entry: card, Replaces: edit[0]}}}); err != nil {
			t.Fatal(err)
		}
	}
	if got := titles(t, l, Query{Order: ByTitle}); !slices.Equal(got, []string{"three", "two"}) {
		t.Errorf("got %q", got)
	}
}

func TestSearchingAndSorting(t *testing.T) {
	const hostile = `Rob'); DROP TABLE documents; -- 100%_`
	large := newGame("large", "Élan")
	large.Rows = 17
	large.Grade = new(puzzle.Hard)
	solved := newGame("7x7:a", hostile)
	solved.Status = Solved
	solved.Grade = new(puzzle.Easy)
	hidden := newGame("hidden", "Hidden")
	hidden.Visible = false
	l := open(t, t.TempDir())
	save(t, l, large, solved, hidden)

	tests := []struct {
		query Query
		want  []string
	}{
		{Query{Text: "éLA"}, []string{"Élan"}},
		{Query{Text: "7×7"}, []string{hostile}},
		{Query{Text: "17x7 hard new"}, []string{"Élan"}},
		{Query{Text: "7x17 not started today"}, []string{"Élan"}},
		{Query{Text: "unsolved"}, []string{"Élan"}},
		{Query{Text: "7x7:a"}, []string{hostile}},
		{Query{Text: hostile}, []string{hostile}},
		{Query{Text: "hidden"}, nil},
		{Query{Text: strings.Repeat("no ", 5000)}, nil},
		{Query{Kinds: []KindID{"abc"}}, nil},
		{Query{Unsolved: true}, []string{"Élan"}},
		{Query{Order: BySize}, []string{hostile, "Élan"}},
		{Query{Order: ByGrade}, []string{hostile, "Élan"}},
		{Query{Order: ByProgress}, []string{"Élan", hostile}},
	}
	for _, test := range tests {
		if got := titles(t, l, test.query); !slices.Equal(got, test.want) {
			t.Errorf("%+.60v gives %q", test.query, got)
		}
	}
}

func TestACollectionKeepsItsOrderAndSkipsWhatIsSolvedOrDeleted(t *testing.T) {
	l := open(t, t.TempDir())
	known := newGame("b", "")
	known.Status = Solved
	save(t, l, known)
	games := []Change{newGame("a", "A"), newGame("b", "again"), newGame("c", "C"), newGame("d", "D")}
	for _, wantNew := range []int{3, 0} {
		if added, err := l.Add(t.Context(), games, Grouping{Name: "Set"}); err != nil || added.New != wantNew {
			t.Fatalf("got %+v, %v", added, err)
		}
	}
	if err := l.SetDeleted(t.Context(), []ID{games[2].ID}, true); err != nil {
		t.Fatal(err)
	}

	collections, err := l.Collections(t.Context())
	if err != nil || len(collections) != 1 || collections[0].Size != 3 || collections[0].Solved != 1 {
		t.Fatalf("got %+v, %v", collections, err)
	}
	if got := titles(t, l, Query{Collection: collections[0].ID}); !slices.Equal(got, []string{"A", "again", "D"}) {
		t.Errorf("got %q", got)
	}
	for after, want := range map[ID]string{games[0].ID: "D", games[3].ID: "A"} {
		if next, err := l.NextUnsolved(t.Context(), after, []KindID{"rectangula"}); err != nil || next.Title != want {
			t.Errorf("got %q and %v, want %q", next.Title, err, want)
		}
	}
}

func TestAddingChangesOnlyAGameThatWasNeverPlayed(t *testing.T) {
	games := map[string]func(*Change){
		"untouched":        func(*Change) {},
		"solved":           func(c *Change) { c.Status = Solved },
		"hinted":           func(c *Change) { c.Hints = 1 },
		"draft":            func(c *Change) { c.Draft = true },
		"with undone move": func(c *Change) { c.Steps = append(c.Steps, []byte(`"move"`)) },
	}
	l := open(t, t.TempDir())
	for name, play := range games {
		game := newGame(name, "Mine")
		play(&game)
		save(t, l, game)
		before := load(t, l, game.ID)

		begun := newGame(name, "Theirs")
		begun.Status = Started
		begun.Steps = []json.RawMessage{[]byte(`"begun"`)}
		added, err := l.Add(t.Context(), []Change{begun}, Grouping{})
		if err != nil {
			t.Fatal(err)
		}
		after := load(t, l, game.ID)
		if name != "untouched" {
			if !reflect.DeepEqual(after, before) || added != (Added{ProgressLeft: 1}) {
				t.Errorf("%s: got %+v, %+v", name, after, added)
			}
			continue
		}
		got := fmt.Sprintf("%s %s %s %d", after.Title, after.Status, after.Steps, after.Cursor)
		if got != `Mine started ["start" "begun"] 1` || added != (Added{ProgressTaken: 1}) {
			t.Errorf("got %s, %+v", got, added)
		}
	}
}

func TestANamedCollectionGrowsAndCanBeSearchedFor(t *testing.T) {
	l := open(t, t.TempDir())
	save(t, l, newGame("x", "Outside"))
	for _, title := range []string{"One", "Two"} {
		homework := Grouping{Name: "Homework", Grows: true}
		if _, err := l.Add(t.Context(), []Change{newGame(title, title)}, homework); err != nil {
			t.Fatal(err)
		}
	}
	collections, _ := l.Collections(t.Context())
	if got := titles(t, l, Query{Text: "home", Order: ByTitle}); len(collections) != 1 || len(got) != 2 {
		t.Errorf("got %q, and %+v", got, collections)
	}
	if got := titles(t, l, Query{}); got[0] != "Outside" {
		t.Errorf("untouched puzzles of a collection come first in %q", got)
	}
}

func TestACollectionIsFoundByItsNameInAnyScript(t *testing.T) {
	searches := map[string][]string{
		"Übungen":            {"Übungen", "übung", "U\u0308BUNGEN"},
		"Задачи":             {"Задачи", "задач"},
		"Week(one)":          {"Week(one)", "week one", "one"},
		"set.two":            {"set.two", "two"},
		"part-three_b":       {"part-three_b", "part three"},
		"E\u0301nigmes d'or": {"énigmes", "d'or"},
	}
	l := open(t, t.TempDir())
	for name := range searches {
		game := newGame("in "+name, "")
		if _, err := l.Add(t.Context(), []Change{game}, Grouping{Name: name}); err != nil {
			t.Fatal(err)
		}
	}
	for name, texts := range searches {
		for _, text := range texts {
			if got := entries(t, l, Query{Text: text}); len(got) != 1 || got[0].Text != "in "+name {
				t.Errorf("%q finds %+v", text, got)
			}
		}
	}
}

func TestTodayIsADateAndAWordOfATitle(t *testing.T) {
	named := newGame("a", "Today's special")
	named.Changed = time.Now().AddDate(-1, 0, 0)
	old := newGame("b", "Old")
	old.Changed = named.Changed
	l := open(t, t.TempDir())
	save(t, l, named, old, newGame("c", "Fresh"))
	if got := titles(t, l, Query{Text: "today"}); !slices.Equal(got, []string{"Fresh", "Today's special"}) {
		t.Errorf("got %q", got)
	}
}

func TestManyProgramsCanStartAndWriteAtOnce(t *testing.T) {
	const programs, each = 6, 10
	folder := t.TempDir()
	var all sync.WaitGroup
	for range programs {
		all.Go(func() {
			l := open(t, folder)
			for range each {
				if _, err := l.Save(t.Context(), Batch{Changes: []Change{newGame("a", "")}}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got := len(titles(t, open(t, folder), Query{})); got != programs*each {
		t.Errorf("%d were saved", got)
	}
}

func TestWaitingForAnotherProgramCanBeCancelled(t *testing.T) {
	folder := t.TempDir()
	err := open(t, folder).write(t.Context(), func(*transaction) error {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		_, err := open(t, folder).Save(ctx, Batch{})
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

func TestEachOpenWindowHasItsOwnNumber(t *testing.T) {
	l := open(t, t.TempDir())
	first, release := l.ClaimWindow()
	second, releaseSecond := l.ClaimWindow()
	defer releaseSecond()
	release()
	third, release := l.ClaimWindow()
	defer release()
	if first != 1 || second != 2 || third != 1 {
		t.Errorf("got %d, %d and %d", first, second, third)
	}
}
