package workbenchtab

// This file has the pictures of My code, and the layout of its main part.

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/model/sketch"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A pane is a picture under a title. It takes no room while it has no picture.
type pane struct {
	control.Compound
	title   *control.Note
	view    *sceneview.View
	picture canvas.Picture
	pointer *canvas.Point
	// onPoint, if it is set, is called when the pointer has moved.
	onPoint func()
}

func newPane() *pane {
	p := &pane{title: control.NewPrompt()}
	p.view = sceneview.New(p.shown)
	p.view.Margin, p.view.Least, p.view.MaxScale = 4, fyne.Size{}, 200
	p.view.OnHover = func(at *canvas.Point) {
		p.pointer = at
		p.view.Refresh()
		if p.onPoint != nil {
			p.onPoint()
		}
	}
	p.Compose(p, control.Headed(control.Inset(p.title, -6, -8, 0, 0), p.view))
	return p
}

func (p *pane) set(title string, picture canvas.Picture) {
	p.picture = picture
	if picture == nil {
		title = ""
	}
	p.title.Set(title)
	p.view.MaxFit = largestUnit(picture)
	p.view.Refresh()
}

func (p *pane) shown() canvas.Picture {
	switch picture := p.picture.(type) {
	case nil:
		return board.Nothing{}
	case sketch.Picture:
		return picture.Pointed(p.pointer, p.pixel(picture))
	}
	return p.picture
}

// pixel returns the length of a pixel in a picture that fills the pane.
func (p *pane) pixel(picture canvas.Picture) float64 {
	size := p.view.Size().Max(fyne.NewSize(1, 1))
	return canvas.Fit(picture.Bounds(), float64(size.Width), float64(size.Height)).Pixel()
}

// pointed returns the shape under the pointer, or nil.
func (p *pane) pointed() *sketch.Shape {
	picture, _ := p.shown().(sketch.Picture)
	return picture.Lit
}

// codeLayout stacks the verdict, the call, a row of pictures, the code and what it has printed. In a walk-through,
// which has no verdict, the pictures take all the room.
type codeLayout struct {
	verdict, call, code, output fyne.CanvasObject
	panes                       []*pane
}

// MinSize does not depend on the exercise, so that none of them can make the window grow.
func (codeLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(240, 200) }

func (l codeLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	gap := theme.Padding()
	free := withinMargins(size)
	free.placeOnTop(l.verdict)
	free.placeOnTop(l.call)

	panes := slices.DeleteFunc(slices.Clone(l.panes), func(p *pane) bool { return p.picture == nil })
	switch {
	case !l.verdict.Visible():
		free.share(panes, free.size.Width > 1.25*free.size.Height, gap)
	case len(panes) > 0:
		free.cutTop(heightFor(panes, free.size), gap).share(panes, true, gap)
	}
	for _, p := range l.panes {
		if p.picture == nil {
			p.Resize(fyne.Size{}) // rather than hidden, since it may have the keyboard
		}
	}

	if l.output.Visible() {
		free.cutTop(free.size.Height-l.output.MinSize().Height-gap, gap).place(l.code)
		free.place(l.output)
	} else {
		free.place(l.code)
	}
}

// heightFor returns the height of a row of panes in a room. Flat pictures leave more of it to the code.
func heightFor(panes []*pane, room fyne.Size) float32 {
	const title, mostShare = 32, 0.55
	tallest := 0.0
	for _, p := range panes {
		bounds := p.picture.Bounds()
		scale := min(float64(room.Width)/float64(len(panes))/bounds.W, p.view.MaxFit*float64(look.TextScale()))
		tallest = max(tallest, scale*bounds.H)
	}
	return min(float32(tallest)+title*look.TextScale(), mostShare*room.Height)
}

// An area is a part of a container that is still to be shared out.
type area struct {
	at   fyne.Position
	size fyne.Size
}

// withinMargins returns the area that a screen's main part fills.
func withinMargins(size fyne.Size) area {
	const margin = 8
	return area{at: fyne.NewPos(margin, theme.Padding()), size: size.SubtractWidthHeight(2*margin, theme.Padding()+margin)}
}

// placeOnTop gives an object the height that it needs, if it is visible.
func (a *area) placeOnTop(object fyne.CanvasObject) {
	if object.Visible() {
		object.Resize(fyne.NewSize(a.size.Width, object.Size().Height)) // it wraps, so its width comes first
		a.cutTop(object.MinSize().Height, theme.Padding()).place(object)
	}
}

func (a *area) cutTop(height, gap float32) area {
	top := area{at: a.at, size: fyne.NewSize(a.size.Width, height)}
	a.at.Y += height + gap
	a.size.Height -= height + gap
	return top
}

func (a *area) cutLeft(width, gap float32) area {
	left := area{at: a.at, size: fyne.NewSize(width, a.size.Height)}
	a.at.X += width + gap
	a.size.Width -= width + gap
	return left
}

func (a area) place(object fyne.CanvasObject) {
	object.Move(a.at)
	object.Resize(a.size.Max(fyne.Size{}))
}

// share gives each pane an equal part, in a row or else in a column.
func (a area) share(panes []*pane, isRow bool, gap float32) {
	count := float32(len(panes))
	whole := a.size.AddWidthHeight(gap, gap)
	for _, p := range panes {
		if isRow {
			a.cutLeft(whole.Width/count-gap, gap).place(p)
		} else {
			a.cutTop(whole.Height/count-gap, gap).place(p)
		}
	}
}
