package library

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"puzzlebench/solvers/puzzle"
)

func results(t *testing.T, l *Library) []Result {
	t.Helper()
	all, err := l.Results(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func wonGame(text string, seconds int, when time.Time) Change {
	game := newGame(text, "")
	game.Status = Solved
	game.FirstWin = &Win{Seconds: seconds}
	game.Changed = when
	return game
}

func TestAPuzzleKeepsItsFirstResultAndItsLocalDay(t *testing.T) {
	l := open(t, t.TempDir())
	first := wonGame("a", 90, time.Date(2026, time.March, 6, 23, 59, 0, 0, time.Local))
	draft := wonGame("b", 1, time.Now())
	draft.Draft = true
	early := wonGame("c", 5, time.Date(2026, time.March, 7, 0, 1, 0, 0, time.Local))
	save(t, l, first, draft, early, wonGame("a", 10, time.Now()))
	update := QuietUpdate{ID: first.ID, Revision: 1, Grade: new(puzzle.Hard)}
	if _, err := l.Save(t.Context(), Batch{QuietUpdates: []QuietUpdate{update}}); err != nil {
		t.Fatal(err)
	}
	if err := l.SetDeleted(t.Context(), []ID{first.ID, early.ID}, true); err != nil {
		t.Fatal(err)
	}
	if err := l.EraseDeleted(t.Context()); err != nil {
		t.Fatal(err)
	}

	want := []Result{
		{Key: KeyOf("rectangula", "a"), Day: "2026-03-06", Rows: 7, Cols: 7, Grade: puzzle.Hard, Won: true, Seconds: 90},
		{Key: KeyOf("rectangula", "c"), Day: "2026-03-07", Rows: 7, Cols: 7, Won: true, Seconds: 5},
	}
	if got := results(t, l); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	outcomes, err := l.Outcomes(t.Context(), []Key{want[1].Key, KeyOf("abc", "c")})
	if err != nil || outcomes[want[1].Key] != Solved || outcomes[KeyOf("abc", "c")] != New {
		t.Errorf("the outcomes are %v, %v", outcomes, err)
	}
}

func TestARepairWorksOutTheResultsThatWereLost(t *testing.T) {
	l := open(t, t.TempDir())
	save(t, l, wonGame("a", 90, time.Now()))
	want := results(t, l)
	l.Close()
	zeroRootPage(t, l.Path(), "results")
	if got := results(t, l); len(got) != 1 || !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFormat2GivesItsWinsLossesAndDailiesToFormat3(t *testing.T) {
	l := openSample(t)
	before := documents(t, l)
	l.Close()
	// These are the columns that differ, as format 2 filled them.
	rows := []string{
		`'rectangula', 'won',   'Daily 2026-03-05', 'solved',  0, 0, 75`,
		`'rectangula', 'gone',  '',                 'solved',  0, 1, 5`,
		`'abc',        'begun', 'Daily 2026-03-06', 'started', 0, 0, NULL`,
		`'abc',        'shown', 'Daily things',     'solved',  1, 0, NULL`,
		`'codebreaker', 'hit',  '',                 'solved',  0, 0, NULL`,
		`'codebreaker', 'miss', '',                 'started', 1, 0, NULL`,
	}
	for i, row := range rows {
		changed := time.Date(2026, time.March, 10+i, 12, 0, 0, 0, time.Local).UnixMicro()
		execute(t, l.Path(), fmt.Sprintf(`INSERT INTO documents (kind, text, title, status, revealed, deleted, win_seconds,
			id, changed, digest, win_hints, revision, cursor, listed, draft, height, width, grade, done, total, started,
			seconds, hints, spoiled, keywords, checkpoint)
			VALUES (%s, %d, %d, x'0%d', NULL, 1, 0, 1, 0, 5, 3, 'easy', 4, 4, 1, 0, 2, 0, '', '')`, row, i+1, changed, i))
	}
	execute(t, l.Path(), `UPDATE documents SET win_hints = 0 WHERE win_seconds IS NOT NULL AND win_hints IS NULL`)

	l.migrations = migrations
	var got []string
	for _, r := range results(t, l) {
		got = append(got, fmt.Sprintf("%s %s %v %v %d %d %d", r.Day, r.Kind, r.Grade, r.Won, r.Seconds, r.Hints, r.Done))
	}
	want := []string{
		"2026-03-10 rectangula easy true 75 0 4",
		"2026-03-14 codebreaker easy true 0 2 4",
		"2026-03-15 codebreaker easy false 0 2 4",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the results are %q", got)
	}
	dailies, err := l.Dailies(t.Context())
	if want := []Daily{{"2026-03-05", "rectangula", "won"}, {"2026-03-06", "abc", "begun"}}; !slices.Equal(dailies, want) {
		t.Errorf("the dailies are %v, %v", dailies, err)
	}
	if after := documents(t, l); after[5].Status != Lost || !reflect.DeepEqual(after[len(rows):], before) {
		t.Errorf("the documents are %+v", after)
	}
}

func TestCollectionsAreMadeChangedAndErased(t *testing.T) {
	l := open(t, t.TempDir())
	ctx := t.Context()
	a, b := newGame("a", "A"), newGame("b", "B")
	save(t, l, a, b)
	want := func(err error, collections ...Collection) {
		t.Helper()
		if got, readErr := l.Collections(ctx); err != nil || readErr != nil || !slices.Equal(got, collections) {
			t.Fatalf("got %+v, want %+v: %v, %v", got, collections, err, readErr)
		}
	}
	id, err := l.Collect(ctx, "Week", nil)
	want(err, Collection{ID: id, Name: "Week"})
	want(l.AddMembers(ctx, id, []ID{b.ID, a.ID, b.ID}), Collection{ID: id, Name: "Week", Size: 2})
	want(l.RenameCollection(ctx, id, "Term"), Collection{ID: id, Name: "Term", Size: 2})

	other, err := l.Collect(ctx, "Week", []ID{a.ID})
	want(err, Collection{ID: other, Name: "Week", Size: 1}, Collection{ID: id, Name: "Term", Size: 2})
	want(l.SetDeleted(ctx, []ID{a.ID}, true), Collection{ID: id, Name: "Term", Size: 1})
	want(l.EraseDeleted(ctx), Collection{ID: id, Name: "Term", Size: 1})
	want(l.RemoveMembers(ctx, id, []ID{b.ID}), Collection{ID: id, Name: "Term"})
	want(l.RemoveCollection(ctx, id))
	if got := titles(t, l, Query{}); !slices.Equal(got, []string{"B"}) {
		t.Errorf("the library has %q", got)
	}
}
