package library

import (
	"slices"
	"strings"
	"testing"
)

func TestNamesNeverChange(t *testing.T) {
	tests := []struct {
		entry Entry
		want  string
	}{
		{Entry{Description: Description{Text: "3x2:2a4c", Title: "Monday"}}, "Monday"},
		{Entry{ID: 1, Description: Description{Text: "3x2:2a4c"}}, "Vivid Meteor"},
		{Entry{ID: 2, Description: Description{Text: "3x2:2a4c"}}, "Vivid Meteor"},
		{Entry{ID: 2, Description: Description{Text: "2x1:2a"}}, "Olive Hedgehog"},
		{Entry{ID: 131, Draft: true, Description: Description{Text: "2x1:2a"}}, "Amber Alder draft"},
		{Entry{ID: 131, Draft: true, Description: Description{Text: "2x1:11"}}, "Amber Alder draft"},
	}
	for _, c := range tests {
		if got := c.entry.Name(); got != c.want {
			t.Errorf("%d, %s: got %q, want %q", c.entry.ID, c.entry.Text, got, c.want)
		}
	}
}

func TestASearchFindsNicknamesAndSortsByThem(t *testing.T) {
	l := open(t, t.TempDir())
	draft := newGame("2x1:11", "")
	draft.ID = 131
	draft.Draft = true
	save(t, l, newGame("3x2:2a4c", ""), newGame("2x1:2a", ""), newGame("1x1:1", "Monday"), draft)

	var names []string
	for _, e := range entries(t, l, Query{Order: ByTitle}) {
		names = append(names, e.Name())
		found := entries(t, l, Query{Text: strings.ToUpper(e.Name())})
		if len(found) != 1 || found[0].ID != e.ID {
			t.Errorf("a search for %s found %+v", e.Name(), found)
		}
	}
	if len(names) != 4 || !slices.IsSorted(names) {
		t.Errorf("got %q", names)
	}
}
