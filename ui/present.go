package ui

// This file is the size of the text, and presenting: full screen, large text, and nothing but the picture.

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/widget/control"
)

// A textSize is a percentage of the usual size.
type textSize int

const (
	usualText      textSize = 100
	presentingText textSize = 150
)

var textSizes = []textSize{usualText, 115, 130, 150}

// chosenTextSize returns the user's choice, which a damaged file cannot make unreadable.
func (w *window) chosenTextSize() textSize {
	if slices.Contains(textSizes, w.saved.TextSize) {
		return w.saved.TextSize
	}
	return usualText
}

// textScale returns the factor by which text is enlarged now.
func (w *window) textScale() float32 {
	size := w.chosenTextSize()
	if w.presenting {
		size = max(size, presentingText)
	}
	return float32(size) / float32(usualText)
}

func (w *window) textSizeItem() *fyne.MenuItem {
	for _, size := range textSizes {
		item := w.newItem(fmt.Sprintf("%d%%", size), nil, func() { w.chooseTextSize(size) })
		w.menus.textSizes = append(w.menus.textSizes, item)
	}
	item := fyne.NewMenuItem("Text Size", nil)
	item.ChildMenu = fyne.NewMenu("", w.menus.textSizes...)
	return item
}

func (w *window) chooseTextSize(size textSize) {
	w.saved.TextSize = size
	w.applyTheme()
	w.Changed()
}

func (w *window) togglePresenting() {
	w.rememberSize()
	w.presenting = !w.presenting
	control.Show(!w.presenting, w.strip)
	for _, slot := range w.tabs {
		slot.Page().ShowPanel(!w.presenting)
	}

	w.applyTheme()
	w.native.SetFullScreen(w.presenting)
	if w.presenting {
		w.native.SetMainMenu(nil)
	} else {
		w.native.SetMainMenu(w.menus.bar)
		w.native.Resize(w.saved.size()) // Fyne forgets it at a change of theme
	}
	w.RefreshStatus()
	w.FocusView()
}

// rememberSize notes the size of the window, unless it fills the screen for now.
func (w *window) rememberSize() {
	if !w.presenting {
		size := w.native.Canvas().Size()
		w.saved.Width, w.saved.Height = size.Width, size.Height
	}
}
