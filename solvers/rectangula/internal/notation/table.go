package notation

// This file turns the fields of a plain grid into cells.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A table is the lines of a grid that have cells, cut into fields.
type table []tableRow

type tableRow struct {
	line   source.Line
	fields []string
}

func newTable(lines []source.Line, split splitter) table {
	var t table
	for _, line := range lines {
		if fields := split(line.Text); len(fields) > 0 {
			t = append(t, tableRow{line: line, fields: fields})
		}
	}
	return t
}

// parseRows reads a row from each line that has cells.
func parseRows(lines []source.Line, split splitter) (board.Grid, error) {
	game, err := newTable(lines, split).plainGame()
	return game.Board, err
}

// plainGame reads every field as a cell.
func (t table) plainGame() (Game, error) {
	filler := t.filler()
	rows, err := t.numbers(filler)
	if err != nil {
		return Game{}, err
	}
	g, err := board.FromRows(rows)
	if err != nil || filler == "" || isWhole(g) && !isMissingValue(filler) {
		return Game{Board: g}, err
	}

	// Without the sum to confirm it, a filler could be a slip, or the whole no grid at all.
	clues := 0
	for range g.Clues() {
		clues++
	}
	if !isWhole(g) && (clues == 0 || 2*clues > len(g.Cells) || g.Rows == 1) {
		_, err := t.numbers("")
		return Game{}, err
	}
	return Game{Board: g, Doubt: fmt.Sprintf("%s was taken as a blank", source.Quote(filler))}, nil
}

// filler returns the mark that the table has for a blank, if it has none of the usual ones, or else "".
func (t table) filler() string {
	const maxLength = 4
	filler := ""
	for _, r := range t {
		for _, field := range r.fields {
			area, ok := parseCell(field)
			field = strings.TrimSpace(field)
			switch {
			case ok && area != 0:
			case ok, filler != "" && field != filler, len(field) > maxLength:
				return ""
			case strings.ContainsAny(field, digits) && field != "-1":
				return ""
			default:
				filler = field
			}
		}
	}
	return filler
}

// numbers returns the cells, with 0 for a blank or the filler.
func (t table) numbers(filler string) ([][]int, error) {
	var rows [][]int
	for _, r := range t {
		row, err := r.numbers(filler)
		if err != nil {
			return nil, err
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return nil, r.line.Errorf("this row has %d cells, but the rows above have %d", len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (r tableRow) numbers(filler string) ([]int, error) {
	row := make([]int, len(r.fields))
	for col, field := range r.fields {
		field = strings.TrimSpace(field)
		if field == filler {
			continue
		}
		area, ok := parseCell(field)
		if !ok {
			return nil, r.line.Errorf("cell %d is %s: expected a number, ? or a blank (0 . - _) in this grid",
				col+1, source.Quote(field))
		}
		if area > board.MaxClue {
			return nil, r.line.Errorf("cell %d is past the limit of %d for a clue", col+1, board.MaxClue)
		}
		row[col] = area
	}
	return row, nil
}

// triples returns the clues that the table lists, if it has three numbers in each row.
func (t table) triples() (triples, bool) {
	for _, r := range t {
		if len(r.fields) != 3 || !strings.ContainsAny(r.fields[0], digits) || !strings.ContainsAny(r.fields[1], digits) {
			return nil, false
		}
	}
	rows, err := t.numbers("")
	if err != nil {
		return nil, false
	}
	return asTriples(rows)
}
