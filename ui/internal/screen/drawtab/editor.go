package drawtab

// This file has the controls that replace the panel while a fractal's copies are being edited.

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
	names       *control.Note
	mirror      *control.Check
	color       *control.Choice
	base        *control.Button
	add, remove *control.Button
}

const (
	noCopy  = "No copy"
	noColor = "No colour"
)

func newEditorSide(kit *control.Kit, d *drawing.Drawing, more func() []control.Command) *editorSide {
	s := &editorSide{drawing: d, code: traceview.NewCode(), problem: control.NewProblem()}
	s.chosen = kit.Choice([]string{noCopy}, func(i int) { s.edit(func(e *drawing.Editor) { e.Choose(i) }) })
	s.numbers = kit.Field(1, nil)
	s.numbers.OnDone = func() { s.edit(s.takeNumbers) }
	s.names = control.NewNote("")
	s.mirror = kit.Check(mirrorLabel, func(bool) { s.edit((*drawing.Editor).Mirror) })

	colors := append([]string{""}, drawing.CopyColors...)
	var colorLabels []string
	for _, name := range colors {
		colorLabels = append(colorLabels, colorLabel(name))
	}
	s.color = kit.Choice(colorLabels, func(i int) { s.edit(func(e *drawing.Editor) { e.SetColor(colors[i]) }) })
	s.base = kit.MenuButton("", s.baseCommands)
	s.add = kit.Button(addCopyLabel, nil, s.action((*drawing.Editor).Add)).Primary()
	s.remove = kit.Button("Remove", nil, s.action((*drawing.Editor).Remove))

	s.content = control.Footed(s.code, container.NewVBox(
		s.problem, // over the controls, which stand on the foot, so that it moves none of them
		control.Between(s.chosen, s.color, s.mirror),
		s.names,
		s.numbers,
		control.UnevenRow(s.add, s.remove, s.base, kit.MenuButton("More", more))))
	return s
}

func colorLabel(name string) string { return cmp.Or(words.Capital(name), noColor) }

// baseCommands returns the choices of base shape, and of where it is drawn. The editor must be open.
func (s *editorSide) baseCommands() []control.Command {
	f := s.drawing.Editor.Figure()
	var commands []control.Command
	for i, name := range drawing.BaseNames {
		base := figure.Base(i)
		choose := s.action(func(e *drawing.Editor) { e.SetBase(base) })
		commands = append(commands, control.Command{Label: words.Capital(name), Do: choose, Checked: base == f.Base})
	}
	isCurve := f.Base == figure.Curve
	leavesOnly := control.Command{Label: leavesOnlyLabel, Checked: f.LeavesOnly || isCurve}
	leavesOnly.Do = s.action(func(e *drawing.Editor) { e.SetLeavesOnly(!f.LeavesOnly) })
	return append(commands, control.Separator, leavesOnly.If(!isCurve))
}

// commands returns what the editor's buttons do. The editor must be open.
func (s *editorSide) commands() []control.Command {
	f := s.drawing.Editor.Figure()
	add := control.Command{Label: addCopyLabel, Key: fyne.KeyC, Do: s.action((*drawing.Editor).Add)}
	remove := control.Command{Label: "Remove the copy", Key: fyne.KeyDelete, Do: s.action((*drawing.Editor).Remove)}
	mirror := control.Command{Label: "Mirror the copy", Key: fyne.KeyM, Do: s.action((*drawing.Editor).Mirror)}
	ofCopies := []control.Command{
		add.If(len(f.Copies) < figure.MaxCopies),
		remove.If(len(f.Copies) > 0),
		mirror.If(len(f.Copies) > 0),
		control.Separator,
	}
	return append(ofCopies, s.baseCommands()...)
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
		numbers, names := s.drawing.Editor.Text()
		s.numbers.Set(numbers)
		s.names.Set(cmp.Or(names, drawing.CopyNumbers))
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
	s.base.SetText(words.Capital(drawing.BaseNames[f.Base]))
	s.mirror.Set(e.Copy().Width() < 0)
	s.color.Display(colorLabel(e.ColorName()))
	control.Enable(len(f.Copies) < figure.MaxCopies, s.add)
	control.Enable(len(f.Copies) > 0, s.remove, s.chosen, s.mirror, s.color)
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
