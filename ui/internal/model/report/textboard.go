package report

// This file draws the boards of both puzzles in box-drawing characters.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// drawRectangula draws a board with a wall between any two cells of different regions,
// and a dot in each cell that is blank and uncovered.
func drawRectangula(b rectangula.Board, rects []rectangula.Rect) string {
	return drawPosition(b, rectangula.Position{Rects: rects})
}

// drawPosition is drawRectangula with single walls too, and a double line for each join outside a rectangle.
func drawPosition(b rectangula.Board, p rectangula.Position) string {
	t := newTextBoard(b, p.Rects)
	t.walls = edgeSet(p.Walls)
	t.joins = edgeSet(p.Joins)

	var text strings.Builder
	for row := range b.Rows() {
		t.writeWallsAbove(&text, row)
		t.writeCells(&text, row)
	}
	t.writeWallsAbove(&text, b.Rows())
	return text.String()
}

func edgeSet(edges []rectangula.Edge) map[rectangula.Edge]bool {
	set := map[rectangula.Edge]bool{}
	for _, e := range edges {
		set[e] = true
	}
	return set
}

func edgeLeftOf(row, col int) rectangula.Edge {
	return rectangula.Edge{A: grid.Cell{Row: row, Col: col - 1}, B: grid.Cell{Row: row, Col: col}}
}

func edgeAbove(row, col int) rectangula.Edge {
	return rectangula.Edge{A: grid.Cell{Row: row - 1, Col: col}, B: grid.Cell{Row: row, Col: col}}
}

// A region is a rectangle's number, counted from 1, or one of these two.
type region int

const (
	offBoard  region = -1
	uncovered region = 0
)

// A textBoard is a Rectangula board that is ready to be drawn.
type textBoard struct {
	rectangula.Board
	regions      []region // of each cell, in reading order
	walls, joins map[rectangula.Edge]bool
	labelWidth   int
}

func newTextBoard(b rectangula.Board, rects []rectangula.Rect) textBoard {
	regions := make([]region, b.Rows()*b.Cols())
	for i, r := range rects {
		for row := r.Row; row < r.Row+r.Height; row++ {
			for col := r.Col; col < r.Col+r.Width; col++ {
				regions[row*b.Cols()+col] = region(i + 1)
			}
		}
	}

	labelWidth := 2
	for _, clue := range b.Clues() {
		labelWidth = max(labelWidth, len(clue.Label()))
	}
	return textBoard{Board: b, regions: regions, labelWidth: labelWidth}
}

// writeWallsAbove writes the line of text between a row and the one above it.
func (t textBoard) writeWallsAbove(text *strings.Builder, row int) {
	for col := range t.Cols() {
		text.WriteRune(t.junction(row, col))
		switch {
		case t.hasWallAbove(row, col):
			text.WriteString(strings.Repeat("─", t.labelWidth+1))
		case t.showsJoin(edgeAbove(row, col)):
			fmt.Fprintf(text, "%*s ", t.labelWidth, "║")
		default:
			text.WriteString(strings.Repeat(" ", t.labelWidth+1))
		}
	}
	text.WriteRune(t.junction(row, t.Cols()))
	text.WriteByte('\n')
}

// writeCells writes the line of text that holds a row's labels.
func (t textBoard) writeCells(text *strings.Builder, row int) {
	for col := range t.Cols() {
		wall := " "
		switch {
		case t.hasWallLeft(row, col):
			wall = "│"
		case t.showsJoin(edgeLeftOf(row, col)):
			wall = "═"
		}
		fmt.Fprintf(text, "%s%*s ", wall, t.labelWidth, t.label(row, col))
	}
	text.WriteString("│\n")
}

// The walls that can meet at a corner, as the bits of an index into junctions.
const (
	wallUp = 1 << iota
	wallDown
	wallLeft
	wallRight
)

var junctions = []rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")

// junction returns the character for a cell's top-left corner.
func (t textBoard) junction(row, col int) rune {
	walls := 0
	if t.hasWallLeft(row-1, col) {
		walls |= wallUp
	}
	if t.hasWallLeft(row, col) {
		walls |= wallDown
	}
	if t.hasWallAbove(row, col-1) {
		walls |= wallLeft
	}
	if t.hasWallAbove(row, col) {
		walls |= wallRight
	}
	return junctions[walls]
}

func (t textBoard) label(row, col int) string {
	area := t.At(grid.Cell{Row: row, Col: col})
	switch {
	case area != 0:
		return rectangula.Clue{Area: area}.Label()
	case t.regionAt(row, col) == uncovered:
		return "·"
	}
	return ""
}

func (t textBoard) hasWallLeft(row, col int) bool {
	return t.regionAt(row, col-1) != t.regionAt(row, col) || t.walls[edgeLeftOf(row, col)]
}

func (t textBoard) hasWallAbove(row, col int) bool {
	return t.regionAt(row-1, col) != t.regionAt(row, col) || t.walls[edgeAbove(row, col)]
}

func (t textBoard) showsJoin(e rectangula.Edge) bool {
	return t.joins[e] && t.regionAt(e.A.Row, e.A.Col) == uncovered
}

func (t textBoard) regionAt(row, col int) region {
	cell := grid.Cell{Row: row, Col: col}
	if !cell.In(t.Rows(), t.Cols()) {
		return offBoard
	}
	return t.regions[row*t.Cols()+col]
}

// drawABC draws a board in a box, with the border letters around it.
func drawABC(p abcpath.Puzzle, b abcpath.Board) string {
	// The border is in rows and columns -1 and Side.
	letterAt := func(row, col int) abcpath.Letter {
		cell := grid.Cell{Row: row, Col: col}
		if i, onBorder := abcpath.BorderIndex(cell); onBorder {
			return p.Border[i]
		}
		return b.At(cell)
	}

	var text strings.Builder
	writeRow := func(row int, wall string) {
		fmt.Fprintf(&text, "%v %s ", letterAt(row, -1), wall)
		for col := range abcpath.Side {
			fmt.Fprintf(&text, "%v ", letterAt(row, col))
		}
		fmt.Fprintf(&text, "%s %v\n", wall, letterAt(row, abcpath.Side))
	}

	writeRow(-1, " ")
	text.WriteString("  ┌───────────┐\n")
	for row := range abcpath.Side {
		writeRow(row, "│")
	}
	text.WriteString("  └───────────┘\n")
	writeRow(abcpath.Side, " ")
	return text.String()
}
