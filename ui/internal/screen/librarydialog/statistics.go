package librarydialog

// This file is the page of statistics: the streaks, and a table for each kind that has been played.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
)

const whatCounts = "A streak is days in a row with a win. Only your first result for a puzzle counts, and not if " +
	"you had seen its answer or it is your own draft. Best is without hints, and the average is of all your wins."

type statisticsPage struct {
	*Dialog
	column *fyne.Container
	scroll *container.Scroll
}

func newStatisticsPage(d *Dialog) *statisticsPage {
	p := &statisticsPage{Dialog: d, column: container.NewVBox()}
	p.scroll = container.NewVScroll(control.Inset(p.column, 4, 0, 0, 12))
	p.update()
	return p
}

func (p *statisticsPage) update() {
	totals, problem := control.NewFigures(), control.NewProblem()
	totals.Set(p.overview.Totals(p.today))
	problem.SetError(p.failure)
	p.column.Objects = []fyne.CanvasObject{problem, control.OnBackground(theme.ColorNameButton, 6, totals)}
	for _, k := range kind.Games() {
		if rows := p.overview.Table(k); rows != nil {
			p.column.Objects = append(p.column.Objects, control.Section(k.Name, newTable(rows)))
		}
	}
	if len(p.overview.Results) == 0 {
		p.column.Add(control.NewParagraph("Solve a puzzle, and your times will stand here by size and grade."))
	}
	p.column.Add(control.NewNote(whatCounts))
	p.scroll.Refresh()
}

// newTable sets the first row in bold.
func newTable(rows [][]string) fyne.CanvasObject {
	table := control.Column(-6)
	for i, texts := range rows {
		var cells []fyne.CanvasObject
		for _, text := range texts {
			cells = append(cells, widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: i == 0}))
		}
		table.Add(control.Row(cells...))
	}
	return table
}

func (p *statisticsPage) content() fyne.CanvasObject { return p.scroll }

func (p *statisticsPage) action() control.Command {
	return control.Command{Label: "Find a puzzle", Do: func() { p.turnTo(PuzzlesPage) }}
}

func (p *statisticsPage) key(key fyne.KeyName) bool { return control.ScrollByKey(p.scroll, key) }
