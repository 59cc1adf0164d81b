package journal_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A savingTab is a tab with a saver that lasts, as a real window's does.
type savingTab struct {
	*tab
	saver   *journal.Saver
	reports []error // one for each write
}

// newSavingTab returns a tab that shows the saved game "a1".
func newSavingTab(t *testing.T) *savingTab {
	t.Helper()
	b := &savingTab{tab: newTab(t, filepath.Join(t.TempDir(), "library"))}
	b.saver = journal.NewSaver(b.window.Library, 1, b.window.Jobs, func(err error) { b.reports = append(b.reports, err) })
	b.saver.Add("tab", b.tab)
	b.begin("a", 1)
	b.mustSaveNow()
	b.reports = nil
	return b
}

func (b *savingTab) saveNow() error {
	b.t.Helper()
	var results []error
	b.saver.SaveThen(func(err error) { results = append(results, err) })
	b.window.Until(func() bool { return len(results) > 0 })
	return results[0]
}

func (b *savingTab) mustSaveNow() {
	b.t.Helper()
	if err := b.saveNow(); err != nil {
		b.t.Fatal(err)
	}
}

func (b *savingTab) folder() string { return filepath.Dir(b.window.Library.Path()) }

// breakLibrary makes every write fail, by putting a plain file in the place of the library's folder.
func (b *savingTab) breakLibrary() (mend func()) {
	b.t.Helper()
	b.window.Library.Close()
	away := b.folder() + ".away"
	if err := errors.Join(os.Rename(b.folder(), away), os.WriteFile(b.folder(), nil, 0o600)); err != nil {
		b.t.Fatal(err)
	}
	return func() {
		if err := errors.Join(os.Remove(b.folder()), os.Rename(away, b.folder())); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *savingTab) deleteLibrary() {
	b.t.Helper()
	b.window.Library.Close()
	if err := os.Remove(b.window.Library.Path()); err != nil {
		b.t.Fatal(err)
	}
}

func TestChangesThatComeCloseTogetherShareOneWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newSavingTab(t)
		for range 3 {
			b.play(1)
			b.saver.SaveSoon()
			b.window.Pass(50 * time.Millisecond)
		}
		b.wantInLibrary("a1")

		b.window.Pass(100 * time.Millisecond) // which makes a quarter of a second since the first move
		b.wantInLibrary("a4")
		b.window.Pass(time.Minute)
		if len(b.reports) != 1 {
			t.Errorf("there were %d writes, want 1", len(b.reports))
		}
	})
}

func TestNothingIsWrittenWhenNothingHasChanged(t *testing.T) {
	b := newSavingTab(t)
	b.breakLibrary()
	if err := b.saveNow(); err != nil {
		t.Errorf("the library was used: %v", err)
	}
}

func TestAMoveDuringAWriteGoesInTheNext(t *testing.T) {
	b := newSavingTab(t)
	b.play(1)
	b.saver.SaveThen(func(error) {})
	b.play(1)
	b.mustSaveNow()
	b.wantInLibrary("a3")
	if len(b.reports) != 2 {
		t.Errorf("there were %d writes, want 2", len(b.reports))
	}
}

func TestAFailedWriteIsTriedAgainUntilItSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newSavingTab(t)
		mend := b.breakLibrary()
		b.play(1)
		b.begin("b", 5)
		b.settings.Zoom = 4
		b.saver.SaveSoon()
		b.window.Until(func() bool { return len(b.reports) == 2 })
		if b.reports[0] == nil || b.reports[1] == nil || !b.HasUnsavedWork() {
			t.Fatalf("the writes gave %v; has unsaved work: %v", b.reports, b.HasUnsavedWork())
		}

		mend()
		b.window.Until(func() bool { return len(b.reports) == 3 })
		if b.reports[2] != nil || b.HasUnsavedWork() {
			t.Fatalf("the last write gave %v; has unsaved work: %v", b.reports[2], b.HasUnsavedWork())
		}
		b.wantInLibrary("a2", "b5")
		if zoom := resumedTab(t, b.folder()).settings.Zoom; zoom != 4 {
			t.Errorf("the saved zoom is %d, want 4", zoom)
		}
	})
}

func TestAQuietUpdateSurvivesAFailedWrite(t *testing.T) {
	b := newSavingTab(t)
	mend := b.breakLibrary()
	b.UpdateQuietly(func(e *library.Entry) { e.Seconds = 7 })
	if err := b.saveNow(); err == nil {
		t.Fatal("the write succeeded")
	}
	mend()
	b.mustSaveNow()
	if seconds := b.load(b.Entry().ID).Seconds; seconds != 7 {
		t.Errorf("the library has %d seconds, want 7", seconds)
	}
}

func TestSaveThenWaitsUntilALostHistoryIsSavedWhole(t *testing.T) {
	b := newSavingTab(t)
	b.deleteLibrary()
	b.play(1)
	b.mustSaveNow()
	b.wantInLibrary("a2")
}

func TestSaveEverythingFillsANewLibrary(t *testing.T) {
	b := newSavingTab(t)
	b.deleteLibrary()
	b.saver.SaveEverything()
	b.mustSaveNow()
	resumedTab(t, b.folder()).want("a1")
}

var errUnread = errors.New("the library has not been read")

func TestAHeldSaverWritesNothingUntilItIsReleased(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newSavingTab(t)
		b.saver.Hold(errUnread)
		b.play(1)
		b.saver.SaveSoon()
		b.window.Pass(time.Minute)
		if err := b.saveNow(); !errors.Is(err, errUnread) {
			t.Errorf("SaveThen gave %v", err)
		}
		b.wantInLibrary("a1")

		b.saver.Release()
		b.window.Pass(time.Second)
		b.wantInLibrary("a2")
	})
}

func TestClosingAHeldSaverWritesNothing(t *testing.T) {
	b := newSavingTab(t)
	b.saver.Hold(errUnread)
	b.play(1)
	if err := b.saver.Close(); !errors.Is(err, errUnread) {
		t.Errorf("Close gave %v", err)
	}
	b.wantInLibrary("a1")
}

func TestCloseFinishesTheWriteUnderWayAndSavesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newSavingTab(t)
		b.play(1)
		b.saver.SaveThen(func(error) {})
		b.play(1)
		if err := b.saver.Close(); err != nil {
			t.Fatal(err)
		}
		b.wantInLibrary("a3")

		b.play(1)
		b.saver.SaveSoon()
		b.window.Pass(time.Minute)
		b.wantInLibrary("a3")
	})
}

func TestCloseReportsAFailedWrite(t *testing.T) {
	b := newSavingTab(t)
	b.breakLibrary()
	b.play(1)
	if err := b.saver.Close(); err == nil {
		t.Error("Close reported success")
	}
}
