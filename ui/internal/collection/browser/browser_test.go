package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) Listed()  {}
func (noView) Changed() {}

// browsing returns a browser on a collection whose puzzles are one row long, of 1 to count cells.
func browsing(t *testing.T, count int) (*Browser, *testkit.Window) {
	window := testkit.NewWindow(t)
	var adder importer.Adder
	for n := 1; n <= count; n++ {
		text := "[[" + fmt.Sprint(n) + strings.Repeat(", 0", n-1) + "]]"
		if err := adder.AddEntry(input.Entry{Source: input.Source{Text: text}}); err != nil {
			t.Fatal(err)
		}
	}
	added, err := adder.Save(t.Context(), window.Library, library.Grouping{Name: "Strips"})
	if err != nil {
		t.Fatal(err)
	}
	b := New(window.Env(), noView{}, library.Query{Collection: added.Collection})
	b.Reload()
	window.Settle()
	return b, window
}

func TestRowsAreReadWhenTheyAreAskedForAndComeGraded(t *testing.T) {
	b, window := browsing(t, 200)
	if _, ready := b.Row(150); ready {
		t.Error("a row far down was read at the start")
	}
	window.Settle()
	if row, _ := b.Row(150); row.Facts() != "Rectangula  ·  1×151  ·  Easy  ·  Not started" {
		t.Errorf("got %q", row.Facts())
	}
}

func TestEnterStraightAfterTypingOpensWhatWasTyped(t *testing.T) {
	b, window := browsing(t, 30)
	var opened library.Entry
	b.Search("1x17")
	b.WithSelected(func(e library.Entry) { opened = e })
	window.Settle()
	if opened.Cols != 17 {
		t.Errorf("got %+v", opened)
	}
}

func TestDeletingCanBeUndoneAtOnceOrLater(t *testing.T) {
	b, window := browsing(t, 3)
	deleteAll := func() {
		b.TickAll()
		b.DeleteChosen()
	}
	steps := []struct {
		do   func()
		want int
	}{
		{b.DeleteChosen, 2},
		{deleteAll, 0},
		{b.Undo, 2},
		{func() { b.ShowShelf(len(b.shelves) - 1) }, 1},
		{deleteAll, 0}, // among the deleted, this restores
		{func() { b.ShowShelf(0) }, 3},
	}
	for i, step := range steps {
		step.do()
		window.Settle()
		if b.Len() != step.want {
			t.Fatalf("after step %d there are %d rows", i, b.Len())
		}
	}
}

func TestADateIsNeverATimeOfDay(t *testing.T) {
	now := time.Date(2026, 3, 5, 11, 17, 0, 0, time.UTC)
	for days, want := range map[int]string{0: "Today", 1: "Yesterday", 2: "3 Mar", 365: "5 Mar 2025"} {
		row := Row{Entry: library.Entry{Changed: now.AddDate(0, 0, -days)}}
		if got := row.Date(now); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShelvesOfOneNameAreToldApart(t *testing.T) {
	b := Browser{shelves: []Shelf{{Name: "Week"}, {Name: "Week 2"}, {Name: "Week"}}}
	names, _ := b.Shelves()
	want := []string{"Week", "Week 2", "Week 3"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
