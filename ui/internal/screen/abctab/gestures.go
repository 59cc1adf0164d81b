package abctab

// This file turns the mouse and the keyboard into letters.

import (
	"math"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/widget/control"
)

// withinBorder reports whether a cell is on the board or its border.
func withinBorder(cell grid.Cell) bool {
	_, onBorder := abcpath.BorderIndex(cell)
	return onBorder || abcgame.Inside(cell)
}

// Press implements [sceneview.Pointer].
func (t *Tab) Press(at canvas.Point, secondary bool) {
	cell := board.CellAt(at)
	if !t.Game.TakesMoves() || !withinBorder(cell) {
		return
	}
	s := t.Game.Now()
	i, onBorder := abcpath.BorderIndex(cell)
	switch {
	case t.Game.Editing():
		t.cursor = cell
		if !onBorder {
			t.pressPath(cell)
		}
	case onBorder:
		if letter := s.Clues.Border[i]; letter != 0 {
			t.write(letter)
		}
	case s.Letters.At(cell) != 0:
		t.cursor = cell
		t.trail = abcgame.NewTrail(s, cell, secondary)
	default:
		t.cursor = cell
		if secondary {
			t.Do(s.Clear(cell))
		}
	}
	t.Repaint()
}

// Drag implements [sceneview.Pointer]. The pointer must reach the middle of a cell to enter it, so that a
// diagonal drag does not also enter the cells whose corners it brushes.
func (t *Tab) Drag(to canvas.Point) {
	const middleRadius = 0.42
	cell := board.CellAt(to)
	offset := to.Sub(board.CellRect(cell).Center())
	switch {
	case !abcgame.Inside(cell) || math.Hypot(offset.X, offset.Y) > middleRadius:
		return
	case t.path.Path != nil:
		t.dragPath(cell)
	case t.trail != nil:
		t.dragTrail(cell)
	}
	t.Repaint()
}

func (t *Tab) dragTrail(cell grid.Cell) {
	passed := []grid.Cell{cell}
	if !t.trail.Contains(cell) {
		passed = viewport.CellsBetween(t.trail.End(), cell)
	}
	for _, next := range passed {
		t.trail.Enter(next)
	}
	t.moveCursor(t.trail.End())
}

// Release implements [sceneview.Pointer].
func (t *Tab) Release() {
	ended, path := t.trail, t.path
	t.trail, t.path = nil, pathDrag{}
	if path.hasMoved {
		t.drawPath(path.Path)
	}
	if ended != nil {
		t.Do(ended.Move())
	}
	t.Repaint()
}

// Hover implements [sceneview.Pointer].
func (t *Tab) Hover(at *canvas.Point) {
	before := t.pointedAt()
	t.hover = viewport.Cursor{}
	if at != nil {
		cell := board.CellAt(*at)
		t.hover = viewport.Cursor{Cell: cell, Shown: withinBorder(cell)}
	}
	if t.pointedAt() != before {
		t.Repaint()
	}
}

// moveCursor moves the cursor to a cell. It also forgets the mouse's position, so that the status line
// describes the cursor's cell.
func (t *Tab) moveCursor(cell grid.Cell) {
	t.cursor = cell
	t.hover = viewport.Cursor{}
}

// BoardKey implements [puzzletab.Board].
func (t *Tab) BoardKey(key fyne.KeyName) bool {
	step, isArrow := control.Arrow(key)
	used := true
	switch {
	case isArrow:
		if cell := t.cursor.Add(step); withinBorder(cell) {
			t.moveCursor(cell)
			t.View.Reveal(board.CellRect(cell))
		}
	case t.Game.Editing():
		used = t.editKey(key)
	default:
		used = t.playKey(key)
	}
	if used {
		t.Repaint()
	}
	return used
}

func (t *Tab) editKey(key fyne.KeyName) bool {
	if key == fyne.KeySpace && abcgame.Inside(t.cursor) {
		t.drawPath(t.Game.Now().PathThrough(t.cursor))
		return true
	}
	if !control.IsErase(key) {
		return false
	}
	if key == fyne.KeyBackspace {
		t.stepRoundBorder(-1)
	}
	t.Do(t.Game.Now().SetClue(t.cursor, 0))
	return true
}

func (t *Tab) playKey(key fyne.KeyName) bool {
	switch {
	case control.IsErase(key):
		t.Do(t.Game.Now().Clear(t.cursor))
	case key == fyne.KeySpace:
		t.setPencilling(!t.pencilling)
	case key == fyne.KeyF8:
		t.watchSearch()
	case key == fyne.KeyF10:
		t.pencilCandidates()
	default:
		return false
	}
	return true
}

// BoardRune implements [puzzletab.Board].
func (t *Tab) BoardRune(r rune) {
	letter, isLetter := abcpath.LetterOf(r)
	switch {
	case r == 'z' || r == 'Z':
		t.Host.Say(words.Bad, "There is no Z: the letters end at Y.")
	case isLetter && t.Game.Editing():
		t.Do(t.Game.Now().SetClue(t.cursor, letter))
		t.stepRoundBorder(1)
		t.Repaint()
	case isLetter:
		t.write(letter)
	}
}

func (t *Tab) write(letter abcpath.Letter) {
	s := t.Game.Now()
	switch {
	case !s.Writable(t.cursor):
		t.Host.Say(words.Plain, "Pick a free cell of the board first.")
	case t.pencilling:
		t.Do(s.TogglePencil(t.cursor, letter))
	default:
		t.Do(s.Write(t.cursor, letter))
	}
}

// stepRoundBorder moves the cursor one cell clockwise round the border, or anticlockwise if step is -1. It does
// nothing if the cursor is not on the border.
func (t *Tab) stepRoundBorder(step int) {
	if i, onBorder := abcpath.BorderIndex(t.cursor); onBorder {
		next := (i + step + abcpath.BorderCells) % abcpath.BorderCells
		t.moveCursor(abcpath.BorderCell(next))
	}
}
