package board

import (
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// Squares is the picture of a grid before an exercise, at the origin, and after it, to the right.
type Squares struct {
	Before, After grid.Grid
	Counts        [][]int     // written in the empty squares of After
	Lit           []grid.Cell // in both
	Scared        []grid.Cell // in Before
	Cursor        *grid.Cell
}

// countPaints are the colours of the counts from 1 up. The last is also for every higher count.
var countPaints = [...]canvas.Paint{canvas.Accent, canvas.Good, canvas.Bad, canvas.Ink}

// size returns the rows and columns of each grid.
func (s Squares) size() (rows, cols int) {
	if len(s.Before) == 0 {
		return 0, 0
	}
	return len(s.Before), len(s.Before[0])
}

// gap returns the distance between the two grids. The arrow and the titles grow with it.
func (s Squares) gap() float64 {
	_, cols := s.size()
	return max(1, float64(cols)/6)
}

// Room around the grids.
const (
	axisRoom    = 0.5 // above and to the left, for the numbers of the columns and rows
	squaresRoom = 0.7 // axisRoom, and a margin on the far side
	titleRoom   = 0.7 // above the numbers, in gaps
)

// Bounds implements [canvas.Picture].
func (s Squares) Bounds() canvas.Rect {
	one := gridRect(s.size())
	titles := titleRoom * s.gap()
	return canvas.Rect{
		X: -axisRoom,
		Y: -axisRoom - titles,
		W: 2*one.W + s.gap() + squaresRoom,
		H: one.H + squaresRoom + titles,
	}
}

// Scene implements [canvas.Picture].
func (s Squares) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	s.addGrid(&scene, "Before", s.Before)
	for row := range s.Before {
		scene.Add(axisNumber(view, row, canvas.Pt(-0.27, float64(row)+0.5)))
	}
	for _, cell := range s.Scared {
		addScaredBadge(&scene, cell)
	}
	if s.Cursor != nil {
		addCursor(&scene, CellRect(*s.Cursor))
	}

	after := canvas.Scene{View: view}
	s.addGrid(&after, "After", s.After)
	s.addCounts(&after)
	offset := canvas.Pt(gridRect(s.size()).W+s.gap(), 0)
	scene.Add(canvas.Group{Offset: offset, Shapes: after.Shapes})

	scene.Add(s.arrow())
	return scene
}

// addGrid draws one of the grids at the origin, under its title and the numbers of its columns.
func (s Squares) addGrid(scene *canvas.Scene, title string, g grid.Grid) {
	rows, cols := s.size()
	whole := gridRect(rows, cols)
	titleAt := canvas.Pt(whole.W/2, -axisRoom-titleRoom/2*s.gap())
	titleSize := legibleSize(scene.View, 0.3*s.gap())
	scene.Add(
		canvas.Box{Rect: whole, Fill: canvas.Paper},
		canvas.Text{At: titleAt, Text: title, Size: titleSize, Bold: true, Paint: canvas.Ink},
	)

	for _, cell := range s.Lit {
		scene.Add(canvas.Box{Rect: CellRect(cell), Fill: highlight})
	}
	addGridLines(scene, rows, cols)
	scene.Add(canvas.Box{Rect: whole, Stroke: pen(scene.View, canvas.Ink, 0.03)})
	for col := range cols {
		scene.Add(axisNumber(scene.View, col, canvas.Pt(float64(col)+0.5, -axisRoom/2)))
	}

	for row, squares := range g {
		for col, square := range squares {
			center := centerOf(grid.Cell{Row: row, Col: col})
			scene.Add(canvas.Group{Offset: center, Shapes: sprite(square)})
		}
	}
}

func axisNumber(view canvas.View, n int, at canvas.Point) canvas.Text {
	return canvas.Text{At: at, Text: strconv.Itoa(n), Size: legibleSize(view, 0.26), Paint: canvas.Muted}
}

// legibleSize enlarges a text that a small view would make hard to read, as far as the room beside the grids allows.
func legibleSize(view canvas.View, size float64) float64 {
	const pixels, largest = 11, 0.46
	return max(size, min(pixels*view.Pixel(), largest))
}

// addCounts writes each count in its square, except a negative one such as [grid.OnMine].
func (s Squares) addCounts(scene *canvas.Scene) {
	for row, counts := range s.Counts {
		for col, count := range counts {
			center := centerOf(grid.Cell{Row: row, Col: col})
			switch {
			case count == 0:
				scene.Add(canvas.Text{At: center, Text: "0", Size: 0.4, Paint: canvas.Muted})
			case count > 0:
				paint := countPaints[min(count, len(countPaints))-1]
				scene.Add(canvas.Text{At: center, Text: strconv.Itoa(count), Size: 0.55, Bold: true, Paint: paint})
			}
		}
	}
}

// addScaredBadge puts an exclamation mark in the top-right corner of a cell.
func addScaredBadge(scene *canvas.Scene, cell grid.Cell) {
	center := CellRect(cell).Min().Add(canvas.Pt(0.82, 0.2))
	scene.Add(
		canvas.Circle{Center: center, Radius: 0.15, Fill: canvas.Bad},
		canvas.Text{At: center, Text: "!", Size: 0.25, Bold: true, Paint: canvas.Paper},
	)
}

// arrow returns the arrowhead that points from one grid to the other.
func (s Squares) arrow() canvas.Polygon {
	const length, halfWidth = 0.33, 0.22 // in gaps
	before := gridRect(s.size())
	gap := s.gap()
	tip := canvas.Pt(before.W+0.68*gap, before.H/2)
	upper := tip.Sub(canvas.Pt(length, halfWidth).Mul(gap))
	lower := tip.Sub(canvas.Pt(length, -halfWidth).Mul(gap))
	return polygon(canvas.Muted, tip, upper, lower)
}
