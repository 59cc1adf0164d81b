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
	ErrRepeated   = errors.New("repeated")
	ErrMissing    = errors.New("missing")
	ErrOffBoard   = errors.New("off the board")
)

// New returns the puzzle with the given border and with A at a cell.
func New(border string, a grid.Cell) (Puzzle, error) { return newPuzzle(border, First, a) }

func newPuzzle(border string, given Letter, at grid.Cell) (Puzzle, error) {
	p, count := Puzzle{Given: given, At: at}, 0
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
	err := p.Validate()
	if count > BorderCells && err == nil {
		err = fmt.Errorf("the border has %d letters instead of %d, so some are %w", count, BorderCells, ErrRepeated)
	}
	return p, err
}

// Validate returns an error unless every letter appears exactly once, and the given one is on the board.
func (p Puzzle) Validate() error {
	if !p.At.In(Side, Side) {
		return fmt.Errorf("the start %v is %w: rows and columns run from 0 to %d", p.At, ErrOffBoard, Side-1)
	}
	if p.Given == 0 {
		return fmt.Errorf("the letter inside the board is %w", ErrMissing)
	}
	var count [Letters]int
	for _, letter := range append(p.Border[:], p.Given) {
		if letter.valid() {
			count[letter-First]++
		} else if letter != 0 {
			return fmt.Errorf("%q is %w", rune(letter), ErrNotALetter)
		}
	}
	var missing []string
	for i, n := range count {
		if n == 0 {
			missing = append(missing, (First + Letter(i)).String())
		}
	}
	if len(missing) == 0 {
		return nil
	}
	if i := slices.IndexFunc(count[:], func(n int) bool { return n > 1 }); i >= 0 {
		where := "on the border"
		if First+Letter(i) == p.Given {
			where = "inside the board and on the border"
		}
		return fmt.Errorf("the letter %v is %w, %s, which leaves out %s", First+Letter(i), ErrRepeated, where, strings.Join(missing, ", "))
	}
	return fmt.Errorf("the border is %w %s", ErrMissing, strings.Join(missing, ", "))
}

// BorderCell returns where the ith border letter stands: in row or column -1 or 5.
func BorderCell(i int) grid.Cell {
	const edge = Side + 1
	along := i % edge
	return [...]grid.Cell{
		{Row: -1, Col: along - 1}, {Row: along - 1, Col: Side}, {Row: Side, Col: Side - along}, {Row: Side - along, Col: -1},
	}[i/edge]
}

// Inward returns the step from the ith border letter along its line.
func Inward(i int) grid.Cell {
	toward := func(n int) int { return min(max(n, 0), Side-1) - n }
	return grid.Cell{Row: toward(BorderCell(i).Row), Col: toward(BorderCell(i).Col)}
}

// Line returns the cells that the ith border letter points along.
func Line(i int) (cells [Side]grid.Cell) {
	cell := BorderCell(i)
	for n := range cells {
		cell = cell.Add(Inward(i))
		cells[n] = cell
	}
	return cells
}

// LineName names the ith border letter's line, counting from 1 as players do.
func LineName(i int) string {
	switch cell, step := BorderCell(i), Inward(i); {
	case step.Row == 0:
		return fmt.Sprint("row ", cell.Row+1)
	case step.Col == 0:
		return fmt.Sprint("column ", cell.Col+1)
	case step.Row == step.Col:
		return "the diagonal from the top left"
	}
	return "the diagonal from the top right"
}

func place(cell grid.Cell) string { return fmt.Sprintf("row %d, column %d", cell.Row+1, cell.Col+1) }
