package workbenchtab

import (
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

const (
	tileWidth    = 26
	tileHeight   = 38
	fewestAcross = 8
)

// tiles shows a row of tiles. It is made of Fyne's text, not of a scene, because Fyne finds a font for
// any script.
type tiles struct {
	widget.BaseWidget
	kit *control.Kit
	row exercise.TileRow
	// onDrag, if it is set, is called when a drag ends, with the tiles that it covered and whether to light them.
	onDrag func(first, last int, lit bool)
	sweep  *sweep
}

// A sweep is a drag over tiles. It lights them all if it started on an unlit tile, and otherwise unlights them.
type sweep struct {
	from, to int
	lights   bool
}

func (s *sweep) span() (first, last int) { return min(s.from, s.to), max(s.from, s.to) }

func newTiles(kit *control.Kit) *tiles {
	t := &tiles{kit: kit}
	t.ExtendBaseWidget(t)
	return t
}

func (t *tiles) set(row exercise.TileRow) {
	t.row = row
	t.Refresh()
}

func (t *tiles) across() int { return max(int(t.Size().Width/tileWidth), fewestAcross) }

// indexAt returns the tile that is nearest to a position.
func (t *tiles) indexAt(p fyne.Position) int {
	col := min(max(int(p.X/tileWidth), 0), t.across()-1)
	line := int(math.Floor(float64(p.Y / tileHeight)))
	return max(min(line*t.across()+col, len(t.row.Chars)-1), 0)
}

func (t *tiles) isLit(i int) bool {
	if t.sweep != nil {
		if first, last := t.sweep.span(); first <= i && i <= last {
			return t.sweep.lights
		}
	}
	return t.row.Lit[i]
}

// MouseDown implements [desktop.Mouseable].
func (t *tiles) MouseDown(e *desktop.MouseEvent) {
	if t.onDrag == nil || len(t.row.Chars) == 0 || !t.kit.GuardClick(control.Target{Widget: t}, &e.PointEvent) {
		return
	}
	i := t.indexAt(e.Position)
	t.sweep = &sweep{from: i, to: i, lights: !t.row.Lit[i]}
	t.Refresh()
}

// Dragged implements [fyne.Draggable].
func (t *tiles) Dragged(e *fyne.DragEvent) {
	i := t.indexAt(e.Position)
	if t.sweep != nil && i != t.sweep.to {
		t.sweep.to = i
		t.Refresh()
	}
}

// MouseUp implements [desktop.Mouseable].
func (t *tiles) MouseUp(*desktop.MouseEvent) { t.DragEnd() }

// DragEnd implements [fyne.Draggable].
func (t *tiles) DragEnd() {
	ended := t.sweep
	t.sweep = nil
	if ended != nil && t.onDrag != nil {
		first, last := ended.span()
		t.onDrag(first, last, ended.lights)
	}
}

// CreateRenderer implements [fyne.Widget].
func (t *tiles) CreateRenderer() fyne.WidgetRenderer {
	r := &tilesRenderer{tiles: t}
	r.Refresh()
	return r
}

type tilesRenderer struct {
	tiles   *tiles
	made    []tile              // those on show, and then any spare ones
	objects []fyne.CanvasObject // of those on show
}

type tile struct {
	background *fynecanvas.Rectangle
	text       *fynecanvas.Text
}

func newTile() tile {
	return tile{
		background: &fynecanvas.Rectangle{CornerRadius: 4},
		text:       &fynecanvas.Text{TextSize: 17, Alignment: fyne.TextAlignCenter},
	}
}

// show draws a lit tile filled and bold, so that colour is not all that tells it apart.
func (t tile) show(char rune, lit bool) {
	fill, ink := canvas.Paper, canvas.Ink
	if lit {
		fill, ink = canvas.Accent, canvas.Paper
	}
	t.background.FillColor = look.Palette().Color(fill)
	t.background.Refresh()
	t.text.Text = words.Printable(string(char))
	t.text.Color = look.Palette().Color(ink)
	t.text.TextStyle.Bold = lit
	t.text.Refresh()
}

func (r *tilesRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (*tilesRenderer) Destroy() {}

func (r *tilesRenderer) MinSize() fyne.Size {
	across := r.tiles.across()
	lines := max(1, (len(r.tiles.row.Chars)+across-1)/across)
	return fyne.NewSize(fewestAcross*tileWidth, tileHeight*float32(lines))
}

func (r *tilesRenderer) Layout(fyne.Size) {
	across := r.tiles.across()
	for i, object := range r.objects {
		index := i / 2 // a tile is two objects
		object.Move(fyne.NewPos(float32(index%across)*tileWidth, float32(index/across)*tileHeight))
		object.Resize(fyne.NewSize(tileWidth-2, tileHeight-5))
	}
}

func (r *tilesRenderer) Refresh() {
	r.objects = nil
	for i, char := range r.tiles.row.Chars {
		if i == len(r.made) {
			r.made = append(r.made, newTile())
		}
		r.made[i].show(char, r.tiles.isLit(i))
		r.objects = append(r.objects, r.made[i].background, r.made[i].text)
	}
	r.Layout(r.tiles.Size())
	fynecanvas.Refresh(r.tiles)
}
