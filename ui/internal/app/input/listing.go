package input

// This file reads the lines that the library command prints. They are known by their shape and read field
// by field, because a title can be anything: "# 1" is no comment there, and a link is no second puzzle.

import (
	"encoding/json"
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/app/deckfile"
	"puzzlebench/ui/internal/app/library"
)

// A listedEntry is what is read of a line of the library's list.
type listedEntry struct {
	Title  string `json:"title"`
	Puzzle string `json:"puzzle"`
}

// parseListed reads a title, a puzzle and a status between tabs, or the same as the JSON of an entry.
func parseListed(line string) (entry listedEntry, ok bool) {
	if strings.HasPrefix(line, `{"kind":"entry",`) {
		if json.Unmarshal([]byte(line), &entry) != nil {
			return listedEntry{}, false
		}
		return entry.readable()
	}
	title, rest, _ := strings.Cut(line, "\t")
	text, status, _ := strings.Cut(rest, "\t")
	statuses := []library.Status{library.New, library.Started, library.Solved}
	if !slices.Contains(statuses, library.Status(strings.TrimSpace(status))) {
		return listedEntry{}, false
	}
	return listedEntry{Title: strings.TrimSpace(title), Puzzle: text}.readable()
}

// readable returns the entry in a notation that the reader knows, if its puzzle is one whole item.
// The list has a deck in the JSON that the library stores, which is no such notation.
func (e listedEntry) readable() (_ listedEntry, ok bool) {
	var deck deckfile.Deck
	if strings.HasPrefix(e.Puzzle, "{") && json.Unmarshal([]byte(e.Puzzle), &deck) == nil && deck.Validate() == nil {
		e.Puzzle = deck.Text()
		return e, true
	}
	isOther := isOneLineCard(e.Puzzle) || challengeID(e.Puzzle) != "" || abcpath.IsOneLine(e.Puzzle)
	return e, isOther || rectangula.IsOneLine(e.Puzzle)
}

// startsWithListed reports whether a text's first line is one of the library's list.
func startsWithListed(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	_, ok := parseListed(line)
	return ok
}
