package recttab

// This file turns the mouse and the keyboard into rectangles.

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
)

// A drag is a rectangle that is being drawn, with the mouse or the keyboard. A mouse drag can go from cell to
// cell, or from one corner of the grid lines to another.
type drag struct {
	from, to grid.Cell
	kind     board.DragKind
	moved    bool // it has covered more than one cell at some time, so it is not a click
	byKey    bool
	// movesClue is set if the drag moves a clue, in Edit mode, instead of drawing a rectangle.
	movesClue bool
	// corner is the corner of the grid lines at which the drag began, or nil if it began well inside a cell.
	corner *grid.Cell
	// spansCorners is set while the drag is being read as going from that corner to another.
	spansCorners bool
	pressed      grid.Cell
	// offBoard is set if the drag began just outside the board. It then counts only if it goes from corner to
	// corner.
	offBoard bool
}

func (d *drag) rect() rectangula.Rect { return rectangula.Span(d.from, d.to) }

func (d *drag) extend(cell grid.Cell) {
	d.to = cell
	if cell != d.from {
		d.moved = true
	}
}

// follow extends a mouse drag to the point to. cell is the cell of the board that is nearest to that point.
func (d *drag) follow(s rectgame.State, to canvas.Point, cell grid.Cell) {
	if d.corner != nil {
		d.from, d.to, d.spansCorners = s.SpanFrom(*d.corner, to)
	}
	if d.spansCorners {
		d.moved = true
		return
	}
	d.from = d.pressed
	d.extend(cell)
}

// move returns the move that the drag makes if it ends now, or nil if it makes none.
func (d *drag) move(s rectgame.State, editing bool) *rectgame.Move {
	switch {
	case d.offBoard && !d.spansCorners:
		return nil
	case d.kind == board.DragErases:
		return s.Erase(d.rect(), editing)
	case !d.moved && editing:
		return nil // a click only picks the cell
	case !d.moved:
		return s.Click(d.from)
	case d.to == d.from && !d.spansCorners:
		return nil // dragging back to the start cancels the drag
	case editing:
		return s.DrawWithClue(d.rect(), d.from)
	}
	return s.Draw(d.rect())
}

// beginDrag starts a rectangle of one cell, the one that was pressed.
func (t *Tab) beginDrag(start drag, erases bool) {
	start.from = start.pressed
	start.to = start.pressed
	t.drag = &start
	switch {
	case erases:
		t.drag.kind = board.DragErases
	case t.Game.Editing():
		t.drag.kind = board.DragSetsClue
	}
}

// dragMove returns what ending the drag would do, or nil.
func (t *Tab) dragMove() *rectgame.Move {
	s := t.Game.Now()
	if t.drag.movesClue {
		return s.MoveClue(t.drag.from, t.drag.to, t.Game.Symmetry())
	}
	return t.withPartners(t.drag.move(s, t.Game.Editing()))
}

func (t *Tab) endDrag() {
	move := t.dragMove()
	if t.drag.movesClue {
		t.cursor.Cell = t.drag.to
	}
	t.drag = nil
	t.stroke = nil
	t.Do(move)
}

// Press implements [sceneview.Pointer]. A press near a grid line could begin either a stroke of walls or a
// rectangle, so it starts both. The stroke is abandoned if the pointer's path does not suit it.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	corner := t.cornerAt(at)
	cell := viewport.ClampCell(board.CellAt(at), t.board().Rows(), t.board().Cols())
	offBoard := cell != board.CellAt(at)
	if !t.Game.TakesMoves() || offBoard && corner == nil {
		return
	}
	t.cursor = viewport.Cursor{Cell: cell, Shown: t.Game.Editing()}
	t.typing = false
	t.disarm()
	start := drag{pressed: cell, corner: corner, offBoard: offBoard}
	switch {
	case secondary:
		t.beginDrag(start, true)
	case t.setter.Tool() == rectgame.FillTool && t.board().At(cell) <= 0:
		t.brush = rectgame.NewBrush(t.Game.Now(), cell)
	case t.Game.Editing() && t.board().At(cell) != 0 && !t.View.Shifted() && corner == nil:
		t.drag = &drag{from: cell, to: cell, pressed: cell, movesClue: true}
	default:
		t.beginDrag(start, false)
		t.beginStroke(at)
	}
	t.Repaint()
}

// cornerAt returns the corner of the grid lines that a press is aimed at, or nil. It is always nil if the cells
// are too small to aim at a corner, or while a pattern is being filled.
func (t *Tab) cornerAt(at canvas.Point) *grid.Cell {
	corner, found := t.Game.Now().CornerAt(at)
	if !found || t.View.Shown().Scale < minEdgeScale || t.setter.Tool() == rectgame.FillTool {
		return nil
	}
	return &corner
}

