package ui

import (
	"puzzlebench/ui/internal/collection/booklet"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/bookletdialog"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

const bookletSection = "booklet"

// A bookletView holds the window's one booklet, and shows its dialog.
type bookletView struct {
	composer *booklet.Composer
	dialog   *bookletdialog.Dialog
	tabs     *tabSet
}

// newBookletView returns an empty booklet. pick has the user pick entries of the library.
func newBookletView(s services, env journal.Env, tabs *tabSet, pick func(func([]library.ID))) *bookletView {
	b := &bookletView{tabs: tabs}
	b.composer = booklet.NewComposer(env, func() {
		b.dialog.Refresh()
		s.changed()
	})
	b.dialog = &bookletdialog.Dialog{
		Composer:    b.composer,
		Kit:         s.kit,
		ShowDialog:  s.dialogs.Show,
		ChooseFile:  s.chooser.Choose,
		PickEntries: pick,
		Closed:      func() { tabs.front.SetShown(true) },
	}
	return b
}

// show opens the dialog once the saved booklet has been loaded, and then calls add.
func (b *bookletView) show(present kind.Item, recipe game.Recipe, add func()) {
	b.composer.Load(func() {
		b.tabs.front.SetShown(false) // the board is covered, so its clock stops
		b.dialog.Show(present, recipe)
		add()
	})
}

func (b *bookletView) ShowBooklet(present kind.Item, recipe game.Recipe) {
	b.show(present, recipe, func() {})
}

func (b *bookletView) PrintEntries(title string, ids []library.ID) {
	b.show(nil, game.Recipe{}, func() {
		b.composer.Begin(title)
		b.composer.AddEntries(ids)
	})
}

func (b *bookletView) PrintItems(title string, items []kind.Item) {
	b.show(nil, game.Recipe{}, func() {
		b.composer.Begin(title)
		b.composer.AddItems(items...)
	})
}
