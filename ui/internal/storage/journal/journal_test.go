package journal_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

func TestAMoveChangesTheStateAndTellsTheOwner(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.play(2, 3)
	b.want("first5")
	if b.told != 2 {
		t.Errorf("the owner was told of %d changes, want 2", b.told)
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	b := newTab(t, t.TempDir())
	if err := b.Make(-1); err == nil {
		t.Fatal("a move to a negative count was accepted")
	}
	b.want("first0")
	if b.told != 0 || b.CanUndo() || b.HasUnsavedWork() {
		t.Errorf("told %d times; can undo: %v; has unsaved work: %v", b.told, b.CanUndo(), b.HasUnsavedWork())
	}
}

func TestUndoAndRedoCrossDocuments(t *testing.T) {
	for name, saves := range map[string]bool{"from memory": false, "from the library": true} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, t.TempDir())
			b.begin("a", 1)
			b.begin("b", 2)
			if saves {
				b.save()
				b.save() // the journal lets go of a saved document when it is next asked for changes
			}
			b.wantAfterEach(b.Undo, "b0", "a1", "a0", "first0", "first0")
			if b.CanUndo() {
				t.Error("there is still something to undo")
			}
			b.wantAfterEach(b.Redo, "a0", "a1", "b0", "b2", "b2")
			if b.CanRedo() {
				t.Error("there is still something to redo")
			}
		})
	}
}

func TestAMoveInAnEarlierDocumentEndsRedoButKeepsTheLaterOne(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.begin("a", 1)
	b.begin("b")
	b.wantAfterEach(b.Undo, "a1")
	b.play(1)
	if b.CanRedo() {
		t.Error("Redo still leads to the later document")
	}
	b.save()
	b.wantInLibrary("a2", "b0")
}

func TestOnlyTheLastFiveUntouchedPuzzlesAreKept(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.begin("played", 1)
	var ids []library.ID
	for _, name := range strings.Fields("a b c d e f g") {
		b.Begin(tally{Name: name}, library.Entry{})
		ids = append(ids, b.Entry().ID)
		b.save()
	}
	kept, err := b.window.Library.Entries(t.Context(), ids)
	if err != nil || len(kept) != 5 {
		t.Errorf("the library has %d of them (%v), want 5", len(kept), err)
	}
	b.wantAfterEach(b.Undo, "f0", "e0", "d0", "c0", "played1")
}

func TestOpeningAPuzzleAgainResumesItsGame(t *testing.T) {
	folder := t.TempDir()
	earlier := newTab(t, folder)
	earlier.begin("saved", 1)
	earlier.save()

	b := newTab(t, folder)
	b.begin("unsaved", 2)
	for _, test := range []struct {
		name, want string
		resumes    bool
	}{
		{name: "saved", want: "saved1", resumes: true},
		{name: "unsaved", want: "unsaved2", resumes: true},
		{name: "new", want: "new0"},
	} {
		var reports []bool
		b.Open(tally{Name: test.name}, library.Entry{Visible: true}, func(resumed bool) {
			reports = append(reports, resumed)
		})
		b.window.Settle()
		b.want(test.want)
		if !slices.Equal(reports, []bool{test.resumes}) {
			t.Errorf("%s: Open reported %v, want %v once", test.name, reports, test.resumes)
		}
	}
}

func TestPracticeIsNeverSaved(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.begin("a", 1)
	b.Practise(tally{Name: "lesson"})
	b.play(5)
	b.save()
	b.wantInLibrary("a1")

	b.wantAfterEach(b.Undo, "lesson0", "lesson0")
	b.wantAfterEach(b.EndPractice, "a1")
}

func TestOnlyTheStepsThatChangedAreSaved(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.begin("a", 1, 1, 1)
	b.save()

	for _, test := range []struct {
		name        string
		change      func()
		from, steps int
		want        string
	}{
		{name: "a move", change: func() { b.play(1) }, from: 4, steps: 1, want: "a4"},
		{name: "going back", change: func() { b.Seek(1) }, from: 5, steps: 0, want: "a1"},
		{name: "moves after going back", change: func() { b.play(10, 10) }, from: 2, steps: 2, want: "a21"},
	} {
		b.batches = nil
		test.change()
		b.save()
		if len(b.batches) != 1 || len(b.batches[0].Changes) != 1 {
			t.Fatalf("%s: saved %+v, want one change", test.name, b.batches)
		}
		saved := b.batches[0].Changes[0]
		if saved.From != test.from || len(saved.Steps) != test.steps {
			t.Errorf("%s: saved %d steps from %d, want %d from %d",
				test.name, len(saved.Steps), saved.From, test.steps, test.from)
		}
		b.wantInLibrary(test.want)
	}
	if changes := b.TakeChanges(); len(changes) != 0 {
		t.Errorf("%d changes are left after saving", len(changes))
	}
}

func TestOnlyAQuietUpdateKeepsTheRevision(t *testing.T) {
	b := newTab(t, t.TempDir())
	id := b.begin("a", 1)
	b.save()

	b.UpdateQuietly(func(e *library.Entry) { e.Seconds = 7 })
	b.save()
	if got := b.load(id); got.Seconds != 7 || got.Revision != 1 {
		t.Errorf("got %d seconds at revision %d, want 7 at 1", got.Seconds, got.Revision)
	}

	b.UpdateEntry(func(e *library.Entry) { e.Hints = 3 })
	b.save()
	if got := b.load(id); got.Hints != 3 || got.Revision != 2 {
		t.Errorf("got %d hints at revision %d, want 3 at 2", got.Hints, got.Revision)
	}
}