// Drag implements [sceneview.Pointer].
func (t *Tab) Drag(to canvas.Point) {
	cell := viewport.ClampCell(board.CellAt(to), t.board().Rows(), t.board().Cols())
	if t.stroke != nil {
		if goesOn := t.stroke.Extend(to); goesOn {
			t.guide = viewport.Cursor{Cell: cell, Shown: true}
			t.Repaint()
			return
		}
		t.stroke = nil
	}
	switch {
	case t.brush != nil:
		t.brush.Extend(cell)
		t.cursor.Cell = cell
	case t.drag != nil:
		t.drag.follow(t.Game.Now(), to, cell)
	default:
		return
	}
	t.guide = viewport.Cursor{Cell: cell, Shown: true}
	t.View.Reveal(board.CellRect(cell)) // a drag past the edge pans a zoomed board
	t.Repaint()
}

// Release implements [sceneview.Pointer].
func (t *Tab) Release() {
	switch {
	case t.stroke != nil:
		move := t.stroke.Move()
		t.stroke = nil
		t.drag = nil
		t.Do(move)
	case t.brush != nil:
		move := t.withPartners(t.brush.Move())
		t.brush = nil
		t.Do(move)
	case t.drag != nil:
		t.endDrag()
	}
	t.Repaint()
}

// Hover implements [sceneview.Pointer].
func (t *Tab) Hover(at *canvas.Point) {
	guide := viewport.CursorUnder(at, t.board().Rows(), t.board().Cols())
	var targets rectangula.Position
	if at != nil {
		if edge, found := t.edgeAt(*at); found {
			targets = t.activePen().Marked(edge)
		}
	}
	sameTargets := slices.Equal(targets.Walls, t.targets.Walls) && slices.Equal(targets.Joins, t.targets.Joins)
	if guide != t.guide || !sameTargets && t.armed == nil {
		t.guide = guide
		t.armed = nil
		t.targets = targets
		t.Repaint()
	}
}

// BoardKey implements [puzzletab.Board]. It moves the cursor, and draws and erases with it.
func (t *Tab) BoardKey(key fyne.KeyName) bool {
	step, isArrow := control.Arrow(key)
	switch {
	case isArrow && t.armed != nil:
		t.writeOnSide(step)
	case isArrow:
		t.moveCursor(step)
	case key == fyne.KeyEscape && t.armed != nil:
		t.disarm()
	case control.IsPress(key) && t.drag != nil:
		t.endDrag()
	case control.IsEnter(key) && t.typing:
		t.typing = false
	case control.IsPress(key):
		t.disarm()
		t.cursor.Show(t.board().Rows(), t.board().Cols())
		t.beginDrag(drag{pressed: t.cursor.Cell, byKey: true}, false)
	case key == fyne.KeyEscape && t.drag != nil:
		t.drag = nil
		t.stroke = nil
	case key == fyne.KeyEscape && t.setter.Tool() != rectgame.NoTool:
		t.setter.Open(rectgame.NoTool)
	case key == fyne.KeyBackspace && t.Game.Editing() && t.drag == nil:
		t.deleteDigit()
	case control.IsErase(key):
		t.eraseAtCursor()
	default:
		return false
	}
	t.Repaint()
	return true
}

// BoardRune implements [puzzletab.Board].
func (t *Tab) BoardRune(r rune) {
	if t.Game.Editing() {
		t.editRune(unicode.ToLower(r))
	} else {
		t.playRune(unicode.ToLower(r))
	}
}

// playRune handles the keys for pens. W and J choose a pen for the next arrow key only, and P changes the
// mouse's pen.
func (t *Tab) playRune(r rune) {
	switch r {
	case 'w':
		t.arm(rectgame.WallPen)
	case 'j':
		t.arm(rectgame.JoinPen)
	case 'p':
		t.setPen((t.pen + 1) % rectgame.Pen(len(penNames)))
	default:
		return
	}
	t.Repaint()
}

func (t *Tab) moveCursor(step grid.Cell) {
	t.cursor.Move(step, t.board().Rows(), t.board().Cols())
	t.guide = t.cursor
	t.disarm()
	t.typing = false
	t.View.Reveal(board.CellRect(t.cursor.Cell).Inset(-1))
	if t.drag != nil {
		t.drag.extend(t.cursor.Cell)
	}
}

// eraseAtCursor erases what the cursor touches, or the rectangle that it is drawing.
func (t *Tab) eraseAtCursor() {
	area := rectangula.Span(t.cursor.Cell, t.cursor.Cell)
	if t.drag != nil {
		area = t.drag.rect()
		t.drag = nil
	}
	if t.cursor.Shown {
		t.Do(t.withPartners(t.Game.Now().Erase(area, t.Game.Editing())))
	}
}
