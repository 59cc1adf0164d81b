package library

// Package importer has the test that damages each page in turn, since it can rebuild real games.

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebench/ui/internal/core/words"
)

const pageSize = 4096

func zeroRootPage(t *testing.T, path, tree string) {
	t.Helper()
	page, _ := strconv.Atoi(queryText(t, path, `SELECT rootpage FROM sqlite_schema WHERE name = '`+tree+`'`))
	data := readFile(t, path)
	clear(data[(page-1)*pageSize:][:pageSize])
	writeFile(t, path, data)
}

func setAside(t *testing.T, l *Library) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(l.folder, "library.set-aside-*"))
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func failOnMessage(t *testing.T) func(words.Message) {
	return func(message words.Message) {
		if message.Headline != "" {
			t.Errorf("the library says %+v", message)
		}
	}
}

// reopen closes a library and returns another on its folder, with all that the latter goes on to say.
func reopen(t *testing.T, l *Library) (*Library, *strings.Builder) {
	l.Close()
	var said strings.Builder
	l = open(t, l.folder)
	l.OnReplaced = func(message words.Message) { said.WriteString(message.Headline + ". " + message.Detail) }
	return l, &said
}

func TestWhatCannotBeReadComesFromTheNewestSoundBackup(t *testing.T) {
	damages := map[string]func([]byte) []byte{
		"emptied":     func([]byte) []byte { return nil },
		"cut short":   func(data []byte) []byte { return data[:pageSize+100] },
		"zeroed":      func(data []byte) []byte { return make([]byte, len(data)) },
		"overwritten": func([]byte) []byte { return []byte("only some text") },
	}
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			l := open(t, t.TempDir())
			for day, title := range []string{"first", "second", "third"} {
				save(t, l, newGame(title, title))
				backUpOn(t, l, day+1)
			}
			zeroRootPage(t, filepath.Join(l.BackupFolder(), "library-2026-03-03.sqlite"), "steps")
			l, said := reopen(t, l)
			damaged := damage(readFile(t, l.Path()))
			writeFile(t, l.Path(), damaged)

			if got := titles(t, l, Query{Order: ByTitle}); !slices.Equal(got, []string{"first", "second"}) {
				t.Errorf("got %q", got)
			}
			kept := setAside(t, l)
			if len(kept) != 1 || !bytes.Equal(readFile(t, kept[0]), damaged) {
				t.Fatalf("the damaged file is not kept as it was in %q", kept)
			}
			want := "Your library was damaged, and has been rebuilt. 0 entries could be read, and 2 came from the backup " +
				"of 2 March 2026 at 12:00. Recent work may be missing: if you have a newer backup of your own, restore it. " +
				"The damaged file is kept as " + kept[0]
			if said.String() != want {
				t.Errorf("got %q", said)
			}
		})
	}
}

func TestWhatCanBeReadIsPreferredToTheBackup(t *testing.T) {
	l := open(t, t.TempDir())
	renamed := newGame("a", "old name")
	deleted := newGame("b", "deleted")
	save(t, l, renamed, deleted)
	backUpOn(t, l, 1)
	renamed.Title = "new name"
	renamed.Revision = 1
	save(t, l, renamed, newGame("c", "since"))
	if err := l.SetDeleted(t.Context(), []ID{deleted.ID}, true); err != nil {
		t.Fatal(err)
	}
	l, said := reopen(t, l)
	zeroRootPage(t, l.Path(), "documents_by_digest")

	save(t, l, newGame("d", "what meets the damage"))
	want := []string{"new name", "since", "what meets the damage"}
	if got := titles(t, l, Query{Order: ByTitle}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !strings.Contains(said.String(), "2 entries could be read. The damaged file") {
		t.Errorf("got %q", said)
	}
}

func TestAnEmptyFileWithNoBackupsIsANewLibrary(t *testing.T) {
	l := open(t, t.TempDir())
	l.OnReplaced = failOnMessage(t)
	writeFile(t, l.Path(), nil)
	save(t, l, newGame("a", "first"))
	if kept := setAside(t, l); len(kept) > 0 {
		t.Errorf("got %q", kept)
	}
}

func TestAMissingLibraryStartsAfreshAndItsLastBackupIsKeptForGood(t *testing.T) {
	l := open(t, t.TempDir())
	save(t, l, newGame("a", "first"))
	backUpOn(t, l, 1)
	l, said := reopen(t, l)
	if err := os.Remove(l.Path()); err != nil {
		t.Fatal(err)
	}
	save(t, l, newGame("b", "second"))
	for day := range dailyBackupsKept {
		backUpOn(t, l, 2+day)
	}

	_, keptAs, _ := strings.Cut(said.String(), "restore its last backup, which is kept as ")
	restore(t, l, keptAs)
	if got := titles(t, l, Query{}); !slices.Equal(got, []string{"first"}) {
		t.Errorf("got %q", got)
	}
}

func TestARepairKeepsACollectionOrSaysThatItCouldNot(t *testing.T) {
	tests := []struct {
		trees []string
		want  string // the name, if it has members
		says  bool
	}{
		{[]string{"members"}, "Set", false},
		{[]string{"collections"}, "Recovered 1", true},
		{[]string{"members", "members_by_document"}, "", true},
	}
	for _, test := range tests {
		l := open(t, t.TempDir())
		games := []Change{newGame("a", "A"), newGame("b", "B")}
		games[1].Changed = games[0].Changed.Add(-time.Second)
		added, err := l.Add(t.Context(), games, Grouping{Name: "Set"})
		if err != nil {
			t.Fatal(err)
		}
		l, said := reopen(t, l)
		for _, tree := range test.trees {
			zeroRootPage(t, l.Path(), tree)
		}
		if err := l.Verify(t.Context()); err != nil {
			t.Fatal(err)
		}

		name := load(t, l, games[0].ID).Collection
		if name != test.want || strings.Contains(said.String(), "lost from 1 collection") != test.says {
			t.Errorf("%q: got %q, and %q", test.trees, name, said)
		}
		if got := titles(t, l, Query{Collection: added.Collection}); name != "" && !slices.Equal(got, []string{"A", "B"}) {
			t.Errorf("%q: got %q", test.trees, got)
		}
	}
}

// A repair relies on these two facts, which a migration could change.
func TestRootPagesComeFirstAndNoTwoTablesLookAlike(t *testing.T) {
	l := open(t, t.TempDir())
	shapes, err := get(t.Context(), l, (*transaction).tableShapes)
	if err != nil {
		t.Fatal(err)
	}
	if queryText(t, l.Path(), `SELECT max(rootpage) = count(*) + 1 FROM sqlite_schema WHERE rootpage > 0`) != "1" {
		t.Error("the root pages do not follow the first page without a gap")
	}

	seen := map[string]bool{}
	for _, shape := range shapes {
		types := strconv.FormatBool(shape.hasRowID)
		for _, column := range shape.columns {
			types += " " + column.dataType
		}
		if seen[types] {
			t.Error("another table has the columns of", shape.insert)
		}
		seen[types] = true
	}
}
