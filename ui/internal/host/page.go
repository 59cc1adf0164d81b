package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/sceneview"
)

// A Page is the layout that all tabs share: a picture under a line of advice, with a panel beside them.
type Page struct {
	Content fyne.CanvasObject
	// View has the keyboard whenever no control does.
	View   *sceneview.View
	Advice *control.Note
	panel  *container.Scroll
	share  commandButtons
}

const panelWidth = 268

// NewPage lays a tab out. main is view, or something that holds it.
func (h *Host) NewPage(view *sceneview.View, main fyne.CanvasObject, sections ...fyne.CanvasObject) *Page {
	view.OnKey, view.OnRune = h.Kit.Key, h.Kit.Rune
	p := &Page{View: view, Advice: control.NewNote("").Centered()}
	p.panel = container.NewVScroll(control.Inset(container.NewVBox(sections...), 8, 8, 6, 10))
	left := container.NewStack(control.NewBacking(look.ColorBackdrop, 0), container.NewBorder(p.Advice, nil, nil, nil, main))
	right := container.NewBorder(nil, nil, widget.NewSeparator(), nil, control.AtLeast(panelWidth, 0, container.NewBorder(nil, h.footer(p), nil, nil, p.panel)))
	p.Content = container.New(sideBySide{}, left, right)
	return p
}

// Relayout makes room in the panel after controls have been shown, hidden or given more text.
// Fyne does so by itself only if the panel's least size changes, and then a frame late.
func (p *Page) Relayout() {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		if c, ok := object.(*fyne.Container); ok && c.Visible() {
			c.Layout.Layout(c.Objects, c.Size())
			for _, child := range c.Objects {
				visit(child)
			}
		}
	}
	if !p.panel.Size().IsZero() { // a page that has never been shown has no layout to mend
		visit(p.panel.Content)
	}
}

// ScrollDown shows the end of the panel, where something has appeared.
func (p *Page) ScrollDown() {
	p.panel.Refresh()
	p.panel.ScrollToBottom()
}

// sideBySide gives its second object the width that it needs, and the first the rest. Tab visits them in that order.
type sideBySide struct{}

func (sideBySide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(left.Width+right.Width, max(left.Height, right.Height))
}

func (sideBySide) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[1].MinSize().Width
	objects[0].Resize(fyne.NewSize(size.Width-width, size.Height))
	objects[1].Resize(fyne.NewSize(width, size.Height))
	objects[1].Move(fyne.NewPos(size.Width-width, 0))
}
