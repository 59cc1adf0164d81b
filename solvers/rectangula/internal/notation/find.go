package notation

// This file cuts a text into candidates, and picks those that count as puzzles.

import (
	"cmp"
	"errors"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// maxSkipped is the most bytes of other text that are searched. It is slow to rule out, and a large file of something
// else should be refused at once. After the first puzzle only tables count, as one of them may have passed by chance.
const maxSkipped = 1 << 20

var errMuchSkipped = errors.New("there is no puzzle in the first 1 MiB of prose and data, so the rest was not searched")

// A search is the state of [Find].
type search struct {
	yield     func(candidate) bool
	isStopped bool // whether yield wants no more

	heading    heading   // of the next candidate
	firstTitle string    // the first line of prose, which is the title of a text's only puzzle
	count      int       // of the puzzles so far
	last       candidate // which is held back until it is known whether its answer follows
	bestWeak   candidate
	leftOut    int // the first line of unlikely numbers that the user has yet to hear of, or 0
	skipped    int // bytes, as maxSkipped counts them
}

// run cuts a text into candidates, and yields those that count. If none does, and orWeak is set, it yields the best.
func (s *search) run(text string, orWeak bool) {
	text = source.Clean(text)
	all := readers()
	for at := (cursor{rest: text, number: 1}); !at.atEnd() && !s.isStopped; {
		if s.count == 0 {
			s.skipped = len(text) - len(at.rest)
		}
		if s.skipped > maxSkipped && at.line() != "" {
			s.take(at.part(at.line(), formFile, refuse(errMuchSkipped)))
			break
		}
		found, end := ask(all, at, s.heading)
		if found == nil {
			s.addProse(at.raw())
			at = at.next()
			continue
		}
		for _, c := range found {
			s.take(c)
		}
		at = end
	}

	if s.count == 0 && orWeak && s.bestWeak.parse != nil {
		s.yield(s.bestWeak)
	}
	if s.count == 1 {
		s.last.Title = cmp.Or(s.firstTitle, s.last.Title)
	}
	s.yieldLast()
}

// ask returns the answer of the first reader that accepts a line, or nil if all decline.
func ask(readers []reader, at cursor, above heading) ([]candidate, cursor) {
	if isBlank(at.raw()) {
		return nil, at
	}
	for _, read := range readers {
		found, end := read(at, above)
		if found != nil {
			return found, end
		}
	}
	return nil, at
}

func (s *search) addProse(line string) {
	s.heading.add(line)
	if s.count == 0 {
		s.firstTitle = cmp.Or(s.firstTitle, s.heading.title)
	}
}

// take decides what the next candidate is: a puzzle, the answer to the last puzzle, or prose after all.
func (s *search) take(c candidate) {
	if c.Title != "" {
		s.firstTitle = ""
	}
	c.Title = cmp.Or(c.Title, s.heading.title)

	isAnswer := s.count > 0 && !c.isWeak && s.answersLast(&c)
	if !isAnswer {
		s.screen(&c)
	}
	if c.mayContinue && !isAnswer && !s.heading.followsAnswer {
		const doubt = "line %d was taken as the start of another grid: if it is not, remove the blank line above it"
		c.addDoubt(doubt, c.Line)
		if s.heading.touchesPuzzle && !s.heading.followsData {
			s.last.addDoubt(doubt, c.Line)
		}
	}
	if c.isWeak {
		s.setAside(c)
		return
	}
	if !isAnswer {
		s.yieldLast()
		s.last = c
		s.count++
	}
	s.heading = heading{depth: s.heading.depth, followsPuzzle: true, touchesPuzzle: true, followsAnswer: isAnswer}
}

// screen makes a candidate fail if it is another kind of puzzle, and makes it weak too if its numbers are unlikely.
func (s *search) screen(c *candidate) {
	switch {
	case c.isOtherPuzzle():
		c.parse = refuse(errOtherPuzzle(c.mention.other))
	case c.unlikely != nil:
		if !c.isWeak && strings.ContainsAny(c.Text, digits+"?") {
			s.leftOut = cmp.Or(s.leftOut, c.Line)
			s.heading.followsData = true
		}
		c.parse = refuse(c.unlikely)
		c.isWeak = true
	default:
		return
	}
	c.OneLine = false // without the text around it, the line would pass
}

// setAside treats a weak candidate as prose, but keeps the longest, as the likeliest to be meant as a puzzle.
func (s *search) setAside(c candidate) {
	if c.form == formGrid {
		s.skipped += len(c.Text)
	}
	if c.form != formLiteral {
		s.addProse(cursor{rest: c.Text}.line())
	}
	if len(c.Text) > len(s.bestWeak.Text) || s.bestWeak.parse == nil {
		s.bestWeak = c
	}
}

// yieldLast yields the puzzle that was held back.
func (s *search) yieldLast() {
	if s.count == 0 || s.isStopped {
		return
	}
	if s.leftOut > 0 {
		s.last.addDoubt("the numbers on line %d do not look like a puzzle, and were left out", s.leftOut)
		s.leftOut = 0
	}
	s.isStopped = !s.yield(s.last)
}
