package board

import (
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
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

var countPaints = [...]canvas.Paint{canvas.Accent, canvas.Good, canvas.Bad, canvas.Ink}

func (s Squares) size() canvas.Rect { return gridRect(len(s.Before), len(s.Before[0])) }

func (s Squares) gap() float64 { return max(1, s.size().W/6) }

// Bounds implements [canvas.Picture].
func (s Squares) Bounds() canvas.Rect {
	return canvas.Rect{X: -0.5, Y: -0.5 - 0.7*s.gap(), W: 2*s.size().W + s.gap() + 0.7, H: s.size().H + 0.7 + 0.7*s.gap()}
}

// Scene implements [canvas.Picture].
func (s Squares) Scene(view canvas.View) canvas.Scene {
	size, gap := s.size(), s.gap()
	scene, after := canvas.Scene{View: view, Background: canvas.Backdrop}, canvas.Scene{View: view}
	s.addGrid(&scene, "Before", s.Before)
	s.addGrid(&after, "After", s.After)
	for y, row := range s.Counts {
		for x, count := range row {
			if count > 0 {
				after.Add(canvas.Text{At: centerOf(grid.Cell{Row: y, Col: x}), Text: strconv.Itoa(count), Size: 0.55, Bold: true, Paint: countPaints[min(count, len(countPaints))-1]})
			} else if count == 0 {
				after.Add(canvas.Text{At: centerOf(grid.Cell{Row: y, Col: x}), Text: "0", Size: 0.4, Paint: canvas.Muted})
			}
		}
	}
	for y := range s.Before {
		scene.Add(canvas.Text{At: canvas.Pt(-0.27, float64(y)+0.5), Text: strconv.Itoa(y), Size: 0.26, Paint: canvas.Muted})
	}
	for _, cell := range s.Scared {
		corner := CellRect(cell).Min().Add(canvas.Pt(0.82, 0.2))
		scene.Add(canvas.Circle{Center: corner, Radius: 0.15, Fill: canvas.Bad}, canvas.Text{At: corner, Text: "!", Size: 0.25, Bold: true, Paint: canvas.Paper})
	}
	if s.Cursor != nil {
		addCursor(&scene, CellRect(*s.Cursor))
	}
	tip := canvas.Pt(size.W+0.68*gap, size.H/2)
	scene.Add(canvas.Group{Offset: canvas.Pt(size.W+gap, 0), Shapes: after.Shapes},
		canvas.Polygon{Points: []canvas.Point{tip, tip.Sub(canvas.Pt(0.33, 0.22).Mul(gap)), tip.Sub(canvas.Pt(0.33, -0.22).Mul(gap))}, Fill: canvas.Muted})
	return scene
}

func (s Squares) addGrid(scene *canvas.Scene, title string, g grid.Grid) {
	size := s.size()
	scene.Add(canvas.Box{Rect: size, Fill: canvas.Paper},
		canvas.Text{At: canvas.Pt(size.W/2, -0.5-0.35*s.gap()), Text: title, Size: 0.36 * s.gap(), Bold: true, Paint: canvas.Ink})
	for _, cell := range s.Lit {
		scene.Add(canvas.Box{Rect: CellRect(cell), Fill: canvas.Accent.Fade(0.14)})
	}
	addGridLines(scene, int(size.H), int(size.W))
	scene.Add(canvas.Box{Rect: size, Stroke: pen(scene.View, canvas.Ink, 0.03)})
	for x := range int(size.W) {
		scene.Add(canvas.Text{At: canvas.Pt(float64(x)+0.5, -0.25), Text: strconv.Itoa(x), Size: 0.26, Paint: canvas.Muted})
	}
	for y, row := range g {
		for x, square := range row {
			scene.Add(canvas.Group{Offset: centerOf(grid.Cell{Row: y, Col: x}), Shapes: sprite(square)})
		}
	}
}

// sprite returns the little picture of a square, around the origin.
func sprite(square grid.Square) []canvas.Shape {
	dot := func(x, y, radius float64, paint canvas.Paint) canvas.Shape {
		return canvas.Circle{Center: canvas.Pt(x, y), Radius: radius, Fill: paint}
	}
	stick := func(paint canvas.Paint, points ...canvas.Point) canvas.Shape {
		return canvas.Line{Points: points, Stroke: canvas.Stroke{Paint: paint, Width: 0.075}}
	}
	person := func(paint canvas.Paint, hands float64) []canvas.Shape {
		return []canvas.Shape{
			dot(0, -0.25, 0.11, paint), stick(paint, canvas.Pt(0, -0.15), canvas.Pt(0, 0.12)),
			stick(paint, canvas.Pt(-0.22, hands), canvas.Pt(0, -0.06), canvas.Pt(0.22, hands)),
			stick(paint, canvas.Pt(-0.14, 0.36), canvas.Pt(0, 0.12), canvas.Pt(0.14, 0.36)),
		}
	}
	switch square {
	case grid.Sand:
		grain := canvas.RGB(0xA87B22)
		heap := []canvas.Point{{X: -0.4, Y: 0.32}, {X: -0.12, Y: -0.2}, {X: 0, Y: -0.27}, {X: 0.12, Y: -0.2}, {X: 0.4, Y: 0.32}}
		return []canvas.Shape{
			canvas.Polygon{Points: heap, Fill: canvas.RGB(0xE8B84F)},
			dot(0.01, -0.08, 0.025, grain), dot(-0.12, 0.1, 0.025, grain), dot(0.13, 0.12, 0.025, grain), dot(0, 0.22, 0.025, grain),
		}
	case grid.Rock:
		outline := []canvas.Point{{X: -0.38, Y: 0.3}, {X: -0.33, Y: -0.08}, {X: -0.1, Y: -0.3}, {X: 0.22, Y: -0.24}, {X: 0.38, Y: 0.05}, {X: 0.32, Y: 0.3}}
		return []canvas.Shape{
			canvas.Polygon{Points: outline, Fill: canvas.RGB(0x77797F)},
			canvas.Polygon{Points: append(outline[1:4:4], canvas.Pt(0, 0.02)), Fill: canvas.RGB(0x9B9DA3)},
		}
	case grid.Person:
		return person(canvas.Accent, 0.1)
	case grid.Yelling:
		return append(person(canvas.Bad, -0.27), dot(0, -0.22, 0.045, canvas.Paper))
	case grid.Bear:
		bear := figure.Freddy{Recursion: figure.Recursion{Depth: 1}}
		return []canvas.Shape{bear.Scene(canvas.View{Area: bear.Bounds(), Scale: 1}).Place(canvas.Around(canvas.Point{}, 0.46))}
	case grid.Mine:
		shapes := []canvas.Shape{dot(0, 0, 0.24, canvas.Ink)}
		for i := range 4 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 4)
			shapes = append(shapes, stick(canvas.Ink, canvas.Pt(cos, sin).Mul(0.32), canvas.Pt(cos, sin).Mul(-0.32)))
		}
		return append(shapes, dot(-0.08, -0.08, 0.055, canvas.Paper))
	}
	return nil
}
