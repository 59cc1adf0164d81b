package puzzletab

import (
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/bookletdialog"
)

// print opens the booklet composer.
func (t *Tab[S, M, K]) print() {
	t.Game.SetShown(false) // the board is covered, so its clock stops
	t.booklet.Show(bookletdialog.Options{
		Env:        t.Host.Env(),
		Kit:        t.Host.Kit(),
		ShowDialog: t.Host.ShowDialog,
		ChooseFile: t.Host.ChooseFile,
		Present:    t.Game.Now(),
		Recipe:     t.Game.Recipe(),
		FileName:   words.FileName(t.Game.Definition().Name) + "-booklet",
		Closed:     func() { t.Game.SetShown(true) },
	})
}
