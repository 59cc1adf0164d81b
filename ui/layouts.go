package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
)

// A sizeWatcher is the layout of the whole content, because Fyne has no event for a window that is resized.
type sizeWatcher struct {
	size    fyne.Size
	changed func()
}

func (*sizeWatcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (s *sizeWatcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if objects[0].Resize(size); size != s.size {
		s.size = size
		s.changed()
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
