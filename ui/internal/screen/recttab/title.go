package recttab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// askForTitle asks for the puzzle's title and author.
func (t *Tab) askForTitle() {
	title, author := t.Game.Now().Title, t.Game.Now().Author
	titleField := t.Host.Kit().Field(1, func(text string) { title = text })
	authorField := t.Host.Kit().Field(1, func(text string) { author = text })
	titleField.Set(title)
	authorField.Set(author)
	t.Host.ShowDialog(&dialog.Dialog{
		Title:  "Title and author",
		Action: "OK",
		Content: container.NewVBox(
			control.Labelled("Title", titleField),
			control.Labelled("Author", authorField),
			control.NewNote("Both are kept in the library, in pzprv3 files, in pictures and in print.")),
		Focus:   titleField,
		Size:    fyne.NewSize(400, 0),
		Confirm: func() bool { return true },
		Then:    func() { t.Do(t.Game.Now().Rename(title, author)) },
	})
}
