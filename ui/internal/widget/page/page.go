// Package page is the layout that all tabs share: a picture under a row of modes and a line of advice, with a
// panel beside them.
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
	// View shows the picture. It has the focus whenever no control does.
	View *sceneview.View
	// Main fills the space beside the panel. It is either View or a container that holds View.
	Main  fyne.CanvasObject
	Modes *control.Switch
	// Under, which may be nil, is a control that stays under the picture in every mode.
	Under fyne.CanvasObject
	// Panel is stacked from the top, and scrolls if it is too long. Put what changes its height last, so that
	// it moves no control.
	Panel []fyne.CanvasObject
	// Foot stays in sight under the panel. It ends with the tab's More button.
	Foot fyne.CanvasObject
}

// A Page holds a tab's widgets, laid out.
type Page struct {
	Content fyne.CanvasObject
	View    *sceneview.View
	Modes   *control.Switch
	Advice  *Advice

	modeRow fyne.CanvasObject
	under   *fyne.Container
	panel   *container.Scroll

	columns  *fyne.Container
	right    fyne.CanvasObject // the panel and its foot
	stage    *fyne.Container   // the main part, and under it what a side view has spread there
	spreader Spreader          // the side view, if it is one
}

// A Spreader is a side view that may move a part of itself under the picture during a presentation.
type Spreader interface {
	// Spread returns that part, or nil if the side view keeps all of its parts.
	Spread(presenting bool) (underPicture fyne.CanvasObject)
}

// New lays out a page. followed is shared by all the pages of a window.
func New(parts Parts, followed *Followed) *Page {
	p := &Page{View: parts.View, Modes: parts.Modes, Advice: newAdvice(followed)}
	p.modeRow = control.Inset(container.NewCenter(parts.Modes), 8, 0, 4, 4)
	header := control.Column(0, p.modeRow, p.Advice)
	p.stage = container.NewGridWithColumns(1, parts.Main)
	p.under = container.NewStack()
	var body fyne.CanvasObject = p.stage
	if parts.Under != nil {
		p.under.Add(parts.Under)
		body = control.Footed(body, p.under)
	}
	left := control.OnBackground(look.ColorBackdrop, 0, control.Headed(header, body))

	sections := container.NewVBox(parts.Panel...)
	p.panel = container.NewVScroll(control.Inset(sections, 8, 8, 6, 10))
	panel := control.AtLeast(panelWidth, 0, control.Footed(p.panel, control.Inset(parts.Foot, 0, 8, 6, 10)))
	p.right = control.Leading(widget.NewSeparator(), panel)

	p.columns = container.New(sideBySide{}, left, p.right)
	p.Content = p.columns
	return p
}

// ShowSide replaces the panel with side, a view that needs half of the page, such as a walk-through's code. If
// shown is false, it puts the panel back.
func (p *Page) ShowSide(shown bool, side fyne.CanvasObject) {
	if p.HasSide() == shown {
		return
	}
	p.columns.Objects[1] = p.right
	p.spreader = nil
	if shown {
		p.spreader, _ = side.(Spreader)
		p.columns.Objects[1] = control.Leading(widget.NewSeparator(), control.Inset(side, 6, 6, 2, 6))
	}
	p.shareWidth()
}

// shareWidth divides the page between its two columns. In a presentation, which hides the panel, a side view
// gets more of the width so that its code can be larger.
func (p *Page) shareWidth() {
	p.spread()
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

func (p *Page) spread() {
	p.stage.Objects = p.stage.Objects[:1]
	if p.spreader == nil {
		return
	}
	if part := p.spreader.Spread(!p.right.Visible()); part != nil {
		p.stage.Objects = append(p.stage.Objects, control.Inset(part, 0, 8, 10, 10))
	}
}

// HasSide reports whether a side view is shown in place of the panel.
func (p *Page) HasSide() bool { return p.columns.Objects[1] != p.right }

// Side returns what stands beside the picture: the panel, or the side view that has replaced it.
func (p *Page) Side() fyne.CanvasObject { return p.columns.Objects[1] }

// ShowControls shows or hides the panel and the controls round the picture. It does not hide a side view.
func (p *Page) ShowControls(shown bool) {
	control.Show(shown, p.right, p.modeRow, p.under)
	p.shareWidth()
}

// Relayout lays the panel out again after controls have been shown, hidden or given more text. Fyne does this
// by itself only if the panel's minimum size changes, and even then a frame late.
func (p *Page) Relayout() {
	if p.panel.Size().IsZero() {
		return // the page has never been shown, and will be laid out when it is
	}
	relayout(p.right)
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

// ScrollDown scrolls to the end of the panel. Call it when something new has appeared there.
func (p *Page) ScrollDown() {
	p.panel.Refresh()
	p.panel.ScrollToBottom()
}

// ScrollTo brings a control into sight, if it is in the panel.
func (p *Page) ScrollTo(object fyne.CanvasObject) {
	if !p.HasSide() {
		control.ScrollTo(p.panel, object)
	}
}

// sideBySide gives its second object the width that it needs, and the first the rest.
// Tab visits them in that order.
type sideBySide struct {
	leastShare float32 // the minimum width of the second object, as a fraction of the whole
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
