package notation

// Other programs store a player's progress as marks on the edges between cells, not as rectangles.
// This file converts between the two.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A mark is what is drawn on one edge: a wall, a join, both or neither.
type mark uint8

const (
	wall mark = 1 << iota
	join
)

// edges holds a mark for every edge of a board. The border always counts as a wall, and is not stored.
type edges struct {
	board      board.Grid
	vertical   []mark // between neighbours in a row, in reading order
	horizontal []mark // between neighbours in a column, in reading order
}

func newEdges(g board.Grid) edges {
	return edges{board: g, vertical: make([]mark, g.Rows*(g.Cols-1)), horizontal: make([]mark, (g.Rows-1)*g.Cols)}
}

// at returns the mark of an edge, which must be on the board.
func (e edges) at(edge board.Edge) *mark {
	if edge.A.Row == edge.B.Row {
		return &e.vertical[edge.A.Row*(e.board.Cols-1)+edge.A.Col]
	}
	return &e.horizontal[e.board.Index(edge.A)]
}

// draw adds a mark to each edge of a list that is on the board.
func (e edges) draw(m mark, list ...board.Edge) {
	for _, edge := range list {
		if e.board.HasEdge(edge) {
			*e.at(edge) |= m
		}
	}
}

// eraseInside removes the marks inside r, which must be on the board.
func (e edges) eraseInside(r board.Rect) {
	for row := r.Row; row < r.EndRow(); row++ {
		clear(e.vertical[row*(e.board.Cols-1)+r.Col:][:r.Width-1])
		if row+1 < r.EndRow() {
			clear(e.horizontal[row*e.board.Cols+r.Col:][:r.Width])
		}
	}
}

// The steps from a cell to its neighbours.
var (
	stepUp    = grid.Cell{Row: -1}
	stepDown  = grid.Cell{Row: 1}
	stepLeft  = grid.Cell{Col: -1}
	stepRight = grid.Cell{Col: 1}
)

// blocks reports whether a wall or the border is in the way of a step from a cell.
func (e edges) blocks(cell, step grid.Cell) bool {
	edge, _ := board.EdgeBetween(cell, cell.Add(step))
	return !e.board.HasEdge(edge) || *e.at(edge)&wall != 0
}

// closedAt returns the rectangle with the given top-left cell that has walls all round and none inside.
func (e edges) closedAt(corner grid.Cell) (board.Rect, bool) {
	if !e.blocks(corner, stepUp) || !e.blocks(corner, stepLeft) {
		return board.Rect{}, false
	}
	opposite := corner
	for !e.blocks(opposite, stepRight) {
		opposite.Col++
	}
	for !e.blocks(opposite, stepDown) {
		opposite.Row++
	}

	r := board.Span(corner, opposite)
	for cell := range r.Cells() {
		for _, step := range [...]grid.Cell{stepUp, stepDown, stepLeft, stepRight} {
			if e.blocks(cell, step) == r.Contains(cell.Add(step)) {
				return board.Rect{}, false
			}
		}
	}
	return r, true
}

// game returns the board with the rectangles that the walls close, the other walls, and the joins.
func (e edges) game() Game {
	g := e.board
	game := Game{Board: g}
	outlines := newEdges(g)
	for corner := range g.Bounds().Cells() {
		r, isClosed := e.closedAt(corner)
		if isClosed && r != g.Bounds() { // the border closes an untouched board, but nobody drew that
			game.Rects = append(game.Rects, r)
			outlines.draw(wall, g.Outline(r)...)
		}
	}

	for edge := range g.Edges() {
		if *e.at(edge)&wall != 0 && *outlines.at(edge) == 0 {
			game.Walls = append(game.Walls, edge)
		}
		if *e.at(edge)&join != 0 {
			game.Joins = append(game.Joins, edge)
		}
	}
	return game
}
