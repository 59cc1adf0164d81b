package notation

// This file takes the labels of rows and columns off a grid. Labels count up from 0 or 1, or are
// letters from A, perhaps after a prefix as in R1. Numbers could be clues too, so they are taken as
// labels only if the board is too full with them.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// isSequence reports whether there are at least so many fields, and they are labels in order, up or down.
func isSequence(fields []string, least int) bool {
	if len(fields) < max(least, 1) {
		return false
	}
	numbers := make([]int, len(fields))
	for i, field := range fields {
		n, ok := labelNumber(field)
		if !ok {
			return false
		}
		numbers[i] = n
	}
	if numbers[0] > 1 {
		slices.Reverse(numbers) // as the ranks of a chessboard
	}
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return numbers[0] <= 1
}

// labelNumber returns the number that a label stands for.
func labelNumber(field string) (int, bool) {
	field = strings.ToLower(strings.Trim(field, ` ":)`))
	if len(field) == 1 && 'a' <= field[0] && field[0] <= 'z' {
		return int(field[0]-'a') + 1, true
	}
	field = strings.TrimLeft(field, "abcdefghijklmnopqrstuvwxyz_")
	if field == "" || !isDigit(field[0]) {
		return 0, false
	}
	return parseCell(strings.TrimSuffix(field, "."))
}

// A labelling is a table without some of its labels.
type labelling struct {
	cells table
	doubt string
	both  bool // whether both rows and columns have labels
}

// labellings returns the ways in which t could have labels, the fullest first.
func (t table) labellings() []labelling {
	t = t.withoutPadding()
	if len(t) < 2 {
		return nil
	}
	last := len(t) - 1
	ways := labellingsWith(t[0].fields, t[1:], "first")
	ways = append(ways, labellingsWith(t[last].fields, t[:last], "last")...)
	if cells, ok := t.withoutRowLabels(); ok {
		ways = append(ways, labelling{cells: cells, doubt: "the first column was taken as labels, not clues"})
	}
	return ways
}

// withoutPadding returns t without the empty rows, and the empty last columns, that a spreadsheet leaves
// around labels. If the first row and column have labels, every row and column of the board has something in it.
func (t table) withoutPadding() table {
	isFilled := func(field string) bool { return strings.TrimSpace(field) != "" }
	var filled table
	for _, r := range t {
		if slices.ContainsFunc(r.fields, isFilled) {
			filled = append(filled, r)
		}
	}
	if len(filled) < 2 {
		return t
	}
	if _, ok := filled[1:].withoutRowLabels(); !ok {
		return t
	}

	width := len(filled[0].fields)
	for !isFilled(filled[0].fields[width-1]) {
		width--
	}
	if !isSequence(filled[0].fields[1:width], 2) {
		return t
	}
	for i, r := range filled {
		if len(r.fields) == len(t[0].fields) && !slices.ContainsFunc(r.fields[min(width, len(r.fields)):], isFilled) {
			filled[i].fields = r.fields[:min(width, len(r.fields))]
		}
	}
	return filled
}

// labellingsWith returns the ways in which labels could be those of the body's columns. which names their row.
func labellingsWith(labels []string, body table, which string) []labelling {
	var ways []labelling
	if cells, ok := body.withoutRowLabels(); ok {
		width := len(cells[0].fields)
		if len(labels) == 1 {
			labels = splitCharacters(labels[0])
		}
		corner := len(labels) - width
		if (corner == 0 || corner == 1) && isSequence(labels[corner:], 1) {
			doubt := "the " + which + " row and the first column were taken as labels, not clues"
			ways = append(ways, labelling{cells: cells, doubt: doubt, both: true})
		}
	}
	if len(labels) == len(body[0].fields) && isSequence(labels, 2) {
		ways = append(ways, labelling{cells: body, doubt: "the " + which + " row was taken as labels, not clues"})
	}
	return ways
}

// withoutRowLabels returns t without its first column, if that is a sequence of labels.
func (t table) withoutRowLabels() (table, bool) {
	var labels []string
	var cells table
	for _, r := range t {
		if len(r.fields) < 2 {
			return nil, false
		}
		labels = append(labels, r.fields[0])
		fields := r.fields[1:]
		if _, isCell := parseCell(fields[0]); len(fields) == 1 && (!isCell || len(fields[0]) > 2) {
			fields = splitCharacters(fields[0])
		}
		cells = append(cells, tableRow{line: r.line, fields: fields})
	}
	return cells, isSequence(labels, 1)
}

// game reads a table, which may have labels.
func (t table) game() (Game, error) {
	game, err := t.plainGame()
	if err == nil && !isOverfull(game.Board) {
		return game, nil
	}

	var fallback *Game
	hasBothLabels := false
	for _, way := range t.labellings() {
		labelled, labelledErr := way.cells.plainGame()
		if labelledErr != nil {
			if way.both && err != nil {
				err = labelledErr
				hasBothLabels = true
			}
			continue
		}
		if err == nil && min(labelled.Board.Rows, labelled.Board.Cols) < 2 {
			continue // too little is left to tell
		}
		if err == nil || !way.both && !isWhole(labelled.Board) {
			labelled.addDoubt(way.doubt)
		}
		if isWhole(labelled.Board) {
			return labelled, nil
		}
		if fallback == nil && isPlausible(labelled.Board, way, err != nil) {
			fallback = &labelled
		}
	}
	if fallback != nil {
		return *fallback, nil
	}
	if err != nil && !hasBothLabels && len(t) > 0 && hasLetterLabels(t[0].fields) {
		return Game{}, t[0].line.Errorf("these look like the labels of columns, but the rows under them do not match: " +
			"each needs a cell for every label, and its own labels must count up")
	}
	return game, err
}

// hasLetterLabels reports whether a row is A, B, C and so on, perhaps after a corner.
func hasLetterLabels(fields []string) bool {
	return len(fields) > 2 && isSequence(fields[1:], 2) && source.HasLetter(fields[1])
}

// isPlausible reports whether labels are the likelier reading of a board that its clues do not fill either way.
func isPlausible(g board.Grid, way labelling, isOnlyReading bool) bool {
	const manyLabels = 3
	if way.both {
		return isOnlyReading || min(g.Rows, g.Cols) >= manyLabels || !isOverfull(g)
	}
	return min(g.Rows, g.Cols) >= manyLabels && !isOverfull(g)
}
