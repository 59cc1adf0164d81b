package ui

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/collection/booklet"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/bookletdialog"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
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
	b.print(title, func() { b.composer.AddEntries(ids) })
}

func (b *bookletView) PrintItems(title string, items []kind.Item) {
	b.print(title, func() { b.composer.AddItems(items...) })
}

// print starts a booklet, and calls add to fill it. It asks before it replaces one that has not been saved as a PDF.
func (b *bookletView) print(title string, add func()) {
	begin := func() {
		b.composer.Begin(title)
		add()
	}
	b.show(nil, game.Recipe{}, func() {
		if !b.composer.Unwritten() {
			begin()
			return
		}
		count := words.Count(len(b.composer.Puzzles()), "puzzle")
		question := &dialog.Dialog{
			Title:   "Add to this booklet?",
			Content: control.NewParagraph("It has " + count + ", and has not been saved as a PDF since it last changed."),
			Action:  "Add to it",
			Size:    fyne.NewSize(440, 0),
			Then:    add,
		}
		question.Extras = []fyne.CanvasObject{b.dialog.Kit.Button("Start a new one", nil, func() {
			question.Close()
			begin()
		})}
		b.dialog.ShowDialog(question)
	})
}
