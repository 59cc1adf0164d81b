package notation

// This file reads the head of a table of triples, such as "x,y,area", which says in what order they are.

import (
	"errors"
	"slices"
	"strings"
)

// The names that people give to the parts of a clue.
var (
	rowNames  = []string{"row", "r", "y"}
	colNames  = []string{"col", "column", "c", "x"}
	areaNames = []string{"area", "value", "clue", "number", "size", "val", "n", "v"}
)

// A columnOrder is where a table has its rows, its columns and its areas.
type columnOrder [3]int

// parseColumnOrder returns the order that a line names, or nil if it is no such head.
func parseColumnOrder(line string) *columnOrder {
	fields := looseFields(strings.ToLower(line))
	var order columnOrder
	if len(fields) != len(order) {
		return nil
	}
	for part, names := range [][]string{rowNames, colNames, areaNames} {
		isNamed := func(field string) bool { return slices.Contains(names, strings.Trim(field, `"()`)) }
		order[part] = slices.IndexFunc(fields, isNamed)
		if order[part] < 0 {
			return nil
		}
	}
	return &order
}

// inOrder returns the table with the fields of each triple as row, column and area. A nil order changes nothing.
func (t table) inOrder(order *columnOrder) table {
	if order == nil {
		return t
	}
	ordered := slices.Clone(t)
	for i, r := range t {
		if len(r.fields) == len(order) {
			ordered[i].fields = []string{r.fields[order[0]], r.fields[order[1]], r.fields[order[2]]}
		}
	}
	return ordered
}

// gameOfTriples reads a table under a head that names its columns. It is no grid, so every row must be a clue.
func (t table) gameOfTriples(order columnOrder, given size) (Game, error) {
	t = slices.Clone(t)
	for i := range t {
		for len(t[i].fields) > len(order) && isBlank(t[i].fields[len(t[i].fields)-1]) {
			t[i].fields = t[i].fields[:len(t[i].fields)-1]
		}
	}
	t = t.inOrder(&order)
	for i, r := range t {
		if _, ok := t[i : i+1].triples(); !ok {
			return Game{}, r.line.Errorf("expected three numbers, for the row, column and area that the head names")
		}
	}
	clues, ok := t.triples()
	if !ok {
		return Game{}, errors.New("two rows of this table give a clue to the same cell")
	}
	return clues.game(given)
}
