package control

import (
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// ringed draws a ring round a widget while it has the keyboard. Fyne only tints it, which does not show on every colour.
type ringed struct {
	fyne.WidgetRenderer
	shown *bool
	ring  fynecanvas.Rectangle
}

func withRing(inner fyne.WidgetRenderer, shown *bool) fyne.WidgetRenderer {
	r := &ringed{WidgetRenderer: inner, shown: shown}
	r.tint()
	return r
}

func (r *ringed) tint() {
	r.ring.StrokeColor, r.ring.StrokeWidth = theme.Color(theme.ColorNameForeground), 2
	r.ring.CornerRadius, r.ring.Hidden = theme.InputRadiusSize(), !*r.shown
}

func (r *ringed) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), &r.ring)
}

func (r *ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r *ringed) Refresh() {
	r.tint()
	r.WidgetRenderer.Refresh()
}
