package drawtab

// This file has the controls that replace the panel while a fractal's copies are being edited.

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/traceview"
)

// An editorSide shows the fractal's Python function, with the editor's controls under it.
type editorSide struct {
	content *fyne.Container
	drawing *drawing.Drawing

	code        *traceview.Code
	chosen      *control.Choice
	numbers     *control.Field
	problem     *control.Note
	base        *control.Choice
	leavesOnly  *control.Check
	depth       *control.Slider
	add, remove *control.Button
}

const noCopy = "No copy"

func newEditorSide(kit *control.Kit, d *drawing.Drawing) *editorSide {
	s := &editorSide{drawing: d, code: traceview.NewCode(), problem: control.NewProblem()}
	s.chosen = kit.Choice([]string{noCopy}, func(i int) { s.edit(func(e *drawing.Editor) { e.Choose(i) }) })
	s.numbers = kit.Field(1, nil)
	s.numbers.OnDone = func() { s.edit(s.takeNumbers) }

	var baseNames []string
	for _, name := range drawing.BaseNames {
		baseNames = append(baseNames, words.Capital(name))
	}
	s.base = kit.Choice(baseNames, func(i int) { s.edit(func(e *drawing.Editor) { e.SetBase(figure.Base(i)) }) })
	s.leavesOnly = kit.Check("Only the base case draws", func(only bool) {
		s.edit(func(e *drawing.Editor) { e.SetLeavesOnly(only) })
	})
	s.depth = kit.Slider(0, figure.MaxDepth, d.SetCount)
	s.add = kit.Button("Add copy", theme.ContentAddIcon(), func() { s.edit((*drawing.Editor).Add) })
	s.remove = kit.Button("Remove", theme.DeleteIcon(), func() { s.edit((*drawing.Editor).Remove) })

	const choiceWidth = 116
	s.content = control.Footed(s.code, container.NewVBox(
		control.NewNote("A copy's numbers are right, up, turn and scale. W A S D move it, Q E turn it, "+
			"Z X scale it, and N picks the next."),
		control.Leading(control.AtLeast(choiceWidth, 0, s.chosen), s.numbers),
		s.problem,
		control.Leading(control.AtLeast(choiceWidth, 0, s.base), s.leavesOnly),
		control.Labelled("Depth", s.depth),
		control.Row(s.add, s.remove, kit.Button("Done", nil, d.ToggleEditor).Primary())))
	return s
}

// edit applies a change to the editor, if it is still open. A control can call back after the editor has
// closed, as a field does when it loses the focus.
func (s *editorSide) edit(change func(*drawing.Editor)) {
	if s.drawing.Editing() {
		change(s.drawing.Editor)
	}
}

func (s *editorSide) takeNumbers(e *drawing.Editor) {
	s.problem.SetError(e.SetText(s.numbers.Text))
	s.content.Refresh()
}

// showValues puts the chosen copy's numbers in the field, replacing any invalid text and its error.
func (s *editorSide) showValues() {
	if s.drawing.Editing() {
		s.numbers.Set(s.drawing.Editor.Text())
		s.problem.Set("")
	}
}

func (s *editorSide) update() {
	e := s.drawing.Editor
	if e == nil {
		return
	}
	f := e.Figure()
	lines, chosenLine := e.Code()
	// Pad to the full width, so that the code is not rescaled as its lines change during a drag.
	lines[0] = fmt.Sprintf("%-*s", drawing.CodeColumns, lines[0])
	s.code.Set(lines, chosenLine, traceview.NoLine)

	s.updateChosen(len(f.Copies), e.Chosen())
	s.base.Set(int(f.Base))
	s.leavesOnly.Set(f.LeavesOnly)
	s.depth.Set(0, figure.MaxDepth, f.Depth)
	control.Enable(len(f.Copies) < figure.MaxCopies, s.add)
	control.Enable(len(f.Copies) > 0, s.remove, s.chosen)
	control.Show(len(f.Copies) > 0, s.numbers)
}

func (s *editorSide) updateChosen(count, chosen int) {
	s.chosen.Options = nil
	for i := range count {
		s.chosen.Options = append(s.chosen.Options, fmt.Sprint("Copy ", i+1))
	}
	if count == 0 {
		s.chosen.Display(noCopy)
	} else {
		s.chosen.Set(chosen)
	}
}
