package notation

// This file recognises the shapes that a board can have as a JSON or Python list.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/rectangula/internal/board"
)

// literalNumber returns the whole number that a value is, if it is small enough for a clue.
func literalNumber(value literal.Value) (int, bool) {
	switch value := value.(type) {
	case literal.Int:
		return int(value), 0 <= value && value <= board.MaxClue
	case literal.Float:
		isWhole := float64(value) == math.Trunc(float64(value))
		return int(value), isWhole && 0 <= value && value <= board.MaxClue
	}
	return 0, false
}

// isRowOfCells reports whether a value is a list whose items are meant as cells, well formed or not.
func isRowOfCells(value literal.Value) bool {
	items, ok := literal.Items(value)
	return ok && len(items) > 0 && !slices.ContainsFunc(items, isMoreThanACell)
}

func isMoreThanACell(value literal.Value) bool {
	switch value := value.(type) {
	case literal.List, literal.Tuple, literal.Set, literal.Dict:
		return true
	case literal.Str:
		_, isCell := parseCell(string(value))
		return !isCell && len(value) > len("n/a")
	}
	return false
}

// gameOfRows reads a list of rows as a board, or as triples if they are likelier.
func gameOfRows(rows []literal.Value, given size) (Game, error) {
	g, err := FromLiteral(withoutFiller(rows))
	t, ok := asTriples(numberRows(rows))
	if !ok || err == nil && isWhole(g) && !t.fill(given) {
		return Game{Board: g}, err
	}

	_, inTuples := rows[0].(literal.Tuple)
	hasOtherSize := given.known() && (given.rows != g.Rows || given.cols != g.Cols)
	if hasOtherSize || t.fill(given) || t.outweighGrid() || inTuples && (err != nil || isOverfull(g)) {
		return t.game(given)
	}
	return Game{Board: g}, err
}

// numberRows returns rows that hold nothing but numbers and "?", or nil.
func numberRows(rows []literal.Value) [][]int {
	var numbers [][]int
	for _, row := range rows {
		items, _ := literal.Items(row)
		if len(items) != 3 {
			return nil
		}
		var values []int
		for _, item := range items {
			n, ok := literalNumber(item)
			if item == literal.Str("?") {
				n = board.AnyArea
			} else if !ok {
				return nil
			}
			values = append(values, n)
		}
		numbers = append(numbers, values)
	}
	return numbers
}

// withoutFiller returns the rows with 0 for each cell that is a filler, such as -1, if the clues then fill the board.
func withoutFiller(rows []literal.Value) literal.List {
	var filler literal.Value
	plain := make(literal.List, len(rows))
	for i, row := range rows {
		items, _ := literal.Items(row)
		if slices.ContainsFunc(items, isMoreThanACell) {
			return rows
		}
		items = slices.Clone(items)
		for col, item := range items {
			if _, ok := literalCell(item); !ok && (filler == nil || item == filler) {
				filler = item
				items[col] = literal.Int(0)
			}
		}
		plain[i] = literal.List(items)
	}

	if filler == nil {
		return rows
	}
	if g, err := FromLiteral(plain); err != nil || !isWhole(g) {
		return rows
	}
	return plain
}

// joinRowStrings returns the grid of a list that has a string for each row, unless all are like "1.5".
func joinRowStrings(items []literal.Value) (string, bool) {
	var rows []string
	decimals := 0
	for _, item := range items {
		row, ok := item.(literal.Str)
		text := string(row)
		if !ok || strings.ContainsAny(text, "\n:[") || source.HasWord(text) || isBody(text) || len(text) < 2 {
			return "", false
		}
		if _, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(strings.Trim(text, "."), ".") {
			decimals++
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, "\n"), decimals < len(rows)
}

// rowsOfFlatList cuts a list of all the cells into rows, if the size says where.
func rowsOfFlatList(items []literal.Value, around setting) ([]literal.Value, bool) {
	s := around.size
	if !around.isPuzzle || !s.known() || len(items)/s.rows != s.cols || !isRowOfCells(literal.List(items)) {
		return nil, false
	}
	var rows []literal.Value
	for row := range slices.Chunk(items, s.cols) {
		rows = append(rows, literal.List(row))
	}
	return rows, true
}

// clueObjects reads a list of clues such as {"row": 0, "col": 4, "area": 3}.
func clueObjects(items []literal.Value) (triples, bool) {
	var rows []literal.Value
	for _, item := range items {
		object, ok := item.(literal.Dict)
		if !ok || lookUp(object, "width", "w") != nil {
			return nil, false
		}
		rows = append(rows, literal.List{
			lookUp(object, rowNames...),
			lookUp(object, colNames...),
			lookUp(object, areaNames...),
		})
	}
	return asTriples(numberRows(rows))
}

// cluesByCell reads a dictionary such as {(0, 4): 3}.
func cluesByCell(object literal.Dict) (triples, bool) {
	var rows []literal.Value
	for _, pair := range object {
		cell, ok := pair.Key.(literal.Tuple)
		if !ok || len(cell) != 2 {
			return nil, false
		}
		rows = append(rows, literal.List{cell[0], cell[1], pair.Value})
	}
	return asTriples(numberRows(rows))
}

// leadingSize returns the size that a list starts with: one number, two, or a pair.
func leadingSize(items []literal.Value) (size, bool) {
	if pair, ok := literal.Items(items[0]); ok && len(pair) == 2 {
		items = pair
	}
	rows, ok := literalNumber(items[0])
	if !ok || rows == 0 {
		return size{}, false
	}
	if len(items) > 1 {
		if cols, ok := literalNumber(items[1]); ok {
			return size{rows: rows, cols: cols}, true
		}
	}
	return size{rows: rows, cols: rows}, true
}
