package board

import (
	"fmt"
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// Rectangula is the picture of a Rectangula board with the rectangles drawn on it.
type Rectangula struct {
	Board rectangula.Board
	Rects []rectangula.Rect // on the board and not overlapping
	// ShowFlaws marks the rectangles that break a rule, and names the rule.
	ShowFlaws bool
	Won       bool
	Marks     []Mark
	// Drag is a rectangle being dragged out, shown with its size.
	Drag *Drag
	// Guide is a cell whose row and column are faintly lit.
	Guide  *grid.Cell
	Cursor *grid.Cell
}

// A Drag is a rectangle under way, and what letting go of it will do.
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

// A Mark points something out on a board.
type Mark struct {
	Rect rectangula.Rect
	Kind MarkKind
}

// A MarkKind says what a mark means. Each has its own shape as well as its own colour.
type MarkKind int

// The kinds of mark.
const (
	MarkClue        MarkKind = iota // a ring: the clue to think about
	MarkCells                       // a wash: the cells to think about
	MarkPossible                    // a thin outline: a placement that remains
	MarkAlternative                 // a dotted outline: a placement in another solution
	MarkRuledOut                    // a crossed outline: a placement that cannot be
	MarkChosen                      // a heavy outline: the placement to draw
	MarkFault                       // a heavy crossed outline: what is wrong
)

// CellMark returns a mark on one cell.
func CellMark(cell grid.Cell, kind MarkKind) Mark { return Mark{rectangula.Span(cell, cell), kind} }

// RectOf returns the area of a rectangle of cells.
func RectOf(r rectangula.Rect) canvas.Rect {
	return canvas.Rect{X: float64(r.Col), Y: float64(r.Row), W: float64(r.Width), H: float64(r.Height)}
}

// Bounds implements [canvas.Picture].
func (p Rectangula) Bounds() canvas.Rect { return gridRect(p.Board.Rows(), p.Board.Cols()).Inset(-0.2) }

// Scene implements [canvas.Picture].
func (p Rectangula) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	whole := gridRect(p.Board.Rows(), p.Board.Cols())
	flaws := make([]rectangula.Flaw, len(p.Rects))
	scene.Add(canvas.Box{Rect: whole, Fill: canvas.Paper})
	for i, tint := range tintsFor(p.Board, p.Rects) {
		if area := RectOf(p.Rects[i]); area.Overlaps(view.Area) {
			fill := canvas.Tint(tint)
			if p.ShowFlaws {
				flaws[i] = p.Board.Judge(p.Rects[i])
			}
			if flaws[i] != rectangula.Sound {
				fill = canvas.Bad.Fade(0.16)
			}
			scene.Add(canvas.Box{Rect: area, Fill: fill})
		}
	}
	if g := p.Guide; g != nil && g.In(p.Board.Rows(), p.Board.Cols()) {
		scene.Add(
			canvas.Box{Rect: canvas.Rect{Y: float64(g.Row), W: whole.W, H: 1}, Fill: canvas.Accent.Fade(0.07)},
			canvas.Box{Rect: canvas.Rect{X: float64(g.Col), W: 1, H: whole.H}, Fill: canvas.Accent.Fade(0.07)})
	}
	addGridLines(&scene, p.Board.Rows(), p.Board.Cols())
	for _, r := range p.Rects {
		if RectOf(r).Overlaps(view.Area) {
			scene.Add(canvas.Box{Rect: RectOf(r), Stroke: pen(view, canvas.Ink, 0.045)})
		}
	}
	scene.Add(canvas.Box{Rect: whole, Stroke: borderPen(view, 0.06, p.Won)})
	for _, mark := range p.Marks {
		addMark(&scene, mark)
	}
	p.addClues(&scene)
	for i, flaw := range flaws {
		if flaw != rectangula.Sound {
			p.addFlaw(&scene, p.Rects[i], flaw)
		}
	}
	if p.Cursor != nil {
		addCursor(&scene, CellRect(*p.Cursor))
	}
	p.addDrag(&scene)
	return scene
}

func (p Rectangula) addClues(scene *canvas.Scene) {
	view := scene.View
	first, end := visibleCells(view, p.Board.Rows(), p.Board.Cols())
	size := 0.52
	if view.Scale < 22 {
		size = 0.72 // small cells need all the room that they have
	}
	for _, clue := range p.Board.CluesIn(rectangula.Rect{Row: first.Row, Col: first.Col, Width: end.Col - first.Col, Height: end.Row - first.Row}) {
		if view.Scale < 5 {
			scene.Add(canvas.Circle{Center: centerOf(clue.Cell), Radius: 0.3, Fill: canvas.Ink})
		} else {
			scene.Add(canvas.Text{At: centerOf(clue.Cell), Text: clue.Label(), Size: size, Bold: view.Scale >= 12, Paint: canvas.Ink, MaxWidth: 0.84})
		}
	}
}

