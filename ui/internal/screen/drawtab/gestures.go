package drawtab

// This file handles the mouse and the keys while a fractal's copies are being edited.

import (
	"unicode"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A handlePointer drags one of the editor's handles, or pans if the press misses them all. It implements
// [sceneview.Pointer].
type handlePointer struct {
	drawing *drawing.Drawing
	view    *sceneview.View
	dragged func()        // is called when a handle has been let go
	held    *canvas.Point // during a pan, the point of the picture that stays under the pointer
}

func (p *handlePointer) Press(at canvas.Point, secondary bool) {
	p.held = nil
	if secondary || !p.drawing.Editing() || !p.drawing.Editor.Press(at, p.view.Shown().Pixel()) {
		p.held = &at
	}
}

func (p *handlePointer) Drag(to canvas.Point) {
	switch {
	case p.held != nil:
		p.view.SetCamera(p.drawing.Camera().Panned(p.view.Shown(), p.held.Sub(to)))
	case p.drawing.Editing():
		p.drawing.Editor.Drag(to)
	}
}

func (p *handlePointer) Release() {
	if p.drawing.Editing() && p.held == nil {
		p.drawing.Editor.Release()
		p.dragged()
	}
}

func (*handlePointer) Hover(*canvas.Point) {}

// editorKey handles the editor's keys, and reports whether key was one of them.
func (t *Tab) editorKey(key fyne.KeyName) bool {
	e := t.drawing.Editor
	switch key {
	case fyne.KeyInsert:
		e.Add()
	case fyne.KeyDelete, fyne.KeyBackspace:
		e.Remove()
	case fyne.KeyEscape:
		if cancelled := e.Cancel(); !cancelled {
			t.drawing.ToggleEditor()
		}
	default:
		return false
	}
	return true
}

// nudges says how each key changes the chosen copy.
var nudges = map[rune]drawing.Nudge{
	'w': {Up: 0.01}, 's': {Up: -0.01},
	'd': {Right: 0.01}, 'a': {Right: -0.01},
	'q': {Turn: 1}, 'e': {Turn: -1},
	'x': {Scale: 0.01}, 'z': {Scale: -0.01},
	't': {Stretch: 0.01}, 'r': {Stretch: -0.01},
	'g': {Shear: 0.01}, 'f': {Shear: -0.01},
}

func (t *Tab) editorRune(r rune) {
	const largeStep = 10
	e := t.drawing.Editor
	by, isNudge := nudges[unicode.ToLower(r)]
	switch {
	case isNudge && unicode.IsUpper(r):
		e.Nudge(by.Times(largeStep))
	case isNudge:
		e.Nudge(by)
	case r >= '1' && r <= '9':
		e.Choose(int(r - '1'))
	case r == 'n':
		e.ChooseNext(1)
	case r == 'N':
		e.ChooseNext(-1)
	case r == 'm' || r == 'M':
		e.Mirror()
	case r == 'c' || r == 'C':
		e.Add()
	}
}

var editorKeys = []host.KeyHelp{
	{Key: "F2", Does: "Edit the rule of a fractal that is made of copies"},
	{Key: "N, 1 to 9", Does: "In the editor: choose the next copy, or one by its number"},
	{Key: "W A S D, Q E, Z X", Does: "Move it, turn it, scale it; with Shift, ten times as far"},
	{Key: "R T, F G, M", Does: "Stretch it, shear it, mirror it"},
	{Key: "C, Delete", Does: "Add a copy; remove the chosen one"},
}
