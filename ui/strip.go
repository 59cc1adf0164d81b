package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
)

// newStrip returns the row of the tabs' handles. Fyne's AppTabs would hide all but one
// page from a change of theme, and takes as long to lay out as a whole tab does.
func newStrip(handles []*handle) fyne.CanvasObject {
	row := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for _, h := range handles {
		row.Objects = append(row.Objects, h)
	}
	return row
}

// A handle is a tab's icon and title, which are underlined while it is in front.
type handle struct {
	widget.BaseWidget
	title           string
	icon            fyne.Resource
	tapped          func()
	chosen, hovered bool
}

func newHandle(title string, icon fyne.Resource, tapped func()) *handle {
	h := &handle{title: title, icon: icon, tapped: tapped}
	h.ExtendBaseWidget(h)
	return h
}

func (h *handle) set(flag *bool, value bool) {
	if *flag != value {
		*flag = value
		h.Refresh()
	}
}

func (h *handle) choose(chosen bool) { h.set(&h.chosen, chosen) }

// Tapped implements fyne.Tappable.
func (h *handle) Tapped(*fyne.PointEvent) { h.tapped() }

// MouseIn, MouseMoved and MouseOut implement desktop.Hoverable.
func (h *handle) MouseIn(*desktop.MouseEvent)  { h.set(&h.hovered, true) }
func (*handle) MouseMoved(*desktop.MouseEvent) {}
func (h *handle) MouseOut()                    { h.set(&h.hovered, false) }

// CreateRenderer implements fyne.Widget.
func (h *handle) CreateRenderer() fyne.WidgetRenderer {
	r := &handleRenderer{handle: h, text: canvas.Text{Text: h.title, TextSize: theme.TextSize(), TextStyle: fyne.TextStyle{Bold: true}}}
	r.objects = []fyne.CanvasObject{&r.wash, &r.icon, &r.text, &r.underline}
	r.tint()
	return r
}

type handleRenderer struct {
	handle          *handle
	wash, underline canvas.Rectangle
	icon            canvas.Image
	text            canvas.Text
	objects         []fyne.CanvasObject
}

const handleHeight, handleMargin, iconSide, iconGap, underlineHeight = 32, 10, 18, 5, 3

func (r *handleRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (*handleRenderer) Destroy()                       {}

func (r *handleRenderer) MinSize() fyne.Size {
	return fyne.NewSize(2*handleMargin+iconSide+iconGap+r.text.MinSize().Width, handleHeight)
}

func (r *handleRenderer) Layout(size fyne.Size) {
	r.wash.Resize(size)
	r.icon.Move(fyne.NewPos(handleMargin, (size.Height-iconSide)/2))
	r.icon.Resize(fyne.NewSquareSize(iconSide))
	r.text.Move(fyne.NewPos(handleMargin+iconSide+iconGap, 0))
	r.text.Resize(fyne.NewSize(r.text.MinSize().Width, size.Height))
	r.underline.Move(fyne.NewPos(0, size.Height-underlineHeight))
	r.underline.Resize(fyne.NewSize(size.Width, underlineHeight))
}

func (r *handleRenderer) tint() {
	ink := theme.ColorNameForeground
	if r.handle.chosen {
		ink = theme.ColorNamePrimary
	}
	r.icon.Resource, r.text.Color = theme.NewColoredResource(r.handle.icon, ink), theme.Color(ink)
	r.wash.FillColor, r.underline.FillColor = theme.Color(theme.ColorNameHover), theme.Color(theme.ColorNamePrimary)
	control.Show(r.handle.hovered, &r.wash)
	control.Show(r.handle.chosen, &r.underline)
}

func (r *handleRenderer) Refresh() {
	r.tint()
	for _, object := range r.objects {
		object.Refresh()
	}
}
