package notation

// This file walks through a text and applies the rules in the package comment.

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// A cursor is the start of a line in a text.
type cursor struct {
	rest   string // the text from there on
	number int    // of the line, from 1
}

func (c cursor) atEnd() bool { return c.rest == "" }

// raw returns the line as it is written.
func (c cursor) raw() string {
	line, _, _ := strings.Cut(c.rest, "\n")
	return line
}

// line returns the line without the spaces around it.
func (c cursor) line() string { return strings.TrimSpace(c.raw()) }

func (c cursor) next() cursor {
	_, rest, _ := strings.Cut(c.rest, "\n")
	return cursor{rest: rest, number: c.number + 1}
}

// skipBlank returns the first line from c on that is not blank.
func (c cursor) skipBlank() cursor {
	for !c.atEnd() && c.line() == "" {
		c = c.next()
	}
	return c
}

// after returns the line after the one in which the next n bytes end.
func (c cursor) after(n int) cursor {
	return cursor{rest: c.rest[n:], number: c.number + strings.Count(c.rest[:n], "\n")}.next()
}

// until returns the passage of the lines from c to just before end.
func (c cursor) until(end cursor, f form, read func(Passage) (Game, error)) Passage {
	text := strings.TrimSuffix(c.rest[:len(c.rest)-len(end.rest)], "\n")
	return Passage{Text: text, Line: c.number, form: f, read: read}
}

// A finder looks for its notation at a line. If it is there, the finder offers its passages to
// the search, and returns the line after them.
type finder func(s *search, at cursor) (end cursor, found bool)

// finders returns them in the order in which they are tried. The plain grid has no mark of its own, and is last.
func finders() []finder {
	return []finder{findSaveFile, findPzpr, findJanko, findLiteral, findCodeLine, findDrawing, findBody, findGrids}
}

// A search is the state of [Find].
type search struct {
	yield   func(Passage) bool
	stopped bool // whether yield wants no more
	depth   int  // how many quoted strings the text is inside

	heading    heading
	firstTitle string // of the whole text

	// The last puzzle is held back until it is known whether its answer follows.
	last     Passage
	lastGame *Game // nil until it is needed
	count    int   // of the puzzles so far
	parted   bool  // whether there has been a blank line since the last puzzle
	bestWeak Passage
	leftOut  int // the first line of numbers that were screened out and have not been mentioned, or 0
}

// Find yields the passages of a text in order. If it has only weak ones, and orWeak is set, it yields the best.
func Find(text string, orWeak bool) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		s := search{yield: yield}
		s.run(source.Clean(text), orWeak)
	}
}

// maxPreamble is the most bytes that are searched for a text's first puzzle. Prose is slow to rule out,
// and a large file of something else should be refused at once.
const maxPreamble = 1 << 20

var errLongPreamble = errors.New("there is no puzzle in the first 1 MiB of the text, so the rest was not searched")

func (s *search) run(text string, orWeak bool) {
	all := finders()
	at := cursor{rest: text, number: 1}
	for !at.atEnd() && !s.stopped {
		if s.count == 0 && len(text)-len(at.rest) > maxPreamble && !isBlank(at.raw()) {
			s.offer(Passage{Text: at.line(), Line: at.number, read: refuse(errLongPreamble)})
			break
		}
		at = s.step(at, all)
	}

	if s.count == 0 && orWeak && s.bestWeak.read != nil {
		s.yield(s.bestWeak)
	}
	if s.count == 1 && s.firstTitle != "" {
		s.last.Title = s.firstTitle
	}
	s.release()
}

// step deals with what starts at a line, and returns the line after it.
func (s *search) step(at cursor, all []finder) cursor {
	if isBlank(at.raw()) {
		s.blankLine()
		return at.next()
	}
	if line := at.line(); isBareID(line) { // most lines of most long files
		s.offer(codeLine(line, at.number))
		return at.next()
	}
	for _, find := range all {
		if end, found := find(s, at); found {
			return end
		}
	}
	s.prose(at.line())
	return at.next()
}

// isBlank reports whether a line is blank. One of tabs is not, as it may be a spreadsheet's empty row.
func isBlank(line string) bool {
	return strings.TrimSpace(line) == "" && !strings.Contains(line, "\t")
}

func (s *search) blankLine() {
	if s.count > 0 && !s.parted {
		s.heading.title = "" // what stands right under a puzzle is a remark on that one
	}
	s.heading.closed = true
	s.parted = true
}

func (s *search) prose(line string) {
	s.heading.add(line)
	if s.count == 0 && s.firstTitle == "" {
		s.firstTitle = s.heading.title
	}
}

// offer takes the next passage of the text, and reports false if it is weak.
func (s *search) offer(p Passage) bool {
	if p.Title == "" {
		p.Title = s.heading.title
	} else if s.count == 0 {
		s.firstTitle = ""
	}
	p.size = s.heading.size
	p.columns = s.heading.columns
	isAnswer := !p.weak && s.count > 0 && s.answersLast(p)
	if !isAnswer {
		p = s.screen(p)
	}
	if p.weak {
		s.keepIfBest(p)
		return false
	}

	if !isAnswer {
		s.release()
		s.last = p
		s.lastGame = nil
		s.count++
	}
	s.heading = heading{}
	s.parted = false
	return true
}

// keepIfBest keeps the longest weak passage, which is the likeliest to be meant as a puzzle. A grid's
// length is no such sign, so any other form beats it.
func (s *search) keepIfBest(p Passage) {
	best := s.bestWeak
	better := len(p.Text) > len(best.Text)
	if (p.form == formGrid) != (best.form == formGrid) {
		better = best.form == formGrid
	}
	if best.read == nil || better {
		s.bestWeak = p
	}
}

// release yields the puzzle that was held back.
func (s *search) release() {
	if s.count == 0 || s.stopped {
		return
	}
	if s.leftOut > 0 && s.last.doubt == "" {
		s.last.doubt = fmt.Sprintf("the numbers on line %d do not look like a puzzle, and were left out", s.leftOut)
		s.leftOut = 0
	}
	s.stopped = !s.yield(s.last)
}
