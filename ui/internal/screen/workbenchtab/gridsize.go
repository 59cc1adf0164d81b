package workbenchtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// askForGridSize shows the dialog that resizes the grid of the exercise on show.
func (t *Tab) askForGridSize() {
	asked := t.bench.Index()
	rows, cols := t.bench.GridSize()
	rowsField := t.host.Kit().Number("Rows", 1, exercise.LargestGrid, func(n int) { rows = n })
	colsField := t.host.Kit().Number("Columns", 1, exercise.LargestGrid, func(n int) { cols = n })
	rowsField.Set(rows)
	colsField.Set(cols)
	t.host.ShowDialog(&dialog.Dialog{
		Title:   "Grid size",
		Content: container.NewVBox(rowsField, colsField),
		Action:  "Resize",
		Focus:   rowsField.Field(),
		Size:    fyne.NewSize(300, 0),
		Confirm: func() bool { return control.Commit(rowsField, colsField) },
		Then: func() {
			if t.bench.Index() == asked { // work that another window has saved may have replaced the exercise
				t.bench.Resize(rows, cols)
			}
		},
	})
}