// twoWindows returns two tabs that both show the saved game "a1".
func twoWindows(t *testing.T) (first, second *tab) {
	t.Helper()
	folder := t.TempDir()
	first = newTab(t, folder)
	first.begin("a", 1)
	first.save()
	return first, resumedTab(t, folder)
}

func TestAWindowFollowsTheMovesOfAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := twoWindows(t)
		second.Follow(true)
		second.window.Settle()
		first.play(1)
		first.save()
		second.window.Pass(time.Second)
		second.want("a2")

		second.play(10)
		second.save()
		second.wantInLibrary("a12")
		second.Follow(false)
	})
}

func TestAWindowCanStopFollowing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := twoWindows(t)
		second.Follow(true)
		second.window.Settle()
		second.Follow(false)
		first.play(1)
		first.save()
		second.window.Pass(time.Second)
		second.want("a1")
	})
}

func TestBothVersionsAreKeptWhenTwoWindowsMoveAtOnce(t *testing.T) {
	first, second := twoWindows(t)
	first.play(1)
	second.play(2)
	first.save()
	second.save()
	second.wantInLibrary("a2", "a3")
	if !strings.Contains(second.window.Said, "keeps both versions") {
		t.Errorf("the second window said %q", second.window.Said)
	}

	first.play(10)
	second.play(10)
	first.save()
	second.save()
	second.wantInLibrary("a12", "a13")
}

func TestResumeBringsBackTheSettingsAndAllThatCanBeUndone(t *testing.T) {
	folder := t.TempDir()
	earlier := newTab(t, folder)
	earlier.begin("a", 1)
	earlier.begin("b", 2, 3)
	earlier.Undo()
	earlier.settings.Zoom = 4
	earlier.save()

	b := resumedTab(t, folder)
	b.want("b2")
	if b.settings.Zoom != 4 || b.HasUnsavedWork() {
		t.Errorf("got the settings %+v; has unsaved work: %v", b.settings, b.HasUnsavedWork())
	}
	b.wantAfterEach(b.Redo, "b5")
	b.wantAfterEach(b.Undo, "b2", "b0", "a1", "a0", "first0")
}

func TestResumeLeavesNewWorkInFrontOfTheSavedWork(t *testing.T) {
	folder := t.TempDir()
	earlier := newTab(t, folder)
	earlier.begin("a", 1)
	earlier.save()

	b := newTab(t, folder)
	b.play(5)
	b.window.Resume(b)
	b.want("first5")
	b.wantAfterEach(b.Undo, "first0", "a1")
}

func TestResumeReportsDamageAndKeepsWhatIsSound(t *testing.T) {
	for _, test := range []struct {
		name   string
		damage func(*journal.Saved)
		want   string
		zoom   int
	}{
		{
			name:   "a missing document",
			damage: func(s *journal.Saved) { s.Document = nil },
			want:   "first0", zoom: 4,
		},
		{
			name:   "an impossible move",
			damage: func(s *journal.Saved) { s.Document.Steps[1] = json.RawMessage(`{"move":-9}`) },
			want:   "first0", zoom: 4,
		},
		{
			name: "invalid settings",
			damage: func(s *journal.Saved) {
				s.Section = json.RawMessage(strings.Replace(string(s.Section), `"Zoom":4`, `"Zoom":0`, 1))
			},
			want: "a1", zoom: 1,
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			folder := t.TempDir()
			earlier := newTab(t, folder)
			id := earlier.begin("a", 1)
			earlier.settings.Zoom = 4
			earlier.save()
			section, err := earlier.Section()
			if err != nil {
				t.Fatal(err)
			}
			saved := journal.Saved{Section: section, Document: new(earlier.load(id))}
			test.damage(&saved)

			b := newTab(t, folder)
			if err := b.Resume(saved); err == nil {
				t.Error("the damage was not reported")
			}
			b.want(test.want)
			if b.settings.Zoom != test.zoom {
				t.Errorf("the zoom is %d, want %d", b.settings.Zoom, test.zoom)
			}
		})
	}
}

func TestResumeShortensALongHistoryUnlessItIsAGame(t *testing.T) {
	const moves, leastKept = 10_100, 5000
	for name, isGame := range map[string]bool{"a game": true, "a tab's own work": false} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			earlier := newTab(t, folder)
			earlier.Begin(tally{Name: "a"}, library.Entry{Visible: isGame})
			earlier.play(slices.Repeat([]plus{1}, moves)...)
			earlier.save()
			resumedTab(t, folder).save()

			b := resumedTab(t, folder)
			b.want("a" + strconv.Itoa(moves))
			kept := b.Record().Cursor
			if kept < leastKept || (kept == moves) != isGame {
				t.Errorf("%d of %d moves can be undone", kept, moves)
			}
		})
	}
}

func TestShowWarnsOfADocumentThatIsGone(t *testing.T) {
	b := newTab(t, t.TempDir())
	b.Show(library.NewID(), func() { t.Error("Show reported success") })
	b.window.Settle()
	b.want("first0")
	if !errors.Is(b.window.Warning, library.ErrNotFound) {
		t.Errorf("got the warning %v", b.window.Warning)
	}
}
