package render

import (
	"bufio"
	"context"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"puzzlebench/canvas"
)

// SVG writes the scene as an SVG document.
func SVG(ctx context.Context, w io.Writer, scene canvas.Scene, palette *canvas.Palette) error {
	page, err := pageOf(scene)
	if err != nil {
		return err
	}
	out := svg{bufio.NewWriter(untilDone{ctx, w}), 1}
	unit := ""
	if scene.TrueSize {
		out.units, unit = 1/canvas.PixelsPerMillimetre, "mm"
	}
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+
		`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]s%[3]s" height="%[2]s%[3]s" viewBox="0 0 %[1]s %[2]s" font-family="%[4]s">`+"\n",
		out.length(page.W), out.length(page.H), unit, fontFamily)
	if background := palette.Color(scene.Background); background.A > 0 {
		out.box(page, 0, background, pen{})
	}
	walk(scene, palette, page, out)
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// svg is the surface that writes elements. Its writer keeps the first error for Flush.
type svg struct {
	*bufio.Writer
	units float64 // of the document, to a pixel
}

func (s svg) length(pixels float64) string {
	return strconv.FormatFloat(math.Round(pixels*s.units*1000)/1000+0, 'f', -1, 64)
}

func (s svg) pair(p canvas.Point) string { return s.length(p.X) + " " + s.length(p.Y) }

func svgPaint(attribute string, c color.NRGBA) string {
	if c.A == 0 {
		return fmt.Sprintf(` %s="none"`, attribute)
	}
	text := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xff {
		text += fmt.Sprintf(` %s-opacity="%.3f"`, attribute, float64(c.A)/0xff)
	}
	return text
}

func (s svg) style(fill color.NRGBA, p pen) string {
	if !p.visible() {
		return svgPaint("fill", fill)
	}
	return svgPaint("fill", fill) + svgPaint("stroke", p.color) + ` stroke-width="` + s.length(p.width) + `"`
}

func (s svg) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	fmt.Fprintf(s, `<circle cx="%s" cy="%s" r="%s"%s/>`+"\n", s.length(center.X), s.length(center.Y), s.length(radius), s.style(fill, outline))
}

func (s svg) box(r canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	corners := ""
	if radius > 0 {
		corners = ` rx="` + s.length(radius) + `"`
	}
	fmt.Fprintf(s, `<rect x="%s" y="%s" width="%s" height="%s"%s%s/>`+"\n",
		s.length(r.X), s.length(r.Y), s.length(r.W), s.length(r.H), corners, s.style(fill, outline))
}

func (s svg) rule(from, to canvas.Point, p pen) {
	fmt.Fprintf(s, `<path d="M%sL%s"%s stroke-linecap="square"/>`+"\n", s.pair(from), s.pair(to), s.style(color.NRGBA{}, p))
}

func (s svg) line(points []canvas.Point, closed bool, p pen) {
	fmt.Fprintf(s, `<path d="%s"%s stroke-linecap="round" stroke-linejoin="round"/>`+"\n",
		s.path(points, len(points), closed), s.style(color.NRGBA{}, p))
}

func (s svg) fill(points []canvas.Point, size int, c color.NRGBA) {
	fmt.Fprintf(s, `<path d="%s"%s/>`+"\n", s.path(points, size, true), svgPaint("fill", c))
}

func (s svg) path(points []canvas.Point, size int, closed bool) string {
	var d strings.Builder
	for i, p := range points {
		if i%size == 0 {
			d.WriteByte('M')
		} else {
			d.WriteByte('L')
		}
		d.WriteString(s.pair(p))
		if closed && i%size == size-1 {
			d.WriteByte('Z')
		}
	}
	return d.String()
}

func (s svg) text(origin canvas.Point, text string, size, width float64, f *typeface, c color.NRGBA) {
	weight := ""
	if f.bold {
		weight = ` font-weight="bold"`
	}
	// Anchored at its middle, it stays in place if a reader has to use a font with other widths.
	fmt.Fprintf(s, `<text x="%s" y="%s" font-size="%s" text-anchor="middle"%s%s xml:space="preserve">%s</text>`+"\n",
		s.length(origin.X+width/2), s.length(origin.Y), s.length(size), weight, svgPaint("fill", c), escape(text))
}

func (s svg) group(name string, draw func()) {
	if name == "" {
		draw()
		return
	}
	fmt.Fprintf(s, `<g id="%s">`+"\n", escape(name))
	draw()
	fmt.Fprintln(s, "</g>")
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder cannot fail
	return out.String()
}
