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
	add, remove *control.Button
}

const noCopy = "No copy"

func newEditorSide(kit *control.Kit, d *drawing.Drawing, more func() []control.Command) *editorSide {
	s := &editorSide{drawing: d, code: traceview.NewCode(), problem: control.NewProblem()}
	s.chosen = kit.Choice([]string{noCopy}, func(i int) { s.edit(func(e *drawing.Editor) { e.Choose(i) }) })
	s.numbers = kit.Field(1, nil)
	s.numbers.SetPlaceHolder("right, up, turn, scale")
	s.numbers.OnDone = func() { s.edit(s.takeNumbers) }

	var baseNames []string
	for _, name := range drawing.BaseNames {
		baseNames = append(baseNames, words.Capital(name))
	}
	s.base = kit.Choice(baseNames, func(i int) { s.edit(func(e *drawing.Editor) { e.SetBase(figure.Base(i)) }) })
	s.leavesOnly = kit.Check(leavesOnlyLabel, func(only bool) {
		s.edit(func(e *drawing.Editor) { e.SetLeavesOnly(only) })
	})
	s.add = kit.Button(addCopyLabel, theme.ContentAddIcon(), s.action((*drawing.Editor).Add)).Primary()
	s.remove = kit.Button("Remove", theme.DeleteIcon(), s.action((*drawing.Editor).Remove))

	const choiceWidth = 100
	s.content = control.Footed(s.code, container.NewVBox(
		s.problem, // over the controls, which stand on the foot, so that it moves none of them
		control.Leading(control.AtLeast(choiceWidth, 0, s.chosen), s.numbers),
		control.Leading(control.AtLeast(choiceWidth, 0, s.base), s.leavesOnly),
		control.Trailing(control.UnevenRow(s.add, s.remove), kit.MenuButton("More", more))))
	return s
}

// commands returns what the editor's buttons do. The editor must be open.
func (s *editorSide) commands() []control.Command {
	f := s.drawing.Editor.Figure()
	add := control.Command{Label: addCopyLabel, Key: fyne.KeyC, Do: s.action((*drawing.Editor).Add)}
	remove := control.Command{Label: "Remove the copy", Key: fyne.KeyDelete, Do: s.action((*drawing.Editor).Remove)}
	toggleLeaves := s.action(func(e *drawing.Editor) { e.SetLeavesOnly(!f.LeavesOnly) })
	return []control.Command{
		add.If(len(f.Copies) < figure.MaxCopies),
		remove.If(len(f.Copies) > 0),
		{Label: leavesOnlyLabel, Do: toggleLeaves, Checked: f.LeavesOnly},
	}
}

// action returns a function that calls [editorSide.edit] with change.
func (s *editorSide) action(change func(*drawing.Editor)) func() {
	return func() { s.edit(change) }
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
