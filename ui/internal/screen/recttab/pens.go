package recttab

// This file is walls and joins, by mouse and by keyboard.

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
)

// minEdgeScale is the side of a cell, in pixels, under which nobody can aim at an edge and not the cell.
const minEdgeScale = 16

// penNames are in the order of the pens.
var penNames = []string{"Rectangles", "Walls", "Joins"}

func (t *Tab) setPen(pen rectgame.Pen) {
	t.pen = pen
	t.pens.Set(int(pen))
	t.targets = rectangula.Position{}
	t.Changed()
}

// activePen returns the pen that the mouse has now. Shift always joins.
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

// beginStroke starts walls or joins if a press may be meant for them.
func (t *Tab) beginStroke(at canvas.Point) {
	pen := t.activePen()
	if _, nearEdge := t.edgeAt(at); nearEdge || pen != rectgame.RectPen && !t.Game.Editing() {
		t.stroke = rectgame.NewStroke(t.Game.Now(), pen, at)
	}
}

// arm makes the next arrow key write on that side of the cursor.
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

// writeOnSide makes or removes a wall or a join. A join takes the cursor along, ready for the next.
func (t *Tab) writeOnSide(step grid.Cell) {
	pen := *t.armed
	t.disarm()
	edge, _ := rectangula.EdgeBetween(t.cursor.Cell, t.cursor.Cell.Add(step))
	t.Do(t.Game.Now().Toggle(pen, edge))
	if pen == rectgame.JoinPen {
		t.moveCursor(step)
	}
}

// penRemark says what a pen that waits for a key needs, or returns "".
func (t *Tab) penRemark() string {
	switch {
	case t.armed != nil && *t.armed == rectgame.JoinPen:
		return "Press an arrow for the cell to join."
	case t.armed != nil:
		return "Press an arrow for the side of the wall."
	}
	return ""
}
