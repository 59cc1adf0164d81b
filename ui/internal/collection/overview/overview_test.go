package overview

import (
	"testing"

	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

// Everyone must get these on these days, in every release.
func TestTheDailyPuzzlesArePinned(t *testing.T) {
	tests := []struct {
		kind *kind.Kind
		day  library.Day
		want string
	}{
		{kind.Rectangula, "2026-12-21", "10x10:e4c6a4b8b2b4a3b3e3e4b4c4c6b3c3c2b2e6e4b2a3b5b3b2a2c8e"},
		{kind.Rectangula, "2026-12-27", "10x10:e6b4c4f9a2a4f3e9e6e4b4e8e9e4f2a4a5f3c4b6e"},
		{kind.ABCPath, "2026-12-27", "NCJLSOKVXIHFQPMWYBGEDRTU 0 0"},
		{kind.Codebreaker, "2026-03-06", "codebreaker:1-14-17-32-33:734495"},
	}
	for _, test := range tests {
		item, err := Daily(t.Context(), library.In(""), test.kind, test.day) // a library that cannot be read
		if err != nil {
			t.Fatal(err)
		}
		if d := item.Describe(); d.Text != test.want || d.Title != "Daily "+string(test.day) {
			t.Errorf("on %s got %+v", test.day, d)
		}
	}
}

func TestADayKeepsThePuzzleThatAnEarlierGeneratorGave(t *testing.T) {
	const day = "2026-12-21"
	lib := testkit.NewWindow(t).Library
	for _, p := range pack.All()[0].Puzzles[:2] {
		if err := KeepDaily(t.Context(), lib, day, p.Item()); err != nil {
			t.Fatal(err)
		}
	}
	item, err := Daily(t.Context(), lib, kind.Rectangula, day)
	if err != nil || item.Describe().Text != pack.All()[0].Puzzles[0].Text {
		t.Errorf("got %+v, %v", item, err)
	}
}

func TestTheSuggestionGoesOnFromTheFurthestPuzzle(t *testing.T) {
	first, second := pack.All()[0].Puzzles, pack.All()[1].Puzzles
	o := Overview{outcomes: map[library.Key]library.Status{
		first[0].Key(): library.Solved, first[len(first)-1].Key(): library.Shown, second[0].Key(): library.Started,
	}}
	if got := o.Suggestion(kind.Rectangula); got != second[1] {
		t.Errorf("got %s", got.Title)
	}
}
