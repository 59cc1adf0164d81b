package control

import (
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// A focusRing draws a ring round a widget while it has the focus. Fyne only tints a focused widget, and the
// tint is invisible on some colours.
type focusRing struct {
	fyne.WidgetRenderer
	focused *bool
	ring    fynecanvas.Rectangle
}

func withFocusRing(inner fyne.WidgetRenderer, focused *bool) fyne.WidgetRenderer {
	r := &focusRing{WidgetRenderer: inner, focused: focused}
	r.applyTheme()
	return r
}

func (r *focusRing) applyTheme() {
	r.ring.StrokeColor = theme.Color(theme.ColorNameForeground)
	r.ring.StrokeWidth = 2
	r.ring.CornerRadius = theme.InputRadiusSize()
	r.ring.Hidden = !*r.focused
}

func (r *focusRing) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), &r.ring)
}

func (r *focusRing) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r *focusRing) Refresh() {
	r.applyTheme()
	r.WidgetRenderer.Refresh()
}
