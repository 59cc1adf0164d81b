// Package abcpath solves, explains, grades and generates ABC Path puzzles.
//
// The letters A to Y go on a 5×5 board, each touching the one before it at a
// side or a corner. One letter is given. The other 24 stand around the border,
// each beside the row, column or diagonal that it must go in.
package abcpath

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
)

// The board's dimensions.
const (
	Side        = 5
	Letters     = Side * Side
	BorderCells = Letters - 1
)

// A Letter is 'A' to 'Y', or 0 for none.
type Letter byte

// The first and last letters.
const (
	First Letter = 'A'
	Last  Letter = 'Y'
)

// LetterOf returns the letter that a character stands for, in either case.
func LetterOf(r rune) (Letter, bool) {
	if r >= 'a' && r <= 'z' {
		r += 'A' - 'a'
	}
	return Letter(r), r >= rune(First) && r <= rune(Last)
}

// blankOrLetter is like LetterOf, but also reads a dot or a space as no letter.
func blankOrLetter(r rune) (Letter, bool) {
	if r == '.' || r == ' ' {
		return 0, true
	}
	return LetterOf(r)
}

// letterAt returns the letter with an index in the alphabet, from 0.
func letterAt(index int) Letter { return First + Letter(index) }

// index is the inverse of letterAt.
func (l Letter) index() int { return int(l - First) }

func (l Letter) valid() bool { return l >= First && l <= Last }

// String returns the letter, or a dot for none.
func (l Letter) String() string {
	if l == 0 {
		return "."
	}
	return string(rune(l))
}

// A Puzzle is the border and the given letter. It may be unfinished, as while it is typed in: see [Puzzle.Validate].
type Puzzle struct {
	Border [BorderCells]Letter // clockwise from the top-left corner
	Given  Letter
	At     grid.Cell
}

// The ways in which a puzzle can be malformed.
var (
	ErrNotALetter = errors.New("not a letter from A to Y")
	errRepeated   = errors.New("repeated")
	errMissing    = errors.New("missing")
	errOffBoard   = errors.New("off the board")
)

// New returns the puzzle with the given border and with A at a cell.
func New(border string, a grid.Cell) (Puzzle, error) { return newPuzzle(border, First, a) }

func newPuzzle(border string, given Letter, at grid.Cell) (Puzzle, error) {
	p := Puzzle{Given: given, At: at}
	count := 0
	for _, r := range border {
		letter, ok := LetterOf(r)
		if !ok {
			return Puzzle{}, fmt.Errorf("character %d of the border is %q, which is %w", count+1, r, ErrNotALetter)
		}
		if count < BorderCells {
			p.Border[count] = letter
		}
		count++
	}

	if err := p.Validate(); err != nil {
		return p, err
	}
	if count > BorderCells {
		return p, fmt.Errorf("the border has %d letters instead of %d, so some are %w", count, BorderCells, errRepeated)
	}
	return p, nil
}

// Validate returns an error unless every letter appears exactly once, and the given one is on the board.
func (p Puzzle) Validate() error {
	if !p.At.In(Side, Side) {
		return fmt.Errorf("the start %v is %w: rows and columns run from 0 to %d", p.At, errOffBoard, Side-1)
	}
	if p.Given == 0 {
		return fmt.Errorf("the letter inside the board is %w", errMissing)
	}

	var counts [Letters]int
	for _, letter := range append(p.Border[:], p.Given) {
		if letter.valid() {
			counts[letter.index()]++
		} else if letter != 0 {
			return fmt.Errorf("%q is %w", rune(letter), ErrNotALetter)
		}
	}
	return p.checkCounts(counts)
}

// checkCounts returns an error if a letter is missing. If another letter is repeated, the error names that too.
func (p Puzzle) checkCounts(counts [Letters]int) error {
	var missing []string
	for i, count := range counts {
		if count == 0 {
			missing = append(missing, letterAt(i).String())
		}
	}
	if len(missing) == 0 {
		return nil
	}
	list := strings.Join(missing, ", ")

	i := slices.IndexFunc(counts[:], func(count int) bool { return count > 1 })
	if i < 0 {
		return fmt.Errorf("the border is %w %s", errMissing, list)
	}
	repeated := letterAt(i)
	where := "on the border"
	if repeated == p.Given {
		where = "inside the board and on the border"
	}
	return fmt.Errorf("the letter %v is %w, %s, which leaves out %s", repeated, errRepeated, where, list)
}
