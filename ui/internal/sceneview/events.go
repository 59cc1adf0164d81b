package sceneview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// A Pointer hears the mouse. Every Press is followed by any number of Drags and one Release.
type Pointer interface {
	Press(at canvas.Point, secondary bool)
	Drag(to canvas.Point)
	Release()
	// Hover is called while no button is down, with nil when the pointer leaves.
	Hover(at *canvas.Point)
}

// A gesture is what the button that is down is doing.
type gesture struct {
	button  desktop.MouseButton // 0 if none is down
	pointer Pointer             // whoever heard the press, even if the view has another by now; nil for a pan
	last    fyne.Position
}

func (v *View) pointAt(pos fyne.Position) canvas.Point {
	return v.inUnits().ToScene(canvas.Pt(float64(pos.X), float64(pos.Y)))
}

// MouseDown implements desktop.Mouseable. Acting here, not on a tap, means that a wobble cannot lose a click.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	v.endGesture()
	if c := v.canvas(); c != nil && v.OnKey != nil {
		c.Focus(v)
	}
	v.gesture = gesture{button: e.Button, last: e.Position}
	if v.Pointer != nil && e.Button != desktop.MouseButtonTertiary && e.Modifier&fyne.KeyModifierShortcutDefault == 0 {
		v.gesture.pointer = v.Pointer
		v.Pointer.Press(v.pointAt(e.Position), e.Button == desktop.MouseButtonSecondary)
	}
}

// MouseUp implements desktop.Mouseable.
func (v *View) MouseUp(*desktop.MouseEvent) { v.endGesture() }

// Dragged implements fyne.Draggable.
func (v *View) Dragged(e *fyne.DragEvent) { v.continueGesture(e.Position) }

// DragEnd implements fyne.Draggable.
func (v *View) DragEnd() { v.endGesture() }

// MouseIn implements desktop.Hoverable.
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable. It is all that Fyne reports of a drag with the right button.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	if e.Button&v.gesture.button != 0 {
		v.continueGesture(e.Position)
		return
	}
	v.endGesture()
	if v.Pointer != nil {
		v.Pointer.Hover(new(v.pointAt(e.Position)))
	}
}

// MouseOut implements desktop.Hoverable. A right drag ends here, since its release outside would go unreported.
func (v *View) MouseOut() {
	if v.gesture.button == desktop.MouseButtonSecondary {
		v.endGesture()
	}
	if v.Pointer != nil {
		v.Pointer.Hover(nil)
	}
}

func (v *View) continueGesture(to fyne.Position) {
	switch g := &v.gesture; {
	case g.button == 0:
	case g.pointer == nil:
		center := v.inUnits().Area.Center().Add(v.pointAt(g.last).Sub(v.pointAt(to)))
		g.last = to
		v.SetCamera(Camera{v.camera.Zoom, center})
	default:
		g.pointer.Drag(v.pointAt(to))
	}
}

func (v *View) endGesture() {
	ended := v.gesture
	if v.gesture = (gesture{}); ended.pointer != nil {
		ended.pointer.Release()
	}
}

// Scrolled implements fyne.Scrollable: the wheel zooms about the pointer.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	const notch = 25
	v.zoomAbout(v.pointAt(e.Position), float64(min(max(e.Scrolled.DY/notch, -2), 2)))
}

// Disabled implements fyne.Disableable, so that Tab passes over a view that hears no keys.
func (v *View) Disabled() bool { return v.OnKey == nil }

// Enable implements fyne.Disableable.
func (*View) Enable() {}

// Disable implements fyne.Disableable.
func (*View) Disable() {}

// FocusGained implements fyne.Focusable.
func (*View) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (*View) FocusLost() {}

// TypedRune implements fyne.Focusable.
func (v *View) TypedRune(r rune) {
	if v.OnRune != nil {
		v.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (v *View) TypedKey(e *fyne.KeyEvent) {
	if v.OnKey != nil {
		v.OnKey(e)
	}
}

// CameraKey zooms on Page Up and Page Down, fits on Home, and pans on Shift with an arrow. It reports whether the key was one of those.
func (v *View) CameraKey(key fyne.KeyName) bool {
	step, isArrow := Arrow(key)
	switch {
	case key == fyne.KeyPageUp:
		v.Zoom(1)
	case key == fyne.KeyPageDown:
		v.Zoom(-1)
	case key == fyne.KeyHome:
		v.Fit()
	case isArrow && shiftIsDown():
		v.pan(canvas.Pt(float64(step.Col), float64(step.Row)).Mul(0.15))
	default:
		return false
	}
	return true
}

func shiftIsDown() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
}

// Arrow returns the step that an arrow key stands for.
func Arrow(key fyne.KeyName) (step grid.Cell, ok bool) {
	switch key {
	case fyne.KeyUp:
		return grid.Cell{Row: -1}, true
	case fyne.KeyDown:
		return grid.Cell{Row: 1}, true
	case fyne.KeyLeft:
		return grid.Cell{Col: -1}, true
	case fyne.KeyRight:
		return grid.Cell{Col: 1}, true
	}
	return grid.Cell{}, false
}
