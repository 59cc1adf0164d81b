package recttab

// This file is Edit mode: typing clues, dropping them into rectangles, and resizing.

import (
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/words"
)

// BoardRune implements puzzletab.Board. In Edit mode it types a clue at the cursor, or resizes the board.
func (t *Tab) BoardRune(r rune) {
	b := t.Now().Board
	switch {
	case !t.Editing():
	case r >= '0' && r <= '9':
		area := int(r - '0')
		if t.typing {
			area += 10 * max(b.At(t.cursor.Cell), 0)
		}
		if area > rectangula.MaxClue {
			t.Host.Say(control.Bad, fmt.Sprintf("A clue cannot pass the limit of %s.", words.Thousands(rectangula.MaxClue)))
			return
		}
		t.setClue(area)
		t.typing = true
	case r == '?':
		t.setClue(rectangula.AnyArea)
	case r == '+' || r == '=':
		t.resize(min(b.Rows()+1, grid.MaxSide), min(b.Cols()+1, grid.MaxSide))
	case r == '-' || r == '−':
		t.resize(max(b.Rows()-1, 1), max(b.Cols()-1, 1))
	}
}

func (t *Tab) setClue(area int) {
	if t.cursor.Shown = true; area != t.Now().Board.At(t.cursor.Cell) {
		t.Do(Move{Clues: []clueChange{{t.cursor.Cell, area}}})
	}
}

func (t *Tab) dropDigit() {
	t.setClue(max(t.Now().Board.At(t.cursor.Cell), 0) / 10)
	t.typing = true
}

// dropClue draws a rectangle with its area as its one clue: where a clue is already, or else where the drag began.
func (t *Tab) dropClue(r rectangula.Rect, cell grid.Cell) {
	inside := t.Now().Board.CluesIn(r)
	if len(inside) == 1 {
		cell = inside[0].Cell
	}
	t.Do(Move{Draw: &r, Clues: append(blanking(inside), clueChange{cell, r.Area()})})
}

func blanking(clues []rectangula.Clue) []clueChange {
	changes := make([]clueChange, len(clues))
	for i, clue := range clues {
		changes[i].Cell = clue.Cell
	}
	return changes
}

func (t *Tab) resize(rows, cols int) {
	if b := t.Now().Board; rows != b.Rows() || cols != b.Cols() {
		t.Do(Move{Resize: &grid.Cell{Row: rows, Col: cols}})
		t.Host.SayLost(len(b.Clues())-len(t.Now().Board.Clues()), "clue")
	}
}

func (t *Tab) clearBoard() {
	blank, _ := rectangula.Blank(t.Now().Board.Rows(), t.Now().Board.Cols()) // the size is that of a board
	t.Begin(State{Board: blank})
}

// sumAgainstArea says how the clues add up.
func sumAgainstArea(b rectangula.Board) string {
	total, open := b.Sum()
	area := b.Rows() * b.Cols()
	text := fmt.Sprintf("The clues add up to %s of %s", words.Thousands(total), words.Count(area, "cell"))
	switch {
	case total > area:
		return fmt.Sprintf("%s: %s too many.", text, words.Thousands(total-area))
	case open > 0:
		return fmt.Sprintf("%s, leaving %d for %s.", text, area-total, words.Count(open, "? clue"))
	case total < area:
		return fmt.Sprintf("%s: %s will stay bare.", text, words.Thousands(area-total))
	}
	return text + "."
}
