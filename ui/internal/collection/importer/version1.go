package importer

// This file brings in the work of format version 1: work.json for the first window, and work-2.json
// and so on for the others. The files are only read, and all of them go in as one transaction.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// windowSection is the part of a work file that holds the window's size and theme.
const windowSection library.KindID = "window"

var workFile = regexp.MustCompile(`^work(?:-([1-9]\d{0,5}))?\.json$`)

// Version1 adds the work files in the library's folder to the library, unless they have been added before. damage
// says which parts of the files could not be read. err is a failure of the library, after which Version1 should be
// called again.
func Version1(ctx context.Context, lib *library.Library) (damage, err error) {
	folder := filepath.Dir(lib.Path())
	names, err := newWorkFiles(ctx, lib, folder)
	if err != nil || len(names) == 0 {
		return nil, err
	}

	var m migration
	var read []string
	var problems []error
	for _, name := range names {
		path := filepath.Join(folder, name)
		data, err := os.ReadFile(path)
		if err == nil { // a file that cannot be read now may be readable next time
			read = append(read, name)
			err = m.addFile(path, data)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", path, files.Cause(err)))
		}
	}
	m.unlistRepeats()
	if err := lib.Import(ctx, read, m.batch); err != nil {
		return nil, err
	}
	return errors.Join(problems...), nil
}

func newWorkFiles(ctx context.Context, lib *library.Library, folder string) ([]string, error) {
	entries, _ := os.ReadDir(folder) // without a folder there is nothing to bring in
	var names []string
	for _, entry := range entries {
		if workFile.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if len(names) == 0 {
		return nil, nil
	}
	imported, err := lib.Imported(ctx)
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(imported, name) }), err
}

// A migration collects all that the work files hold, as one batch for the library.
type migration struct {
	batch library.Batch

	// The window's number and the time of the file that is being read.
	window  int
	changed time.Time
}

// addFile adds the sections that are sound, whatever is wrong with the others.
func (m *migration) addFile(path string, data []byte) error {
	document, err := journal.DecodeFile(data)
	if err != nil {
		return err
	}
	m.window = 1
	if digits := workFile.FindStringSubmatch(filepath.Base(path))[1]; digits != "" {
		m.window, _ = strconv.Atoi(digits) // the pattern allows nothing else
	}
	m.changed = time.Now()
	if info, err := os.Stat(path); err == nil {
		m.changed = info.ModTime()
	}

	if section, found := document[windowSection]; found {
		m.addSection(windowSection, section)
	}
	var problems []error
	add := func(key library.KindID, title string, addTab func(json.RawMessage) error) {
		if section, found := document[key]; found {
			if err := addTab(section); err != nil {
				problems = append(problems, fmt.Errorf("the part for %s is damaged: %w", title, err))
			}
		}
	}
	// Version 1 had just these tabs, whatever kinds there are now.
	add(cards.CardID, "Punch Card", m.addCards)
	add(drawing.ID, "Drawings", func(section json.RawMessage) error {
		return addTyping[drawing.State, drawing.Move](m, drawing.ID, section, drawing.Settings{})
	})
	add(rectgame.ID, rectgame.Name, func(section json.RawMessage) error {
		return addGames(m, section, rectgame.Definition())
	})
	add(abcgame.ID, abcgame.Name, func(section json.RawMessage) error {
		return addGames(m, section, abcgame.Definition())
	})
	add(workbench.ID, "Workbench", func(section json.RawMessage) error {
		return addTyping[workbench.State, workbench.Move](m, workbench.ID, section, workbench.Settings{})
	})
	return errors.Join(problems...)
}

func (m *migration) addSection(key library.KindID, section json.RawMessage) {
	m.batch.Sections = append(m.batch.Sections, library.Section{Window: m.window, Name: string(key), JSON: section})
}

func addTab[X journal.Settings](m *migration, key library.KindID, settings X, trail journal.RecentDocuments) error {
	section, err := json.Marshal(journal.TabSection[X]{Settings: settings, Recent: trail})
	m.addSection(key, section)
	return err
}

// addWhole adds a tab whose whole history is one document.
func addWhole[S journal.State, M journal.Move[S], X journal.Settings](
	m *migration, key library.KindID, present S, record journal.Record[S, M], settings X,
) error {
	entry := library.Entry{ID: library.NewID(), Changed: m.changed}
	change, err := journal.Encode(library.Change{Entry: entry, Cursor: record.Cursor}, present, record.Steps)
	if err != nil {
		return err
	}
	m.batch.Changes = append(m.batch.Changes, change)
	return addTab(m, key, settings, journal.RecentDocuments{Visits: []journal.Visit{{ID: entry.ID, Hidden: true}}})
}

// A compactMove can store a keystroke without the rest of its field.
type compactMove[S journal.State, M any] interface {
	journal.Move[S]
	Compact(S) M
}

// addTyping adds a tab whose moves are mostly keystrokes.
func addTyping[S journal.State, M compactMove[S, M], X journal.Settings](
	m *migration, key library.KindID, section json.RawMessage, defaults X,
) error {
	h, settings, err := journal.DecodeSection[S, M](section, defaults)
	if err != nil {
		return err
	}
	record := h.Record()
	var before S
	for i, state := range h.Record().States() {
		if move := record.Steps[i].Move; move != nil {
			record.Steps[i].Move = new((*move).Compact(before))
		}
		before = state
	}
	return addWhole(m, key, h.Now(), record, settings)
}

// addCards adds the table, and an entry for every card and deck that has been on it.
func (m *migration) addCards(section json.RawMessage) error {
	h, selection, err := journal.DecodeSection[cards.State, cards.Move](section, cards.FirstSelection)
	if err != nil {
		return err
	}
	record := h.Record()
	cards.Identify(record)

	latest := map[library.ID]cards.Item{}
	for i, state := range record.States() {
		for _, item := range state.Items() {
			if _, seen := latest[item.ID]; !seen || i <= record.Cursor {
				latest[item.ID] = item
			}
		}
	}
	for _, item := range latest {
		entry := item.LibraryEntry(m.changed)
		isSame := func(v library.Version) bool { return v.Description == entry.Description }
		if !item.IsBlank() && !slices.ContainsFunc(m.batch.Versions, isSame) { // every window began with the same card
			m.batch.Versions = append(m.batch.Versions, library.Version{Entry: entry})
		}
	}
	return addWhole(m, cards.CardID, h.Now(), record, selection)
}

// unlistRepeats hides an unplayed game from the library's list if another game of the same puzzle is listed.
func (m *migration) unlistRepeats() {
	listed := map[string]bool{}
	isPlayed := func(c library.Change) bool { return len(c.Steps) > 1 || c.Done > 0 && c.Status != library.New }
	for _, change := range m.batch.Changes {
		if change.Visible && isPlayed(change) {
			listed[change.Text] = true
		}
	}
	for i, change := range m.batch.Changes {
		if change.Visible && !isPlayed(change) {
			m.batch.Changes[i].Visible = !listed[change.Text]
			listed[change.Text] = true
		}
	}
}
