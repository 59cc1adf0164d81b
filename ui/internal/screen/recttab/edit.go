package recttab

// This file handles the keys of Edit mode, which type and move clues and resize the board.

import (
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
)

// editRune types or moves a clue, or resizes the board.
func (t *Tab) editRune(r rune) {
	b := t.board()
	switch {
	case r >= '0' && r <= '9':
		t.typeDigit(int(r - '0'))
	case r == 'm' && t.drag == nil:
		t.pickUpClue()
		t.Repaint()
	case r == 'm':
		t.endDrag()
		t.Repaint()
	case r == '?':
		t.setClue(rectangula.AnyArea)
	case r == '+' || r == '=':
		t.resize(min(b.Rows()+1, grid.MaxSide), min(b.Cols()+1, grid.MaxSide))
	case r == '-' || r == '−':
		t.resize(max(b.Rows()-1, 1), max(b.Cols()-1, 1))
	}
}

// numberAtCursor returns the clue at the cursor, or 0 for a blank or a ?.
func (t *Tab) numberAtCursor() int { return max(t.board().At(t.cursor.Cell), 0) }

func (t *Tab) typeDigit(digit int) {
	area := digit
	if t.typing {
		area += 10 * t.numberAtCursor()
	}
	if area > rectangula.MaxClue {
		t.Host.Say(words.Bad, fmt.Sprintf("A clue cannot pass the limit of %s.", words.Thousands(rectangula.MaxClue)))
		return
	}
	t.setClue(area)
	t.typing = true
}

func (t *Tab) deleteDigit() {
	t.setClue(t.numberAtCursor() / 10)
	t.typing = true
}

func (t *Tab) setClue(area int) {
	t.cursor.Shown = true
	t.Do(t.withPartners(t.Game.Now().SetClue(t.cursor.Cell, area)))
}

// withPartners extends a move, which may be nil, so that the clues keep the symmetry that is chosen in Edit
// mode. A clue's partners are the cells that the symmetry maps it to.
func (t *Tab) withPartners(move *rectgame.Move) *rectgame.Move {
	return t.Game.Now().WithPartners(move, t.Game.Symmetry())
}

// pickUpClue starts to move the clue at the cursor by keyboard.
func (t *Tab) pickUpClue() {
	t.cursor.Show(t.board().Rows(), t.board().Cols())
	if cell := t.cursor.Cell; t.board().At(cell) != 0 {
		t.drag = &drag{from: cell, to: cell, movesClue: true, byKey: true}
	}
}

func (t *Tab) resize(rows, cols int) {
	before := len(t.board().Clues())
	if move := t.Game.Now().Resize(rows, cols); move != nil {
		t.Game.Do(*move)
	}
	if lost := before - len(t.board().Clues()); lost > 0 {
		t.Host.Say(words.Notice, words.CutOff(lost, "clue"))
	}
}
