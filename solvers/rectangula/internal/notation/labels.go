package notation

// This file takes the labels of rows and columns off a grid. Labels count up from 0 or 1, or are
// letters from A, perhaps after a prefix as in R1. Numbers could be clues too, so they are taken as
// labels only if the board is overfull with them.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// withLabels is the layout of a grid that has labels. It takes the first labelling that leaves a filled
// board, or else the first that leaves a plausible one.
func withLabels(s sheet) (Game, error) {
	isGrid := s.plainErr == nil
	if isGrid && !isOverfull(s.plain.Board) || len(s.table) < 2 {
		return Game{}, errDeclined
	}

	best, bestErr := Game{}, errDeclined
	head := s.table[0]
	if !isGrid && len(head.fields) > 2 && isSequence(head.fields[1:], 2) && source.HasLetter(head.fields[1]) {
		bestErr = head.line.Errorf("these look like the labels of columns, but the rows under them do not match: " +
			"each needs a cell for every label, and its own labels must count up")
	}
	for _, way := range s.table.labellings() {
		game, err := way.cells.game()
		g := game.Board
		if err != nil && way.isBoth && !isGrid && bestErr != nil {
			bestErr = err
		}
		if err != nil || isGrid && min(g.Rows, g.Cols) < 2 {
			continue
		}
		if isGrid || !way.isBoth && !isFilled(g) {
			game.addDoubt("%s taken as labels, not clues", way.subject)
		}
		if isFilled(g) {
			return game, nil
		}
		isPlausible := isRoomy(g) && !isOverfull(g) || way.isBoth && (!isGrid || isRoomy(g) || !isOverfull(g))
		if isPlausible && bestErr != nil {
			best, bestErr = game, s.checkOneGrid(g)
		}
	}
	return best, bestErr
}

// A labelling is one way in which a table could have labels.
type labelling struct {
	cells   table  // what is left without the labels
	subject string // says in a doubt where the labels were
	isBoth  bool   // whether both rows and columns have labels
}

// labellings returns the ways in which t could have labels. It must have at least two rows.
func (t table) labellings() []labelling {
	// If both rows and columns have labels, then what is empty is a spreadsheet's padding and not the board's.
	unpadded := t.withoutPadding()
	var ways []labelling
	for _, isFirst := range []bool{true, false} {
		labels, body, name := unpadded.cutRow(isFirst)
		cells, ok := body.withoutRowLabels()
		if ok && labelsColumns(labels, len(cells[0].fields)) {
			ways = append(ways, labelling{cells: cells, subject: name + " and the first column were", isBoth: true})
		}
		labels, body, name = t.cutRow(isFirst)
		if len(labels) == len(body[0].fields) && isSequence(labels, 2) {
			ways = append(ways, labelling{cells: body, subject: name + " was"})
		}
	}
	cells, ok := t.withoutRowLabels()
	if ok {
		ways = append(ways, labelling{cells: cells, subject: "the first column was"})
	}
	return ways
}

// cutRow returns the fields of the first or the last row, the other rows, and the row's name in a sentence.
func (t table) cutRow(isFirst bool) (fields []string, rest table, name string) {
	switch {
	case len(t) == 0:
		return nil, nil, ""
	case isFirst:
		return t[0].fields, t[1:], "the first row"
	}
	return t[len(t)-1].fields, t[:len(t)-1], "the last row"
}

// labelsColumns reports whether a row has a label for each of so many columns, perhaps after a corner.
func labelsColumns(fields []string, cols int) bool {
	if len(fields) == 1 {
		fields = nothing.split(fields[0])
	}
	corner := len(fields) - cols
	return (corner == 0 || corner == 1) && isSequence(fields[corner:], 1)
}

// withoutRowLabels returns t without its first column, and reports whether that column is a sequence of labels.
func (t table) withoutRowLabels() (table, bool) {
	var labels []string
	var cells table
	for _, r := range t {
		if len(r.fields) < 2 {
			return nil, false
		}
		labels = append(labels, r.fields[0])
		fields := r.fields[1:]
		if len(fields) == 1 && (!isCell(fields[0]) || len(fields[0]) > 2) { // as in "1 3..3"
			fields = nothing.split(fields[0])
		}
		cells = append(cells, tableRow{line: r.line, fields: fields})
	}
	return cells, isSequence(labels, 1)
}

// isSequence reports whether there are at least so many fields, and they are labels in order, up or down.
func isSequence(fields []string, least int) bool {
	var numbers []int
	for _, field := range fields {
		n, ok := labelNumber(field)
		if !ok {
			return false
		}
		numbers = append(numbers, n)
	}
	if len(numbers) < least {
		return false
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
	n, ok := parseCell(strings.TrimSuffix(field, "."))
	return n, ok && startsWithAny(field, digits)
}
