package recttab

// This file has the panel of Edit mode. While one of the setter's tools is open, such as Arrange, that tool's
// controls replace the main ones.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
)

// An editor implements [puzzletab.Editor].
type editor struct {
	tab    *Tab
	setter *rectgame.Setter
	kit    *control.Kit

	content  *fyne.Container
	sections map[rectgame.Tool]*fyne.Container
	note     *control.Note
	back     *control.Button

	rows, cols *control.Number
	symmetry   *control.Choice
	repair     *control.Button
	hardness   *control.Button

	grade  puzzle.Difficulty // the grade that Fill aims for
	areas  *areasField
	fill   *control.Button
	unfill *control.Button

	options *control.Options
	apply   *control.Button
}

func newEditor(t *Tab) *editor {
	e := &editor{tab: t, setter: t.setter, kit: t.Host.Kit(), note: control.NewParagraph("")}
	e.options = e.kit.Options(e.setter.Choose)
	e.apply = e.kit.Button("Make this change", theme.ConfirmIcon(), e.setter.Apply).Primary()
	e.back = e.opener("Back", rectgame.NoTool)
	e.sections = map[rectgame.Tool]*fyne.Container{
		rectgame.NoTool:       e.mainSection(),
		rectgame.ArrangeTool:  e.arrangeSection(),
		rectgame.FillTool:     e.fillSection(),
		rectgame.RepairTool:   control.Section("Make it unique"),
		rectgame.HardnessTool: control.Section("Where it is hard"),
	}

	e.content = container.NewVBox()
	for tool := rectgame.NoTool; tool <= rectgame.HardnessTool; tool++ {
		e.content.Add(e.sections[tool])
	}
	e.content.Objects = append(e.content.Objects, e.options.Container, e.apply, e.back, e.note)
	return e
}

func (e *editor) opener(label string, tool rectgame.Tool) *control.Button {
	return e.kit.Button(label, nil, func() { e.setter.Open(tool) })
}

func (e *editor) mainSection() *fyne.Container {
	t := e.tab
	e.rows = e.kit.Number("Rows", 1, grid.MaxSide, func(n int) { t.resize(n, t.board().Cols()) })
	e.cols = e.kit.Number("Columns", 1, grid.MaxSide, func(n int) { t.resize(t.board().Rows(), n) })
	e.symmetry = newSymmetryChoice(e.kit, t.Game.SetSymmetry)
	e.repair = e.opener("Make it unique…", rectgame.RepairTool)
	e.hardness = e.opener("Where it is hard…", rectgame.HardnessTool)
	return container.NewVBox(
		control.Inset(e.rows, 6, 0, 0, 0), e.cols, control.Labelled("Symmetry", e.symmetry),
		control.Row(e.kit.Button("Clear", nil, t.clearBoard), e.opener("Arrange…", rectgame.ArrangeTool)),
		control.Row(e.opener("Fill pattern…", rectgame.FillTool), e.kit.Button("Title…", nil, t.askForTitle)),
		control.Row(
			e.kit.Button("Solve", nil, t.Game.Solve),
			e.kit.Button("Erase marks", nil, func() { t.Game.Do(rectgame.SetTo(nil)) })),
		e.repair, e.hardness)
}

func (e *editor) arrangeSection() *fyne.Container {
	button := func(label string, icon fyne.Resource, how rectgame.Arrangement) *control.Button {
		return e.kit.Button(label, icon, func() { e.tab.Game.Do(rectgame.Move{Arrange: how}) })
	}
	return control.Section("Arrange the board",
		control.Row(
			button("Shift left", theme.NavigateBackIcon(), rectgame.ShiftLeft),
			button("Shift right", theme.NavigateNextIcon(), rectgame.ShiftRight)),
		control.Row(
			button("Shift up", theme.MoveUpIcon(), rectgame.ShiftUp),
			button("Shift down", theme.MoveDownIcon(), rectgame.ShiftDown)),
		control.Row(
			button("Turn left", theme.ContentUndoIcon(), rectgame.TurnLeft),
			button("Turn right", theme.ContentRedoIcon(), rectgame.TurnRight)),
		control.Row(
			button("Flip across", nil, rectgame.FlipLeftRight),
			button("Flip down", nil, rectgame.FlipTopBottom)),
		control.NewNote("What is shifted off one side comes in on the other."))
}

func (e *editor) fillSection() *fyne.Container {
	grades := []string{"Any"}
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	choice := e.kit.Choice(grades, func(index int) { e.grade = puzzle.Difficulty(index) })
	choice.Set(int(e.grade))
	e.areas = newAreasField(e.kit)
	e.fill = e.kit.Button("Fill", nil, e.fillPattern).Primary()
	e.unfill = e.kit.Button("Edit pattern", nil, e.setter.RestorePattern)
	return control.Section("Fill a pattern",
		control.Labelled("Difficulty", choice), e.areas, control.Row(e.fill, e.unfill))
}

func (e *editor) fillPattern() {
	if areas, ok := e.areas.Commit(); ok {
		e.setter.Fill(e.grade, areas)
	}
}

// Controls implements [puzzletab.Editor].
func (e *editor) Controls() fyne.CanvasObject { return e.content }

// Marks implements [puzzletab.Editor].
func (e *editor) Marks() rectgame.Marks {
	_, marks := e.setter.Shown()
	return marks
}

// Update implements [puzzletab.Editor].
func (e *editor) Update() {
	for tool, section := range e.sections {
		control.Show(tool == e.setter.Tool(), section)
	}
	control.Show(e.setter.Tool() != rectgame.NoTool, e.back)
	text, _ := e.setter.Shown()
	e.note.Set(text)

	e.updateMainSection()
	e.updateFillSection()
	e.updateOptions()
}

func (e *editor) updateMainSection() {
	b := e.tab.board()
	e.rows.Set(b.Rows())
	e.cols.Set(b.Cols())
	e.symmetry.Set(int(e.tab.Game.Symmetry()))

	verdict := e.setter.Verdict()
	control.Show(verdict == puzzle.Multiple, e.repair)
	control.Show(verdict != puzzle.Multiple, e.hardness)
	control.Enable(verdict == puzzle.Unique && len(b.Clues()) > 0, e.hardness)
}

func (e *editor) updateFillSection() {
	label := "Fill"
	if e.setter.Refills() {
		label = "Again"
	}
	e.fill.Set(label, nil)
	control.Enable(e.setter.CanFill(), e.fill)
	control.Enable(e.setter.Refills(), e.unfill)
}

func (e *editor) updateOptions() {
	options, chosen := e.setter.Options()
	texts := make([]string, len(options))
	for i, option := range options {
		texts[i] = option.Text
	}
	e.options.Set(texts, chosen)
	control.Show(len(options) > 0, e.options.Container)
	control.Show(e.setter.CanApply(), e.apply)
}
