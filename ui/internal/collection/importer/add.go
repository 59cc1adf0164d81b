// Package importer brings work into the library: puzzles and cards that have been read, and the files
// in which the first release kept its work.
package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// MaxEntries is the most puzzles that can be added at once. They are held in memory until they are saved.
const MaxEntries = 50_000

// ErrTooMany is returned past that limit.
var ErrTooMany = fmt.Errorf("that is past the limit of %s puzzles for a collection", words.Thousands(MaxEntries))

// An Adder collects what is to be added to a library together. The zero Adder is empty.
type Adder struct {
	documents []library.Change
	warnings  []string
	began     time.Time
}

// HasPuzzles reports whether there is anything besides cards and decks.
func (a *Adder) HasPuzzles() bool {
	games := kind.IDs(kind.Games())
	return slices.ContainsFunc(a.documents, func(d library.Change) bool { return slices.Contains(games, d.Kind) })
}

// Len returns the number of puzzles and cards collected.
func (a *Adder) Len() int { return len(a.documents) }

// Warnings returns what the user should be told about how the entries were read.
func (a *Adder) Warnings() []string { return a.warnings }

// AddEntry reads an entry and collects it. An error names its place.
func (a *Adder) AddEntry(entry input.Entry) error {
	contents, err := entry.Parse()
	if err != nil {
		return err
	}
	if warning := entry.Warning(contents); warning != "" {
		a.warnings = append(a.warnings, warning)
	}
	if a.Len() >= MaxEntries {
		return entry.Locate(ErrTooMany)
	}
	if contents.Saved != nil {
		return entry.Locate(a.addSaved(contents.Saved))
	}
	return entry.Locate(a.AddItem(contents.Item))
}

// AddItem collects an item that has not been played.
func (a *Adder) AddItem(item kind.Item) error { return a.add(kind.Scored{Item: item}) }

// add collects an item. A game gets a history of one step, and is graded later.
func (a *Adder) add(scored kind.Scored) error {
	entry := library.Entry{ID: library.NewID(), Score: scored.Score, Visible: true, Changed: a.nextTime()}
	change := library.Change{Entry: journal.Described(entry, scored.Item)}
	if kind.Of(scored.Item).Game == nil {
		change.Grade = new(puzzle.Ungraded)
	} else {
		step, err := journal.FirstStep(scored.Item)
		if err != nil {
			return err
		}
		change.Steps = []json.RawMessage{step}
	}
	a.documents = append(a.documents, change)
	return nil
}

// nextTime dates each document a little before the one before it, so that a list with the newest first keeps their
// order.
func (a *Adder) nextTime() time.Time {
	if a.began.IsZero() {
		a.began = time.Now()
	}
	return a.began.Add(-time.Duration(a.Len()) * time.Microsecond)
}

// addSaved collects the games, cards and deck that a .puzzlebench file has on show.
func (a *Adder) addSaved(file journal.File) error {
	items, err := kind.FromFile(file)
	if err != nil {
		return err
	}
	if len(items) == 0 {
		return errors.New("it holds no puzzle, card or deck")
	}
	for _, item := range items {
		if err := a.add(item); err != nil {
			return err
		}
	}
	return nil
}

// Save adds what the library lacks, in one transaction.
func (a *Adder) Save(ctx context.Context, lib *library.Library, grouping library.Grouping) (library.Added, error) {
	grouping.Name = words.Printable(grouping.Name)
	return lib.Add(ctx, a.documents, grouping)
}

// ProgressLeft explains why some progress was not added, or returns "" if all of it was.
func ProgressLeft(added library.Added) string {
	if added.ProgressLeft == 0 {
		return ""
	}
	return "the library keeps your own progress in " + words.Count(added.ProgressLeft, "game") +
		": to take another position instead, open it by itself in the window"
}

// CollectionName names the collection of a file's puzzles, or of pasted or piped ones if path is "".
func CollectionName(path string) string {
	if path == "" {
		return "Added " + time.Now().Format("2 Jan 15:04")
	}
	name := filepath.Base(path)
	return cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), name)
}
