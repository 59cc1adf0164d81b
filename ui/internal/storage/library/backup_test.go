package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebench/ui/internal/core/files"
)

// backUpOn makes the daily backup of a day in March 2026.
func backUpOn(t *testing.T, l *Library, day int) {
	t.Helper()
	noon := time.Date(2026, time.March, day, 12, 0, 0, 0, time.Local)
	if err := l.BackUpDaily(t.Context(), noon); err != nil {
		t.Fatal(err)
	}
	_ = os.Chtimes(filepath.Join(l.BackupFolder(), noon.Format(dailyName)), noon, noon) // an empty library has none
}

func backUp(t *testing.T, l *Library) (path string) {
	t.Helper()
	var copied bytes.Buffer
	if _, err := l.Backup(t.Context(), &copied); err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), "backup.sqlite")
	writeFile(t, path, copied.Bytes())
	return path
}

func restore(t *testing.T, l *Library, path string) Restored {
	t.Helper()
	restored, err := l.Restore(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return restored
}

func TestThereIsOneBackupADayAndTheLastFewAreKept(t *testing.T) {
	l := open(t, t.TempDir())
	backUpOn(t, l, 1)
	if files.Exists(l.BackupFolder()) {
		t.Error("an empty library was backed up")
	}
	save(t, l, newGame("", ""))
	backUpOn(t, l, 1)
	writeFile(t, filepath.Join(l.BackupFolder(), "library-mine.sqlite"), nil)
	for day := 1; day <= 7; day++ {
		backUpOn(t, l, day)
		save(t, l, newGame(strconv.Itoa(day), ""))
		backUpOn(t, l, day)
	}

	files, _ := os.ReadDir(l.BackupFolder())
	var got []string
	for _, file := range files {
		got = append(got, strings.TrimSuffix(strings.TrimPrefix(file.Name(), "library-"), Extension))
	}
	if want := "2026-03-03 2026-03-04 2026-03-05 2026-03-06 2026-03-07 mine"; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
	if restored := restore(t, l, filepath.Join(l.BackupFolder(), "library-2026-03-07.sqlite")); restored.Entries != 7 {
		t.Errorf("the last day's backup has %d entries", restored.Entries)
	}
}

func TestARestoreReachesOtherProgramsAndCanBeTakenBack(t *testing.T) {
	l := openSample(t, migrations[1:]...)
	sample := documents(t, l)
	backup := backUp(t, l)
	save(t, l, newGame("a", "later"))
	other := open(t, l.folder)
	later := documents(t, other)

	restored := restore(t, l, backup)
	if got := documents(t, other); restored.Entries != 7 || !reflect.DeepEqual(got, sample) {
		t.Errorf("got %+v with %+v", restored, got)
	}
	restore(t, l, restored.KeptAs)
	if got := documents(t, other); !reflect.DeepEqual(got, later) {
		t.Errorf("got %+v", got)
	}
}

// beginLongWrite gets as far as changing the file itself, before any commit.
func beginLongWrite(tx *transaction) error {
	game := newGame("long", "half written")
	step := json.RawMessage(strconv.Quote(strings.Repeat("x", 1000)))
	game.Steps = slices.Repeat([]json.RawMessage{step}, 3000)
	return errors.Join(tx.exec(`PRAGMA cache_spill = 1; DELETE FROM documents`), tx.saveChange(game))
}

// copyInMidWrite returns a library that is as a power cut would leave l, with its journal.
func copyInMidWrite(t *testing.T, l *Library) *Library {
	copied := open(t, t.TempDir())
	before := readFile(t, l.Path())
	errStop := errors.New("stop")
	err := l.write(t.Context(), func(tx *transaction) error {
		if err := beginLongWrite(tx); err != nil {
			return err
		}
		writeFile(t, copied.Path(), readFile(t, l.Path()))
		writeFile(t, copied.Path()+journalSuffix, readFile(t, l.Path()+journalSuffix))
		return errStop
	})
	if !errors.Is(err, errStop) || bytes.Equal(readFile(t, copied.Path()), before) {
		t.Fatalf("the write had not reached the file: %v", err)
	}
	return copied
}

func TestAJournalThatWasLeftSpoilsNeitherABackupNorARestore(t *testing.T) {
	l := openSample(t)
	sample := documents(t, l)
	fresh := open(t, t.TempDir())
	for _, backup := range []string{backUp(t, copyInMidWrite(t, l)), copyInMidWrite(t, l).Path()} {
		restore(t, fresh, backup)
		if got := documents(t, fresh); !reflect.DeepEqual(got, sample) {
			t.Errorf("got %+v", got)
		}
	}

	good := open(t, t.TempDir())
	save(t, good, newGame("a", "good"))
	interrupted := copyInMidWrite(t, l)
	interrupted.OnReplaced = failOnMessage(t)
	restored := restore(t, interrupted, backUp(t, good))
	if got := titles(t, interrupted, Query{}); !slices.Equal(got, []string{"good"}) {
		t.Errorf("got %q", got)
	}
	restore(t, interrupted, restored.KeptAs)
	if got := documents(t, interrupted); !reflect.DeepEqual(got, sample) {
		t.Errorf("the library that was kept has %+v", got)
	}
}

func TestACancelledWriteHasBeenRolledBackWhenItReturns(t *testing.T) {
	l := openSample(t)
	ctx, cancel := context.WithCancel(t.Context())
	err := l.write(ctx, func(tx *transaction) error {
		if err := beginLongWrite(tx); err != nil {
			return err
		}
		cancel()
		return tx.saveChange(newGame("a", ""))
	})
	if !errors.Is(err, context.Canceled) || files.Exists(l.Path()+journalSuffix) {
		t.Errorf("got %v, or a journal is left", err)
	}
	if !bytes.Equal(readFile(t, l.Path()), readFile(t, sampleOfFormat2)) {
		t.Error("the library has changed")
	}
}

func TestOnlyASoundLibraryIsRestored(t *testing.T) {
	spoilers := map[string]func(path string){
		"it is damaged":                      func(path string) { zeroRootPage(t, path, "steps") },
		"it was saved by a newer version":    func(path string) { execute(t, path, `PRAGMA user_version = 99`) },
		"it is not a library of Puzzlebench": func(path string) { writeFile(t, path, nil) },
	}
	l := openSample(t)
	for want, spoil := range spoilers {
		backup := backUp(t, l)
		spoil(backup)
		if _, err := l.Restore(t.Context(), backup); err == nil || !strings.Contains(err.Error(), backup+": "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if !bytes.Equal(readFile(t, l.Path()), readFile(t, sampleOfFormat2)) || len(setAside(t, l)) > 0 {
		t.Error("the library has changed, or has been set aside")
	}
}
