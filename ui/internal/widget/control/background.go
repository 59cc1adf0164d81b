package control

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/look"
)

// OnBackground returns an object over one of the theme's colours, with corners of the given radius.
func OnBackground(color fyne.ThemeColorName, radius float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newBackground(color, radius), object)
}

// A background is a rectangle that follows a change of theme.
type background struct {
	widget.BaseWidget
	color  fyne.ThemeColorName
	border fyne.ThemeColorName // empty for none
	rect   fynecanvas.Rectangle
}

func newBackground(color fyne.ThemeColorName, radius float32) *background {
	b := &background{color: color}
	b.rect.CornerRadius = radius
	b.ExtendBaseWidget(b)
	return b
}

// NewOutline returns what marks the chosen one of several things. It goes behind that thing.
func NewOutline() fyne.CanvasObject { return newChosenOutline(0) }

// newChosenOutline returns what marks the chosen one of several options. The first option starts out chosen.
func newChosenOutline(index int) *background {
	outline := newBackground(look.ColorPaper, theme.InputRadiusSize())
	outline.border = theme.ColorNamePrimary
	outline.Hidden = index > 0
	return outline
}

func (b *background) applyTheme() {
	b.rect.FillColor = theme.Color(b.color)
	if b.border != "" {
		b.rect.StrokeColor = theme.Color(b.border)
		b.rect.StrokeWidth = 1.5
	}
}

func (b *background) CreateRenderer() fyne.WidgetRenderer {
	b.applyTheme()
	return widget.NewSimpleRenderer(&b.rect)
}

func (b *background) Refresh() {
	b.applyTheme()
	b.BaseWidget.Refresh()
}
