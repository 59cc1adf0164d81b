package board

import (
	"rsc.io/qr"

	"puzzlebench/canvas"
)

// Lengths of a QR code, in millimetres.
const (
	// qrModule is the side of one of its squares. A phone reads that from an ordinary printer's page.
	qrModule = 0.5
	// qrMargin is the blank space that the standard demands on every side.
	qrMargin = 4 * qrModule
)

// A QRCode is a link that a phone's camera can open.
type QRCode struct {
	code qr.Code
}

// NewQRCode returns the code for a link, or nil if the link is empty or too long for any code.
func NewQRCode(link string) *QRCode {
	code, err := qr.Encode(link, qr.L)
	if link == "" || err != nil {
		return nil
	}
	return &QRCode{code: *code}
}

// side returns the side of the code in millimetres, without its margin.
func (c *QRCode) side() float64 { return qrModule * float64(c.code.Size) }

// shape returns the code with its top left corner at a point. It is one region, so that no seam shows between squares.
func (c *QRCode) shape(corner canvas.Point) canvas.Shape {
	region := canvas.Region{Fill: canvas.RGB(0)}
	at := func(x, y int) canvas.Point { return corner.Add(canvas.Pt(float64(x), float64(y)).Mul(qrModule)) }
	for y := range c.code.Size {
		for x := 0; x < c.code.Size; x++ {
			start := x
			for c.code.Black(x, y) {
				x++
			}
			if x > start {
				region.Contours = append(region.Contours, []canvas.Point{at(start, y), at(x, y), at(x, y+1), at(start, y+1)})
			}
		}
	}
	return region
}
