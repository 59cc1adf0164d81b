package render

// This file writes the content of a PDF page. That is a program in postfix notation: numbers come first, and then
// the operator that takes them. The program sets a colour and a pen, builds a path, and fills or strokes it.

import (
	"bufio"
	"image/color"
	"math"
	"slices"
	"strconv"

	"puzzlebench/canvas"
)

// A pdfOperator is an instruction in a page's content.
type pdfOperator string

const (
	opSave        pdfOperator = "q"
	opRestore     pdfOperator = "Q"
	opDraw        pdfOperator = "Do" // an XObject
	opTransform   pdfOperator = "cm"
	opState       pdfOperator = "gs"
	opFillColor   pdfOperator = "rg"
	opStrokeColor pdfOperator = "RG"
	opLineWidth   pdfOperator = "w"
	opFlatEnds    pdfOperator = "0 J"
	opRoundEnds   pdfOperator = "1 J 1 j" // and round corners
	opSquareEnds  pdfOperator = "2 J 0 j" // and mitred corners

	opMove   pdfOperator = "m"
	opLine   pdfOperator = "l"
	opCurve  pdfOperator = "c"
	opRect   pdfOperator = "re"
	opClose  pdfOperator = "h"
	opFill   pdfOperator = "f"
	opStroke pdfOperator = "S"

	opBeginText  pdfOperator = "BT"
	opFont       pdfOperator = "Tf"
	opTextMatrix pdfOperator = "Tm"
	opShowText   pdfOperator = "Tj"
	opEndText    pdfOperator = "ET"
)

// A pdfSurface writes the content of one page.
type pdfSurface struct {
	doc      *pdfDocument
	out      *bufio.Writer // its errors are kept by the document's file
	operands []byte        // of the next operator

	// What the page paints with at present. The colours are opaque, or zero until they are first set.
	alpha       uint8
	fillColor   color.NRGBA
	strokeColor color.NRGBA
	lineWidth   float64
	ends        pdfOperator
}

// newPDFSurface starts a page, and makes its unit a pixel and its y axis point down.
func newPDFSurface(doc *pdfDocument, out *bufio.Writer, height float64) *pdfSurface {
	s := &pdfSurface{doc: doc, out: out, alpha: fullAlpha}
	s.do(opTransform, pointsPerPixel, 0, 0, -pointsPerPixel, 0, height*pointsPerPixel)
	return s
}

func (s *pdfSurface) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	s.paint(fill, outline, opRoundEnds, func() { s.traceRounded(canvas.Around(center, radius), radius) })
}

func (s *pdfSurface) box(rect canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	s.paint(fill, outline, opSquareEnds, func() {
		if radius > 0 {
			s.traceRounded(rect, min(radius, rect.W/2, rect.H/2))
		} else {
			s.do(opRect, rect.X, rect.Y, rect.W, rect.H)
		}
	})
}

func (s *pdfSurface) rule(from, to canvas.Point, stroke pen) {
	s.paint(noFill, stroke, opSquareEnds, func() { s.trace([]canvas.Point{from, to}, false) })
}

func (s *pdfSurface) line(points []canvas.Point, closed bool, stroke pen) {
	s.paint(noFill, stroke, opRoundEnds, func() { s.trace(points, closed) })
}

func (s *pdfSurface) polygons(points []canvas.Point, cornersEach int, fill color.NRGBA) {
	s.paint(fill, pen{}, opSquareEnds, func() {
		for polygon := range slices.Chunk(points, cornersEach) {
			s.trace(polygon, true)
		}
	})
}

func (s *pdfSurface) dashes(ends []canvas.Point, _ canvas.Rect, stroke pen) {
	s.paint(noFill, stroke, opFlatEnds, func() {
		for pair := range slices.Chunk(ends, 2) {
			s.trace(pair, false)
		}
	})
}

func (s *pdfSurface) text(run textRun) {
	if run.color.A == 0 || run.line.Text == "" {
		return
	}
	s.doc.missing.check(run)
	s.setColor(opFillColor, &s.fillColor, run.color)
	if run.line.Shaped != nil {
		s.shapedText(run)
		return
	}

	font := s.doc.font(run.line.Face, false)
	s.do(opBeginText)
	s.pushName(font.name)
	s.do(opFont, run.size)
	s.do(opTextMatrix, 1, 0, 0, -1, run.origin.X, run.origin.Y) // the page's y axis points down
	s.operands = font.appendText(s.operands, run.line.Text)
	s.do(opShowText)
	s.do(opEndText)
}

