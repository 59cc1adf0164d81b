package board

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/rectangula"
)

// A Drag is a rectangle that the player is dragging out, with what will happen when the button is released.
type Drag struct {
	Rect rectangula.Rect
	Kind DragKind
}

// A DragKind says what a drag does.
type DragKind int

// The kinds of drag.
const (
	DragDraws DragKind = iota
	DragErases
	DragSetsClue
)

// addTo draws the rectangle, with a tag that says what it would do on b.
func (d Drag) addTo(scene *canvas.Scene, b rectangula.Board) {
	text, paint := d.describe(b)
	area := RectOf(d.Rect)
	scene.Add(canvas.Box{Rect: area, Fill: paint.Fade(0.14), Stroke: heavyPen(scene.View, paint)})
	addTag(scene, tagPosition(area, scene.View), text, paint)
}

// describe returns the words and the colour of the drag's tag.
func (d Drag) describe(b rectangula.Board) (string, canvas.Paint) {
	r := d.Rect
	size := fmt.Sprintf("%d × %d = %d", r.Height, r.Width, r.Area())
	switch d.Kind {
	case DragErases:
		return "erase", canvas.Muted
	case DragSetsClue:
		return size, canvas.Accent
	}

	switch flaw := b.Judge(r); flaw {
	case rectangula.Sound:
		return size + ", fits", canvas.Good
	case rectangula.WrongArea:
		clue := b.CluesIn(r)[0]
		return fmt.Sprintf("%s, needs %d", size, clue.Area), canvas.Accent
	default:
		return size + ", " + FlawText(b, r, flaw), canvas.Accent
	}
}

// tagPosition returns the centre of a tag above an area, or below it if the view has no room above.
func tagPosition(area canvas.Rect, view canvas.View) canvas.Point {
	clearance := max(16*view.Pixel(), view.Area.H/42) // a little over half of a tag's height
	offset := clearance
	if clearance < 0.4 {
		offset = 0 // in cells this large, the tag fits on the line between two rows of clues
	}

	y := area.Y - offset
	if y-clearance < view.Area.Y {
		y = area.Max().Y + offset
	}
	return canvas.Pt(area.Center().X, y)
}
