package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/control"
)

// newStrip returns the row of the tabs' handles. Fyne's AppTabs would hide all but one page from a
// change of theme, and takes as long to lay out as a whole tab does.
func (w *window) newStrip(chosen *tabSlot) fyne.CanvasObject {
	row := container.New(stripLayout{})
	for _, slot := range w.tabs {
		h := &handle{kit: w.kit, title: slot.title, icon: slot.icon, chosen: slot == chosen}
		h.row = row
		h.tapped = func() { w.show(slot.name) }
		h.ExtendBaseWidget(h)
		slot.handle = h
		row.Objects = append(row.Objects, h)
	}
	return row
}

// stripLayout sets the handles side by side. If large text leaves too little room, only the chosen one has its title.
type stripLayout struct{}

func (stripLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var widest fyne.Size
	for _, object := range objects {
		widest = widest.Max(object.MinSize())
	}
	return widest.AddWidthHeight(float32(len(objects)-1)*untitledWidth(), 0)
}

func (stripLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	fits := layout.NewCustomPaddedHBoxLayout(0).MinSize(objects).Width <= size.Width
	var x float32
	for _, object := range objects {
		width := object.MinSize().Width
		if !fits && !object.(*handle).chosen {
			width = untitledWidth()
		}
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}

func untitledWidth() float32 { return 2*handleMargin + theme.IconInlineSize() }

// A handle is a tab's icon and title, which are underlined while it is in front.
type handle struct {
	widget.BaseWidget
	kit     *control.Kit
	row     *fyne.Container
	title   string
	icon    fyne.Resource
	tapped  func()
	chosen  bool
	hovered bool
}

func (h *handle) setChosen(chosen bool) {
	if h.chosen != chosen {
		h.chosen = chosen
		h.Refresh()
		h.row.Layout.Layout(h.row.Objects, h.row.Size())
	}
}

func (h *handle) setHovered(hovered bool) {
	h.hovered = hovered
	h.Refresh()
}

// Tapped implements [fyne.Tappable].
func (h *handle) Tapped(e *fyne.PointEvent) {
	if h.kit.GuardClick(control.Target{Widget: h}, e) {
		h.tapped()
	}
}

// MouseIn, MouseMoved and MouseOut implement [desktop.Hoverable].
func (h *handle) MouseIn(*desktop.MouseEvent)  { h.setHovered(true) }
func (*handle) MouseMoved(*desktop.MouseEvent) {}
func (h *handle) MouseOut()                    { h.setHovered(false) }

// CreateRenderer implements [fyne.Widget].
func (h *handle) CreateRenderer() fyne.WidgetRenderer {
	r := &handleRenderer{
		handle: h,
		text:   canvas.Text{Text: h.title, TextStyle: fyne.TextStyle{Bold: true}},
	}
	r.objects = []fyne.CanvasObject{&r.background, &r.icon, &r.text, &r.underline}
	r.applyTheme()
	return r
}

type handleRenderer struct {
	handle     *handle
	background canvas.Rectangle
	icon       canvas.Image
	text       canvas.Text
	underline  canvas.Rectangle
	objects    []fyne.CanvasObject
}

const (
	handleHeight    = 32
	handleMargin    = 10
	iconGap         = 5
	underlineHeight = 3
)

func (r *handleRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (*handleRenderer) Destroy() {}

func (r *handleRenderer) MinSize() fyne.Size {
	return fyne.NewSize(untitledWidth()+iconGap+r.text.MinSize().Width, handleHeight)
}

func (r *handleRenderer) Layout(size fyne.Size) {
	iconSide := theme.IconInlineSize()
	r.text.Hidden = size.Width <= untitledWidth()
	r.background.Resize(size)
	r.icon.Move(fyne.NewPos(handleMargin, (size.Height-iconSide)/2))
	r.icon.Resize(fyne.NewSquareSize(iconSide))
	r.text.Move(fyne.NewPos(handleMargin+iconSide+iconGap, 0))
	r.text.Resize(fyne.NewSize(r.text.MinSize().Width, size.Height))
	r.underline.Move(fyne.NewPos(0, size.Height-underlineHeight))
	r.underline.Resize(fyne.NewSize(size.Width, underlineHeight))
}

func (r *handleRenderer) applyTheme() {
	ink := theme.ColorNameForeground
	if r.handle.chosen {
		ink = theme.ColorNamePrimary
	}
	r.icon.Resource = theme.NewColoredResource(r.handle.icon, ink)
	r.text.TextSize = theme.TextSize()
	r.text.Color = theme.Color(ink)
	r.background.FillColor = theme.Color(theme.ColorNameHover)
	r.underline.FillColor = theme.Color(theme.ColorNamePrimary)
	control.Show(r.handle.hovered, &r.background)
	control.Show(r.handle.chosen, &r.underline)
}

func (r *handleRenderer) Refresh() {
	r.applyTheme()
	r.Layout(r.handle.Size())
	for _, object := range r.objects {
		object.Refresh()
	}
}
