package decks

// This file writes sheets as DXF. A DXF file consists of pairs of lines: a group code, which says what kind of
// value follows, and the value. Its y axis points up.
//
// The version is release 12, because cutters' programs read it most widely and it needs no handles or object
// tables. Labels are written as the outlines of their letters, so no text from the user needs escaping. Release
// 12 cannot fill those outlines.

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// Group codes.
const (
	dxfType     = 0
	dxfText     = 1
	dxfName     = 2
	dxfLineType = 6
	dxfLayer    = 8
	dxfVariable = 9
	dxfX        = 10
	dxfY        = 20
	dxfRadius   = 40
	dxfColor    = 62
	dxfVertices = 66 // 1 says that vertices follow
	dxfInteger  = 70 // flags, a count, or the value of a variable
	dxfComment  = 999
)

// dxfIndex returns a colour's DXF index, or 0 if it is not one of the basic colours.
func dxfIndex(paint canvas.Paint) int { return 1 + basicIndex(paint) }

// A layer is a DXF layer. Its name is that of one of the sheet's groups of shapes, and its colour is a DXF
// index.
type layer struct {
	name  string
	color int
}

func layersOf(colors board.CutColors) []layer {
	colors = cmp.Or(colors, board.SafeColors())
	return []layer{
		{name: board.EngravingLayer, color: dxfIndex(colors.Engraving)},
		{name: board.HolesLayer, color: dxfIndex(colors.Holes)},
		{name: board.OutlinesLayer, color: dxfIndex(colors.Outlines)},
	}
}

func checkDXFColors(colors board.CutColors) error {
	if slices.ContainsFunc(layersOf(colors), func(l layer) bool { return l.color == 0 }) {
		return errors.New("the colours of DXF are red, yellow, lime, cyan, blue, magenta and black")
	}
	return nil
}

type dxfWriter struct {
	out    *bufio.Writer // keeps the first error for Flush
	height float64       // of the sheet
	layer  string
}

// writeDXF writes one of [board.Cutting.Sheets] in millimetres.
func writeDXF(ctx context.Context, w io.Writer, sheet canvas.Scene, colors board.CutColors) error {
	d := &dxfWriter{out: bufio.NewWriter(w), height: sheet.View.Area.H}
	if sheet.Title != "" {
		d.text(dxfComment, sheet.Title)
	}
	d.section("HEADER", func() { d.header(sheet.View.Area) })
	d.section("TABLES", func() { d.layerTable(layersOf(colors)) })
	d.section("ENTITIES", func() { d.shapes(ctx, sheet.Shapes) })
	d.text(dxfType, "EOF")
	if err := ctx.Err(); err != nil {
		return err
	}
	return d.out.Flush()
}

func (d *dxfWriter) text(code int, value string) { fmt.Fprintf(d.out, "%3d\n%s\n", code, value) }

func (d *dxfWriter) integer(code, value int) { d.text(code, strconv.Itoa(value)) }

func (d *dxfWriter) length(code int, value float64) {
	d.text(code, strconv.FormatFloat(value, 'f', 4, 64))
}

func (d *dxfWriter) point(p canvas.Point) {
	d.length(dxfX, p.X)
	d.length(dxfY, d.height-p.Y)
}

func (d *dxfWriter) section(name string, content func()) {
	d.text(dxfType, "SECTION")
	d.text(dxfName, name)
	content()
	d.text(dxfType, "ENDSEC")
}

func (d *dxfWriter) header(area canvas.Rect) {
	const millimetres, metric = 4, 1
	d.text(dxfVariable, "$ACADVER")
	d.text(dxfText, "AC1009")
	d.text(dxfVariable, "$INSUNITS")
	d.integer(dxfInteger, millimetres)
	d.text(dxfVariable, "$MEASUREMENT")
	d.integer(dxfInteger, metric)
	d.text(dxfVariable, "$EXTMIN")
	d.point(canvas.Pt(0, area.H))
	d.text(dxfVariable, "$EXTMAX")
	d.point(canvas.Pt(area.W, 0))
}

func (d *dxfWriter) layerTable(layers []layer) {
	d.text(dxfType, "TABLE")
	d.text(dxfName, "LAYER")
	d.integer(dxfInteger, len(layers))
	for _, layer := range layers {
		d.text(dxfType, "LAYER")
		d.text(dxfName, layer.name)
		d.integer(dxfInteger, 0)
		d.integer(dxfColor, layer.color)
		d.text(dxfLineType, "CONTINUOUS")
	}
	d.text(dxfType, "ENDTAB")
}

func (d *dxfWriter) shapes(ctx context.Context, shapes []canvas.Shape) {
	for _, shape := range shapes {
		if ctx.Err() != nil {
			return
		}
		switch shape := shape.(type) {
		case canvas.Group:
			d.layer = shape.Name
			d.shapes(ctx, shape.Shapes)
		case canvas.Deferred:
			d.shapes(ctx, shape())
		case canvas.Circle:
			d.entity("CIRCLE")
			d.point(shape.Center)
			d.length(dxfRadius, shape.Radius)
		case canvas.Line:
			d.polyline(shape.Points, dxfOpen)
		case canvas.Polygon:
			d.polyline(shape.Points, dxfClosed)
		case canvas.Region:
			for _, contour := range shape.Contours {
				d.polyline(contour, dxfClosed)
			}
		}
	}
}

func (d *dxfWriter) entity(kind string) {
	d.text(dxfType, kind)
	d.text(dxfLayer, d.layer)
}

// The flags of a polyline.
const (
	dxfOpen   = 0
	dxfClosed = 1
)

func (d *dxfWriter) polyline(points []canvas.Point, flags int) {
	d.entity("POLYLINE")
	d.integer(dxfVertices, 1)
	d.length(dxfX, 0) // the format requires a dummy point here
	d.length(dxfY, 0)
	d.integer(dxfInteger, flags)
	for _, p := range points {
		d.entity("VERTEX")
		d.point(p)
	}
	d.entity("SEQEND")
}
