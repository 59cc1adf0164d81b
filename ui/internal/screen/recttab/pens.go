package recttab

// This file draws walls and joins, with the mouse and the keyboard. A pen is what a click or a drag makes:
// rectangles, walls or joins.

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
)

// minEdgeScale is the smallest size of a cell, in pixels, at which people can aim at its edge rather than the
// cell itself.
const minEdgeScale = 16

// penNames are in the order of the pens.
var penNames = []string{"Rectangles", "Walls", "Joins"}

func (t *Tab) setPen(pen rectgame.Pen) {
	t.pen = pen
	t.pens.Set(int(pen))
	t.targets = rectangula.Position{}
	t.Changed()
}

// activePen returns the pen that the mouse draws with. While Shift is down, that is always the pen for joins.
func (t *Tab) activePen() rectgame.Pen {
	if t.View.Shifted() {
		return rectgame.JoinPen
	}
	return t.pen
}

// edgeAt returns the edge that a click would change, if any.
func (t *Tab) edgeAt(at canvas.Point) (rectangula.Edge, bool) {
	pen := t.activePen()
	tooSmall := pen == rectgame.RectPen && t.View.Shown().Scale < minEdgeScale
	if t.Game.Editing() || !t.Game.TakesMoves() || tooSmall {
		return rectangula.Edge{}, false
	}
	return t.Game.Now().EdgeAt(at, pen)
}

// beginStroke starts a stroke of walls or joins, if the press is near an edge or one of those pens is active.
func (t *Tab) beginStroke(at canvas.Point) {
	pen := t.activePen()
	if _, nearEdge := t.edgeAt(at); nearEdge || pen != rectgame.RectPen && !t.Game.Editing() {
		t.stroke = rectgame.NewStroke(t.Game.Now(), pen, at)
	}
}

// arm makes the next arrow key draw with pen, on the side of the cursor that the arrow points to.
func (t *Tab) arm(pen rectgame.Pen) {
	b := t.board()
	t.cursor.Show(b.Rows(), b.Cols())
	t.drag = nil
	t.armed = &pen

	var sides []rectangula.Edge
	for _, step := range []grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		if edge, _ := rectangula.EdgeBetween(t.cursor.Cell, t.cursor.Cell.Add(step)); b.HasEdge(edge) {
			sides = append(sides, edge)
		}
	}
	t.targets = pen.Marked(sides...)
}

func (t *Tab) disarm() {
	t.armed = nil
	t.targets = rectangula.Position{}
}

// writeOnSide adds or removes a wall or a join on one side of the cursor, with the pen that was armed. After a
// join the cursor moves to the joined cell, so that joins can be chained.
func (t *Tab) writeOnSide(step grid.Cell) {
	pen := *t.armed
	t.disarm()
	edge, _ := rectangula.EdgeBetween(t.cursor.Cell, t.cursor.Cell.Add(step))
	t.Do(t.Game.Now().Toggle(pen, edge))
	if pen == rectgame.JoinPen {
		t.moveCursor(step)
	}
}

// penRemark returns the prompt for the arrow key that must follow W or J, or "" if none is awaited.
func (t *Tab) penRemark() string {
	switch {
	case t.armed != nil && *t.armed == rectgame.JoinPen:
		return "Press an arrow for the cell to join."
	case t.armed != nil:
		return "Press an arrow for the side of the wall."
	}
	return ""
}
