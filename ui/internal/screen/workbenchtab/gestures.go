package workbenchtab

// This file handles the mouse and the keyboard, and lists the keys for Help.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// Press implements [sceneview.Pointer], for an exercise with a grid.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	t.cursor.Shown = false
	cell := board.CellAt(at)
	if cell.In(t.bench.GridSize()) {
		t.cursor.Cell = cell
		t.bench.BeginStroke(cell, secondary)
	}
}

// Drag implements [sceneview.Pointer].
func (t *Tab) Drag(to canvas.Point) { t.bench.ExtendStroke(board.CellAt(to)) }

// Release implements [sceneview.Pointer].
func (t *Tab) Release() { t.bench.EndStroke() }

// Hover implements [sceneview.Pointer].
func (*Tab) Hover(*canvas.Point) {}

// Key implements [host.Tab].
func (t *Tab) Key(key fyne.KeyName) {
	switch {
	case t.screen != nil:
		t.screen.key(key)
	case t.bench.Walking() && t.trace.Key(key):
	case key == fyne.KeyF4:
		t.showNext(1)
	case key == fyne.KeyF5 || key == fyne.KeyF8:
		t.toggleWalkThrough()
	case t.bench.Exercise().Form.Brushes() != nil:
		t.gridKey(key)
	}
}

func (t *Tab) gridKey(key fyne.KeyName) {
	rows, cols := t.bench.GridSize()
	step, isArrow := control.Arrow(key)
	switch {
	case isArrow:
		t.cursor.Move(step, rows, cols)
		t.view.Refresh()
	case key == fyne.KeySpace || control.IsErase(key):
		t.cursor.Show(rows, cols)
		t.bench.BeginStroke(t.cursor.Cell, control.IsErase(key))
		t.bench.EndStroke()
	case control.IsEnter(key):
		t.bench.TakeStep()
	}
}

// Rune implements [host.Tab].
func (t *Tab) Rune(r rune) {
	switch {
	case t.screen != nil:
		t.screen.typedRune(r)
	case t.bench.Walking() && t.trace.Rune(r):
	case r == '[':
		t.showNext(-1)
	case r == ']':
		t.showNext(1)
	default:
		t.bench.PickBrush(int(r - '1'))
	}
}

func (t *Tab) showNext(step int) {
	t.bench.ShowNext(step)
	t.host.FocusView()
}

var (
	commonKeys = []host.KeyHelp{
		{Key: "[ and ], F4", Does: "The exercise before, and the next"},
		{Key: "Tab", Does: "Go to the boxes, to type in them"},
		{Key: "Ctrl+N", Does: "Bring back the example"},
		{Key: "Ctrl+V", Does: "Paste an input for this exercise, or a whole call of any"},
	}
	walkKey  = host.KeyHelp{Key: "F5 or F8", Does: "Walk through our solution's recursion, beside its code"}
	gridKeys = []host.KeyHelp{
		{Key: "Click, drag, Space", Does: "Paint a square with the brush, or empty one that has it already; " +
			"the right button and Delete empty"},
		{Key: "Digits", Does: "Pick a brush"},
		{Key: "Enter", Does: "Take this step: the grid after becomes the grid before"},
	}
)

// Help implements [host.Tab].
func (t *Tab) Help() host.Help {
	switch t.screen {
	case t.mine:
		return myCodeHelp()
	case t.class, t.student:
		return classHelp()
	}
	e := t.bench.Exercise()
	help := host.Help{
		Example: workbench.Illustration(e),
		Rules: []string{
			"The Workbench shows the right answers to the exercises of a Python course, on any input that you give.",
			e.Form.Title + ": " + e.About(),
			"To write " + e.Name + " yourself, and to have it checked at each save, go to My code (Ctrl+K).",
		},
		Keys: commonKeys,
	}
	if e.Form.Brushes() != nil {
		help.Rules = append(help.Rules, "In a grid, x is the column and y the row, both from 0.")
		help.Keys = slices.Concat(commonKeys, gridKeys)
	}
	if e.HasWalkThrough() {
		help.Keys = slices.Concat(commonKeys, []host.KeyHelp{walkKey}, host.TraceKeys)
	}
	return help
}
