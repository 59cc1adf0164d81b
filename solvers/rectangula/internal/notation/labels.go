package notation

// This file takes the labels of rows and columns off a grid. Labels count up from 0 or 1, or are letters
// from A, perhaps after a prefix as in R1. Numbers could be clues too, so either reading of them has a doubt.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// withLabels is the layout of a grid that has labels. It takes the first labelling that leaves a filled
// board, or else the first that leaves a plausible one.
func withLabels(s sheet) (Game, error) {
	if len(s.table) < 2 || s.isFilled() && !s.table.hasZero() {
		return Game{}, errDeclined
	}
	isGrid := s.plainErr == nil
	best, bestErr := Game{}, errDeclined
	head := s.table[0]
	if !isGrid && len(head.fields) > 2 && isSequence(head.fields[1:], 2) && source.HasLetter(head.fields[1]) {
		bestErr = head.line.Errorf("these look like the labels of columns, but the rows under them do not match: " +
			"each needs a cell for every label, and its own labels must count up")
	}
	for _, way := range s.labellings() {
		game, err := way.cells.game()
		g := game.Board
		if err != nil {
			if way.isBoth && !isGrid && bestErr != nil {
				bestErr = err
			}
			continue
		}
		if isGrid || !way.isBoth && !isFilled(g) {
			game.addDoubt("%s taken as labels, not clues", way.subject)
		}
		if (g.AddsUp() || isABCPath(g)) && !s.isFilled() { // not isFilled, since what [Plain] writes depends on this
			return game, nil
		}
		// A grid has one mark for its blanks, so a 0 among other marks is a label.
		isCertain := !isGrid || s.table.hasZero() && !way.cells.hasZero() || s.above.size.fits(g)
		isPlausible := isRoomy(g) && !isOverfull(g) || way.isBoth && (isRoomy(g) || !isOverfull(g))
		if (isCertain || isPlausible && isOverfull(s.plain.Board)) && bestErr != nil {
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

// labellings returns the ways in which the sheet could have labels. If every field is a cell, a labelling
// must leave at least two rows and two columns.
func (s sheet) labellings() []labelling {
	t := s.table
	if len(t) < 2 {
		return nil
	}
	lastRowFirst := slices.Concat(t[len(t)-1:], t[:len(t)-1])
	ways := append(t.underLabels("the first row"), lastRowFirst.underLabels("the last row")...)
	cells, ok := t.withoutRowLabels()
	if ok {
		ways = append(ways, labelling{cells: cells, subject: "the first column was"})
	}
	isThin := func(way labelling) bool { return len(way.cells) < 2 || len(way.cells[0].fields) < 2 }
	return slices.DeleteFunc(ways, func(way labelling) bool { return s.plainErr == nil && isThin(way) })
}

// underLabels returns the ways in which the first row of t could label the columns. name is for a doubt.
func (t table) underLabels(name string) []labelling {
	var ways []labelling
	// If both rows and columns have labels, then what is empty is a spreadsheet's padding and not the board's.
	unpadded := t.withoutPadding()
	cells, ok := unpadded[min(1, len(unpadded)):].withoutRowLabels()
	if ok && labelsColumns(unpadded[0].fields, len(cells[0].fields)) {
		ways = append(ways, labelling{cells: cells, subject: name + " and the first column were", isBoth: true})
	}
	if len(t[0].fields) == len(t[1].fields) && isSequence(t[0].fields, 2) {
		ways = append(ways, labelling{cells: t[1:], subject: name + " was"})
	}
	return ways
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
	labels := make([]string, len(t))
	for i, r := range t {
		if len(r.fields) < 2 {
			return nil, false
		}
		labels[i] = r.fields[0]
	}
	if !isSequence(labels, 1) {
		return nil, false
	}
	cells := t.withoutColumns(1, 0)
	for i, r := range cells {
		if len(r.fields) == 1 && (!isCell(r.fields[0]) || len(r.fields[0]) > 2) { // as in "1 3..3"
			cells[i].fields = nothing.split(r.fields[0])
		}
	}
	return cells, true
}

// isSequence reports whether there are at least so many fields, and they count up from 0 or 1, or down to it.
func isSequence(fields []string, least int) bool {
	if len(fields) < least {
		return false
	}
	first, _ := labelNumber(fields[0])
	step := 1
	if first > 1 {
		step = -1 // as the ranks of a chessboard
	}
	for i, field := range fields {
		n, ok := labelNumber(field)
		if !ok || n != first+i*step {
			return false
		}
	}
	return first <= len(fields)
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
