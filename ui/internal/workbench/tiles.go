package workbench

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/look"
)

// mostTiles keeps painting quick. The answer is always for the whole text.
const mostTiles = 300

// A tileRow is a text to be shown a character to a tile, with some of them lit.
type tileRow struct {
	title string
	chars []rune
	lit   []bool
}

func newTileRow(title, text string) tileRow {
	chars := []rune(fmt.Sprintf("%.*s", mostTiles, text))
	if len(string(chars)) < len(text) {
		title += fmt.Sprintf(" (the first %d characters)", mostTiles)
	}
	return tileRow{title, chars, make([]bool, len(chars))}
}

func (r tileRow) light(i int) {
	if i < len(r.lit) {
		r.lit[i] = true
	}
}

// tiles shows a tileRow. It is made of Fyne's text, not of a scene, because Fyne finds a font for any script.
type tiles struct {
	widget.BaseWidget
	row tileRow
	// onSweep, if set, is told of a run of tiles that has been dragged over, and whether it should now be lit.
	onSweep func(first, last int, lit bool)

	sweeping bool
	from, to int
}

var tileSize = fyne.NewSize(26, 38)

func newTiles() *tiles {
	t := &tiles{}
	t.ExtendBaseWidget(t)
	return t
}

func (t *tiles) across() int { return max(int(t.Size().Width/tileSize.Width), 8) }

func (t *tiles) indexAt(p fyne.Position) int {
	col := min(max(int(p.X/tileSize.Width), 0), t.across()-1)
	return min(max(int(math.Floor(float64(p.Y/tileSize.Height)))*t.across()+col, 0), len(t.row.chars)-1)
}

func (t *tiles) isLit(i int) bool {
	if t.sweeping && i >= min(t.from, t.to) && i <= max(t.from, t.to) && t.from < len(t.row.lit) {
		return !t.row.lit[t.from]
	}
	return t.row.lit[i]
}

// MouseDown implements desktop.Mouseable.
func (t *tiles) MouseDown(e *desktop.MouseEvent) {
	if t.onSweep != nil && len(t.row.chars) > 0 {
		t.sweeping, t.from, t.to = true, t.indexAt(e.Position), t.indexAt(e.Position)
		t.Refresh()
	}
}

// Dragged implements fyne.Draggable.
func (t *tiles) Dragged(e *fyne.DragEvent) {
	if t.sweeping && t.indexAt(e.Position) != t.to {
		t.to = t.indexAt(e.Position)
		t.Refresh()
	}
}

// MouseUp implements desktop.Mouseable.
func (t *tiles) MouseUp(*desktop.MouseEvent) { t.DragEnd() }

// DragEnd implements fyne.Draggable.
func (t *tiles) DragEnd() {
	swept := t.sweeping && t.onSweep != nil && max(t.from, t.to) < len(t.row.lit)
	if t.sweeping = false; swept {
		t.onSweep(min(t.from, t.to), max(t.from, t.to), !t.row.lit[t.from])
	}
}

// CreateRenderer implements fyne.Widget.
func (t *tiles) CreateRenderer() fyne.WidgetRenderer {
	r := &tilesRenderer{tiles: t}
	r.Refresh()
	return r
}

type tilesRenderer struct {
	tiles   *tiles
	objects []fyne.CanvasObject // a rectangle and a text for each tile, and any spare ones
}

func (r *tilesRenderer) Objects() []fyne.CanvasObject {
	return r.objects[:min(len(r.objects), 2*len(r.tiles.row.chars))]
}
func (*tilesRenderer) Destroy() {}

func (r *tilesRenderer) MinSize() fyne.Size {
	across := r.tiles.across()
	return fyne.NewSize(8*tileSize.Width, tileSize.Height*float32(max(1, (len(r.tiles.row.chars)+across-1)/across)))
}

func (r *tilesRenderer) Layout(fyne.Size) {
	across := r.tiles.across()
	for i, object := range r.Objects() {
		object.Move(fyne.NewPos(float32(i/2%across)*tileSize.Width, float32(i/2/across)*tileSize.Height))
		object.Resize(tileSize.SubtractWidthHeight(2, 5))
	}
}

// Refresh shows a lit tile filled and bold, so that colour is not all that tells it apart.
func (r *tilesRenderer) Refresh() {
	palette := look.Palette()
	for i, char := range r.tiles.row.chars {
		if 2*i == len(r.objects) {
			r.objects = append(r.objects, &fynecanvas.Rectangle{CornerRadius: 4}, &fynecanvas.Text{TextSize: 17, Alignment: fyne.TextAlignCenter})
		}
		back, text := r.objects[2*i].(*fynecanvas.Rectangle), r.objects[2*i+1].(*fynecanvas.Text)
		fill, ink := canvas.Paper, canvas.Ink
		if text.TextStyle.Bold = r.tiles.isLit(i); text.TextStyle.Bold {
			fill, ink = canvas.Accent, canvas.Paper
		}
		back.FillColor, text.Color, text.Text = palette.Color(fill), palette.Color(ink), input.Printable(string(char))
		back.Refresh()
		text.Refresh()
	}
	r.Layout(r.tiles.Size())
	fynecanvas.Refresh(r.tiles)
}
