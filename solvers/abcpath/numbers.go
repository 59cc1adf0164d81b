package abcpath

// Some sites write the picture of a puzzle as a grid of numbers, with 1 for A, 25 for Y and 0 for a blank.

import (
	"errors"
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/puzzle"
)

// RecognisesNumbers reports whether rows look like a picture in numbers, even one with mistakes. There must be 7
// rows of 7, and nearly every cell of the border must have a different number from 1 to 25.
func RecognisesNumbers(rows [][]int) bool {
	const maxMistakes = 4
	if len(rows) != pictureSide {
		return false
	}
	onBorder := map[int]bool{}
	for i, row := range rows {
		if len(row) != pictureSide {
			return false
		}
		for j, n := range row {
			_, isBorder := BorderIndex(grid.Cell{Row: i - 1, Col: j - 1})
			if isBorder && 1 <= n && n <= Letters {
				onBorder[n] = true
			}
		}
	}
	return len(onBorder) >= BorderCells-maxMistakes
}

// FromNumbers returns the puzzle whose picture is rows.
func FromNumbers(rows [][]int) (Puzzle, error) {
	if !RecognisesNumbers(rows) {
		return Puzzle{}, errors.New("expected 7 rows of 7 numbers, with different ones from 1 to 25 around the border")
	}
	p, err := parseNumbers(rows)
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		err = fmt.Errorf("in row %d, %w", syntax.Line, syntax.Err)
	}
	if err != nil {
		return Puzzle{}, fmt.Errorf("this is ABC Path with 1 to 25 for A to Y, but %w", err)
	}
	return p, nil
}

func parseNumbers(rows [][]int) (Puzzle, error) {
	lines := make([]source.Line, len(rows))
	for i, row := range rows {
		lines[i].Number = i + 1
		for j, n := range row {
			switch {
			case n == 0:
				lines[i].Text += "."
			case 1 <= n && n <= Letters:
				lines[i].Text += letterAt(n - 1).String()
			default:
				return Puzzle{}, lines[i].Errorf("cell %d is not a number from 1 to %d", j+1, Letters)
			}
		}
	}
	return parsePicture(lines)
}
