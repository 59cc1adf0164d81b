package abcgame

import (
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// Marks is what a hint, a lesson or a finding points out: cells, border letters whose lines are lit,
// and letters that are only supposed.
type Marks struct {
	cells    []board.LetterMark
	lit      []abcpath.Letter
	supposed abcpath.Board
}

// lit returns marks that light the lines of letters.
func lit(letters ...abcpath.Letter) Marks { return Marks{lit: letters} }

// add marks cells, and shows a letter in them unless it is 0.
func (m *Marks) add(kind board.MarkKind, letter abcpath.Letter, cells ...grid.Cell) {
	for _, cell := range cells {
		m.cells = append(m.cells, board.LetterMark{Cell: cell, Kind: kind, Letter: letter})
	}
}

// with is add on a copy.
func (m Marks) with(kind board.MarkKind, letter abcpath.Letter, cells ...grid.Cell) Marks {
	m.cells = slices.Clone(m.cells)
	m.add(kind, letter, cells...)
	return m
}

// remove takes away every mark of a kind.
func (m *Marks) remove(kind board.MarkKind) {
	m.cells = slices.DeleteFunc(m.cells, func(mark board.LetterMark) bool { return mark.Kind == kind })
}
