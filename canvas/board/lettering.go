package board

// This file turns text into outlines, since some programs for cutters drop live text.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

// glyphsOf returns the glyphs of a centred text as regions. A colour emoji has none.
func glyphsOf(text canvas.Text) []canvas.Region {
	line := typeset.Set(text.Text, text.Bold)
	size := text.Size
	if text.MaxWidth > 0 && line.Width*size > text.MaxWidth {
		size = text.MaxWidth / line.Width
	}
	start := text.At.Add(canvas.Pt(-line.Width/2, typeset.CapHeight/2).Mul(size))

	var glyphs []canvas.Region
	for glyph, origin := range line.Glyphs(start, size) {
		var contours [][]canvas.Point
		for segment := range glyph.Path(origin, size) {
			if segment.Op == typeset.MoveTo {
				contours = append(contours, []canvas.Point{segment.To})
				continue
			}
			last := len(contours) - 1
			contours[last] = appendSegment(contours[last], segment)
		}
		for i, contour := range contours {
			contours[i] = contour[:len(contour)-1] // the last point repeats the first
		}
		if len(contours) > 0 {
			glyphs = append(glyphs, canvas.Region{Contours: contours, Fill: text.Paint})
		}
	}
	return glyphs
}

// appendSegment extends a contour by one segment of a glyph. A curve becomes several straight pieces.
func appendSegment(contour []canvas.Point, s typeset.Segment) []canvas.Point {
	const pieces = 5
	from := contour[len(contour)-1]
	var controls []canvas.Point
	switch s.Op {
	case typeset.QuadTo:
		controls = []canvas.Point{from, s.Control1, s.To}
	case typeset.CubeTo:
		controls = []canvas.Point{from, s.Control1, s.Control2, s.To}
	default:
		return append(contour, s.To)
	}
	for piece := 1; piece <= pieces; piece++ {
		contour = append(contour, onCurve(controls, float64(piece)/pieces))
	}
	return contour
}

// onCurve returns the point at t, from 0 to 1, of a Bézier curve, by de Casteljau's algorithm.
func onCurve(controls []canvas.Point, t float64) canvas.Point {
	if len(controls) == 1 {
		return controls[0]
	}
	a := onCurve(controls[:len(controls)-1], t)
	b := onCurve(controls[1:], t)
	return a.Add(b.Sub(a).Mul(t))
}

// hasContours reports whether a text can be engraved: it has no colour emoji, and no character that the fonts lack.
func hasContours(text string) bool {
	line := typeset.Set(text, true)
	for glyph := range line.Glyphs(canvas.Point{}, 1) {
		if glyph.Picture != nil {
			return false
		}
	}
	return line.Shaped == nil || len(line.Shaped.Missing) == 0
}
