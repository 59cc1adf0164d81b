package importer

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

const pageSize = 4096

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallLibrary has every kind of document, a collection, a history of several pages and a puzzle that is
// longer than a page. It has been backed up.
func smallLibrary(t *testing.T) *library.Library {
	lib, _ := newLibrary(t)
	sample, err := os.ReadFile("../../../testdata/version-2.sqlite")
	check(t, err)
	check(t, os.WriteFile(lib.Path(), sample, 0o600))

	texts := []string{"codebreaker:3-7-14-32:674644", "100x100:" + strings.Repeat("2a", 5000)}
	for width := 2; width < 100; width++ {
		texts = append(texts, fmt.Sprintf("[[%d%s]]", width, strings.Repeat(",0", width-1)))
	}
	var adder Adder
	for _, text := range texts {
		check(t, adder.AddEntry(input.Entry{Source: input.Source{Text: text}}))
	}
	_, err = adder.Save(t.Context(), lib, library.Grouping{Name: "Strips"})
	check(t, err)

	h := played(puzzles[0])
	for range 300 {
		check(t, h.Do(rectgame.Move{Draw: &cornerRect}))
	}
	entry := library.Entry{ID: library.NewID(), Visible: true, Changed: time.Now()}
	game, err := journal.Encode(library.Change{Entry: entry, Cursor: h.Cursor()}, h.Now(), h.StepsFrom(0))
	check(t, err)
	_, err = lib.Save(t.Context(), library.Batch{Changes: []library.Change{game}})
	check(t, err)
	check(t, lib.BackUpDaily(t.Context(), time.Now()))
	return lib
}

// contents is all that a user can get from a library.
type contents struct {
	documents   map[library.ID]library.Document // the listed ones
	collections []library.Collection
	sections    map[string]json.RawMessage
}

func contentsOf(t *testing.T, lib *library.Library) contents {
	c := contents{documents: map[library.ID]library.Document{}}
	ids, err := lib.Search(t.Context(), library.Query{})
	check(t, err)
	for _, id := range ids {
		c.documents[id], err = lib.Load(t.Context(), id)
		check(t, err)
	}
	c.collections, err = lib.Collections(t.Context())
	check(t, err)
	c.sections, err = lib.Sections(t.Context(), 1)
	check(t, err)
	return c
}

// A page is one of a sound library, as SQLite describes it.
type page struct {
	number int
	tree   string // the table or index
	role   string // internal, leaf or overflow
	cells  int
}

func pagesOf(t *testing.T, path string) []page {
	db, err := sql.Open("sqlite", path)
	check(t, err)
	defer db.Close()
	rows, err := db.Query(`SELECT pageno, name, pagetype, ncell FROM dbstat`)
	check(t, err)
	defer rows.Close()
	var pages []page
	for rows.Next() {
		var p page
		check(t, rows.Scan(&p.number, &p.tree, &p.role, &p.cells))
		pages = append(pages, p)
	}
	check(t, rows.Err())
	return pages
}

// holdsRows is false for a page that only repeats or finds what other pages have.
func (p page) holdsRows() bool {
	isIndex := strings.HasPrefix(p.tree, "sqlite_") || strings.Contains(p.tree, "_by_")
	return !isIndex && (p.tree != "documents" || p.role != "internal")
}

// repairedCopy damages a file in a folder of its own. It returns what is then in the library, and the message.
func repairedCopy(t *testing.T, damaged []byte, backups string) (contents, words.Message) {
	folder := t.TempDir()
	lib := LibraryIn(folder)
	defer lib.Close()
	check(t, os.WriteFile(lib.Path(), damaged, 0o600))
	if backups != "" {
		check(t, os.CopyFS(lib.BackupFolder(), os.DirFS(backups)))
	}
	var messages []words.Message
	lib.OnReplaced = func(message words.Message) { messages = append(messages, message) }
	check(t, lib.Verify(t.Context()))
	check(t, lib.Verify(t.Context()))
	if len(messages) != 1 {
		t.Fatalf("got the messages %+v", messages)
	}

	_, keptAs, _ := strings.Cut(messages[0].Detail, "The damaged file is kept as ")
	kept, err := os.ReadFile(keptAs)
	check(t, err)
	if !bytes.Equal(kept, damaged) || filepath.Dir(keptAs) != folder {
		t.Error("the damaged file is not kept as it was")
	}
	return contentsOf(t, lib), messages[0]
}

