package cardtab

import (
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/dialog"
)

func (t *Tab) askForName() {
	t.host.ShowDialog(dialog.NameRequest{
		Title:  "Rename the card",
		Action: "Rename",
		Name:   t.table.Labelled().Label,
		Parse:  words.ParseName,
		Chosen: t.table.Rename,
	}.Dialog(t.host.Kit()))
}
