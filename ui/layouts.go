package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
)

// A root holds the window's content. Fyne has no events for a resize or for the first layout, so the root's layout
// reports them.
type root struct {
	*fyne.Container
	// beforeMeasuring, if it is set, is called the next time that the least size is asked for.
	beforeMeasuring func()
	resized         func()
}

type rootLayout struct{ *root }

func newRoot(resized func()) *root {
	r := &root{resized: resized}
	r.Container = &fyne.Container{Layout: rootLayout{root: r}, Objects: []fyne.CanvasObject{layout.NewSpacer()}}
	return r
}

// fill sets the content. The window's SetContent would lay it out three times.
func (r *root) fill(content fyne.CanvasObject) {
	r.Objects[0] = content
	content.Resize(r.Size())
}

func (l rootLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if prepare := l.beforeMeasuring; prepare != nil {
		l.beforeMeasuring = nil
		prepare()
	}
	return l.Objects[0].MinSize()
}

func (l rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size != objects[0].Size() {
		objects[0].Resize(size)
		l.resized()
	}
}

// frontOnly fills its area with the page that is shown. Unlike a stack it does
// not lay out the hidden ones, which would slow the start and every resize.
type frontOnly struct{}

func (frontOnly) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewStackLayout().MinSize(objects)
}

func (frontOnly) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		if object.Visible() && !size.IsZero() {
			object.Resize(size)
		}
	}
}
