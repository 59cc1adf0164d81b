package input

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/store"
)

// An Entry is the text of one card or puzzle in a source. It is parsed only on
// demand, because a few bytes can describe a large board and a file can hold a million.
type Entry struct {
	Source
	Line int // of a source that holds many, or 0
}

// An Item is what an entry turned out to be. Exactly one field is set.
type Item struct {
	Card       *punchcard.Card
	Rectangula *rectangula.Game
	ABC        *abcpath.Puzzle
	Saved      store.Document
}

// Kind names the item in a sentence.
func (i Item) Kind() string {
	switch {
	case i.Card != nil:
		return "a punch card"
	case i.ABC != nil:
		return "an ABC Path puzzle"
	case i.Saved != nil:
		return "work saved from the window"
	}
	return "a Rectangula puzzle"
}

// Entries yields a source's lines if it is a list of one-line cards or puzzles,
// and otherwise the whole of it. A list may have a title, and comments after #.
func (s Source) Entries() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if store.Recognises(s.Text) || !s.isList() {
			yield(Entry{Source: s})
			return
		}
		first := true
		for number, line := range s.lines() {
			isTitle := first && !isOneLine(line) || strings.HasPrefix(line, "#")
			if first = false; !isTitle && !yield(Entry{Source{s.Name, line}, number}) {
				return
			}
		}
	}
}

// AllEntries collects [Source.Entries]. It counts first, since growing to millions would take several times the memory.
func (s Source) AllEntries() []Entry {
	count := 0
	for range s.Entries() {
		count++
	}
	return slices.AppendSeq(make([]Entry, 0, count), s.Entries())
}

// lines yields the lines that are not blank, trimmed, with their numbers.
func (s Source) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		text, number := strings.TrimPrefix(s.Text, "\uFEFF"), 0
		if !strings.Contains(text, "\n") {
			text = strings.ReplaceAll(text, "\r", "\n")
		}
		for line := range strings.Lines(text) {
			number++
			if line = strings.TrimSpace(line); strings.Trim(line, ",;") != "" && !yield(number, line) {
				return
			}
		}
	}
}

func (s Source) isList() bool {
	found := 0
	for _, line := range s.lines() {
		if isOneLine(line) {
			if found++; found == 2 {
				return true
			}
		}
	}
	return false
}

func isOneLine(line string) bool {
	return rectangula.IsOneLine(line) || abcpath.IsOneLine(line) ||
		strings.Contains(line, "PunchCard(") && strings.Count(line, "(") == strings.Count(line, ")")
}

// Parse recognises the entry's notation and reads it. An error names the source and the place.
func (e Entry) Parse() (Item, error) {
	item, err := e.parse()
	return item, e.Locate(err)
}

// Locate puts the entry's place in front of an error about it.
func (e Entry) Locate(err error) error {
	switch {
	case err == nil:
		return nil
	case e.Line > 0:
		// A reader that was given one line calls it line 1.
		if rest, ok := strings.CutPrefix(err.Error(), "line 1"); ok {
			return e.errorf("line %d%s", e.Line, rest)
		}
		return e.errorf("line %d: %w", e.Line, err)
	}
	return e.errorf("%w", err)
}

func (e Entry) parse() (Item, error) {
	switch {
	case e.Line > 0 && !isOneLine(e.Text):
		return Item{}, errors.New("this is not a whole card or puzzle, as the other lines are")
	case store.Recognises(e.Text):
		document, err := store.Decode([]byte(e.Text))
		return Item{Saved: document}, err
	case e.isCard():
		card, err := punchcard.Parse(e.Text)
		return Item{Card: &card}, err
	case abcpath.Recognises(e.Text):
		p, err := abcpath.Parse(e.Text)
		return Item{ABC: &p}, err
	}
	game, err := rectangula.Parse(e.Text)
	return Item{Rectangula: &game}, err
}

// isCard is true if most lines are mostly # and O, so that a mistyped card still gets a card's error.
func (e Entry) isCard() bool {
	if strings.Contains(e.Text, "PunchCard(") {
		return true
	}
	if e.Line > 0 {
		return false // rows of # and O are never one line
	}
	balance := 0
	for _, line := range e.lines() {
		cells := strings.Count(line, "#") + strings.Count(line, "O") + strings.Count(line, "o")
		if 2*cells >= len(line)-strings.Count(line, " ") {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}

// Card reads an entry that ought to be a card, so that a mistake in it gets a card's error.
func (e Entry) Card() (punchcard.Card, error) {
	if item, err := e.parse(); err == nil && item.Card == nil {
		return punchcard.Card{}, e.Locate(errors.New("this is " + item.Kind() + ", not a punch card"))
	}
	card, err := punchcard.Parse(e.Text)
	return card, e.Locate(err)
}
