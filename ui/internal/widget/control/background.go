package control

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// OnBackground returns an object over one of the theme's colours, with corners of the given radius.
func OnBackground(color fyne.ThemeColorName, radius float32, object fyne.CanvasObject) *fyne.Container {
	b := &background{color: color}
	b.rect.CornerRadius = radius
	b.ExtendBaseWidget(b)
	return container.NewStack(b, object)
}

// A background is a rectangle that follows a change of theme.
type background struct {
	widget.BaseWidget
	color fyne.ThemeColorName
	rect  fynecanvas.Rectangle
}

func (b *background) CreateRenderer() fyne.WidgetRenderer {
	b.rect.FillColor = theme.Color(b.color)
	return widget.NewSimpleRenderer(&b.rect)
}

func (b *background) Refresh() {
	b.rect.FillColor = theme.Color(b.color)
	b.BaseWidget.Refresh()
}
