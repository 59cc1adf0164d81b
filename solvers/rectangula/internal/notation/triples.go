package notation

// Many solvers keep a puzzle as its size and a triple for each clue: the row, the column and the
// area. Rows and columns count from 0. Without the size, triples look like a grid three wide.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// triples is a list of clues, each in a cell of its own.
type triples []board.Clue

// asTriples is the layout of triples that have no head and no size right above them.
func asTriples(s sheet) (Game, error) {
	clues, ok := s.table.triples()
	if !ok || !clues.areLikelierThan(s.plain.Board, s.above.size, s.hasTuples) {
		return Game{}, errDeclined
	}
	return clues.game(s.above.size)
}

// The names that people give to the row, the column and the area of a clue.
var tripleNames = [3][]string{
	{"row", "r", "y"},
	{"col", "column", "c", "x"},
	{"area", "value", "clue", "number", "size", "val", "n", "v"},
}

// A columnOrder says which columns of a table hold the row, the column and the area of each clue.
type columnOrder [3]int

// parseColumnOrder returns the order that a head such as "x,y,area" names, or nil if the line is no such head.
func parseColumnOrder(line string) *columnOrder {
	fields := looseFields(strings.ToLower(line))
	var order columnOrder
	for part, names := range tripleNames {
		isNamed := func(field string) bool { return slices.Contains(names, strings.Trim(field, `"()`)) }
		order[part] = slices.IndexFunc(fields, isNamed)
		if order[part] < 0 || len(fields) != len(order) {
			return nil
		}
	}
	return &order
}

// asNamedTriples is the layout of a table under a head that names its columns. Every row must be a clue.
func asNamedTriples(s sheet) (Game, error) {
	order := s.above.columns
	if order == nil {
		return Game{}, errDeclined
	}
	t := s.table.withoutPadding()
	for i, r := range t {
		if len(r.fields) >= 3 && strings.Join(r.fields[3:], "") == "" {
			t[i].fields = []string{r.fields[order[0]], r.fields[order[1]], r.fields[order[2]]}
		}
		_, isClue := t[i].clue()
		if !isClue {
			return Game{}, r.line.Errorf("expected three numbers, for the row, column and area that the head names")
		}
	}
	clues, ok := t.triples()
	if !ok {
		return Game{}, errors.New("two rows of this table give a clue to the same cell")
	}
	return clues.game(s.above.size)
}

// clue reads a row as a triple.
func (r tableRow) clue() (board.Clue, bool) {
	isCompact := len(strings.TrimSpace(r.line.Text)) == len("123")
	isNumber := func(field string) bool { return isCell(field) && strings.ContainsAny(field, digits) }
	if len(r.fields) != 3 || isCompact || !isNumber(r.fields[0]) || !isNumber(r.fields[1]) {
		return board.Clue{}, false
	}
	row, _ := parseCell(r.fields[0])
	col, _ := parseCell(r.fields[1])
	area, _ := parseCell(r.fields[2])
	return board.Clue{Cell: grid.Cell{Row: row, Col: col}, Area: area}, area != 0 && area < tooLarge
}

// triples returns the clues that the table lists, and reports whether every row is a triple for a cell of its own.
func (t table) triples() (triples, bool) {
	var clues triples
	seen := map[grid.Cell]bool{}
	for _, r := range t {
		clue, ok := r.clue()
		if !ok || seen[clue.Cell] {
			return nil, false
		}
		seen[clue.Cell] = true
		clues = append(clues, clue)
	}
	return clues, len(clues) > 0
}

// areLikelierThan reports whether some rows are likelier these triples than the grid g, which is empty if they
// make no grid. areTuples is whether each row is in round brackets.
func (t triples) areLikelierThan(g board.Grid, given size, areTuples bool) bool {
	const minTriples = 3
	isSound := len(g.Cells) > 0 && !isOverfull(g)
	hasAnyArea := slices.ContainsFunc(t, func(clue board.Clue) bool { return clue.Area == board.AnyArea })
	switch {
	case t.fill(given):
		return true
	case given.isKnown() && !given.fits(g):
		return areTuples || !isFilled(g)
	}
	return !isSound && (areTuples || len(t) >= minTriples && !hasAnyArea && len(t.sizes()) > 0)
}

