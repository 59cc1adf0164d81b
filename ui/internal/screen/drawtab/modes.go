package drawtab

// This file has the row of modes, and what each mode puts beside the picture and over it.

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/trace"
)

// The modes, in the order of their row.
const (
	drawMode = iota
	walkMode
	editMode
)

var modeNames = []string{"Draw", "Walk through", "Edit the rule"}

const (
	depthAdvice  = "Move the slider or press the arrow keys. Scroll to zoom in."
	fieldAdvice  = "Change a value, or paste a call from your program."
	blankAdvice  = "Press Add a copy. A copy is the whole figure again, smaller."
	editorAdvice = "Drag a number to move its copy. The square turns and scales it, the diamond stretches and " +
		"mirrors it, and the triangle shears it."
)

func (t *Tab) mode() int {
	switch {
	case t.drawing.Walking():
		return walkMode
	case t.drawing.Editing():
		return editMode
	}
	return drawMode
}

func (t *Tab) setMode(mode int) {
	switch present := t.mode(); {
	case mode == present:
	case mode == walkMode, mode == drawMode && present == walkMode:
		t.drawing.ToggleWalkThrough()
	default:
		t.drawing.ToggleEditor()
	}
	t.showMode() // the student's walk-through opens only once it has been recorded
}

func (t *Tab) advice() string {
	switch {
	case t.drawing.Walking():
		return trace.Advice
	case t.drawing.Editing() && t.drawing.Editor.Chosen() < 0:
		return blankAdvice
	case t.drawing.Editing():
		return editorAdvice
	case t.drawing.IsFractal():
		return depthAdvice
	}
	return fieldAdvice
}

// followed takes a line of advice away for good, if it is the one on show.
func (t *Tab) followed(advice string) {
	if t.advice() == advice {
		t.page.Advice.MarkFollowed()
	}
}

// showMode marks the mode, and puts the walk-through or the editor in place of the panel if either is open.
func (t *Tab) showMode() {
	t.page.Modes.Set(t.mode())
	t.page.Modes.EnableOption(editMode, t.drawing.IsMadeOfCopies())
	t.page.Advice.Set(t.advice())

	var side fyne.CanvasObject
	t.view.Pointer = nil
	switch t.mode() {
	case walkMode:
		side = t.trace
	case editMode:
		side = t.editor.content
		t.view.Pointer = t.handles
	}
	if side != t.side {
		// Set t.side first. ShowSide resizes the view, which reports its camera, which calls showMode again.
		t.side = side
		t.page.ShowSide(false, nil)
		t.page.ShowSide(side != nil, side)
		t.host.RefreshCommands()
	}
}
