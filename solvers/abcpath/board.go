package abcpath

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
)

// A Board is letters by row and column. It may be unfinished, and may break any rule.
type Board [Side][Side]Letter

// Start returns the board with only the given letter on it.
func (p Puzzle) Start() Board {
	var b Board
	if p.At.In(Side, Side) {
		b.set(p.At, p.Given)
	}
	return b
}

// At returns the letter in a cell, or 0 off the board.
func (b Board) At(cell grid.Cell) Letter {
	if !cell.In(Side, Side) {
		return 0
	}
	return b[cell.Row][cell.Col]
}

// set puts a letter in a cell, which must be on the board.
func (b *Board) set(cell grid.Cell, letter Letter) { b[cell.Row][cell.Col] = letter }

// Find returns the first cell that holds a letter.
func (b Board) Find(letter Letter) (cell grid.Cell, found bool) {
	for row := range Side {
		if col := slices.Index(b[row][:], letter); col >= 0 {
			return grid.Cell{Row: row, Col: col}, true
		}
	}
	return grid.Cell{}, false
}

// Rows returns the rows as text, with a dot for each blank.
func (b Board) Rows() []string {
	rows := make([]string, Side)
	for i, row := range b {
		rows[i] = joinLetters(row[:])
	}
	return rows
}

func joinLetters(letters []Letter) string {
	var text strings.Builder
	for _, letter := range letters {
		text.WriteString(letter.String())
	}
	return text.String()
}

// MarshalText writes the rows with a space between them.
func (b Board) MarshalText() ([]byte, error) {
	return []byte(strings.Join(b.Rows(), " ")), nil
}

// UnmarshalText reads what MarshalText writes.
func (b *Board) UnmarshalText(text []byte) error {
	cells := []rune(strings.ReplaceAll(string(text), " ", ""))
	if len(cells) != Letters {
		return fmt.Errorf("a board has %d cells, not %d", Letters, len(cells))
	}
	for i, r := range cells {
		letter, ok := blankOrLetter(r)
		if !ok {
			return fmt.Errorf("%q is %w", r, ErrNotALetter)
		}
		b.set(cellAt(i), letter)
	}
	return nil
}

// Touch reports whether two cells share a side or a corner.
func Touch(a, b grid.Cell) bool {
	rowsApart := max(a.Row-b.Row, b.Row-a.Row)
	colsApart := max(a.Col-b.Col, b.Col-a.Col)
	return max(rowsApart, colsApart) == 1
}

// A Flaw is a letter that breaks a rule.
type Flaw struct {
	Cell grid.Cell
	Text string
}

// Flaws returns the letters on b that break a rule, in reading order, with one broken rule for each.
func (p Puzzle) Flaws(b Board) []Flaw {
	var flaws []Flaw
	for i := range Letters {
		cell := cellAt(i)
		if text := p.flawAt(b, cell); text != "" {
			flaws = append(flaws, Flaw{Cell: cell, Text: text})
		}
	}
	return flaws
}

// flawAt returns the first rule that the letter in a cell breaks, or "". The given letter is never to blame.
func (p Puzzle) flawAt(b Board, cell grid.Cell) string {
	letter := b.At(cell)
	isGiven := cell == p.At && letter == p.Given
	if letter == 0 || isGiven {
		return ""
	}

	if i := slices.Index(p.Border[:], letter); i >= 0 && !lineSet(i).has(cell) {
		return fmt.Sprintf("%v must be in %s", letter, LineName(i))
	}

	others := b
	others.set(cell, 0)
	if _, twice := others.Find(letter); twice {
		return fmt.Sprintf("%v is on the board twice", letter)
	}

	for _, neighbour := range [...]Letter{letter - 1, letter + 1} {
		if at, found := b.Find(neighbour); found && !Touch(cell, at) {
			return fmt.Sprintf("%v must touch %v", letter, neighbour)
		}
	}
	return ""
}

// Solves reports whether b is a solution of p.
func (p Puzzle) Solves(b Board) bool {
	if _, hasBlank := b.Find(0); hasBlank || p.Validate() != nil {
		return false
	}
	return b.At(p.At) == p.Given && len(p.Flaws(b)) == 0
}
