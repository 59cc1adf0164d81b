package sceneview

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/widget/control"
)

// Disabled implements [fyne.Disableable], so that the Tab key skips a view that has no OnKey.
func (v *View) Disabled() bool { return v.OnKey == nil }

// Enable implements [fyne.Disableable].
func (*View) Enable() {}

// Disable implements [fyne.Disableable].
func (*View) Disable() {}

// FocusGained implements [fyne.Focusable].
func (*View) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (*View) FocusLost() {}

// KeyDown implements [desktop.Keyable].
func (v *View) KeyDown(e *fyne.KeyEvent) { control.CurrentKit().KeyDown(e) }

// KeyUp implements [desktop.Keyable].
func (v *View) KeyUp(e *fyne.KeyEvent) { control.CurrentKit().KeyUp(e) }

// TypedRune implements [fyne.Focusable].
func (v *View) TypedRune(r rune) {
	if v.OnRune != nil {
		control.CurrentKit().GuardRune(r, false, v.OnRune)
	}
}

// TypedKey implements [fyne.Focusable].
func (v *View) TypedKey(e *fyne.KeyEvent) {
	if v.OnKey != nil {
		control.CurrentKit().GuardKey(e, false, v.OnKey)
	}
}

// CameraKey zooms on Page Up and Page Down, fits on Home, and pans on Shift with an arrow.
// It reports whether the key was one of those. A view that does not zoom takes none.
func (v *View) CameraKey(key fyne.KeyName) bool {
	step, isArrow := control.Arrow(key)
	switch {
	case v.MaxScale == 0:
		return false
	case key == fyne.KeyPageUp:
		v.Zoom(1)
	case key == fyne.KeyPageDown:
		v.Zoom(-1)
	case key == fyne.KeyHome:
		v.Fit()
	case isArrow && control.ShiftIsDown():
		const share = 0.15 // of the view's shorter side
		area := v.inFyneUnits().Area
		direction := canvas.Pt(float64(step.Col), float64(step.Row))
		v.pan(direction.Mul(share * min(area.W, area.H)))
	default:
		return false
	}
	return true
}
