package render

// This file writes shaped text, such as Arabic or emoji, without embedding the system's fonts. Each
// glyph becomes an XObject: a drawing that is written once and placed any number of times. It is a
// path, or the image of a colour emoji.
//
// The same text is then written over the glyphs in a blank font, so that it can be searched and copied. Its
// characters are written from left to right, as PDF viewers expect.

import (
	"bufio"
	"fmt"
	"image"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

func (s *pdfSurface) shapedText(run textRun) {
	for g, origin := range run.line.Glyphs(run.origin, run.size) {
		if g.IsBlank() {
			continue
		}
		s.do(opSave)
		if g.Picture == nil {
			scale := run.size / pdfEm
			s.operands = fmt.Appendf(s.operands, "%.6f 0 0 %.6f ", scale, scale) // the method do keeps only three decimals
			s.do(opTransform, origin.X, origin.Y)
		} else {
			area := pictureArea(g, origin, run.size)
			s.do(opTransform, area.W, 0, 0, -area.H, area.X, area.Max().Y) // an image fills a square of side 1
		}
		s.pushName(s.doc.glyphName(g))
		s.do(opDraw)
		s.do(opRestore)
	}
	s.blankText(run)
}

// blankText writes the invisible, searchable copy of a text. A cluster's characters share its width evenly.
func (s *pdfSurface) blankText(run textRun) {
	font := s.doc.font(run.line.Face, true)
	s.do(opBeginText)
	s.pushName(font.name)
	s.do(opFont, run.size)

	pen := run.origin
	for _, cluster := range run.line.Shaped.Clusters {
		chars := slices.Clone(cluster.Chars)
		if cluster.RightToLeft {
			slices.Reverse(chars)
		}
		const minWidth = 0.01 // in ems; viewers ignore text with no width
		stretch := max(cluster.Width/float64(len(chars)), minWidth)
		s.do(opTextMatrix, stretch, 0, 0, -1, pen.X, pen.Y)
		s.operands = font.appendText(s.operands, string(chars))
		s.do(opShowText)
		pen.X += cluster.Width * run.size
	}
	s.do(opEndText)
}

// glyphName returns the name of a glyph's XObject.
func (d *pdfDocument) glyphName(g *typeset.Glyph) string {
	if d.glyphNames[g] == "" {
		d.glyphs = append(d.glyphs, g)
		d.glyphNames[g] = fmt.Sprintf("/G%d", len(d.glyphs))
	}
	return d.glyphNames[g]
}

// embedGlyph writes a glyph's XObject. A path takes the colour of the page that places it.
func embedGlyph(file *pdfFile, g *typeset.Glyph) pdfRef {
	if g.Picture != nil {
		return embedImage(file, g.Picture)
	}
	box := glyphBounds(g, pdfEm)
	entries := fmt.Sprintf(" /Type /XObject /Subtype /Form /Resources <<>> /BBox [%.0f %.0f %.0f %.0f]",
		box.X, box.Y, box.Max().X, box.Max().Y)
	return file.addStream(entries, func(w *bufio.Writer) {
		form := pdfSurface{out: w}
		form.traceGlyph(g)
		form.do(opFill)
	})
}

// traceGlyph adds a glyph's outline to the present path, at the origin and with an em of pdfEm.
func (s *pdfSurface) traceGlyph(g *typeset.Glyph) {
	var pen canvas.Point
	for step := range g.Path(canvas.Point{}, pdfEm) {
		first, second := step.Control1, step.Control2
		if step.Op == typeset.QuadTo { // PDF has only cubic curves, and this one is the same
			first = pen.Add(step.Control1.Sub(pen).Mul(2.0 / 3))
			second = step.To.Add(step.Control1.Sub(step.To).Mul(2.0 / 3))
		}

		pen = step.To
		switch step.Op {
		case typeset.MoveTo:
			s.do(opMove, pen.X, pen.Y)
		case typeset.LineTo:
			s.do(opLine, pen.X, pen.Y)
		case typeset.QuadTo, typeset.CubeTo:
			s.do(opCurve, first.X, first.Y, second.X, second.Y, pen.X, pen.Y)
		}
	}
}

// embedImage writes an image's colours, and its alpha as a second image that masks them.
func embedImage(file *pdfFile, img *image.RGBA) pdfRef {
	pixels := make([]byte, len(img.Pix))
	unpremultiply(pixels, img.Pix)
	// Viewers scale the colours and the alpha separately, so the colour of transparent pixels bleeds into the edge.
	// White is the least visible there.
	for pixel := range slices.Chunk(pixels, bytesPerPixel) {
		if pixel[bytesPerRGB] == 0 {
			copy(pixel, "\xff\xff\xff")
		}
	}

	entries := fmt.Sprintf(" /Type /XObject /Subtype /Image /Width %d /Height %d /BitsPerComponent 8 /Interpolate true",
		img.Rect.Dx(), img.Rect.Dy())

	mask := file.addStream(entries+" /ColorSpace /DeviceGray", func(w *bufio.Writer) {
		for pixel := range slices.Chunk(pixels, bytesPerPixel) {
			_, _ = w.Write(pixel[bytesPerRGB:])
		}
	})
	return file.addStream(fmt.Sprintf("%s /ColorSpace /DeviceRGB /SMask %v", entries, mask), func(w *bufio.Writer) {
		for pixel := range slices.Chunk(pixels, bytesPerPixel) {
			_, _ = w.Write(pixel[:bytesPerRGB])
		}
	})
}
