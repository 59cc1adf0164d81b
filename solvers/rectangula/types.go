package rectangula

// The internal packages cannot import this one, so the values that they share with it are defined in package board.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Rect is a rectangle of cells, with the fields Row and Col of its top-left cell, Width and Height.
// Its methods include Area, Cells, Contains and Overlaps. Its JSON form is [row, col, width, height].
type Rect = board.Rect

// A Clue is a cell that is not blank: a [grid.Cell] and an Area. Its Label is what the board shows,
// and its String names it in a sentence.
type Clue = board.Clue

// An Edge lies between the neighbouring cells A and B, of which B is to the right of A or below it.
// Its JSON form is [row, col, row, col].
type Edge = board.Edge

// A Position is what a player has written on a board: Rects, Walls and Joins. It may break any rule.
type Position = board.Position

// A Symmetry is a pattern that the cells of a puzzle's clues keep.
type Symmetry = grid.Symmetry

// The symmetries, which package grid describes.
const (
	NoSymmetry  = grid.NoSymmetry
	HalfTurn    = grid.HalfTurn
	QuarterTurn = grid.QuarterTurn
	Mirror      = grid.Mirror
	BothMirrors = grid.BothMirrors
	Diagonal    = grid.Diagonal
)

// Span returns the rectangle with a and b in opposite corners.
func Span(a, b grid.Cell) Rect { return board.Span(a, b) }

// EdgeBetween returns the edge between two cells, in either order. It reports whether they are neighbours.
func EdgeBetween(a, b grid.Cell) (Edge, bool) { return board.EdgeBetween(a, b) }
