package notation

// In Python or JSON a board is a list of rows, as in [[2, 0, "?"], [0, 0, 0]].

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/rectangula/internal/board"
)

// Python writes g as a list of rows, which is valid JSON too.
func Python(g board.Grid) string {
	rows := make([]string, g.Rows)
	items := make([]string, g.Cols)
	for row := range rows {
		for col, area := range g.Row(row) {
			items[col] = formatPythonCell(int(area))
		}
		if row == 0 && passesForTriples(g) {
			items[2] = strconv.Quote(items[2]) // a triple has only numbers
		}
		rows[row] = formatList(items)
	}
	return formatList(rows)
}

func formatPythonCell(area int) string {
	if area == board.AnyArea {
		return `"?"`
	}
	return strconv.Itoa(area)
}

func formatList(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func isOneLinePython(line string) bool {
	return strings.HasSuffix(line, "]]") && strings.Count(line, "[") == strings.Count(line, "]")
}

// parsePython reads a passage that is one list of rows.
func parsePython(p Passage) (Game, error) {
	value, err := decode(p.Text)
	if err != nil {
		return Game{}, err
	}
	rows, _ := literal.Items(value)
	if len(rows) == 0 {
		return Game{}, whyNoBoard(value)
	}
	return gameOfRows(rows, p.size)
}

// FromLiteral returns the grid that a list of rows describes. A blank is 0 or None.
func FromLiteral(value literal.Value) (board.Grid, error) {
	rows, ok := literal.Items(value)
	if !ok || len(rows) == 0 {
		return board.Grid{}, fmt.Errorf("a board is a list of rows, not %s", literal.Brief(value))
	}
	first, err := literalRow(rows, 0)
	if err != nil {
		return board.Grid{}, err
	}
	g, err := board.New(len(rows), len(first))
	if err != nil {
		return board.Grid{}, err
	}

	for row := range rows {
		items, err := literalRow(rows, row)
		if err != nil {
			return board.Grid{}, err
		}
		if err := fillRow(g, row, items); err != nil {
			return board.Grid{}, err
		}
	}
	return g, nil
}

// literalRow returns the items of one of the rows.
func literalRow(rows []literal.Value, row int) ([]literal.Value, error) {
	items, ok := literal.Items(rows[row])
	if !ok {
		return nil, fmt.Errorf("row %d is %s, not a list", row+1, literal.Brief(rows[row]))
	}
	return items, nil
}

func fillRow(g board.Grid, row int, items []literal.Value) error {
	if len(items) != g.Cols {
		return fmt.Errorf("row %d has %d cells, but the rows above have %d", row+1, len(items), g.Cols)
	}
	for col, item := range items {
		cell := grid.Cell{Row: row, Col: col}
		area, ok := literalCell(item)
		if !ok {
			return fmt.Errorf("%s is %s: expected 0, a clue up to %d or '?'",
				board.CellName(cell), literal.Brief(item), board.MaxClue)
		}
		g.Cells[g.Index(cell)] = int32(area)
	}
	return nil
}

// literalCell returns what a cell holds, if value is something that a cell can hold.
func literalCell(value literal.Value) (area int, ok bool) {
	switch value := value.(type) {
	case literal.None:
		return 0, true
	case literal.Int, literal.Float:
		return literalNumber(value)
	case literal.Str:
		area, ok := parseCell(string(value))
		return area, ok && area <= board.MaxClue
	}
	return 0, false
}
