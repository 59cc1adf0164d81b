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

// ScrollByKey scrolls on Up, Down, Page Up and Page Down.
func ScrollByKey(scroll *container.Scroll, key fyne.KeyName) {
	scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: scrollDistances[key]}})
}
