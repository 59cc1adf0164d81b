package sceneview

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/widget/control"
)

// A Pointer receives mouse events, with positions in the picture's units. Every Press is followed by any number
// of Drags and then one Release.
type Pointer interface {
	Press(at canvas.Point, secondary bool)
	Drag(to canvas.Point)
	Release()
	// Hover is called while no button is down, with nil when the pointer leaves.
	Hover(at *canvas.Point)
}

// A gesture is the state of a drag, from the press of a mouse button until its release.
type gesture struct {
	button desktop.MouseButton // 0 if none is down
	// pointer received the press, and gets the rest of the drag even if View.Pointer changes. It is nil for a
	// pan.
	pointer Pointer
	last    fyne.Position
}

func (v *View) pointAt(pos fyne.Position) canvas.Point {
	return v.inFyneUnits().ToScene(canvas.Pt(float64(pos.X), float64(pos.Y)))
}

// MouseDown implements [desktop.Mouseable]. The view acts here and not in Tapped, because Fyne reports no tap
// if the mouse moves slightly during a click.
func (v *View) MouseDown(e *desktop.MouseEvent) {
	v.endGesture()
	if !control.CurrentKit().GuardClick(control.Target{Widget: v}, &e.PointEvent) {
		return
	}
	if c := v.canvas(); c != nil && v.OnKey != nil {
		c.Focus(v)
	}
	v.gesture = gesture{button: e.Button, last: e.Position}
	v.shifted = e.Modifier&fyne.KeyModifierShift != 0
	if v.Pointer != nil && !pans(runtime.GOOS, e, control.HeldModifiers()) {
		v.gesture.pointer = v.Pointer
		v.Pointer.Press(v.pointAt(e.Position), e.Button == desktop.MouseButtonSecondary)
	}
}

// pans reports whether a press begins a pan. held is the modifier keys that are really down.
//
// On a Mac the event's own modifiers are misleading. Fyne reports Cmd as Ctrl, and reports a Ctrl-click as a
// plain right click, which would erase something on the board.
func pans(goos string, e *desktop.MouseEvent, held fyne.KeyModifier) bool {
	if goos == "darwin" && held&fyne.KeyModifierControl != 0 {
		return true
	}
	return e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierControl != 0
}

// Shifted reports whether Shift was down at the last press or hover.
func (v *View) Shifted() bool { return v.shifted }

// MouseUp implements [desktop.Mouseable].
func (v *View) MouseUp(*desktop.MouseEvent) { v.endGesture() }

// Dragged implements [fyne.Draggable].
func (v *View) Dragged(e *fyne.DragEvent) { v.continueGesture(e.Position) }

// DragEnd implements [fyne.Draggable].
func (v *View) DragEnd() { v.endGesture() }

// MouseIn implements [desktop.Hoverable].
func (v *View) MouseIn(e *desktop.MouseEvent) { v.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable]. Fyne also reports a drag with the right button this way.
func (v *View) MouseMoved(e *desktop.MouseEvent) {
	if e.Button&v.gesture.button != 0 {
		v.continueGesture(e.Position)
		return
	}
	v.endGesture()
	v.shifted = control.ShiftIsDown()
	v.hover(new(v.pointAt(e.Position)))
}

func (v *View) hover(at *canvas.Point) {
	if v.Pointer != nil {
		v.Pointer.Hover(at)
	}
	if v.OnHover != nil {
		v.OnHover(at)
	}
}

// MouseOut implements [desktop.Hoverable]. It ends a drag with the right button, because Fyne would not report
// the button's release outside the view.
func (v *View) MouseOut() {
	if v.gesture.button == desktop.MouseButtonSecondary {
		v.endGesture()
	}
	v.hover(nil)
}

func (v *View) continueGesture(to fyne.Position) {
	switch {
	case v.gesture.pointer != nil:
		v.gesture.pointer.Drag(v.pointAt(to))
	case v.gesture.button != 0:
		from := v.gesture.last
		v.gesture.last = to
		v.pan(v.pointAt(from).Sub(v.pointAt(to)))
	}
}

func (v *View) endGesture() {
	pointer := v.gesture.pointer
	v.gesture = gesture{}
	if pointer != nil {
		pointer.Release()
	}
}

// Scrolled implements [fyne.Scrollable]: the wheel zooms about the pointer.
func (v *View) Scrolled(e *fyne.ScrollEvent) {
	const notch, mostSteps = 25, 2
	steps := min(max(e.Scrolled.DY/notch, -mostSteps), mostSteps)
	v.zoomAbout(v.pointAt(e.Position), float64(steps))
}
