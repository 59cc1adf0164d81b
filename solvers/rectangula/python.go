package rectangula

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// Python returns the board as a list of lists, with 0 for a blank and "?" for [AnyArea]. It is valid JSON too.
func (b Board) Python() string {
	var rows []string
	for row := range slices.Chunk(b.cells, max(b.cols, 1)) {
		items := make([]string, len(row))
		for col, area := range row {
			if items[col] = strconv.Itoa(int(area)); area == AnyArea {
				items[col] = `"?"`
			}
		}
		rows = append(rows, "["+strings.Join(items, ", ")+"]")
	}
	return "[" + strings.Join(rows, ", ") + "]"
}

func parsePython(text string) (Board, error) {
	value, err := literal.Parse(text)
	if err != nil {
		return Board{}, err
	}
	return FromLiteral(value)
}

// FromLiteral returns the board that a list of rows describes. A blank is 0 or None.
func FromLiteral(value literal.Value) (Board, error) {
	rows, ok := literal.Items(value)
	if !ok || len(rows) == 0 {
		return Board{}, fmt.Errorf("a board is a list of rows, not %s", literal.Brief(value))
	}
	var b Board
	for row, item := range rows {
		cells, ok := literal.Items(item)
		if !ok {
			return Board{}, fmt.Errorf("row %d is %s, not a list", row+1, literal.Brief(item))
		}
		if row == 0 {
			var err error
			if b, err = Blank(len(rows), len(cells)); err != nil {
				return Board{}, err
			}
		}
		if len(cells) != b.cols {
			return Board{}, fmt.Errorf("row %d has %d cells, but the rows above have %d", row+1, len(cells), b.cols)
		}
		for col, value := range cells {
			cell := grid.Cell{Row: row, Col: col}
			if area, ok := areaOf(value); !ok || b.set(cell, area) != nil {
				return Board{}, fmt.Errorf("%s is %s: expected 0, a clue up to %d or '?'", place(cell), literal.Brief(value), MaxClue)
			}
		}
	}
	return b, nil
}

func areaOf(value literal.Value) (area int, ok bool) {
	switch value := value.(type) {
	case literal.None:
		return 0, true
	case literal.Int:
		return int(value), value >= 0 && value <= MaxClue
	case literal.Str:
		return readCell(string(value))
	}
	return 0, false
}
