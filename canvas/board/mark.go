package board

import (
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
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
	MarkClue        MarkKind = iota // a ring: the clue to look at
	MarkCells                       // a translucent fill: the cells to look at
	MarkPossible                    // a thin outline: a placement that remains
	MarkAlternative                 // a dotted outline: a placement in another solution
	MarkRuledOut                    // a crossed outline: a placement that cannot be
	MarkChosen                      // a heavy outline: the placement to draw
	MarkFault                       // a heavy crossed outline: what is wrong
	MarkSupposed                    // a heavy dashed outline: a placement that is tried
	MarkForced                      // a numbered outline: what follows from that, counted in the order of the marks
	MarkOpen                        // a flat shade: cells whose rectangles are not settled
)

// CellMark returns a mark on one cell.
func CellMark(cell grid.Cell, kind MarkKind) Mark {
	return Mark{Rect: rectangula.Span(cell, cell), Kind: kind}
}

// paint returns the colour of a kind of mark, on any puzzle.
func (k MarkKind) paint() canvas.Paint {
	switch k {
	case MarkPossible, MarkForced:
		return canvas.Accent
	case MarkChosen:
		return canvas.Good
	case MarkRuledOut, MarkFault:
		return canvas.Bad
	}
	return canvas.Notice
}

// ringRadius keeps the ring round a clue inside the outlines of that clue's placements.
const ringRadius = 0.32

// addTo draws the mark. Outlines are inset by different amounts, so that several can share a rectangle.
func (m Mark) addTo(scene *canvas.Scene) {
	area := RectOf(m.Rect)
	view := scene.View
	paint := m.Kind.paint()
	heavy := heavyPen(view, paint)

	switch m.Kind {
	case MarkClue:
		ring := canvas.Stroke{Paint: paint, Width: max(0.04, 2*view.Pixel())}
		scene.Add(canvas.Circle{Center: area.Center(), Radius: ringRadius, Fill: paint.Fade(0.3), Stroke: ring})
	case MarkCells:
		scene.Add(canvas.Box{Rect: area, Fill: paint.Fade(0.33), Stroke: pen(view, paint, 0.03)})
	case MarkOpen:
		scene.Add(canvas.Box{Rect: area, Fill: paint.Fade(0.17)})
	case MarkSupposed:
		scene.Add(canvas.Box{Rect: area.Inset(0.08), Fill: paint.Fade(0.2)})
		addDashedOutline(scene, area.Inset(0.08), heavy)
	case MarkPossible, MarkForced:
		thin := pen(view, paint, 0.035)
		scene.Add(canvas.Box{Rect: area.Inset(0.065), Radius: 0.16, Fill: paint.Fade(0.08), Stroke: thin})
	case MarkAlternative:
		addDottedOutline(scene, area.Inset(0.2), paint)
	case MarkRuledOut:
		outline := area.Inset(0.115)
		scene.Add(canvas.Box{Rect: outline, Radius: 0.1, Stroke: pen(view, paint, 0.03)})
		addCornerCross(scene, outline)
	case MarkChosen:
		scene.Add(canvas.Box{Rect: area.Inset(0.07), Radius: 0.12, Fill: paint.Fade(0.18), Stroke: heavy})
	case MarkFault:
		scene.Add(canvas.Box{Rect: area.Inset(0.07), Radius: 0.2, Fill: paint.Fade(0.18), Stroke: heavy})
		addCornerCross(scene, area.Inset(0.14))
	}
}

// addNumbers numbers the forced marks, each in its top left corner, beside any number that is there.
func addNumbers(scene *canvas.Scene, marks []Mark) {
	radius := max(0.19, 8*scene.View.Pixel())
	taken := map[canvas.Point]int{}
	number := 0
	for _, mark := range marks {
		if mark.Kind != MarkForced {
			continue
		}
		number++
		corner := RectOf(mark.Rect).Min()
		at := corner.Add(canvas.Pt(0.18+2*radius*float64(taken[corner]), 0.18))
		taken[corner]++
		scene.Add(
			canvas.Circle{Center: at, Radius: radius, Fill: canvas.Accent},
			canvas.Text{
				At:       at,
				Text:     strconv.Itoa(number),
				Size:     1.4 * radius,
				Bold:     true,
				Paint:    canvas.Paper,
				MaxWidth: 1.7 * radius,
			})
	}
}

func addDashedOutline(scene *canvas.Scene, area canvas.Rect, stroke canvas.Stroke) {
	if !area.Overlaps(scene.View.Area) {
		return
	}
	low, high := area.Min(), area.Max()
	corners := [...]canvas.Point{low, canvas.Pt(high.X, low.Y), high, canvas.Pt(low.X, high.Y)}
	for i, from := range corners {
		addDashes(scene, from, corners[(i+1)%len(corners)], stroke)
	}
}

// addDashes draws a level or upright line in dashes. Lines along whole cells have theirs in the same places.
func addDashes(scene *canvas.Scene, from, to canvas.Point, stroke canvas.Stroke) {
	const minFineScale = 30
	perCell := 3.0
	if scene.View.Scale < minFineScale {
		perCell = 2
	}
	side := to.Sub(from)
	dashes := math.Ceil(math.Hypot(side.X, side.Y)*perCell - 1e-9)
	at := func(n float64) canvas.Point { return from.Add(side.Mul(n / dashes)) }
	for n := 0.0; n < dashes; n++ {
		scene.Add(canvas.Rule{From: at(n + 0.28), To: at(n + 0.72), Stroke: stroke})
	}
}

func addDottedOutline(scene *canvas.Scene, area canvas.Rect, paint canvas.Paint) {
	if !area.Overlaps(scene.View.Area) {
		return
	}
	radius := max(0.035, scene.View.Pixel())
	spacing := 4 * radius

	low, high := area.Min(), area.Max()
	corners := [...]canvas.Point{low, canvas.Pt(high.X, low.Y), high, canvas.Pt(low.X, high.Y)}
	for i, from := range corners {
		side := corners[(i+1)%len(corners)].Sub(from)
		dots := math.Ceil(math.Hypot(side.X, side.Y) / spacing)
		for n := 0.0; n < dots; n++ {
			scene.Add(canvas.Circle{Center: from.Add(side.Mul(n / dots)), Radius: radius, Fill: paint})
		}
	}
}
