package render

import (
	"context"
	"errors"
	"image/color"
	"io"
	"iter"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"puzzlebench/canvas"
)

// PDF writes each scene as a page of its own size, with its text in an embedded font.
func PDF(ctx context.Context, w io.Writer, pages iter.Seq[canvas.Scene], palette *canvas.Palette) error {
	out := &pdf{ctx: ctx, doc: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt"}), alpha: 0xff, embedded: map[*typeface]bool{}}
	out.doc.SetAutoPageBreak(false, 0)
	out.doc.SetCreator("Puzzlebench", false)
	for scene := range pages {
		page, err := pageOf(scene)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		out.doc.AddPageFormat("P", fpdf.SizeType{Wd: page.W * pointsPerPixel, Ht: page.H * pointsPerPixel})
		// fpdf rounds to two decimals. Drawing ten times as large on a shrunken page keeps a third.
		out.doc.TransformBegin()
		out.doc.TransformScale(100/oversize, 100/oversize, 0, 0)
		out.box(page, 0, palette.Color(scene.Background), pen{})
		walk(scene, palette, page, out)
		out.setAlpha(0xff)
		out.doc.TransformEnd()
	}
	if out.doc.PageCount() == 0 {
		return errors.New("there are no pages to write")
	}
	return out.doc.Output(untilDone{ctx, w})
}

const (
	pointsPerPixel = 72.0 / 96
	oversize       = 10.0
	pdfUnits       = pointsPerPixel * oversize
)

// pdf is the surface that draws on the present page. Its document keeps the first error for Output.
type pdf struct {
	ctx      context.Context //nolint:containedctx // a pdf lives for one call.
	doc      *fpdf.Fpdf
	alpha    uint8
	embedded map[*typeface]bool
}

func (p *pdf) setAlpha(alpha uint8) {
	if alpha != p.alpha {
		p.alpha = alpha
		p.doc.SetAlpha(float64(alpha)/0xff, "Normal")
	}
}

// paint calls draw with fpdf's style letter, once to fill and once to outline, as far as each is visible.
func (p *pdf) paint(fill color.NRGBA, outline pen, ends string, draw func(style string)) {
	if p.ctx.Err() != nil {
		return
	}
	if fill.A > 0 {
		p.setAlpha(fill.A)
		p.doc.SetFillColor(int(fill.R), int(fill.G), int(fill.B))
		draw("F")
	}
	if c := outline.color; outline.visible() {
		p.setAlpha(c.A)
		p.doc.SetDrawColor(int(c.R), int(c.G), int(c.B))
		p.doc.SetLineWidth(outline.width * pdfUnits)
		p.doc.SetLineCapStyle(ends)
		p.doc.SetLineJoinStyle(ends) // fpdf takes "square" for a mitre
		draw("D")
	}
}

func (p *pdf) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	center = center.Mul(pdfUnits)
	p.paint(fill, outline, "round", func(style string) { p.doc.Circle(center.X, center.Y, radius*pdfUnits, style) })
}

func (p *pdf) box(r canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	x, y, width, height := r.X*pdfUnits, r.Y*pdfUnits, r.W*pdfUnits, r.H*pdfUnits
	p.paint(fill, outline, "square", func(style string) {
		if radius > 0 {
			p.doc.RoundedRect(x, y, width, height, min(radius*pdfUnits, width/2, height/2), "1234", style)
		} else {
			p.doc.Rect(x, y, width, height, style)
		}
	})
}

func (p *pdf) rule(from, to canvas.Point, line pen) {
	p.paint(color.NRGBA{}, line, "square", func(style string) { p.path([]canvas.Point{from, to}, 2, false, style) })
}

func (p *pdf) line(points []canvas.Point, closed bool, line pen) {
	p.paint(color.NRGBA{}, line, "round", func(style string) { p.path(points, len(points), closed, style) })
}

func (p *pdf) fill(points []canvas.Point, size int, c color.NRGBA) {
	p.paint(c, pen{}, "", func(style string) { p.path(points, size, true, style) })
}

func (p *pdf) path(points []canvas.Point, size int, closed bool, style string) {
	for i, point := range points {
		if point = point.Mul(pdfUnits); i%size == 0 {
			p.doc.MoveTo(point.X, point.Y)
		} else {
			p.doc.LineTo(point.X, point.Y)
		}
		if closed && i%size == size-1 {
			p.doc.ClosePath()
		}
	}
	p.doc.DrawPath(style)
}

func (p *pdf) text(origin canvas.Point, text string, size, _ float64, f *typeface, c color.NRGBA) {
	const family = "sans"
	style := ""
	if f.bold {
		style = "B"
	}
	if !p.embedded[f] {
		p.embedded[f] = true
		p.doc.AddUTF8FontFromBytes(family, style, f.file)
	}
	text = strings.Map(func(r rune) rune {
		if f.glyph(r).missing {
			return '□'
		}
		return r
	}, text)
	p.paint(c, pen{}, "", func(string) {
		p.doc.SetFont(family, style, size*pdfUnits)
		p.doc.SetTextColor(int(c.R), int(c.G), int(c.B))
		p.doc.Text(origin.X*pdfUnits, origin.Y*pdfUnits, text)
	})
}

func (p *pdf) group(_ string, draw func()) { draw() }
