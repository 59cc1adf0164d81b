// Package render turns a scene into pixels, SVG or PDF.
//
// One walker resolves a scene's groups, view and palette into plain shapes in
// pixels. Each kind of output is a surface, which only has to draw those.
//
// Text may be in any script. What the built-in font lacks comes from the system's fonts, which are
// read only then, and indexed in the user's cache folder. See [OnMissing] for what no font has.
package render

import (
	"image/color"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

// A surface draws shapes given in pixels. It must not keep the slices that it is passed.
type surface interface {
	circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen)
	box(rect canvas.Rect, radius float64, fill color.NRGBA, outline pen)
	// rule draws a horizontal or vertical line with square ends.
	rule(from, to canvas.Point, stroke pen)
	// line joins points, with round ends and corners. If closed, it also joins the last to the first.
	line(points []canvas.Point, closed bool, stroke pen)
	// polygons fills one or more polygons, whose corners follow each other in points.
	polygons(points []canvas.Point, cornersEach int, fill color.NRGBA)
	// dashes draws lines with flat ends. Their ends come in pairs, and lie within bounds.
	dashes(ends []canvas.Point, bounds canvas.Rect, stroke pen)
	text(run textRun)
	// group calls draw, which draws the group's shapes. The name may be empty.
	group(name string, draw func())
}

// fullAlpha is the alpha of an opaque colour.
const fullAlpha = 0xff

// noFill is the colour that paints nothing.
var noFill color.NRGBA

// A pen is a stroke in pixels. The zero pen draws nothing.
type pen struct {
	color color.NRGBA
	width float64
}

func (p pen) visible() bool { return p.color.A > 0 && p.width > 0 }

// A textRun is a line of text that has been measured and placed, in pixels.
type textRun struct {
	line   typeset.Line
	origin canvas.Point // the left end of the baseline
	size   float64      // of an em
	width  float64
	color  color.NRGBA
}
