package cardtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// askForName asks for the present card's name. The dialog stays open until the name will do.
func (t *Tab) askForName() {
	name := t.table.Labelled().Label
	field := t.host.Kit().Field(1, nil)
	field.Set(name)
	problem := control.NewProblem()
	t.host.ShowDialog(&dialog.Dialog{
		Title:   "Rename the card",
		Action:  "Rename",
		Content: container.NewVBox(field, problem),
		Focus:   field,
		Size:    fyne.NewSize(360, 0),
		Confirm: func() bool {
			var err error
			name, err = cards.ParseName(field.Text)
			problem.SetError(err)
			return err == nil
		},
		Then: func() { t.table.Rename(name) },
	})
}
