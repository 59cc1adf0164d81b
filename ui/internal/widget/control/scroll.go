package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

var scrollDistances = map[fyne.KeyName]float32{
	fyne.KeyUp:       40,
	fyne.KeyDown:     -40,
	fyne.KeyPageUp:   300,
	fyne.KeyPageDown: -300,
}

// ScrollByKey scrolls on Up, Down, Page Up and Page Down, and reports whether key was one of those.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName) bool {
	distance, scrolls := scrollDistances[key]
	scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: distance}})
	return scrolls
}

// ScrollTo brings a control into sight, if it is in a scroller.
func ScrollTo(scroll *container.Scroll, object fyne.CanvasObject) {
	const margin = 8
	if !holds(scroll.Content, object) {
		return
	}
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(object).Subtract(driver.AbsolutePositionForObject(scroll))
	above := min(at.Y-margin, 0)
	below := max(at.Y+object.Size().Height+margin-scroll.Size().Height, 0)
	if above+below != 0 {
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, above+below))
	}
}

// holds reports whether the middle of an object lies on another.
func holds(outer, object fyne.CanvasObject) bool {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
	return contains(outer, corner.AddXY(object.Size().Width/2, object.Size().Height/2))
}
