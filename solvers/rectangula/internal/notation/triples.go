package notation

// Many solvers keep a puzzle as its size and a triple for each clue: the row, the column and the
// area. Rows and columns count from 0. Without the size, triples look like a grid three wide.

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// triples is a list of clues, each in a cell of its own.
type triples []board.Clue

var errTriplesNeedSize = errors.New("this is a list of (row, column, area) triples with no size: " +
	"put the height and the width on a line above it")

// asTriples returns the clues that rows of numbers stand for, if they can be triples.
func asTriples(rows [][]int) (triples, bool) {
	var t triples
	seen := map[grid.Cell]bool{}
	for _, row := range rows {
		if len(row) != 3 || min(row[0], row[1]) < 0 || row[2] == 0 || row[2] > board.MaxClue {
			return nil, false
		}
		cell := grid.Cell{Row: row[0], Col: row[1]}
		if seen[cell] {
			return nil, false
		}
		seen[cell] = true
		t = append(t, board.Clue{Cell: cell, Area: row[2]})
	}
	return t, len(t) > 0
}

// extent returns the size of the smallest board that holds the clues, and the sum of their areas.
func (t triples) extent() (least size, total int) {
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
	return s.known() && total/s.rows == s.cols && total%s.rows == 0
}

// sizes returns those of the boards that hold the clues and that the clues fill, or the square alone if it is one.
func (t triples) sizes() []size {
	least, total := t.extent()
	var sizes []size
	for rows := least.rows; rows <= min(total, grid.MaxSide); rows++ {
		cols := total / rows
		if rows*cols != total || cols < least.cols || cols > grid.MaxSide {
			continue
		}
		if rows == cols {
			return []size{{rows: rows, cols: cols}}
		}
		sizes = append(sizes, size{rows: rows, cols: cols})
	}
	return sizes
}

// outweighGrid reports whether rows with no other sign of being triples are likelier that than a grid:
// as a grid they would be far too full, and as triples they fill some board.
func (t triples) outweighGrid() bool {
	const minTriples = 3
	asGrid := 0
	for _, clue := range t {
		if clue.Area == board.AnyArea {
			return false // no sum tells then
		}
		asGrid = min(asGrid+clue.Row+clue.Col, tooLarge)
	}
	_, areas := t.extent()
	return len(t) >= minTriples && asGrid+areas > 3*len(t) && len(t.sizes()) > 0
}

// game puts the clues on a board of the given size or, if that is not known, of the one size that they fill.
func (t triples) game(given size) (Game, error) {
	if given.known() {
		return t.gameEitherWay(given)
	}
	sizes := t.sizes()
	if len(sizes) != 1 {
		return Game{}, errTriplesNeedSize
	}
	game, err := t.gameOfSize(size{rows: sizes[0].rows, cols: sizes[0].cols, named: true})
	game.addDoubt(fmt.Sprintf("these were taken as (row, column, area) triples with no size, "+
		"on the board %d high and %d wide that they fill", sizes[0].rows, sizes[0].cols))
	return game, err
}

// gameEitherWay is gameOfSize, but takes the triples as (x, y, area) if they fit the board only so.
func (t triples) gameEitherWay(given size) (Game, error) {
	game, err := t.gameOfSize(given)
	if err == nil || !t.fill(given) {
		return game, err
	}
	swapped := slices.Clone(t)
	for i, clue := range t {
		swapped[i].Cell = grid.Cell{Row: clue.Col, Col: clue.Row}
	}
	game, swappedErr := swapped.gameOfSize(given)
	if swappedErr != nil {
		return Game{}, err
	}
	game.addDoubt("the triples were taken as (x, y, area), because as (row, column, area) they are off the board")
	return game, nil
}

// gameOfSize tries the sides in both orders, and then rows and columns that count from 1.
func (t triples) gameOfSize(given size) (Game, error) {
	orders := []size{given}
	if !given.named && given.rows != given.cols {
		orders = append(orders, given.transposed())
	}
	least, _ := t.extent()
	hasZero := slices.ContainsFunc(t, func(c board.Clue) bool { return c.Row == 0 || c.Col == 0 })

	for origin := range 2 {
		for _, s := range orders {
			if least.rows-origin > s.rows || least.cols-origin > s.cols || origin == 1 && hasZero {
				continue
			}
			game, err := t.place(s, origin)
			if len(orders) > 1 && max(least.rows, least.cols)-origin <= min(s.rows, s.cols) {
				game.addDoubt(fmt.Sprintf("the size was taken as %d high and %d wide", s.rows, s.cols))
			}
			return game, err
		}
	}
	return Game{}, fmt.Errorf("the (row, column, area) triples reach row %d and column %d, "+
		"which is off a board %d high and %d wide", least.rows-1, least.cols-1, given.rows, given.cols)
}

// place puts the clues on a board that holds them, if its first row and column have the number origin.
func (t triples) place(s size, origin int) (Game, error) {
	g, err := board.New(s.rows, s.cols)
	if err != nil {
		return Game{}, err
	}
	for _, clue := range t {
		cell := grid.Cell{Row: clue.Row - origin, Col: clue.Col - origin}
		g.Cells[g.Index(cell)] = int32(clue.Area)
	}

	game := Game{Board: g}
	if origin == 1 {
		game.Doubt = "rows and columns were counted from 1, because from 0 the triples are off the board"
	}
	return game, nil
}

// rowsOf returns the cells of g as rows of numbers.
func rowsOf(g board.Grid) [][]int {
	rows := make([][]int, g.Rows)
	for row := range rows {
		for _, area := range g.Row(row) {
			rows[row] = append(rows[row], int(area))
		}
	}
	return rows
}

// passesForTriples reports whether g, written with 0 for a blank, would be read as triples.
func passesForTriples(g board.Grid) bool {
	if g.Cols != 3 {
		return false
	}
	t, ok := asTriples(rowsOf(g))
	return ok && t.outweighGrid()
}
