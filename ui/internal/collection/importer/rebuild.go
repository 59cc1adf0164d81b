package importer

// This file completes the documents of a damaged library. An entry follows from its steps, and a game that
// has lost its steps can start again from the puzzle in its entry.

import (
	"encoding/json"
	"errors"
	"time"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// LibraryIn is [library.In] for a library that can rebuild its damaged documents.
func LibraryIn(folder string) *library.Library {
	lib := library.In(folder)
	lib.Rebuild = rebuild
	return lib
}

// describers has a function for each kind of history, under a field that only that kind's states have.
var describers = map[string]func(library.Document) (library.Change, error){
	"board":     describe[rectgame.State, rectgame.Move],
	"puzzle":    describe[abcgame.State, abcgame.Move],
	"challenge": describe[codegame.State, codegame.Move],
	"cards":     describe[cards.State, cards.Move],
	"figure":    describe[drawing.State, drawing.Move],
	"exercise":  describe[workbench.State, workbench.Move],
}

var errUnknownSteps = errors.New("its steps are of no known kind")

func rebuild(damaged library.Document) (library.Change, error) {
	if len(damaged.Steps) == 0 {
		return restart(damaged.Entry)
	}
	var first struct {
		State map[string]json.RawMessage `json:"state"`
	}
	if err := json.Unmarshal(damaged.Steps[0], &first); err != nil {
		return library.Change{}, err
	}
	for field := range first.State {
		if describe, found := describers[field]; found {
			return describe(damaged)
		}
	}
	return library.Change{}, errUnknownSteps
}

// describe returns a document under the entry that its steps lead to. It keeps any score that the entry has.
func describe[S journal.State, M journal.Move[S]](damaged library.Document) (library.Change, error) {
	h, err := journal.DecodeHistory[S, M](damaged)
	if err != nil {
		return library.Change{}, err
	}
	entry := damaged.Entry
	entry.Listed = h.Now().Describe().Kind.IsGame()
	entry.Changed = time.Now()
	return journal.Encode(library.Change{Entry: entry, Cursor: h.Cursor()}, h.Now(), h.StepsFrom(0))
}

// restart returns a game at its start. Its entry stays as it is, so a win still counts.
func restart(entry library.Entry) (library.Change, error) {
	text := []byte(entry.Text)
	switch entry.Kind {
	case library.Rectangula:
		state := rectgame.State{Title: entry.Title}
		if err := state.Board.UnmarshalText(text); err != nil {
			return library.Change{}, err
		}
		return startingAt[rectgame.State, rectgame.Move](entry, state)
	case library.ABCPath:
		var clues abcpath.Puzzle
		if err := clues.UnmarshalText(text); err != nil {
			return library.Change{}, err
		}
		state := abcgame.StateOf(clues)
		state.Title = entry.Title
		return startingAt[abcgame.State, abcgame.Move](entry, state)
	case library.Codebreaker:
		state := codegame.State{Title: entry.Title}
		if err := state.Challenge.UnmarshalText(text); err != nil {
			return library.Change{}, err
		}
		return startingAt[codegame.State, codegame.Move](entry, state)
	}
	return library.Change{}, errUnknownSteps
}

func startingAt[S journal.State, M journal.Move[S]](entry library.Entry, state S) (library.Change, error) {
	step, err := json.Marshal(journal.Step[S, M]{State: &state})
	return library.Change{Entry: entry, Steps: []json.RawMessage{step}}, err
}
