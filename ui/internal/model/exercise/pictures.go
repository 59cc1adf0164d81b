package exercise

// This file draws a student's answer and the wanted one, with the places where they differ marked.

import (
	"reflect"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// PictureOf draws an answer to a call, and marks where it differs from another, which may be nil. It returns nil if
// answer is nil.
func (e Exercise) PictureOf(args []literal.Value, answer, other literal.Value) canvas.Picture {
	if answer == nil {
		return nil
	}
	if other == nil {
		other = answer
	}
	if picture := e.ownPicture(args, answer, other); picture != nil {
		return picture
	}

	table := board.Table{Rows: e.cellsOf(answer)}
	otherRows := e.cellsOf(other)
	if reflect.TypeOf(answer) != reflect.TypeOf(other) { // as cells, [0] and 0 would look alike
		table.Rows, otherRows = [][]board.TableCell{{textCell(answer)}}, nil
	}
	for y, row := range table.Rows {
		for x := range row {
			row[x].Marked = y >= len(otherRows) || x >= len(otherRows[y]) || row[x] != otherRows[y][x]
		}
	}
	return table.Wrapped()
}

func (e Exercise) ownPicture(args []literal.Value, answer, other literal.Value) canvas.Picture {
	if e.Picture == nil || len(args) != len(e.Params) {
		return nil
	}
	return e.Picture(&Args{params: e.Params, values: args}, answer, other)
}

// PictureSoFar draws the first of some values that is the exercise's grid or board, or returns nil.
func (e Exercise) PictureSoFar(args, values []literal.Value) canvas.Picture {
	for _, value := range values {
		if items, isList := literal.Items(value); isList && len(items) == 0 {
			continue
		}
		if e.Rules.TakesGrid && isTable(value) {
			return board.Table{Rows: e.cellsOf(value)}
		}
		if picture := e.ownPicture(args, value, value); picture != nil {
			return picture
		}
	}
	return nil
}

// givenGrid draws a call's grid, with the square or the column that its other arguments name lit.
func (e Exercise) givenGrid(values []literal.Value) canvas.Picture {
	args := Args{params: e.Params, values: values}
	names := func(param string, index int) bool {
		return !slices.Contains(e.Params, param) || args.Int(param) == index
	}
	rows := e.cellsOf(values[0])
	for y, row := range rows {
		for x := range row {
			row[x].Lit = len(e.Params) > 1 && names("x", x) && names("y", y)
		}
	}
	return board.Table{Rows: rows}
}

// isTable reports whether a value is rows of one length, with no lists in them.
func isTable(v literal.Value) bool {
	rows, _ := v.(literal.List)
	for _, row := range rows {
		cells, _ := row.(literal.List)
		first, _ := rows[0].(literal.List)
		isList := func(cell literal.Value) bool { _, is := cell.(literal.List); return is }
		if len(cells) == 0 || len(cells) != len(first) || slices.ContainsFunc(cells, isList) {
			return false
		}
	}
	return len(rows) > 0
}

// cellsOf lays a value out as a table. A grid keeps its rows, a dict has a row for each key, a list has a cell for
// each item, and a text has one for each character. Anything else is one cell.
func (e Exercise) cellsOf(v literal.Value) [][]board.TableCell {
	var rows [][]board.TableCell
	items, _ := literal.Items(v)
	text, _ := v.(literal.Str)
	pairs, _ := v.(literal.Dict)
	switch {
	case e.Rules.TakesGrid && isTable(v):
		for _, row := range items {
			rows = append(rows, cellsOfItems(row.(literal.List), squareCell))
		}
	case len(items) > 0:
		rows = append(rows, cellsOfItems(items, textCell))
	case len(pairs) > 0:
		for _, pair := range pairs {
			rows = append(rows, []board.TableCell{textCell(pair.Key), textCell(pair.Value)})
		}
	case text != "" && e.Form.Topic == Strings, strings.Contains(string(text), "\n"): // a path or a repr is read whole
		for line := range strings.SplitSeq(string(text), "\n") {
			rows = append(rows, cellsOfItems(CharList(line), charCell))
		}
	default:
		rows = append(rows, []board.TableCell{textCell(v)})
	}
	return rows
}

func cellsOfItems(items []literal.Value, cellOf func(literal.Value) board.TableCell) []board.TableCell {
	var cells []board.TableCell
	for _, item := range items[:min(len(items), MostTiles)] {
		cells = append(cells, cellOf(item))
	}
	return cells
}

func textCell(v literal.Value) board.TableCell {
	return board.TableCell{Text: trace.Shorten(literal.Repr(v), trace.LongestValue)}
}

func charCell(v literal.Value) board.TableCell {
	return board.TableCell{Text: words.Printable(string(v.(literal.Str)))}
}

var drawnSquares = []grid.Square{grid.Empty, grid.Sand, grid.Rock, grid.Person, grid.Yelling, grid.Bear, grid.Mine}

func squareCell(v literal.Value) board.TableCell {
	if square := squareOf(v); slices.Contains(drawnSquares, square) {
		return board.TableCell{Square: square}
	}
	return textCell(v)
}
