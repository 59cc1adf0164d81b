package workbench

// This file converts grids between Python's lists of rows and grid.Grid.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// gridIndex is the place of the grid among the arguments of every exercise that has one.
const gridIndex = 0

// opaque stands for any value that means nothing to the exercises, and so stays where it is.
const opaque grid.Square = '?'

// grid converts the call's grid.
func (a *arguments) grid() grid.Grid {
	var g grid.Grid
	for _, item := range a.list(gridIndex) {
		cells, ok := literal.Items(item)
		if !ok {
			a.reject(gridIndex, "a list of rows")
		}
		row := make([]grid.Square, len(cells))
		for x, cell := range cells {
			row[x] = squareOf(cell)
		}
		g = append(g, row)
	}
	return g
}

// restoreGrid converts an exercise's result back. Each opaque square gets the value that the call had there.
func (a *arguments) restoreGrid(g grid.Grid) literal.Value {
	return listOfRows(g, func(square grid.Square, y, x int) literal.Value {
		if square != opaque {
			return squareValue(square)
		}
		rows := a.list(gridIndex)
		cells, _ := literal.Items(rows[y])
		return cells[x]
	})
}

// GridValue returns a grid as the exercises write it.
func GridValue(g grid.Grid) literal.Value {
	return listOfRows(g, func(square grid.Square, _, _ int) literal.Value {
		return squareValue(square)
	})
}

func squareOf(v literal.Value) grid.Square {
	if _, isNone := v.(literal.None); isNone {
		return grid.Empty
	}
	if r, ok := charOf(v); ok && 'a' <= r && r <= 'z' {
		return grid.Square(r)
	}
	return opaque
}

func squareValue(square grid.Square) literal.Value {
	if square == grid.Empty {
		return literal.None{}
	}
	return literal.Str(rune(square))
}

// listOfRows converts each cell of a table, and returns the table as a list of lists.
func listOfRows[Row ~[]T, T any](rows []Row, convert func(cell T, y, x int) literal.Value) literal.List {
	list := make(literal.List, len(rows))
	for y, row := range rows {
		cells := make(literal.List, len(row))
		for x, cell := range row {
			cells[x] = convert(cell, y, x)
		}
		list[y] = cells
	}
	return list
}
