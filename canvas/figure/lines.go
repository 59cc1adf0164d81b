package figure

import (
	"cmp"

	"puzzlebench/canvas"
)

// Lines holds what the two figures of lines share: N lines in a rectangle. The
// canvas has as much room to the right and below as Left and Top leave before it.
type Lines struct {
	Left, Top     float64
	Width, Height float64
	N             int
}

// Validate implements [Figure].
func (l Lines) Validate() error {
	return cmp.Or(
		checkFrame(l.Width, l.Height),
		checkRange("the left margin", l.Left, 0, (MaxLength-l.Width)/2),
		checkRange("the top margin", l.Top, 0, (MaxLength-l.Height)/2),
		checkRange("the number of lines", l.N, 2, MaxParts),
	)
}

// Frame implements [Framed].
func (l Lines) Frame() canvas.Rect { return canvas.Rect{W: l.Width + 2*l.Left, H: l.Height + 2*l.Top} }

// Bounds implements [canvas.Picture].
func (l Lines) Bounds() canvas.Rect { return l.Frame() }

// draw joins the left edge to the right one with N lines. The function ends is given a fraction that
// runs from 0 for the first line to 1 for the last, and returns how far below Top that line's ends are.
func (l Lines) draw(view canvas.View, ends func(fraction float64) (left, right float64)) canvas.Scene {
	scene := blankScene(l.Frame(), view)
	lastColumn := l.Left + l.Width - 1
	for i := range l.N {
		left, right := ends(float64(i) / float64(l.N-1))
		from := canvas.Pt(l.Left, l.Top+left)
		to := canvas.Pt(lastColumn, l.Top+right)
		scene.Add(canvas.Line{Points: []canvas.Point{from, to}, Stroke: thinStroke(view)})
	}
	return scene
}

// FancyLines cross in the middle, and keep clear of a margin at the top and bottom.
type FancyLines struct{ Lines }

// Scene implements [canvas.Picture].
func (f FancyLines) Scene(view canvas.View) canvas.Scene {
	const margin = 10
	lastRow := f.Height - 1
	return f.draw(view, func(fraction float64) (left, right float64) {
		drop := fraction * (lastRow - 2*margin)
		return margin + drop, lastRow - margin - drop
	})
}

// DiagonalLines fan out from the bottom-right corner to the whole of the left edge.
type DiagonalLines struct{ Lines }

// Scene implements [canvas.Picture].
func (d DiagonalLines) Scene(view canvas.View) canvas.Scene {
	lastRow := d.Height - 1
	return d.draw(view, func(fraction float64) (left, right float64) {
		return fraction * lastRow, lastRow
	})
}
