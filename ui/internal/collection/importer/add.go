// Package importer brings work into the library: puzzles and cards that have been read, and the files
// in which the first release kept its work.
package importer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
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
	return slices.ContainsFunc(a.documents, func(d library.Change) bool { return d.Kind.IsGame() })
}

// Len returns the number of puzzles and cards collected.
func (a *Adder) Len() int { return len(a.documents) }

// Warnings returns what the user should be told about how the entries were read.
func (a *Adder) Warnings() []string { return a.warnings }

// AddEntry reads an entry and collects it. An error names its place.
func (a *Adder) AddEntry(entry input.Entry) error {
	item, err := entry.Parse()
	if err != nil {
		return err
	}
	if warning := entry.Warning(item); warning != "" {
		a.warnings = append(a.warnings, warning)
	}
	return entry.Locate(a.add(item))
}

func (a *Adder) add(item input.Item) error {
	switch {
	case a.Len() >= MaxEntries:
		return ErrTooMany
	case item.Rectangula != nil:
		return addGame[rectgame.State, rectgame.Move](a, rectgame.StateOf(*item.Rectangula), library.Score{})
	case item.ABC != nil:
		return addGame[abcgame.State, abcgame.Move](a, abcgame.StateOf(*item.ABC), library.Score{})
	case item.Card != nil:
		a.addCards(cards.Item{Entry: cards.Entry{Card: *item.Card}})
		return nil
	case item.Deck != nil:
		a.addCards(cards.Item{Deck: item.Deck})
		return nil
	case item.Challenge != nil:
		return a.addChallenge(codegame.State{Challenge: item.Challenge})
	}
	return a.addSaved(item.Saved)
}

// nextTime dates each document a little before the last, so that a list by date has them in their order.
func (a *Adder) nextTime() time.Time {
	if a.began.IsZero() {
		a.began = time.Now()
	}
	return a.began.Add(-time.Duration(a.Len()) * time.Microsecond)
}

func (a *Adder) addCards(items ...cards.Item) {
	for _, item := range items {
		item.ID = library.NewID()
		a.documents = append(a.documents, library.Change{Entry: item.LibraryEntry(a.nextTime())})
	}
}

// addDocument collects a game whose history is one state.
func addDocument[S journal.State, M journal.Move[S]](a *Adder, entry library.Entry, state S) error {
	entry.ID = library.NewID()
	entry.Changed = a.nextTime()
	change, err := journal.Encode(library.Change{Entry: entry}, state, []journal.Step[S, M]{{State: &state}})
	if err != nil {
		return err
	}
	a.documents = append(a.documents, change)
	return nil
}

func (a *Adder) addChallenge(state codegame.State) error {
	return addDocument[codegame.State, codegame.Move](a, codegame.EntryOf(state), state)
}

func addGame[S game.State, M journal.Move[S]](a *Adder, state S, score library.Score) error {
	return addDocument[S, M](a, library.Entry{Score: score, Listed: true}, state)
}

// addSaved collects the games, cards and deck that a .puzzlebench file has on show.
func (a *Adder) addSaved(document journal.File) error {
	before := a.Len()
	if section, found := document[journal.CardKey]; found {
		h, _, err := journal.DecodeSection[cards.State, cards.Move](section, cards.FirstSelection)
		if err != nil {
			return damaged(journal.CardKey, err)
		}
		a.addCards(h.Now().Items()...)
	}
	if section, found := document[journal.CodebreakerKey]; found {
		h, _, err := journal.DecodeSection[codegame.State, codegame.Move](section, codegame.Defaults)
		if err != nil {
			return damaged(journal.CodebreakerKey, err)
		}
		if err := a.addChallenge(h.Now()); err != nil {
			return err
		}
	}
	if err := addSavedGame(a, document, journal.RectangulaKey, rectgame.Definition()); err != nil {
		return err
	}
	if err := addSavedGame(a, document, journal.ABCKey, abcgame.Definition()); err != nil {
		return err
	}
	if a.Len() == before {
		return errors.New("it holds no puzzle, card or deck")
	}
	return nil
}

func addSavedGame[S game.State, M journal.Move[S], K any](
	a *Adder, document journal.File, key journal.Key, kind game.Definition[S, M, K],
) error {
	section, found := document[key]
	if !found {
		return nil
	}
	h, settings, err := journal.DecodeSection[S, M](section, kind.Defaults())
	if err != nil {
		return damaged(key, err)
	}
	return addGame[S, M](a, h.Now(), settings.ScoreOf(h.Now()))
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
