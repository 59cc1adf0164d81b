package workbenchtab

// This file has the panel and the menus: the list of exercises, the task, and the commands.

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

const checkLabel, takeStepLabel = "Check my code", "Take this step"

var topicIcons = map[exercise.Topic]fyne.ThemeIconName{
	exercise.General:   theme.IconNameComputer,
	exercise.Grids:     theme.IconNameGrid,
	exercise.Strings:   theme.IconNameDocument,
	exercise.Recursion: theme.IconNameViewRefresh,
	exercise.Files:     theme.IconNameFolder,
}

func (t *Tab) buildPanel() fyne.CanvasObject {
	countRows := func() int { return len(workbench.All) }
	t.list = t.host.Kit().List(control.ListSource{
		Len: countRows,
		Row: func(i int) (fyne.Resource, string) {
			form := workbench.All[i].Form
			return theme.Icon(topicIcons[form.Topic]), form.Title
		},
		Chosen: func(i int, clicked bool) {
			t.bench.Show(i)
			if clicked {
				t.host.FocusView()
			}
		},
	})
	t.about = control.NewParagraph("")
	room := listRoom{rows: countRows, others: 200, pageHeight: func() float32 { return heightOf(t.page) }}
	return container.NewVBox(container.New(room, t.list), widget.NewSeparator(), control.Section("The task", t.about))
}

func (t *Tab) buildFoot() fyne.CanvasObject {
	kit := t.host.Kit()
	check := kit.Button(checkLabel, theme.ConfirmIcon(), t.ShowMyCode).Primary()
	return control.Trailing(check, kit.MenuButton("More", t.moreCommands))
}

func (t *Tab) moreCommands() []control.Command {
	hasGrid := t.bench.Exercise().Form.Brushes() != nil
	return []control.Command{
		{Label: "Reset to the example", Key: fyne.KeyN, Ctrl: true, Do: t.bench.Reset},
		control.Command{Label: "Grid size…", Do: t.askForGridSize}.If(hasGrid),
		control.Separator,
		{Label: "Previous exercise", Key: fyne.KeyLeftBracket, Do: func() { t.showNext(-1) }},
		{Label: "Next exercise", Key: fyne.KeyRightBracket, Do: func() { t.showNext(1) }},
	}
}

func (t *Tab) actions() []control.Command {
	if t.bench.Walking() {
		return t.trace.Commands()
	}
	buttons := []control.Command{
		{Label: checkLabel, Key: fyne.KeyK, Ctrl: true, Do: t.ShowMyCode},
		control.Command{Label: takeStepLabel, Key: fyne.KeyReturn, Do: t.bench.TakeStep}.If(t.bench.Outcome().After != nil),
		control.Separator,
	}
	return slices.Concat(buttons, t.moreCommands())
}

// Commands implements [host.Tab].
func (t *Tab) Commands() host.Commands {
	if t.screen != nil {
		return t.screen.commands()
	}
	outcome := t.bench.Outcome()
	commands := host.Commands{
		History:  t.bench,
		New:      t.bench.Reset,
		Walking:  t.bench.Walking(),
		FileName: t.fileName(),
		Actions:  t.actions(),
	}
	if t.bench.HasAnswer() {
		commands.Copy = []host.TextForm{
			host.Form("the answer", func() string { return outcome.Answer }),
			host.Form("the call", func() string { return outcome.Call }),
		}
	}
	if outcome.Picture != nil || outcome.Rows != nil {
		commands.Export = []control.Command{{Label: "Export the picture…", Do: t.export}}
	}
	return commands
}

func (t *Tab) fileName() string { return words.FileName(t.bench.Exercise().Form.Title) }

func (t *Tab) export() {
	outcome := t.bench.Outcome()
	picture := outcome.Picture
	if outcome.Rows != nil {
		const width, height = 30, 20 // in tiles
		picture = exercise.NewTilePicture(outcome.Rows, width, height)
	}
	host.ExportBoard(t.host, t.fileName(), picture)
}
