// Package librarydialog shows a [browser.Browser]: a list to search, with a preview beside it.
package librarydialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// Options is what the dialog needs of its window.
type Options struct {
	Env     journal.Env
	Kit     *control.Kit
	Dialogs *dialog.Stack
	// Collection is the collection to show first, or 0 for everything. Notice, if it is set, is shown with the list.
	Collection library.CollectionID
	Notice     string
	// Open and PlayDaily are called after the dialog has closed.
	Open      func(library.Entry)
	PlayDaily func(*kind.Kind)
	Icon      func(*kind.Kind) fyne.Resource
	Closed    func()
}

// A Dialog is the library while it is on show. It implements [browser.View].
type Dialog struct {
	Options
	Browser *browser.Browser

	dialog  *dialog.Dialog
	search  *control.Field
	typed   string
	shelves *control.Choice
	list    *control.List
	remark  *control.Note
	undo    *control.Button

	entries *fyne.Container // the list and the preview
	empty   *emptyView

	preview  *sceneview.Still
	heading  *widget.Label
	progress *control.Note
	next     *control.Button
	buttons  *fyne.Container
	delete   *control.Button
}

// Show opens the dialog. It is empty until its browser has been reloaded.
func Show(options Options) *Dialog {
	d := &Dialog{Options: options}
	d.Browser = browser.New(options.Env, d, options.Collection)
	d.entries = container.New(listAndPreview{}, d.buildList(), d.buildPreview())
	d.empty = d.newEmptyView()
	middle := container.NewStack(d.entries, d.empty.content)
	content := control.Headed(d.buildTop(), control.Footed(middle, d.buildBottom()))
	d.dialog = &dialog.Dialog{
		Title:      "Library",
		Action:     "Open",
		CloseLabel: "Close",
		Content:    content,
		Extras: []fyne.CanvasObject{
			d.Kit.MenuButton("Today's puzzle", d.dailyCommands),
			d.Kit.MenuButton("More", d.moreCommands),
		},
		Focus: d.search,
		Size:  fyne.NewSize(1000, 760),
		Confirm: func() bool {
			d.Browser.WithSelected(d.open)
			return false
		},
		OnKey:    d.key,
		OnClosed: d.closed,
	}
	options.Dialogs.Show(d.dialog)
	d.Changed()
	return d
}

func (d *Dialog) focusSearch() { d.dialog.SetFocus(d.search) }

func (d *Dialog) buildTop() fyne.CanvasObject {
	d.search = d.Kit.Field(1, func(text string) {
		d.typed = text
		d.Browser.Search(text)
	})
	d.search.SetPlaceHolder("Search by name, size, grade or progress")
	d.search.OnKey = d.searchKey
	d.shelves = d.Kit.Choice([]string{"Everything"}, func(i int) {
		d.Browser.ShowShelf(i)
		d.focusSearch()
	})
	top := container.NewVBox(container.New(listAndPreview{}, d.search, d.shelves))
	if d.Notice != "" {
		top.Add(control.NewParagraph(d.Notice))
	}
	return control.Inset(top, 0, 4, 0, 0)
}

func (d *Dialog) buildList() fyne.CanvasObject {
	d.list = d.Kit.List(control.ListSource{
		Len:    d.Browser.Len,
		Chosen: func(i int, _ bool) { d.Browser.Select(i) },
	})
	d.list.CreateItem = func() fyne.CanvasObject { return newRow(d.Kit, d.Browser, d.rowClicked) }
	d.list.UpdateItem = func(i int, object fyne.CanvasObject) { object.(*row).show(i) }
	return control.OnBackground(theme.ColorNameInputBackground, 6, d.list)
}

