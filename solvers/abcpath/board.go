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
func (p Puzzle) Start() (b Board) {
	if p.At.In(Side, Side) {
		b[p.At.Row][p.At.Col] = p.Given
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

// Find returns the first cell that holds a letter.
func (b Board) Find(letter Letter) (cell grid.Cell, found bool) {
	for i := range Letters {
		if b.At(cellAt(i)) == letter {
			return cellAt(i), true
		}
	}
	return grid.Cell{}, false
}

// Rows returns the rows as text, with a dot for each blank.
func (b Board) Rows() []string {
	rows := make([]string, Side)
	for i := range Letters {
		rows[i/Side] += b.At(cellAt(i)).String()
	}
	return rows
}

// MarshalText writes the rows with a space between them.
func (b Board) MarshalText() ([]byte, error) { return []byte(strings.Join(b.Rows(), " ")), nil }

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
		b[i/Side][i%Side] = letter
	}
	return nil
}

func blankOrLetter(r rune) (Letter, bool) {
	if r == '.' || r == ' ' {
		return 0, true
	}
	return LetterOf(r)
}

// Touch reports whether two cells share a side or a corner.
func Touch(a, b grid.Cell) bool { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) == 1 }

// A Flaw is a letter that breaks a rule.
type Flaw struct {
	Cell grid.Cell
	Text string
}

// Flaws returns a rule that each wrong letter on b breaks, in reading order.
func (p Puzzle) Flaws(b Board) []Flaw {
	var flaws []Flaw
	for i := range Letters {
		if text := p.flawAt(b, cellAt(i)); text != "" {
			flaws = append(flaws, Flaw{cellAt(i), text})
		}
	}
	return flaws
}

func (p Puzzle) flawAt(b Board, cell grid.Cell) string {
	letter := b.At(cell)
	if letter == 0 || cell == p.At && letter == p.Given {
		return ""
	}
	if i := slices.Index(p.Border[:], letter); i >= 0 {
		if line := Line(i); !slices.Contains(line[:], cell) {
			return fmt.Sprintf("%v must be in %s", letter, LineName(i))
		}
	}
	others := b
	others[cell.Row][cell.Col] = 0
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
	_, unfinished := b.Find(0)
	return !unfinished && p.Validate() == nil && b.At(p.At) == p.Given && len(p.Flaws(b)) == 0
}
