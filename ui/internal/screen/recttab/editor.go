package recttab

// This file has the panel of Edit mode. While one of the setter's tools is open, such as Fill a pattern, that tool's
// controls replace the board's size.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
)

// An editor implements [puzzletab.Editor].
type editor struct {
	tab    *Tab
	setter *rectgame.Setter

	content, foot *fyne.Container
	primary       *control.Button
	symmetry      *control.Choice
	symmetryRow   *fyne.Container
	rows, cols    *control.Number
	options       *control.Options

	fillSection *fyne.Container
	grade       puzzle.Difficulty // the grade that Fill aims for
	areas       *areasField
	unfill      *control.Button

	mainFoot, toolFoot *fyne.Container
}

func newEditor(t *Tab) *editor {
	kit := t.Host.Kit()
	e := &editor{tab: t, setter: t.setter}
	e.primary = kit.Button("", nil, func() { e.mainCommand().Do() }).Primary()
	e.symmetry = newSymmetryChoice(kit, t.Game.SetSymmetry)
	e.symmetryRow = control.Labelled("Symmetry", e.symmetry)
	e.rows = kit.Number("Rows", 1, grid.MaxSide, func(n int) { t.resize(n, t.board().Cols()) })
	e.cols = kit.Number("Columns", 1, grid.MaxSide, func(n int) { t.resize(t.board().Rows(), n) })
	e.options = kit.Options(e.setter.Choose)
	e.buildFillSection(kit)
	e.content = container.NewVBox(e.primary, e.symmetryRow, e.rows, e.cols, e.fillSection, e.options)

	e.mainFoot = container.NewVBox(
		control.Row(
			kit.Button("Blank board", nil, e.BeginBlank),
			kit.Button("Fill a pattern…", nil, e.opener(rectgame.FillTool))),
		control.Row(kit.MenuButton("Arrange", e.arrangements), t.MoreButton()))
	e.toolFoot = control.Row(kit.Button("Back", nil, e.opener(rectgame.NoTool)), t.MoreButton())
	e.foot = container.NewVBox(e.mainFoot, e.toolFoot)
	return e
}

func (e *editor) buildFillSection(kit *control.Kit) {
	grades := []string{"Any"}
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	choice := kit.Choice(grades, func(index int) { e.grade = puzzle.Difficulty(index) })
	e.areas = newAreasField(kit)
	e.unfill = kit.Button("Edit the pattern", nil, e.setter.RestorePattern)
	e.fillSection = container.NewVBox(control.Labelled("Difficulty", choice), e.areas, e.unfill)
}

func (e *editor) opener(tool rectgame.Tool) func() {
	return func() { e.setter.Open(tool) }
}

func (e *editor) fillPattern() {
	if areas, ok := e.areas.Commit(); ok {
		e.setter.Fill(e.grade, areas)
	}
}

// mainCommand returns what the primary button does.
func (e *editor) mainCommand() control.Command {
	switch tool := e.setter.Tool(); {
	case tool == rectgame.FillTool && e.setter.Refills():
		return control.Command{Label: "Fill it again", Do: e.fillPattern}
	case tool == rectgame.FillTool:
		return control.Command{Label: "Fill in the numbers", Do: e.fillPattern}.If(e.setter.CanFill())
	case tool == rectgame.RepairTool:
		return control.Command{Label: "Make this change", Do: e.setter.Apply}.If(e.setter.CanApply())
	case e.setter.Verdict() == puzzle.Multiple:
		return control.Command{Label: "Make it unique…", Do: e.opener(rectgame.RepairTool)}
	}
	return control.Command{Label: "Play it", Do: e.tab.Game.PlayEdited}
}

func (e *editor) arrangements() []control.Command {
	command := func(label string, how rectgame.Arrangement) control.Command {
		return control.Command{Label: label, Do: func() { e.tab.Game.Do(rectgame.Move{Arrange: how}) }}
	}
	return []control.Command{
		command("Shift left", rectgame.ShiftLeft),
		command("Shift right", rectgame.ShiftRight),
		command("Shift up", rectgame.ShiftUp),
		command("Shift down", rectgame.ShiftDown),
		control.Separator,
		command("Turn left", rectgame.TurnLeft),
		command("Turn right", rectgame.TurnRight),
		command("Flip across", rectgame.FlipLeftRight),
		command("Flip down", rectgame.FlipTopBottom),
	}
}

// Commands implements [puzzletab.Editor].
func (e *editor) Commands() (buttons, more []control.Command) {
	t := e.tab
	buttons = []control.Command{
		e.mainCommand(),
		{Label: "Blank board", Do: e.BeginBlank},
		{Label: "Fill a pattern…", Do: e.opener(rectgame.FillTool)},
	}
	if e.setter.Refills() {
		buttons = append(buttons, control.Command{Label: "Edit the pattern", Do: e.setter.RestorePattern})
	}
	isGraded := e.setter.Verdict() == puzzle.Unique && !t.Game.Finding().IsBlank
	more = []control.Command{
		{Label: "Title and author…", Do: t.askForTitle},
		control.Command{Label: "Where it is hard…", Do: e.opener(rectgame.HardnessTool)}.If(isGraded),
		{Label: "Erase all but the clues", Do: func() { t.Game.Do(rectgame.SetTo(nil)) }},
	}
	return buttons, more
}

// BeginBlank implements [puzzletab.Editor].
func (e *editor) BeginBlank() {
	b := e.tab.board()
	blank, _ := rectangula.Blank(b.Rows(), b.Cols()) // cannot fail: the size is a real board's
	e.tab.Game.BeginDraft(rectgame.State{Board: blank})
}

// Controls implements [puzzletab.Editor].
func (e *editor) Controls() fyne.CanvasObject { return e.content }

// Foot implements [puzzletab.Editor].
func (e *editor) Foot() fyne.CanvasObject { return e.foot }

// Shown implements [puzzletab.Editor].
func (e *editor) Shown() (string, rectgame.Marks) { return e.setter.Shown() }

// Update implements [puzzletab.Editor].
func (e *editor) Update() {
	tool := e.setter.Tool()
	control.Show(tool == rectgame.NoTool, e.rows, e.cols, e.mainFoot)
	control.Show(tool != rectgame.NoTool, e.toolFoot)
	control.Show(tool == rectgame.FillTool, e.fillSection)
	control.Show(tool == rectgame.NoTool || tool == rectgame.FillTool, e.symmetryRow)

	main := e.mainCommand()
	e.primary.Set(main.Label, nil)
	control.Enable(main.Do != nil, e.primary)
	control.Enable(e.setter.Refills(), e.unfill)
	e.rows.Set(e.tab.board().Rows())
	e.cols.Set(e.tab.board().Cols())
	e.symmetry.Set(int(e.tab.Game.Symmetry()))

	options, chosen := e.setter.Options()
	texts := make([]string, len(options))
	for i, option := range options {
		texts[i] = option.Text
	}
	e.options.Set(texts, chosen)
	control.Show(len(options) > 0, e.options)
}
