package librarydialog

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

const bestTimesRule = "Only the first time that you solve a puzzle counts, and not if its answer has been shown. " +
	"Codebreaker has no clock: its scores are in the list."

func (d *Dialog) showBestTimes() {
	table := control.Column(-6)
	note := control.NewNote("")
	scroll := container.NewVScroll(table)
	d.Dialogs.Show(&dialog.Dialog{
		Title:    "Best times",
		Content:  control.Footed(scroll, note),
		Size:     fyne.NewSize(640, 440),
		OnKey:    func(key fyne.KeyName) { control.ScrollByKey(scroll, key) },
		OnClosed: d.focusSearch,
	})

	lib := d.Env.Library
	read := func(ctx context.Context, _ job.Progress) ([]library.BestTime, error) { return lib.BestTimes(ctx) }
	job.Start(d.Env.Jobs.NewSlot(), "", read, func(times []library.BestTime, err error) {
		switch {
		case err != nil:
			note.SetError(err)
		case len(times) == 0:
			table.Add(control.NewParagraph("Solve a puzzle, and your time will stand here. " + bestTimesRule))
		default:
			fillTable(table, browser.BestTimesTable(times))
			note.Set(bestTimesRule)
		}
		scroll.Refresh()
	})
}

// fillTable sets the first row in bold.
func fillTable(table *fyne.Container, rows [][]string) {
	for i, texts := range rows {
		var cells []fyne.CanvasObject
		for _, text := range texts {
			cells = append(cells, widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: i == 0}))
		}
		table.Add(control.Row(cells...))
	}
}
