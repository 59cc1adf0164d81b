package abcpath

import (
	"fmt"

	"puzzlebench/solvers/grid"
)

// BorderCell returns the cell of the ith border letter, whose row or column is -1 or 5. The border is numbered
// clockwise from the top-left corner. An index out of range wraps around.
func BorderCell(i int) grid.Cell {
	i %= BorderCells
	if i < 0 {
		i += BorderCells
	}

	const edgeLength = Side + 1 // an edge starts with a corner
	along := i % edgeLength
	switch i / edgeLength {
	case 0: // top
		return grid.Cell{Row: -1, Col: along - 1}
	case 1: // right
		return grid.Cell{Row: along - 1, Col: Side}
	case 2: // bottom
		return grid.Cell{Row: Side, Col: Side - along}
	default: // left
		return grid.Cell{Row: Side - along, Col: -1}
	}
}

// BorderIndex is the inverse of [BorderCell].
func BorderIndex(cell grid.Cell) (i int, onBorder bool) {
	for i := range BorderCells {
		if BorderCell(i) == cell {
			return i, true
		}
	}
	return 0, false
}

// Inward returns the step from the ith border letter along its line.
func Inward(i int) grid.Cell {
	cell := BorderCell(i)
	return grid.Cell{Row: stepOntoBoard(cell.Row), Col: stepOntoBoard(cell.Col)}
}

// stepOntoBoard returns what to add to a row or column of the border to get one of the board.
func stepOntoBoard(rowOrCol int) int {
	switch rowOrCol {
	case -1:
		return 1
	case Side:
		return -1
	default:
		return 0
	}
}

// Line returns the cells that the ith border letter points along.
func Line(i int) (cells [Side]grid.Cell) {
	cell := BorderCell(i)
	step := Inward(i)
	for n := range cells {
		cell = cell.Add(step)
		cells[n] = cell
	}
	return cells
}

// LineName names the ith border letter's line, counting from 1 as players do.
func LineName(i int) string {
	cell := BorderCell(i)
	step := Inward(i)
	switch {
	case step.Row == 0:
		return fmt.Sprint("row ", cell.Row+1)
	case step.Col == 0:
		return fmt.Sprint("column ", cell.Col+1)
	case step.Row == step.Col:
		return "the diagonal from the top left"
	default:
		return "the diagonal from the top right"
	}
}

// lineSet is Line as a set.
func lineSet(i int) cellSet {
	var set cellSet
	for _, cell := range Line(i) {
		set |= setOf(cell)
	}
	return set
}
