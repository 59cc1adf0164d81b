package abcpath

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

// pictureSide is the side of the board with its border.
const pictureSide = Side + 2

// String returns the puzzle on one line: the border, then the row and column of the given letter,
// and that letter unless it is A.
func (p Puzzle) String() string {
	text := fmt.Sprintf("%s %d %d", joinLetters(p.Border[:]), p.At.Row, p.At.Col)
	if p.Given != First {
		text += " " + p.Given.String()
	}
	return text
}

// Picture returns a board inside the puzzle's border, as 7 lines of 7 characters with a dot for each blank.
func (p Puzzle) Picture(b Board) string {
	var lines []string
	for row := -1; row <= Side; row++ {
		var letters []Letter
		for col := -1; col <= Side; col++ {
			cell := grid.Cell{Row: row, Col: col}
			if i, onBorder := BorderIndex(cell); onBorder {
				letters = append(letters, p.Border[i])
			} else {
				letters = append(letters, b.At(cell))
			}
		}
		lines = append(lines, joinLetters(letters))
	}
	return strings.Join(lines, "\n")
}

// MarshalText writes the puzzle as [Puzzle.String] does, with a dot for each letter that is missing.
func (p Puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes. Unlike [Parse], it accepts an unfinished puzzle.
func (p *Puzzle) UnmarshalText(text []byte) error {
	fields := strings.Fields(string(text))
	if len(fields) == 3 {
		fields = append(fields, First.String())
	}
	if len(fields) < 4 || len(fields[0]) != BorderCells || len(fields[3]) != 1 {
		return fmt.Errorf("%s is not an ABC Path puzzle", source.Quote(string(text)))
	}
	border, given := fields[0], fields[3]

	row, rowErr := strconv.Atoi(fields[1])
	col, colErr := strconv.Atoi(fields[2])
	p.At = grid.Cell{Row: row, Col: col}
	if rowErr != nil || colErr != nil || !p.At.In(Side, Side) {
		return fmt.Errorf("the start is %w", errOffBoard)
	}

	var letters [Letters]Letter
	for i, c := range []byte(border + given) {
		letter, ok := blankOrLetter(rune(c))
		if !ok {
			return fmt.Errorf("%q is %w", c, ErrNotALetter)
		}
		letters[i] = letter
	}
	copy(p.Border[:], letters[:BorderCells])
	p.Given = letters[BorderCells]
	return nil
}