func (s *pdfSurface) group(_ string, draw func()) { draw() }

// paint calls trace once to fill a shape and once to outline it, leaving out what would be invisible.
func (s *pdfSurface) paint(fill color.NRGBA, outline pen, ends pdfOperator, trace func()) {
	if fill.A > 0 {
		s.setColor(opFillColor, &s.fillColor, fill)
		trace()
		s.do(opFill)
	}
	if outline.visible() {
		s.setPen(outline, ends)
		trace()
		s.do(opStroke)
	}
}

func (s *pdfSurface) setPen(p pen, ends pdfOperator) {
	s.setColor(opStrokeColor, &s.strokeColor, p.color)
	if p.width != s.lineWidth {
		s.lineWidth = p.width
		s.do(opLineWidth, p.width)
	}
	if ends != s.ends {
		s.ends = ends
		s.do(ends)
	}
}

// setColor makes c the fill or stroke colour, depending on op. It writes only what differs from the current alpha
// and from *present, which it updates.
func (s *pdfSurface) setColor(op pdfOperator, present *color.NRGBA, c color.NRGBA) {
	if c.A != s.alpha {
		s.alpha = c.A
		s.pushName(s.doc.alphaState(c.A))
		s.do(opState)
	}

	c.A = fullAlpha
	if c != *present {
		*present = c
		s.do(op, float64(c.R)/math.MaxUint8, float64(c.G)/math.MaxUint8, float64(c.B)/math.MaxUint8)
	}
}

// trace adds straight lines through points to the present path.
func (s *pdfSurface) trace(points []canvas.Point, closed bool) {
	op := opMove
	for _, p := range points {
		s.do(op, p.X, p.Y)
		op = opLine
	}
	if closed {
		s.do(opClose)
	}
}

// traceRounded adds a rectangle with round corners to the present path. If they meet, it is a circle.
func (s *pdfSurface) traceRounded(rect canvas.Rect, radius float64) {
	// A cubic Bézier curve is nearest to a quarter circle with its controls this many radii from its ends.
	const kappa = 4 * (math.Sqrt2 - 1) / 3
	control := radius * (1 - kappa) // from the corner
	left, top := rect.X, rect.Y
	right, bottom := rect.Max().X, rect.Max().Y
	side := func(length, x, y float64) {
		if length > 2*radius {
			s.do(opLine, x, y)
		}
	}

	s.do(opMove, left+radius, top)
	side(rect.W, right-radius, top)
	s.do(opCurve, right-control, top, right, top+control, right, top+radius)
	side(rect.H, right, bottom-radius)
	s.do(opCurve, right, bottom-control, right-control, bottom, right-radius, bottom)
	side(rect.W, left+radius, bottom)
	s.do(opCurve, left+control, bottom, left, bottom-control, left, bottom-radius)
	side(rect.H, left, top+radius)
	s.do(opCurve, left, top+control, left+control, top, left+radius, top)
	s.do(opClose)
}

// pushName adds the name of a resource to the operands.
func (s *pdfSurface) pushName(name string) {
	s.operands = append(s.operands, name...)
	s.operands = append(s.operands, ' ')
}

// do writes one instruction: any operands that are waiting, then the numbers, then the operator.
func (s *pdfSurface) do(op pdfOperator, numbers ...float64) {
	line := s.operands
	for _, n := range numbers {
		line = appendPDFNumber(line, n)
		line = append(line, ' ')
	}
	line = append(line, op...)
	line = append(line, '\n')

	_, _ = s.out.Write(line)
	s.operands = line[:0]
}

// appendPDFNumber appends n with up to three decimals. A PDF has no NaN, and no whole number beyond 32 bits.
func appendPDFNumber(b []byte, n float64) []byte {
	n = math.Round(n*1000) / 1000
	if n == 0 || math.IsNaN(n) {
		return append(b, '0')
	}
	n = min(max(n, math.MinInt32), math.MaxInt32)
	return strconv.AppendFloat(b, n, 'f', -1, 64)
}
