package abctab

// This file has Edit mode's panel, and the gestures that draw a path.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// An editor implements [puzzletab.Editor].
type editor struct {
	tab    *Tab
	setter *abcgame.Setter

	content, foot    *fyne.Container
	primary, another *control.Button
}

func newEditor(t *Tab) *editor {
	kit := t.Host.Kit()
	e := &editor{tab: t, setter: t.setter}
	e.primary = kit.Button("", nil, func() { e.mainCommand().Do() }).Primary()
	e.another = kit.Button("Another border", nil, e.setter.FitBorder)
	grades := []string{"Any"}
	for grade := puzzle.Easy; grade <= t.Game.Definition().Hardest; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	grade := kit.Choice(grades, func(i int) {
		e.setter.Grade = puzzle.Difficulty(i)
		e.setter.FitBorder()
	})
	e.content = container.NewVBox(e.primary, control.Labelled("Aim for", grade), e.another)
	e.foot = container.NewVBox(
		kit.Button("Title…", nil, e.askForTitle),
		control.Row(kit.Button("Blank board", nil, e.BeginBlank), t.MoreButton()))
	return e
}

// mainCommand returns what the primary button does.
func (e *editor) mainCommand() control.Command {
	g := e.tab.Game
	switch {
	case !g.Now().HasBorder():
		return control.Command{Label: "Get its border", Do: e.setter.FitBorder}.If(e.setter.HasPath())
	case g.Finding() != nil && g.Finding().Verdict == puzzle.Multiple:
		return control.Command{Label: "Make it unique", Do: e.setter.MakeUnique}
	}
	return control.Command{Label: "Play it", Do: g.PlayEdited}
}

func (e *editor) anotherBorder() control.Command {
	applies := e.tab.Game.Now().HasBorder() && e.setter.HasPath()
	return control.Command{Label: e.another.Text, Do: e.setter.FitBorder}.If(applies)
}

func (e *editor) askForTitle() {
	t := e.tab
	t.Host.ShowDialog(dialog.NameRequest{
		Title:  "Title",
		Action: "OK",
		Name:   t.Game.Now().Title,
		Parse:  words.ParseName,
		Chosen: func(title string) { t.Do(t.Game.Now().Rename(title)) },
	}.Dialog(t.Host.Kit()))
}

// Commands implements [puzzletab.Editor].
func (e *editor) Commands() (buttons, more []control.Command) {
	return []control.Command{
		e.mainCommand(),
		e.anotherBorder(),
		{Label: "Title…", Do: e.askForTitle},
		{Label: "Blank board", Do: e.BeginBlank},
	}, nil
}

// BeginBlank implements [puzzletab.Editor].
func (e *editor) BeginBlank() {
	e.tab.cursor = abcpath.BorderCell(0)
	e.tab.Game.BeginDraft(abcgame.State{})
}

// Controls implements [puzzletab.Editor].
func (e *editor) Controls() fyne.CanvasObject { return e.content }

// Foot implements [puzzletab.Editor].
func (e *editor) Foot() fyne.CanvasObject { return e.foot }

// Shown implements [puzzletab.Editor].
func (e *editor) Shown() (string, abcgame.Marks) {
	if e.tab.path.hasMoved {
		return "Go through all 25 cells.", abcgame.Marks{}
	}
	return e.setter.Shown()
}

// Update implements [puzzletab.Editor].
func (e *editor) Update() {
	main := e.mainCommand()
	e.primary.Set(main.Label, nil)
	control.Enable(main.Do != nil, e.primary)
	control.Enable(e.anotherBorder().Do != nil, e.another)
}

// A pathDrag is a path that the setter is dragging out. The zero pathDrag is none.
type pathDrag struct {
	abcgame.Path
	// hasMoved is set once letting go would change the board. A click only chooses a cell, unless it goes on with an
	// unfinished path.
	hasMoved bool
}

func (t *Tab) pressPath(cell grid.Cell) {
	s := t.Game.Now()
	path := s.PathThrough(cell)
	t.path = pathDrag{Path: path, hasMoved: len(path) > max(len(s.Path()), 1)}
}

func (t *Tab) dragPath(cell grid.Cell) {
	for _, next := range viewport.CellsBetween(t.path.End(), cell) {
		path := t.path.Entering(next)
		t.path = pathDrag{Path: path, hasMoved: t.path.hasMoved || len(path) != len(t.path.Path)}
	}
	t.moveCursor(t.path.End())
}

func (t *Tab) drawPath(path abcgame.Path) {
	t.Page().Advice.MarkFollowed()
	t.setter.Draw(path)
}