// extent returns the size of the smallest board that holds the clues, and the sum of their areas.
func (t triples) extent() (least size, total int) {
	least = size{rows: 1, cols: 1}
	for _, clue := range t {
		least.rows = max(least.rows, clue.Row+1)
		least.cols = max(least.cols, clue.Col+1)
		total = min(total+max(clue.Area, 0), tooLarge)
	}
	return least, total
}

// fill reports whether the areas add up to a board of size s.
func (t triples) fill(s size) bool {
	_, total := t.extent()
	return s.hasArea(total)
}

// sizes returns the sizes of the boards that hold the clues, and that the clues fill.
func (t triples) sizes() []size {
	least, total := t.extent()
	var sizes []size
	for rows := least.rows; rows <= min(total, grid.MaxSide); rows++ {
		cols := total / rows
		if rows*cols == total && least.cols <= cols && cols <= grid.MaxSide {
			sizes = append(sizes, size{rows: rows, cols: cols, isNamed: true})
		}
	}
	return sizes
}

// game puts the clues on a board of the given size. If that is not known, it takes the square or the only
// board that they fill.
func (t triples) game(given size) (Game, error) {
	if given.isKnown() {
		return t.gameOfSize(given)
	}
	sizes := t.sizes()
	if len(sizes) > 1 {
		sizes = slices.DeleteFunc(sizes, func(s size) bool { return s.rows != s.cols })
	}
	if len(sizes) != 1 {
		return Game{}, errors.New("this is a list of (row, column, area) triples with no size: " +
			"put the height and the width on a line above it")
	}
	game, err := t.gameOfSize(sizes[0])
	game.addDoubt("these were taken as (row, column, area) triples with no size, "+
		"on the board %d high and %d wide that they fill", sizes[0].rows, sizes[0].cols)
	return game, err
}

// gameOfSize puts the clues on a board of the given size. If they are off that board, it tries the other order of
// the sides, then rows and columns that count from 1, and last (x, y, area).
func (t triples) gameOfSize(given size) (Game, error) {
	sizes := []size{given}
	if !given.isNamed && given.rows != given.cols {
		sizes = append(sizes, given.transposed())
	}
	for _, n := range numberings {
		if n.isSwapped && !t.fill(given) {
			break
		}
		fitting := slices.DeleteFunc(slices.Clone(sizes), func(s size) bool { return !n.fits(t, s) })
		if len(fitting) == 0 {
			continue
		}
		g, err := board.New(fitting[0].rows, fitting[0].cols)
		if err != nil {
			return Game{}, err
		}
		for _, clue := range t {
			g.Cells[g.Index(n.cell(clue))] = int32(clue.Area)
		}
		game := Game{Board: g, Doubt: n.doubt}
		if len(fitting) > 1 {
			game.addDoubt("the size was taken as %d high and %d wide", g.Rows, g.Cols)
		}
		return game, nil
	}
	least, _ := t.extent()
	return Game{}, fmt.Errorf("the (row, column, area) triples reach row %d and column %d, "+
		"which is off a board %d high and %d wide", least.rows-1, least.cols-1, given.rows, given.cols)
}

// A numbering is a way in which the first two numbers of a triple can name a cell.
type numbering struct {
	origin    int
	isSwapped bool
	doubt     string
}

var numberings = []numbering{
	{},
	{origin: 1, doubt: "rows and columns were counted from 1, because from 0 the triples are off the board"},
	{isSwapped: true, doubt: "the triples were taken as (x, y, area), because otherwise they are off the board"},
	{isSwapped: true, origin: 1, doubt: "the triples were taken as (x, y, area), counted from 1"},
}

func (n numbering) cell(clue board.Clue) grid.Cell {
	if n.isSwapped {
		return grid.Cell{Row: clue.Col - n.origin, Col: clue.Row - n.origin}
	}
	return grid.Cell{Row: clue.Row - n.origin, Col: clue.Col - n.origin}
}

func (n numbering) fits(t triples, s size) bool {
	return !slices.ContainsFunc(t, func(clue board.Clue) bool { return !n.cell(clue).In(s.rows, s.cols) })
}
