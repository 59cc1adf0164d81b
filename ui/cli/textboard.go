package cli

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// junctions holds the character for each set of walls that meet: up 1, down 2, left 4, right 8.
var junctions = []rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")

// drawRectangula draws a board in box characters, with a dot in each cell that is blank and uncovered.
func drawRectangula(b rectangula.Board, rects []rectangula.Rect) string {
	const outside, bare = -1, 0
	owners := make([]int, b.Rows()*b.Cols())
	for i, r := range rects {
		for cell := range r.Area() {
			owners[(r.Row+cell/r.Width)*b.Cols()+r.Col+cell%r.Width] = i + 1
		}
	}
	owner := func(row, col int) int {
		if !(grid.Cell{Row: row, Col: col}).In(b.Rows(), b.Cols()) {
			return outside
		}
		return owners[row*b.Cols()+col]
	}
	wallLeft := func(row, col int) bool { return owner(row, col-1) != owner(row, col) }
	wallAbove := func(row, col int) bool { return owner(row-1, col) != owner(row, col) }
	width := 2
	for _, clue := range b.Clues() {
		width = max(width, len(clue.Label()))
	}
	var lines, cells strings.Builder
	for row := range b.Rows() + 1 {
		for col := range b.Cols() + 1 {
			walls := bit(wallLeft(row-1, col)) | bit(wallLeft(row, col))<<1 | bit(wallAbove(row, col-1))<<2 | bit(wallAbove(row, col))<<3
			lines.WriteRune(junctions[walls])
			cells.WriteRune(junctions[3*bit(wallLeft(row, col))])
			if col == b.Cols() {
				break
			}
			lines.WriteString(strings.Repeat(string(junctions[12*bit(wallAbove(row, col))]), width+1))
			label := ""
			if area := b.At(grid.Cell{Row: row, Col: col}); area != 0 {
				label = rectangula.Clue{Area: area}.Label()
			} else if owner(row, col) == bare {
				label = "·"
			}
			fmt.Fprintf(&cells, "%*s ", width, label)
		}
		if lines.WriteByte('\n'); row < b.Rows() {
			lines.WriteString(cells.String() + "\n")
		}
		cells.Reset()
	}
	return lines.String()
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
