package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func snapshotOf(text string) Snapshot { return Snapshot{"note": SectionOf(text)} }

// reopen returns the note that the first free file in a folder holds.
func reopen(t *testing.T, folder string) (note string, err error) {
	t.Helper()
	a := OpenAutosave(folder, func(error) {})
	defer a.Close()
	note = string(a.Found()["note"])
	return note, a.Settle(nil)
}

func TestTheLastSnapshotIsWrittenByClose(t *testing.T) {
	folder := t.TempDir()
	a := OpenAutosave(folder, func(error) {})
	for _, text := range []string{"a", "b", "c"} {
		a.Save(snapshotOf(text))
	}
	a.Close()
	if note, err := reopen(t, folder); note != `"c"` || err != nil {
		t.Errorf("got %s, %v", note, err)
	}
}

func TestTwoWindowsKeepTheirOwnWork(t *testing.T) {
	folder := t.TempDir()
	first, second := OpenAutosave(folder, func(error) {}), OpenAutosave(folder, func(error) {})
	for range 50 {
		first.Save(snapshotOf("first"))
		second.Save(snapshotOf("second"))
	}
	second.Close()
	if note, _ := reopen(t, folder); note != `"second"` {
		t.Errorf("while the first window is open, another gets %s", note)
	}
	first.Close()
	if note, _ := reopen(t, folder); note != `"first"` {
		t.Errorf("a lone window gets %s", note)
	}
}

func TestWhatCannotBeReadIsSetAsideWhole(t *testing.T) {
	folder := t.TempDir()
	bad := map[string]string{
		`{"format":"puzzlebench","version":1,"sect`: "damaged at byte",
		``:   "damaged",
		`[]`: "damaged",
		`{"format":"puzzlebench","version":2,"sections":7}`: "newer version",
	}
	for content, want := range bad {
		if err := os.WriteFile(filepath.Join(folder, "work.json"), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		a := OpenAutosave(folder, func(error) {})
		err := a.Settle(nil)
		a.Save(snapshotOf("new"))
		a.Close()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("%q: got %v, want %s", content, err, want)
		}
		_, aside, _ := strings.Cut(err.Error(), "kept as ")
		if kept, err := os.ReadFile(aside); err != nil || string(kept) != content {
			t.Errorf("%q was kept as %q, %v", content, kept, err)
		}
	}
	if kept, _ := filepath.Glob(filepath.Join(folder, "work.set-aside-*")); len(kept) != len(bad) {
		t.Errorf("only these were kept: %v", kept)
	}
}

func TestAFullDiskIsReportedAndSavingResumes(t *testing.T) {
	folder, outcomes := t.TempDir(), make(chan error)
	a := OpenAutosave(folder, func(err error) { outcomes <- err })
	full := Snapshot{"note": func() ([]byte, error) { return nil, syscall.ENOSPC }}
	for i, snapshot := range []Snapshot{snapshotOf("old"), full, snapshotOf("new")} {
		a.Save(snapshot)
		err := <-outcomes
		content, _ := os.ReadFile(a.Path())
		if errors.Is(err, syscall.ENOSPC) != (i == 1) || !strings.Contains(string(content), []string{"old", "old", "new"}[i]) {
			t.Errorf("write %d: %v, leaving %s", i, err, content)
		}
	}
	a.Close()
}

func TestAFolderThatCannotBeWrittenIsReported(t *testing.T) {
	// Permissions do not stop root, but a file in the folder's place stops everyone.
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o400); err != nil {
		t.Fatal(err)
	}
	var outcome error
	a := OpenAutosave(filepath.Join(blocker, "puzzlebench"), func(err error) { outcome = err })
	loadErr := a.Settle(nil)
	a.Save(snapshotOf("lost"))
	if a.Close(); loadErr != nil || outcome == nil || !strings.Contains(outcome.Error(), a.Path()) {
		t.Errorf("load: %v, save: %v", loadErr, outcome)
	}
}