func (d *Dialog) buildPreview() fyne.CanvasObject {
	d.preview = sceneview.NewStill(board.Nothing{}, 80, 10)
	d.heading = control.NewHeading("")
	d.heading.Truncation = fyne.TextTruncateEllipsis
	d.progress = control.NewNote("")
	d.next = d.Kit.Button("Next unsolved", nil, func() { d.Browser.WithFirstUnsolved(d.open) })
	d.delete = d.Kit.Button("", nil, d.Browser.DeleteSelected)
	d.buttons = control.Trailing(d.next, d.delete)
	under := container.NewVBox(control.Column(-10, d.heading, d.progress), d.buttons)
	return control.Footed(control.OnBackground(look.ColorBackdrop, 6, d.preview), under)
}

func (d *Dialog) buildBottom() fyne.CanvasObject {
	d.remark = control.NewNote("")
	d.undo = d.Kit.Button("Undo", theme.ContentUndoIcon(), d.Browser.Undo)
	return control.AtLeast(0, 32, control.Trailing(d.remark, d.undo))
}

// searchKey passes the arrows and Delete from the search field to the list, and reports whether the list used the
// key.
func (d *Dialog) searchKey(key fyne.KeyName) bool {
	if key == fyne.KeyDelete && d.typed == "" {
		d.Kit.Key(&fyne.KeyEvent{Name: key})
		return true
	}
	return d.list.Step(key)
}

func (d *Dialog) key(key fyne.KeyName) {
	if key == fyne.KeyDelete && !d.Kit.Repeating() && !d.Browser.ShowingDeleted() {
		d.Browser.DeleteSelected()
	}
}

// Undo takes back the last deletion if this dialog is in front, and reports whether it did.
func (d *Dialog) Undo() bool {
	if d.Dialogs.Top() != d.dialog || !d.Browser.CanUndo() {
		return false
	}
	d.Browser.Undo()
	return true
}

func (d *Dialog) rowClicked(index int, twice bool) {
	d.list.Select(index)
	d.focusSearch()
	if twice {
		d.Browser.WithSelected(d.open)
	}
}

func (d *Dialog) open(entry library.Entry) {
	d.dialog.Close()
	d.Open(entry)
}

func (d *Dialog) closed() {
	d.Browser.Close()
	d.Closed()
}

// Listed implements [browser.View].
func (d *Dialog) Listed() {
	names, shown := d.Browser.Shelves()
	d.shelves.Options = names
	d.shelves.Set(shown)

	d.list.UnselectAll()
	d.list.Refresh()
	if selected := d.Browser.Selected(); selected >= 0 {
		d.list.Mark(selected)
	}
}

// Changed implements [browser.View].
func (d *Dialog) Changed() {
	b := d.Browser
	d.showSelected() // first, so that its position is drawn before those of the other rows
	d.list.Refresh()

	why, isEmpty := b.Empty()
	d.empty.headline.Set(why.Headline)
	d.empty.detail.Set(why.Detail)
	control.Show(b.ShowingEverything(), d.empty.dailies)
	control.Show(isEmpty, d.empty.content)
	control.Show(!isEmpty, d.entries)
	d.dialog.EnableAction(b.Len() > 0)

	d.remark.Set(b.Remark())
	control.Show(!isEmpty || b.CanUndo(), d.remark) // the empty view says the same
	control.Show(b.CanUndo(), d.undo)
}

func (d *Dialog) showSelected() {
	b := d.Browser
	if selected, ready := b.Row(b.Selected()); ready {
		picture, _ := b.Position(selected)
		d.preview.Set(picture)
		control.SetText(d.heading, selected.Heading())
		d.progress.Set(selected.Progress())
	} else {
		d.preview.Set(board.Nothing{})
		control.SetText(d.heading, "")
		d.progress.Set(" ")
	}

	if b.ShowingDeleted() {
		d.delete.Set("Restore", theme.ContentUndoIcon())
	} else {
		d.delete.Set("Delete", theme.DeleteIcon())
	}
	control.Enable(b.Len() > 0, d.delete)
	control.Show(b.InCollection(), d.next)
	d.buttons.Refresh()
}
