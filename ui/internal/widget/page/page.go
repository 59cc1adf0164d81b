// Package page is the layout that all tabs share: a picture under a line of advice, with a panel
// beside them.
package page

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

const panelWidth = 268

// Parts is what a tab puts on its page.
type Parts struct {
	// View has the keyboard whenever no control does.
	View *sceneview.View
	// Main is View, or something that holds it.
	Main  fyne.CanvasObject
	Panel []fyne.CanvasObject
}

// A Page is a tab's widgets.
type Page struct {
	Content fyne.CanvasObject
	View    *sceneview.View
	Advice  *control.Note
	panel   *container.Scroll

	columns *fyne.Container
	right   fyne.CanvasObject // the panel and its footer
}

// New lays out a page, with a footer that stays in sight under its panel.
func New(parts Parts, footer fyne.CanvasObject) *Page {
	p := &Page{View: parts.View, Advice: control.NewNote("").Centered()}
	left := control.OnBackground(look.ColorBackdrop, 0, control.Headed(p.Advice, parts.Main))

	sections := container.NewVBox(parts.Panel...)
	p.panel = container.NewVScroll(control.Inset(sections, 8, 8, 6, 10))
	panel := control.AtLeast(panelWidth, 0, control.Footed(p.panel, footer))
	p.right = control.Leading(widget.NewSeparator(), panel)

	p.columns = container.New(sideBySide{}, left, p.right)
	p.Content = p.columns
	return p
}

// ShowSide puts something that needs half of the page, such as code, in place of the panel, or takes it away.
func (p *Page) ShowSide(shown bool, side fyne.CanvasObject) {
	if p.HasSide() == shown {
		return
	}
	p.columns.Objects[1] = p.right
	if shown {
		p.columns.Objects[1] = control.Leading(widget.NewSeparator(), control.Inset(side, 6, 6, 2, 6))
	}
	p.shareWidth()
}

// shareWidth gives a side more room in a presentation, where there is no panel, so that its code grows.
func (p *Page) shareWidth() {
	switch {
	case !p.HasSide():
		p.columns.Layout = sideBySide{}
	case p.right.Visible():
		p.columns.Layout = sideBySide{leastShare: 0.5}
	default:
		p.columns.Layout = sideBySide{leastShare: 0.6}
	}
	p.columns.Refresh()
}

// HasSide reports whether something stands in place of the panel.
func (p *Page) HasSide() bool { return p.columns.Objects[1] != p.right }

// ShowPanel shows or hides the panel. What stands in its place stays.
func (p *Page) ShowPanel(shown bool) {
	control.Show(shown, p.right)
	p.shareWidth()
}

// Relayout makes room in the panel after controls have been shown, hidden or given more text.
// Fyne does so by itself only if the panel's least size changes, and then a frame late.
func (p *Page) Relayout() {
	if p.panel.Size().IsZero() {
		return // a page that has never been shown has no layout to mend
	}
	relayout(p.panel.Content)
}

func relayout(object fyne.CanvasObject) {
	c, ok := object.(*fyne.Container)
	if !ok || !c.Visible() {
		return
	}
	c.Layout.Layout(c.Objects, c.Size())
	for _, child := range c.Objects {
		relayout(child)
	}
}

// ScrollDown shows the end of the panel, where something has appeared.
func (p *Page) ScrollDown() {
	p.panel.Refresh()
	p.panel.ScrollToBottom()
}

// ScrollTo brings a control into sight, if it is in the panel.
func (p *Page) ScrollTo(object fyne.CanvasObject) {
	const margin = 8
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(p.panel))
	above := min(at.Y-margin, 0)
	below := max(at.Y+object.Size().Height+margin-p.panel.Size().Height, 0)
	if at.X >= 0 && above+below != 0 {
		p.panel.ScrollToOffset(p.panel.Offset.AddXY(0, above+below))
	}
}

// sideBySide gives its second object the width that it needs, and the first the rest.
// Tab visits them in that order.
type sideBySide struct {
	leastShare float32 // of the whole width, that the second gets
}

func (sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := objects[0].MinSize(), objects[1].MinSize()
	if !objects[1].Visible() {
		return left
	}
	return fyne.NewSize(left.Width+right.Width, max(left.Height, right.Height))
}

func (s sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := max(objects[1].MinSize().Width, s.leastShare*size.Width)
	if !objects[1].Visible() {
		objects[0].Resize(size)
		return
	}
	objects[0].Resize(fyne.NewSize(size.Width-width, size.Height))
	objects[1].Resize(fyne.NewSize(width, size.Height))
	objects[1].Move(fyne.NewPos(size.Width-width, 0))
}
