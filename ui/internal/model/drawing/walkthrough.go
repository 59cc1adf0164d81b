package drawing

// This file opens and closes the walk-through of a fractal's recursion.

import "puzzlebench/canvas/figure"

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
	if !ok {
		return nil, false
	}
	return fractal.Shown(d.display()), true
}

// IsFractal reports whether the figure is recursive.
func (d *Drawing) IsFractal() bool {
	_, ok := d.figure.(figure.Fractal)
	return ok
}

// Walking reports whether the walk-through is open.
func (d *Drawing) Walking() bool { return d.Player.IsOpen() }

// ToggleWalkThrough opens a fractal's walk-through at its first call, or closes it.
func (d *Drawing) ToggleWalkThrough() {
	if d.Walking() {
		d.Player.Close()
	} else {
		d.Editor = nil
		d.growth.stop()
		d.openTrace()
	}
	d.view.Changed()
	d.view.Stepped()
}

func (d *Drawing) openTrace() {
	fractal, ok := d.figure.(figure.Fractal)
	if !ok {
		return
	}
	p := programOf(fractal, d.entry.Name)
	if made, ok := fractal.(figure.SelfSimilar); ok {
		made.Depth = d.walkDepth()
		fractal = made
	}
	d.Player.Open(traceOf(p, fractal, d.display))
}

// walkDepth returns the depth at which a fractal is walked through. It is less than the fractal's own depth if
// that would have too many steps to number.
func (d *Drawing) walkDepth() int {
	return min(d.Count(), programOf(d.figure.(figure.Fractal), d.entry.Name).deepest())
}
