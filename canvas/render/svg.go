package render

import (
	"bufio"
	"context"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

// SVG writes the scene as an SVG document.
func SVG(ctx context.Context, w io.Writer, scene canvas.Scene, palette *canvas.Palette) error {
	page, err := pageOf(scene)
	if err != nil {
		return err
	}
	s := &svgSurface{out: bufio.NewWriter(contextWriter{ctx: ctx, w: w}), unitsPerPixel: 1}
	if scene.TrueSize {
		s.unit = "mm"
		s.unitsPerPixel = 1 / canvas.PixelsPerMillimetre
	}

	s.header(page)
	if scene.Title != "" {
		s.linef(`<title>%s</title>`, escapeXML(scene.Title))
	}
	if background := palette.Color(scene.Background); background.A > 0 {
		s.box(page, 0, background, pen{})
	}
	walk(scene, palette, page, s, whenEnded(ctx))
	s.linef(`</svg>`)
	return s.out.Flush()
}

// An svgSurface writes each shape as an element.
type svgSurface struct {
	out           *bufio.Writer // keeps the first error for Flush
	unit          string        // of the document's lengths; empty for pixels
	unitsPerPixel float64
}

// linef writes one line of the document.
func (s *svgSurface) linef(format string, args ...any) {
	fmt.Fprintf(s.out, format, args...)
	fmt.Fprintln(s.out)
}

func (s *svgSurface) header(page canvas.Rect) {
	width, height := s.length(page.W), s.length(page.H)
	s.linef(`<?xml version="1.0" encoding="UTF-8"?>`)
	s.linef(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s %s" font-family="%s">`,
		width+s.unit, height+s.unit, width, height, typeset.Family)
}

func (s *svgSurface) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	s.linef(`<circle cx="%s" cy="%s" r="%s"%s/>`,
		s.length(center.X), s.length(center.Y), s.length(radius), s.style(fill, outline))
}

func (s *svgSurface) box(rect canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	corners := ""
	if radius > 0 {
		corners = fmt.Sprintf(` rx="%s"`, s.length(radius))
	}
	s.linef(`<rect x="%s" y="%s" width="%s" height="%s"%s%s/>`,
		s.length(rect.X), s.length(rect.Y), s.length(rect.W), s.length(rect.H), corners, s.style(fill, outline))
}

func (s *svgSurface) rule(from, to canvas.Point, stroke pen) {
	data := s.pathData([]canvas.Point{from, to}, false)
	s.linef(`<path d="%s"%s stroke-linecap="square"/>`, data, s.style(noFill, stroke))
}

func (s *svgSurface) line(points []canvas.Point, closed bool, stroke pen) {
	data := s.pathData(points, closed)
	s.linef(`<path d="%s"%s stroke-linecap="round" stroke-linejoin="round"/>`, data, s.style(noFill, stroke))
}

func (s *svgSurface) polygons(points []canvas.Point, cornersEach int, fill color.NRGBA) {
	var data strings.Builder
	for polygon := range slices.Chunk(points, cornersEach) {
		data.WriteString(s.pathData(slices.Compact(slices.Clone(polygon)), true))
	}
	s.linef(`<path d="%s"%s/>`, data.String(), colorAttributes("fill", fill))
}

func (s *svgSurface) dashes(ends []canvas.Point, _ canvas.Rect, stroke pen) {
	var data strings.Builder
	for pair := range slices.Chunk(ends, 2) {
		data.WriteString(s.pathData(pair, false))
	}
	s.linef(`<path d="%s"%s/>`, data.String(), s.style(noFill, stroke))
}

func (s *svgSurface) text(run textRun) {
	style := colorAttributes("fill", run.color)
	if run.line.Face.Bold {
		style = ` font-weight="bold"` + style
	}
	if shaped := run.line.Shaped; shaped != nil && shaped.RightToLeft {
		style += ` direction="rtl"`
	}
	// Anchored at its middle, the text stays in place if a reader has to use a font with other widths.
	middle := run.origin.X + run.width/2
	s.linef(`<text x="%s" y="%s" font-size="%s" text-anchor="middle"%s xml:space="preserve">%s</text>`,
		s.length(middle), s.length(run.origin.Y), s.length(run.size), style, escapeXML(run.line.Text))
}

func (s *svgSurface) group(name string, draw func()) {
	if name == "" {
		draw()
		return
	}
	s.linef(`<g id="%s">`, escapeXML(name))
	draw()
	s.linef(`</g>`)
}

// pathData returns the commands that join points with straight lines.
func (s *svgSurface) pathData(points []canvas.Point, closed bool) string {
	var data strings.Builder
	command := "M"
	for _, p := range points {
		data.WriteString(command + s.length(p.X) + " " + s.length(p.Y))
		command = "L"
	}
	if closed {
		data.WriteString("Z")
	}
	return data.String()
}

// length converts pixels to the document's units, with up to three decimals.
func (s *svgSurface) length(pixels float64) string {
	rounded := math.Round(pixels*s.unitsPerPixel*1000) / 1000
	if rounded == 0 {
		return "0" // and never "-0"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// style returns the attributes of a shape's fill and outline, each after a space.
func (s *svgSurface) style(fill color.NRGBA, outline pen) string {
	style := colorAttributes("fill", fill)
	if outline.visible() {
		style += colorAttributes("stroke", outline.color)
		style += fmt.Sprintf(` stroke-width="%s"`, s.length(outline.width))
	}
	return style
}

// colorAttributes returns the attributes that give "fill" or "stroke" a colour, each after a space.
func colorAttributes(name string, c color.NRGBA) string {
	if c.A == 0 {
		return fmt.Sprintf(` %s="none"`, name)
	}
	attributes := fmt.Sprintf(` %s="#%02x%02x%02x"`, name, c.R, c.G, c.B)
	if c.A < fullAlpha {
		attributes += fmt.Sprintf(` %s-opacity="%.3f"`, name, float64(c.A)/fullAlpha)
	}
	return attributes
}

func escapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}
