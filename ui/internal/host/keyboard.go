package host

// This file decides who has the keyboard, and where a key goes that they do not want.

import "fyne.io/fyne/v2"

// FocusView gives the keyboard to the picture of the tab in front, unless a dialog has it.
func (h *Host) FocusView() {
	if tab := h.Current(); tab != nil && len(h.dialogs) == 0 {
		h.Window.Canvas().Focus(tab.Page().View)
	}
}

// reveal scrolls the panel to a control that the keyboard has reached, if that is in it.
func (h *Host) reveal(control fyne.CanvasObject) {
	tab := h.Current()
	if tab == nil || h.InDialog() {
		return
	}
	panel, driver := tab.Page().panel, fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(control).Subtract(driver.AbsolutePositionForObject(panel))
	const room = 8
	hidden := min(at.Y-room, 0) + max(at.Y+control.Size().Height+room-panel.Size().Height, 0)
	if at.X >= 0 && hidden != 0 {
		panel.ScrollToOffset(panel.Offset.AddXY(0, hidden))
	}
}

// InDialog reports whether a dialog is open.
func (h *Host) InDialog() bool { return len(h.dialogs) > 0 }

// covered reports whether a dialog or an open list is in front of the tabs.
func (h *Host) covered() bool { return h.Window.Canvas().Overlays().Top() != nil }

// key routes a key that no control wanted.
func (h *Host) key(e *fyne.KeyEvent) {
	tab := h.Current()
	switch {
	case len(h.dialogs) > 0:
		h.dialogs[len(h.dialogs)-1].key(e.Name)
	case tab == nil || h.covered():
	case e.Name == fyne.KeyF1:
		h.ShowHelp()
	case e.Name == fyne.KeyEscape:
		h.escape(tab)
	case !tab.Page().View.CameraKey(e.Name):
		tab.Key(e.Name)
	}
}

// escape backs out of one thing, the most recent kind first.
func (h *Host) escape(tab Tab) {
	focused := h.Window.Canvas().Focused()
	h.FocusView()
	switch {
	case focused != nil && focused != tab.Page().View:
	case h.banner.box.Visible():
		h.Dismiss()
	case !h.Jobs.Cancel():
		tab.Key(fyne.KeyEscape)
	}
}

func (h *Host) typed(r rune) {
	if tab := h.Current(); tab != nil && !h.covered() {
		tab.Rune(r)
	}
}

func (h *Host) submit() {
	if len(h.dialogs) > 0 {
		h.dialogs[len(h.dialogs)-1].key(fyne.KeyReturn)
	} else {
		h.FocusView()
	}
}