// addFlaw outlines a wrong rectangle and says along its bottom edge what is wrong.
func (p Rectangula) addFlaw(scene *canvas.Scene, r rectangula.Rect, flaw rectangula.Flaw) {
	area, view := RectOf(r), scene.View
	scene.Add(canvas.Box{Rect: area, Stroke: canvas.Stroke{Paint: canvas.Bad, Width: max(0.07, 2*view.Pixel())}})
	if view.Scale < 24 {
		addCross(scene, area.Max().Sub(canvas.Pt(0.3, 0.3)), 0.15, pen(view, canvas.Bad, 0.08))
		return
	}
	size := max(0.17, 10*view.Pixel())
	strip := canvas.Rect{X: area.X, Y: area.Y + area.H - 1.3*size, W: area.W, H: 1.3 * size}
	scene.Add(
		canvas.Box{Rect: strip, Fill: canvas.Bad},
		canvas.Text{At: strip.Center(), Text: FlawText(p.Board, r, flaw), Size: size, Bold: true, Paint: canvas.Paper, MaxWidth: area.W - 0.06})
}

// FlawText says in a few words which rule r breaks on b.
func FlawText(b rectangula.Board, r rectangula.Rect, flaw rectangula.Flaw) string {
	switch clues := b.CluesIn(r); flaw {
	case rectangula.ManyClues:
		return fmt.Sprintf("%d clues", len(clues))
	case rectangula.WrongArea:
		return fmt.Sprintf("area %d, not %d", r.Area(), clues[0].Area)
	}
	return flaw.String()
}

func (p Rectangula) addDrag(scene *canvas.Scene) {
	if p.Drag == nil {
		return
	}
	r, paint := p.Drag.Rect, canvas.Accent
	text := fmt.Sprintf("%d × %d = %d", r.Width, r.Height, r.Area())
	switch flaw := p.Board.Judge(r); {
	case p.Drag.Kind == DragErases:
		text, paint = "erase", canvas.Muted
	case p.Drag.Kind == DragSetsClue:
	case flaw == rectangula.Sound:
		text, paint = text+", fits", canvas.Good
	case flaw == rectangula.WrongArea:
		text += fmt.Sprintf(", needs %d", p.Board.CluesIn(r)[0].Area)
	default:
		text += ", " + FlawText(p.Board, r, flaw)
	}
	area, view := RectOf(r), scene.View
	scene.Add(canvas.Box{Rect: area, Fill: paint.Fade(0.14), Stroke: canvas.Stroke{Paint: paint, Width: max(0.07, 2*view.Pixel())}})
	gap := max(16*view.Pixel(), view.Area.H/42)
	away := gap
	if gap < 0.4 {
		away = 0 // in cells this large, the tag fits on the line between two rows of clues
	}
	y := area.Y - away
	if y-gap < view.Area.Y {
		y = area.Y + area.H + away
	}
	addTag(scene, canvas.Pt(area.Center().X, y), text, paint, 1)
}

func addMark(scene *canvas.Scene, mark Mark) {
	area, view := RectOf(mark.Rect), scene.View
	heavy := max(0.07, 2*view.Pixel())
	switch mark.Kind {
	case MarkClue:
		scene.Add(canvas.Circle{Center: area.Center(), Radius: 0.42, Fill: canvas.Notice.Fade(0.3), Stroke: canvas.Stroke{Paint: canvas.Notice, Width: heavy}})
	case MarkCells:
		scene.Add(canvas.Box{Rect: area, Fill: canvas.Notice.Fade(0.33), Stroke: pen(view, canvas.Notice, 0.03)})
	case MarkPossible:
		scene.Add(canvas.Box{Rect: area.Inset(0.1), Radius: 0.16, Fill: canvas.Accent.Fade(0.08), Stroke: pen(view, canvas.Accent, 0.035)})
	case MarkAlternative:
		addDots(scene, area.Inset(0.2), canvas.Notice)
	case MarkChosen:
		scene.Add(canvas.Box{Rect: area.Inset(0.07), Radius: 0.12, Fill: canvas.Good.Fade(0.18), Stroke: canvas.Stroke{Paint: canvas.Good, Width: heavy}})
	case MarkRuledOut:
		scene.Add(canvas.Box{Rect: area.Inset(0.17), Radius: 0.1, Stroke: pen(view, canvas.Bad, 0.03)})
		addCornerCross(scene, area.Inset(0.17))
	case MarkFault:
		scene.Add(canvas.Box{Rect: area.Inset(0.07), Radius: 0.2, Fill: canvas.Bad.Fade(0.18), Stroke: canvas.Stroke{Paint: canvas.Bad, Width: heavy}})
		addCornerCross(scene, area.Inset(0.14))
	}
}

// addDots outlines an area with dots.
func addDots(scene *canvas.Scene, area canvas.Rect, paint canvas.Paint) {
	radius := max(0.035, scene.View.Pixel())
	corners := [...]canvas.Point{area.Min(), canvas.Pt(area.Max().X, area.Y), area.Max(), canvas.Pt(area.X, area.Max().Y)}
	for i, from := range corners {
		side := corners[(i+1)%4].Sub(from)
		dots := math.Ceil(math.Abs(side.X+side.Y) / (4 * radius))
		for dot := 0.0; dot < dots && area.Overlaps(scene.View.Area); dot++ {
			scene.Add(canvas.Circle{Center: from.Add(side.Mul(dot / dots)), Radius: radius, Fill: paint})
		}
	}
}

func addCornerCross(scene *canvas.Scene, area canvas.Rect) {
	corner := canvas.Pt(area.X+area.W, area.Y)
	scene.Add(canvas.Circle{Center: corner, Radius: 0.14, Fill: canvas.Bad})
	addCross(scene, corner, 0.055, pen(scene.View, canvas.Paper, 0.035))
}
