package decks

import (
	"context"
	"fmt"
	"math"
	"slices"

	"puzzlebench/canvas"
)

// A preview draws at most this many sheets and holes, so that it stays quick.
const (
	maxPreviewSheets = 20
	maxPreviewHoles  = 30_000
)

// A preview is a picture of a layout's first sheets in a grid, each with its number under it. Its unit is the
// millimetre.
type preview struct {
	sheets [][]canvas.Shape
	areas  []canvas.Rect // of each of sheets
	count  int           // the number of sheets in the whole layout
	size   canvas.Point
	cols   int
	budget int // the number of holes that may still be added
}

// CloseUp returns a picture of the first card, as it will be once it is cut out.
func (l Layout) CloseUp() canvas.Picture { return l.sets[0].cutting.CloseUp() }

// Preview returns a picture of the sheets, arranged to suit a frame whose width is aspect times its height.
func (l Layout) Preview(ctx context.Context, aspect float64) canvas.Picture {
	p := &preview{count: l.Count, size: l.Size, budget: maxPreviewHoles}
	for sheet := range l.sheets {
		if len(p.sheets) == maxPreviewSheets || ctx.Err() != nil {
			break
		}
		p.areas = append(p.areas, sheet.View.Area)
		p.sheets = append(p.sheets, p.flatten(sheet.Shapes, nil))
	}

	p.cols = 1
	smallest := math.Inf(1)
	for cols := 1; cols <= len(p.sheets); cols++ {
		bounds := p.boundsWith(cols)
		if height := max(bounds.H, bounds.W/aspect); height < smallest {
			smallest = height
			p.cols = cols
		}
	}
	return p
}

// flatten appends a sheet's shapes to flat, taking them out of their groups. That is safe because a sheet's
// groups have no offset or scale.
func (p *preview) flatten(shapes, flat []canvas.Shape) []canvas.Shape {
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Group:
			flat = p.flatten(shape.Shapes, flat)
		case canvas.Deferred:
			flat = p.flatten(shape(), flat)
		case canvas.Circle:
			if p.budget > 0 {
				p.budget--
				flat = append(flat, shape)
			}
		default:
			flat = append(flat, shape)
		}
	}
	return flat
}

// gap is the room around a sheet, which also holds its number.
func (p *preview) gap() float64 { return max(p.size.X, p.size.Y) / 9 }

func (p *preview) boundsWith(cols int) canvas.Rect {
	rows := (len(p.sheets) + cols - 1) / cols
	gap := p.gap()
	return canvas.Rect{W: float64(cols)*(p.size.X+gap) - gap, H: float64(rows) * (p.size.Y + gap)}
}

// Bounds implements [canvas.Picture].
func (p *preview) Bounds() canvas.Rect { return p.boundsWith(p.cols) }

// Scene implements [canvas.Picture]. Sheets are white in both themes.
func (p *preview) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	gap := p.gap()
	for i, shapes := range p.sheets {
		edge := canvas.Stroke{Paint: canvas.Muted, Width: view.Pixel()}
		sheet := canvas.Group{Offset: canvas.Pt(float64(i%p.cols)*(p.size.X+gap), float64(i/p.cols)*(p.size.Y+gap))}
		sheet.Shapes = []canvas.Shape{
			canvas.Box{Rect: p.areas[i], Fill: sheetPaint, Stroke: edge},
			canvas.Text{
				At:    canvas.Pt(p.size.X/2, p.size.Y+gap/2),
				Text:  p.caption(i),
				Size:  min(0.6*gap, 13*view.Pixel()),
				Paint: canvas.Muted,
			},
		}
		sheet.Shapes = append(sheet.Shapes, onScreen(shapes, view)...)
		scene.Add(sheet)
	}
	return scene
}

func (p *preview) caption(index int) string {
	if index == len(p.sheets)-1 && p.count > len(p.sheets) {
		return fmt.Sprintf("%d, and %d more", index+1, p.count-len(p.sheets))
	}
	return fmt.Sprintf("%d of %d", index+1, p.count)
}

var sheetPaint = canvas.RGB(0xFFFFFF)

// onScreen adapts a sheet's shapes for the preview. Cards are filled in, and lines keep the colours that they have
// in print. Lettering is left out until the view is close enough to read it, since it would only make blots.
func onScreen(shapes []canvas.Shape, view canvas.View) []canvas.Shape {
	const leastLegibleScale = 2 // pixels to a millimetre
	visible := func(s canvas.Stroke) canvas.Stroke {
		return canvas.Stroke{Paint: printed(s.Paint).Fade(0.55), Width: view.Pixel()}
	}
	var cards, holes, lettering []canvas.Shape
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Polygon:
			cards = append(cards, canvas.Polygon{Points: shape.Points, Fill: canvas.Stock, Stroke: visible(shape.Stroke)})
		case canvas.Circle:
			shape.Fill = sheetPaint
			shape.Stroke = visible(shape.Stroke)
			holes = append(holes, shape)
		case canvas.Text:
			shape.Paint = printed(shape.Paint)
			lettering = append(lettering, shape)
		default:
			lettering = append(lettering, shape)
		}
	}
	if view.Scale < leastLegibleScale {
		lettering = nil
	}
	return slices.Concat(cards, holes, lettering)
}

// printed returns the colour that a paint has in print, whatever the theme.
func printed(paint canvas.Paint) canvas.Paint {
	c := canvas.Print().Color(paint)
	return canvas.RGB(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}
