package workbenchtab

// This file shows the tiles of an exercise on text, and lets the mouse sweep over them.

import (
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/widget/look"
)

// A sweep is a drag over tiles. It lights them all if it started on an unlit tile, and otherwise unlights them.
type sweep struct {
	from, to int
	lights   bool
}

func (s *sweep) span() (first, last int) { return min(s.from, s.to), max(s.from, s.to) }

// tilePicture wraps the outcome's rows to fill the view, and shows any sweep under way.
func (t *Tab) tilePicture() exercise.TilePicture {
	rows := slices.Clone(t.bench.Outcome().Rows)
	if t.sweep != nil {
		first, last := t.sweep.span()
		rows[0] = rows[0].WithLit(first, last, t.sweep.lights)
	}
	room := t.view.Size().SubtractWidthHeight(2*t.view.Margin, 2*t.view.Margin)
	tile := largestTile * float64(look.TextScale())
	return exercise.NewTilePicture(rows, max(float64(room.Width), 1)/tile, max(float64(room.Height), 1)/tile)
}

// A tilePointer implements [sceneview.Pointer], for an exercise whose tiles respond to the mouse.
type tilePointer struct{ *Tab }

func (p tilePointer) Press(at canvas.Point, _ bool) {
	if p.bench.Outcome().Rows == nil {
		return
	}
	if tile, isOn := p.tilePicture().Nearest(at); isOn {
		p.sweep = &sweep{from: tile.Index, to: tile.Index, lights: !tile.Lit}
		p.view.Refresh()
	}
}

func (p tilePointer) Drag(to canvas.Point) {
	if p.sweep != nil {
		tile, _ := p.tilePicture().Nearest(to)
		p.sweep.to = tile.Index
		p.view.Refresh()
	}
}

func (p tilePointer) Release() {
	if ended := p.sweep; ended != nil {
		p.sweep = nil
		first, last := ended.span()
		p.bench.DragTiles(first, last, ended.lights)
	}
}

func (tilePointer) Hover(*canvas.Point) {}
