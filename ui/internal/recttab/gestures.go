package recttab

// This file turns the mouse and the keyboard into rectangles.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
)

// A drag is a rectangle under way, by mouse or by keyboard.
type drag struct {
	from, to grid.Cell
	kind     board.DragKind
	moved    bool // it has been more than one cell
	byKey    bool
}

func (d *drag) rect() rectangula.Rect { return rectangula.Span(d.from, d.to) }

func (t *Tab) begin(cell grid.Cell, erases bool) {
	t.drag = &drag{from: cell, to: cell}
	if erases {
		t.drag.kind = board.DragErases
	} else if t.Editing() {
		t.drag.kind = board.DragSetsClue
	}
}

func (t *Tab) extend(cell grid.Cell) {
	t.drag.to, t.drag.moved = cell, t.drag.moved || cell != t.drag.from
}

// finish turns the drag into a move, if it amounts to one.
func (t *Tab) finish() {
	d, state := t.drag, t.Now()
	t.drag = nil
	r := d.rect()
	switch under, onRect := state.rectAt(d.from); {
	case d.kind == board.DragErases:
		t.erase(r)
	case d.moved && r.Area() == 1:
		// Dragged back to where it began: the player has thought better of it.
	case d.kind == board.DragSetsClue:
		if d.moved {
			t.dropClue(r, d.from)
		}
	case !d.moved && onRect:
		t.Do(Move{Erase: &under})
	case !d.moved && state.Board.Judge(r) != rectangula.Sound:
		// A stray click draws nothing, though one on a 1 or a ? does.
	case r != under:
		t.Do(Move{Draw: &r})
	}
	t.Repaint()
}

// erase removes the rectangles that an area touches, and in Edit mode the clues in it too.
func (t *Tab) erase(area rectangula.Rect) {
	move := Move{Erase: &area}
	if t.Editing() {
		move.Clues = blanking(t.Now().Board.CluesIn(area))
	}
	if len(move.Clues) > 0 || slices.ContainsFunc(t.Now().Rects, area.Overlaps) {
		t.Do(move)
	}
}

// Press implements sceneview.Pointer.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	if b, cell := t.Now().Board, board.CellAt(at); cell.In(b.Rows(), b.Cols()) && t.Accepting() {
		t.cursor, t.typing = sceneview.Cursor{Cell: cell, Shown: t.Editing()}, false
		t.begin(cell, secondary)
		t.Repaint()
	}
}

// Drag implements sceneview.Pointer.
func (t *Tab) Drag(to canvas.Point) {
	b := t.Now().Board
	if cell := sceneview.Clamp(board.CellAt(to), b.Rows(), b.Cols()); t.drag != nil && cell != t.drag.to {
		t.extend(cell)
		t.guide = &cell
		t.View.Reveal(board.CellRect(cell)) // a drag past the edge pans a zoomed board
		t.Repaint()
	}
}

// Release implements sceneview.Pointer.
func (t *Tab) Release() {
	if t.drag != nil {
		t.finish()
	}
}

// Hover implements sceneview.Pointer.
func (t *Tab) Hover(at *canvas.Point) {
	if sceneview.Track(&t.guide, at, t.Now().Board.Rows(), t.Now().Board.Cols()) {
		t.Repaint()
	}
}

// BoardKey implements puzzletab.Board. It moves the cursor, and draws and erases with it.
func (t *Tab) BoardKey(key fyne.KeyName) bool {
	b := t.Now().Board
	switch step, isArrow := sceneview.Arrow(key); {
	case isArrow:
		t.cursor.Move(step, b.Rows(), b.Cols())
		t.typing, t.guide = false, t.cursor.Visible()
		t.View.Reveal(board.CellRect(t.cursor.Cell).Inset(-1))
		if t.drag != nil {
			t.extend(t.cursor.Cell)
		}
	case (key == fyne.KeySpace || control.IsEnter(key)) && t.drag != nil:
		t.finish()
	case control.IsEnter(key) && t.typing:
		t.typing = false
	case key == fyne.KeySpace || control.IsEnter(key):
		t.cursor.Move(grid.Cell{}, b.Rows(), b.Cols())
		t.begin(t.cursor.Cell, false)
		t.drag.byKey = true
	case key == fyne.KeyEscape && t.drag != nil:
		t.drag = nil
	case key == fyne.KeyBackspace && t.Editing() && t.drag == nil:
		t.dropDigit()
	case key == fyne.KeyDelete || key == fyne.KeyBackspace:
		area := rectangula.Span(t.cursor.Cell, t.cursor.Cell)
		if t.drag != nil {
			area = t.drag.rect()
		}
		if t.drag = nil; t.cursor.Shown {
			t.erase(area)
		}
	default:
		return false
	}
	t.Repaint()
	return true
}
