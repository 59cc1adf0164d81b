package rectgame

// This file moves a whole board: its clues, and all that is written on it.

import (
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// An Arrangement shifts, turns or flips a board. Its value is saved in files.
type Arrangement string

// The arrangements. What a shift moves off one side comes in on the other, so no clue is lost.
const (
	ShiftLeft     Arrangement = "shift-left"
	ShiftRight    Arrangement = "shift-right"
	ShiftUp       Arrangement = "shift-up"
	ShiftDown     Arrangement = "shift-down"
	TurnLeft      Arrangement = "turn-left"
	TurnRight     Arrangement = "turn-right"
	FlipLeftRight Arrangement = "flip-left-right"
	FlipTopBottom Arrangement = "flip-top-bottom"
)

// mapping returns where the arrangement takes each cell of a board, or nil if it is unknown.
func (a Arrangement) mapping(rows, cols int) func(grid.Cell) grid.Cell {
	shift := func(down, right int) func(grid.Cell) grid.Cell {
		return func(c grid.Cell) grid.Cell { return cellAt((c.Row+down)%rows, (c.Col+right)%cols) }
	}
	switch a {
	case ShiftLeft:
		return shift(0, cols-1)
	case ShiftRight:
		return shift(0, 1)
	case ShiftUp:
		return shift(rows-1, 0)
	case ShiftDown:
		return shift(1, 0)
	case TurnLeft:
		return func(c grid.Cell) grid.Cell { return cellAt(cols-1-c.Col, c.Row) }
	case TurnRight:
		return func(c grid.Cell) grid.Cell { return cellAt(c.Col, rows-1-c.Row) }
	case FlipLeftRight:
		return func(c grid.Cell) grid.Cell { return cellAt(c.Row, cols-1-c.Col) }
	case FlipTopBottom:
		return func(c grid.Cell) grid.Cell { return cellAt(rows-1-c.Row, c.Col) }
	}
	return nil
}

func (s State) arranged(a Arrangement) (State, error) {
	rows, cols := s.Board.Rows(), s.Board.Cols()
	image := a.mapping(rows, cols)
	if image == nil {
		return s, fmt.Errorf("%.40q is not a way to arrange a board", string(a))
	}
	if a == TurnLeft || a == TurnRight {
		rows, cols = cols, rows
	}

	cells := make([][]int, rows)
	for row := range cells {
		cells[row] = make([]int, cols)
	}
	for _, clue := range s.Board.Clues() {
		to := image(clue.Cell)
		cells[to.Row][to.Col] = clue.Area
	}
	var err error
	s.Board, err = rectangula.NewBoard(cells)

	return s.at(rectangula.Position{
		Rects: mapRects(s.Rects, image),
		Walls: mapEdges(s.Walls, image),
		Joins: mapEdges(s.Joins, image),
	}), err
}

// mapRects leaves out a rectangle that a shift has cut in two.
func mapRects(rects []rectangula.Rect, image func(grid.Cell) grid.Cell) []rectangula.Rect {
	var mapped []rectangula.Rect
	for _, r := range rects {
		first := cellAt(r.Row, r.Col)
		last := cellAt(r.Row+r.Height-1, r.Col+r.Width-1)
		moved := rectangula.Span(image(first), image(last))
		if moved.Area() == r.Area() && staysWhole(r, moved, image) {
			mapped = append(mapped, moved)
		}
	}
	return mapped
}

func staysWhole(r, moved rectangula.Rect, image func(grid.Cell) grid.Cell) bool {
	for row := r.Row; row < r.Row+r.Height; row++ {
		for col := r.Col; col < r.Col+r.Width; col++ {
			if !moved.Contains(image(cellAt(row, col))) {
				return false
			}
		}
	}
	return true
}

// mapEdges leaves out an edge that a shift has put on the border.
func mapEdges(edges []rectangula.Edge, image func(grid.Cell) grid.Cell) []rectangula.Edge {
	var mapped []rectangula.Edge
	for _, e := range edges {
		if moved, ok := rectangula.EdgeBetween(image(e.A), image(e.B)); ok {
			mapped = append(mapped, moved)
		}
	}
	return mapped
}
