package exercise

// This file converts grids between Python's lists of rows and grid.Grid.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// otherSquare stands for any value that is neither None nor a lower-case letter. No exercise moves it.
const otherSquare grid.Square = '?'

// Grid returns an argument that must be a list of rows.
func (a *Args) Grid(param string) grid.Grid {
	for _, row := range a.List(param) {
		if _, isList := literal.Items(row); !isList {
			a.Reject(param, "a list of rows")
		}
	}
	return GridOf(a.Value(param))
}

// ChangedGrid returns a changed copy of a grid argument as a list of rows. A value that [Args.Grid] had no
// square for, such as a number, is put back where it was.
func (a *Args) ChangedGrid(param string, changed grid.Grid) literal.Value {
	rows := a.List(param)
	return ListOfRows(changed, func(square grid.Square, y, x int) literal.Value {
		if square != otherSquare {
			return squareValue(square)
		}
		cells, _ := literal.Items(rows[y])
		return cells[x]
	})
}

// GridOf converts a list of rows to a grid.
func GridOf(v literal.Value) grid.Grid {
	var g grid.Grid
	rows, _ := literal.Items(v)
	for _, row := range rows {
		cells, _ := literal.Items(row)
		squares := make([]grid.Square, len(cells))
		for x, cell := range cells {
			squares[x] = squareOf(cell)
		}
		g = append(g, squares)
	}
	return g
}

// GridValue converts a grid to a list of rows, with None for an empty square.
func GridValue(g grid.Grid) literal.Value {
	return ListOfRows(g, func(square grid.Square, _, _ int) literal.Value { return squareValue(square) })
}

func squareOf(v literal.Value) grid.Square {
	if _, isNone := v.(literal.None); isNone {
		return grid.Empty
	}
	if r, ok := charOf(v); ok && 'a' <= r && r <= 'z' {
		return grid.Square(r)
	}
	return otherSquare
}

func squareValue(square grid.Square) literal.Value {
	if square == grid.Empty {
		return literal.None{}
	}
	return literal.Str(rune(square))
}

// ListOfRows converts each cell of a table, and returns the table as a list of lists.
func ListOfRows[Row ~[]T, T any](rows []Row, convert func(cell T, y, x int) literal.Value) literal.List {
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