// forEachDamagedPage fills each page of a library with zeros, and then with noise.
func forEachDamagedPage(t *testing.T, lib *library.Library, test func(*testing.T, page, []byte)) {
	sound, err := os.ReadFile(lib.Path())
	check(t, err)
	pages := pagesOf(t, lib.Path())
	if len(pages)*pageSize != len(sound) {
		t.Fatalf("%d pages are in use, in %d bytes", len(pages), len(sound))
	}
	for _, p := range pages {
		for _, filling := range []string{"zeros", "noise"} {
			damaged := slices.Clone(sound)
			content := damaged[(p.number-1)*pageSize:][:pageSize]
			clear(content)
			if filling == "noise" {
				_, _ = rand.NewChaCha8([32]byte{byte(p.number)}).Read(content)
			}
			t.Run(fmt.Sprintf("%s in %s %s %d", filling, p.tree, p.role, p.number), func(t *testing.T) { test(t, p, damaged) })
		}
	}
}

func TestWithABackupNoDamagedPageLosesAnything(t *testing.T) {
	lib := smallLibrary(t)
	want := contentsOf(t, lib)
	forEachDamagedPage(t, lib, func(t *testing.T, _ page, damaged []byte) {
		got, message := repairedCopy(t, damaged, lib.BackupFolder())
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the library has changed: %s", message.Detail)
		}
		var read, fromBackup int
		_, _ = fmt.Sscanf(message.Detail, "%d entries could be read, and %d came from the backup", &read, &fromBackup)
		if read+fromBackup != len(want.documents) || message.Tone != words.Notice {
			t.Errorf("got %+v", message)
		}
	})
}

func TestWithNoBackupADamagedPageLosesOnlyWhatItHeld(t *testing.T) {
	lib := smallLibrary(t)
	want := contentsOf(t, lib)
	forEachDamagedPage(t, lib, func(t *testing.T, p page, damaged []byte) {
		got, message := repairedCopy(t, damaged, "")
		if !p.holdsRows() && !reflect.DeepEqual(got, want) {
			t.Errorf("the library has changed: %s", message.Detail)
		}

		var lost, changed, unscored int
		for _, id := range slices.Sorted(maps.Keys(want.documents)) {
			before := want.documents[id]
			after, found := got.documents[id]
			switch {
			case !found && (slices.Contains(kind.IDs(kind.Games()), before.Kind) || p.tree != "documents"):
				t.Errorf("%.40s is lost, though its entry or its steps could be read", before.Text)
			case !found:
				lost++
			case after.Text != before.Text || after.Kind != before.Kind:
				t.Errorf("%.40s has become %.40s", before.Text, after.Text)
			case after.Kind == rectgame.ID:
				_, err := kind.FromDocument(after)
				check(t, err)
			}
			if !reflect.DeepEqual(after.Steps, before.Steps) {
				changed++
			}
			if !reflect.DeepEqual(after.Score, before.Score) {
				unscored++
			}
		}
		if changed > max(p.cells, 1) || changed > 0 && message.Tone != words.Bad {
			t.Errorf("%d histories have changed: %+v", changed, message)
		}
		counts := []string{fmt.Sprintf("%d entries could be read", len(got.documents))}
		if lost > 0 {
			counts = append(counts, "At least "+words.Count(lost, "entry")+" could not be recovered")
		}
		if unscored > 0 {
			counts = append(counts, "clock and hints were lost from")
		}
		for _, count := range counts {
			if !strings.Contains(message.Detail, count) {
				t.Errorf("got %q, want %q", message.Detail, count)
			}
		}
	})
}
