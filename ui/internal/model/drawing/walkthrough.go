package drawing

// This file opens and closes the walk-through of a figure's code.

import (
	"errors"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/sketch"
)

func (d *Drawing) display() figure.Display {
	return figure.Display{ColorByDepth: d.settings.ColorByDepth}
}

// fractal returns the figure as it is displayed, if it is a fractal.
func (d *Drawing) fractal() (figure.Fractal, bool) {
	if d.Editing() {
		return d.Editor.shown().Shown(d.display()), true
	}
	if d.Walking() {
		picture, _ := d.Player.Picture()
		fractal, ok := picture.(figure.Fractal)
		return fractal, ok
	}
	fractal, ok := d.figure.(figure.Fractal)
	if !ok || d.IsMine() {
		return nil, false
	}
	return fractal.Shown(d.display()), true
}

// sketch returns the figure as the calls that draw it. That is how the student's own is shown, and any figure
// but a fractal in its walk-through.
func (d *Drawing) sketch() (picture sketch.Picture, found bool) {
	if d.Walking() {
		shown, _ := d.Player.Picture()
		picture, found = shown.(sketch.Picture)
		return picture, found
	}
	picture, found = d.mine.run.Made.(sketch.Picture)
	if !found {
		picture = sketch.NewPicture(sketch.Sketch{})
	}
	return picture, d.IsMine()
}

// Point says where the mouse is, or nil, so that the shape there is lit. It reports whether the picture has shapes
// to light.
func (d *Drawing) Point(at *canvas.Point, view canvas.View) bool {
	d.pointer, d.pixel = at, view.Pixel()
	_, isSketch := d.sketch()
	return isSketch
}

// IsFractal reports whether the figure is recursive.
func (d *Drawing) IsFractal() bool {
	_, ok := d.figure.(figure.Fractal)
	return ok
}

// Walking reports whether the walk-through is open.
func (d *Drawing) Walking() bool { return d.Player.IsOpen() }

// ToggleWalkThrough opens the walk-through, or closes it.
func (d *Drawing) ToggleWalkThrough() {
	if d.Walking() {
		d.closeWalkThrough()
		return
	}
	d.Editor = nil
	d.growth.stop()
	d.openTrace()
}

func (d *Drawing) closeWalkThrough() {
	d.mine.recording.Drop()
	d.Player.Close()
	d.view.Changed()
	d.view.Stepped()
}

// openTrace opens the walk-through of whichever code is drawing. The student's is first run in the background.
func (d *Drawing) openTrace() {
	fractal, isFractal := d.figure.(figure.Fractal)
	hidden := d.MayRevealCode()
	switch {
	case d.IsMine() && d.mine.run.Overdrawn && !d.mine.drawing.Busy():
		d.showTrace(trace.Trace{}, errors.New("there are too many shapes to walk through: try a lower depth"))
	case d.IsMine():
		d.mine.file.WalkThrough(d.mine.recording, d.call.String(), d.showTrace)
	case hidden != nil:
		d.showTrace(trace.Trace{}, hidden)
	case !isFractal:
		d.showTrace(d.call.TraceDrawing(d.call.Args))
	default:
		d.showTrace(traceOf(programOf(fractal, d.entry.Name), fractal, d.display), nil)
	}
}

func (d *Drawing) showTrace(t trace.Trace, err error) {
	if err != nil {
		d.reporter.Warn(err)
		d.closeWalkThrough()
		return
	}
	d.Player.Open(t)
	d.view.Changed()
	d.view.Stepped()
}
