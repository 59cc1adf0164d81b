package librarydialog

// This file has the dialog's two menus.

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

var orders = []struct {
	order library.Order
	label string
}{
	{library.DefaultOrder, "Usual order"},
	{library.ByDate, "Sort by date"},
	{library.ByTitle, "Sort by name"},
	{library.BySize, "Sort by size"},
	{library.ByGrade, "Sort by grade"},
	{library.ByProgress, "Sort by progress"},
}

func (d *Dialog) dailyCommands() []control.Command {
	var commands []control.Command
	for _, k := range kind.Games() {
		commands = append(commands, control.Command{Label: k.Name, Do: func() { d.playDaily(k) }})
	}
	return commands
}

func (d *Dialog) playDaily(k *kind.Kind) {
	d.dialog.Close()
	d.PlayDaily(k)
}

// moreCommands returns the items under the More button.
func (d *Dialog) moreCommands() []control.Command {
	b := d.Browser
	commands := []control.Command{{Label: "Best times", Do: d.showBestTimes}, control.Separator}
	for _, o := range orders {
		sort := func() {
			b.Sort(o.order)
			d.focusSearch()
		}
		commands = append(commands, control.Command{Label: o.label, Do: sort, Checked: o.order == b.Order()})
	}

	all := control.Command{Label: "Delete all listed…", Do: d.confirmDeleteAll}
	if b.ShowingDeleted() {
		all = control.Command{Label: "Restore all listed", Do: b.DeleteAll}
	}
	return append(commands, control.Separator, all.If(b.Len() > 0))
}

func (d *Dialog) confirmDeleteAll() {
	entries := words.Count(d.Browser.Len(), "entry")
	d.Dialogs.Show(&dialog.Dialog{
		Title:    "Delete " + entries + "?",
		Content:  control.NewParagraph("Everything in the list moves to Deleted, from where you can restore it."),
		Action:   "Delete " + entries,
		Size:     fyne.NewSize(420, 0),
		Then:     d.Browser.DeleteAll,
		OnClosed: d.focusSearch,
	})
}
