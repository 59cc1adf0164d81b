package drawing

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
)

// A Framing is a part of a figure that can be exported.
type Framing struct {
	Name  string
	Area  canvas.Rect
	Width float64 // its natural width in pixels
}

// Framings returns the parts of the figure that can be exported. The last is the part that view shows.
func (d *Drawing) Framings(view canvas.View) []Framing {
	const fractalWidth = 1600
	bounds := d.Export().Bounds()
	present := Framing{Name: "Present view", Area: view.Area, Width: view.Area.W * view.Scale}

	framed, ok := d.figure.(figure.Framed)
	if !ok {
		return []Framing{{Name: "Whole figure", Area: bounds, Width: fractalWidth}, present}
	}
	frame := framed.Frame()
	framings := []Framing{{Name: "Its canvas", Area: frame, Width: frame.W}}
	if bounds != frame {
		framings = append(framings, Framing{Name: "Whole figure", Area: bounds, Width: bounds.W})
	}
	return append(framings, present)
}

// WidthFor returns the width at which the framed area would have the given height.
func (f Framing) WidthFor(height float64) float64 { return height * f.Area.W / f.Area.H }

// Size returns the size in pixels for an export that is as near to wantedWidth as [render.MaxSide] allows.
func (f Framing) Size(wantedWidth float64) (width, height int) {
	exactWidth := min(wantedWidth, render.MaxSide, f.WidthFor(render.MaxSide))
	exactHeight := exactWidth * f.Area.H / f.Area.W
	return wholePixels(exactWidth), wholePixels(exactHeight)
}

func wholePixels(length float64) int { return max(1, int(math.Round(length))) }
