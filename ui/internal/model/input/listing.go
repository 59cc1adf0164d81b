package input

// This file reads back the lines that the library and packs commands print. They are read field by field, because a
// title can be anything: "# 1" must not be taken for a comment, nor a link for a second puzzle.

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"

	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// A listedEntry is the title and the puzzle from one line of the library's list.
type listedEntry struct {
	Title  string `json:"title"`
	Puzzle string `json:"puzzle"`
}

// parseListed reads a title, a puzzle and a status between tabs, or the same as the JSON of an entry.
// It allocates nothing for a line that is just a puzzle, since a text can have millions of those.
func parseListed(line string) (entry listedEntry, ok bool) {
	hasTabs := strings.Count(line, "\t") >= 2
	isJSON := strings.HasPrefix(line, `{"kind":"entry",`) || strings.HasPrefix(line, `{"kind":"packed",`)
	if isJSON && !hasTabs {
		return listedInJSON(line)
	}
	// A title may have quotes of its own, so a line with tabs is read as CSV only if it has a spreadsheet's quotes too.
	if !hasTabs || strings.Contains(line, `""`) || strings.Contains(line, "\t\"") {
		entry, ok = listedInCSV(line)
	}
	if hasTabs && !ok {
		return listedIn(strings.SplitN(line, "\t", 4))
	}
	return entry, ok
}

// statuses are the words that can follow a puzzle in the list.
var statuses = []library.Status{library.New, library.Started, library.Solved, library.Lost, library.Shown}

func mentionsStatus(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(statuses, func(s library.Status) bool { return strings.Contains(line, string(s)) })
}

func listedInJSON(line string) (entry listedEntry, ok bool) {
	if json.Unmarshal([]byte(line), &entry) != nil {
		return listedEntry{}, false
	}
	return entry.readable()
}

// listedInCSV reads a line of the list that a spreadsheet has saved, with its own separator and quotes.
func listedInCSV(line string) (entry listedEntry, ok bool) {
	for _, separator := range ",;\t" {
		if strings.Count(line, string(separator)) < 2 || !mentionsStatus(line) {
			continue
		}
		row := csv.NewReader(strings.NewReader(line))
		row.Comma = separator
		fields, _ := row.Read() // a line that is not CSV has too few fields
		if entry, ok := listedIn(fields); ok {
			return entry, true
		}
	}
	return listedEntry{}, false
}

// listedIn reads the fields of a row, and ignores any after the status.
func listedIn(fields []string) (entry listedEntry, ok bool) {
	if len(fields) < 3 || !slices.Contains(statuses, library.Status(strings.ToLower(strings.TrimSpace(fields[2])))) {
		return listedEntry{}, false
	}
	entry = listedEntry{Title: strings.TrimSpace(fields[0]), Puzzle: strings.TrimSpace(fields[1])}
	// For an entry with no title, the list prints the name of its kind.
	if slices.ContainsFunc(kind.All, func(k *kind.Kind) bool { return k.Name == entry.Title }) {
		entry.Title = ""
	}
	return entry.readable()
}

// readable reports whether the entry's puzzle is one whole item. A deck is listed in the JSON that the library
// stores, so readable also rewrites that in the deck's own notation.
func (e listedEntry) readable() (_ listedEntry, ok bool) {
	var deck decks.Deck
	if strings.HasPrefix(e.Puzzle, "{") && json.Unmarshal([]byte(e.Puzzle), &deck) == nil && deck.Validate() == nil {
		e.Puzzle = deck.Text()
		return e, true
	}
	return e, slices.ContainsFunc(kind.All, func(k *kind.Kind) bool { return k.Notation.IsLine(e.Puzzle) })
}

// startsWithListed reports whether a text's first line is one of the library's list.
func startsWithListed(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	_, ok := parseListed(line)
	return ok
}
