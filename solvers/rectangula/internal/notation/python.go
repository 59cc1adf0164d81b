package notation

// In Python or JSON a board is a list of rows, as in [[2, 0, "?"], [0, 0, 0]], or a list of triples.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/rectangula/internal/board"
)

// Python writes g as a list of rows, which is valid JSON too.
func Python(g board.Grid) string {
	t := make(table, g.Rows)
	for row := range t {
		for _, area := range g.Row(row) {
			t[row].fields = append(t[row].fields, formatCell(area, "0", `"?"`))
		}
	}
	clues, isTriples := t.triples()
	if isTriples && clues.areLikelierThan(g, size{}, false) {
		t[0].fields[2] = strconv.Quote(t[0].fields[2]) // a number in quotes is a cell, but no part of a triple
	}

	rows := make([]string, g.Rows)
	for row := range rows {
		rows[row] = "[" + strings.Join(t[row].fields, ", ") + "]"
	}
	return "[" + strings.Join(rows, ", ") + "]"
}

// readRowList accepts a line that is one list of rows. Unlike readLiteral it does not parse the line,
// so that a batch of such lines can be parsed later, on every core.
func readRowList(at cursor, above heading) ([]candidate, cursor) {
	line := at.line()
	if !isRowList(line) || strings.ContainsAny(line, "{('\t") || above.size.isKnown() {
		return nil, at
	}
	c := at.oneLine(formLiteral, parseRowList)
	c.mention = above.mention
	if above.isAmidText(at.next()) {
		c.require(isLikelyPuzzle)
	}
	return []candidate{c}, at.next()
}

// isRowList reports whether a text looks like one list of lists.
func isRowList(text string) bool {
	isEnclosed := strings.HasPrefix(text, "[[") && strings.Index(text, "]]") == len(text)-len("]]")
	return isEnclosed && !strings.Contains(text, "[[[") && strings.Count(text, "[") == strings.Count(text, "]")
}

func parseRowList(text string) (Game, error) {
	value, rest, err := cutLiteral(text)
	if err != nil {
		return Game{}, err
	}
	if rest != "" {
		return Game{}, fmt.Errorf("expected one list of rows, but %s follows it", source.Quote(rest))
	}
	rows, _ := literal.Items(value)
	return gameOfRows(rows, size{})
}

// gameOfRows reads a list of rows as a board, or as triples if they are likelier.
func gameOfRows(rows []literal.Value, given size) (Game, error) {
	g, err := FromLiteral(literal.List(rows))
	clues, isTriples := triplesOf(rows)
	if isTriples {
		_, areTuples := rows[0].(literal.Tuple)
		if clues.areLikelierThan(g, given, areTuples) {
			return clues.game(given)
		}
	}
	if err != nil && checkSizeOf(rows) == nil {
		// The blank may be a filler such as -1, if the clues then fill the board.
		game, fillerErr := tableOf(rows).game()
		if fillerErr == nil && isFilled(game.Board) {
			return game, nil
		}
	}
	return Game{Board: g}, err
}

// tableOf returns a list of rows as the fields of a plain grid.
func tableOf(rows []literal.Value) table {
	t := make(table, len(rows))
	for i, row := range rows {
		items, _ := literal.Items(row)
		for _, item := range items {
			field, isString := item.(literal.Str)
			if !isString {
				field = literal.Str(literal.Repr(item))
			}
			t[i].fields = append(t[i].fields, string(field))
		}
	}
	return t
}

// triplesOf reads rows of three numbers as triples. The only string that they may have is "?".
func triplesOf(rows []literal.Value) (triples, bool) {
	if len(rows) > grid.MaxSide*grid.MaxSide { // no board has a cell for each
		return nil, false
	}
	isNoNumber := func(item literal.Value) bool {
		_, isNumber := literalNumber(item)
		return !isNumber && item != literal.Str("?")
	}
	for _, row := range rows {
		items, _ := literal.Items(row)
		if len(items) != 3 || slices.ContainsFunc(items, isNoNumber) {
			return nil, false
		}
	}
	return tableOf(rows).triples()
}

// FromLiteral returns the grid that a list of rows describes. A blank is 0 or None.
func FromLiteral(value literal.Value) (board.Grid, error) {
	rows, _ := literal.Items(value)
	if len(rows) == 0 {
		return board.Grid{}, fmt.Errorf("a board is a list of rows, not %s", literal.Brief(value))
	}
	if err := checkSizeOf(rows); err != nil {
		return board.Grid{}, err
	}
	areas := make([][]int, len(rows))
	for row := range rows {
		items, isList := literal.Items(rows[row])
		if !isList {
			return board.Grid{}, fmt.Errorf("row %d is %s, not a list", row+1, literal.Brief(rows[row]))
		}
		areas[row] = make([]int, len(items))
		for col, item := range items {
			area, ok := literalCell(item)
			if !ok {
				return board.Grid{}, fmt.Errorf("%s is %s: expected 0, a clue up to %d or '?'",
					board.CellName(grid.Cell{Row: row, Col: col}), literal.Brief(item), board.MaxClue)
			}
			areas[row][col] = area
		}
	}
	return board.FromRows(areas)
}

// checkSizeOf refuses a list of rows that is past the limit, so that its millions of cells are never copied.
func checkSizeOf(rows []literal.Value) error {
	widest := 1
	for _, row := range rows {
		items, _ := literal.Items(row)
		widest = max(widest, len(items))
	}
	return grid.CheckSize(len(rows), widest)
}

// literalCell returns what a cell holds, if value is something that a cell can hold.
func literalCell(value literal.Value) (area int, ok bool) {
	switch value := value.(type) {
	case literal.None:
		return 0, true
	case literal.Str:
		area, ok := parseCell(string(value))
		return area, ok && area <= board.MaxClue
	}
	return literalNumber(value)
}

// literalNumber returns the whole number that a value is, if it is small enough for a clue.
func literalNumber(value literal.Value) (int, bool) {
	_, isBool := value.(literal.Bool)
	n, isWhole := literal.AsInt(value).(literal.Int)
	return int(n), isWhole && !isBool && 0 <= n && n <= board.MaxClue
}
