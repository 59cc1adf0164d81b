// Package librarydialog shows a [browser.Browser]: a list to search, with a preview beside it.
package librarydialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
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

	preview   *picture
	heading   *widget.Label
	facts     *control.Note
	next      *control.Button
	delete    *control.Button
	deleteAll *control.Button
}

var (
	orders = []library.Order{
		library.DefaultOrder, library.ByDate, library.ByTitle, library.BySize, library.ByGrade, library.ByProgress,
	}
	orderNames = []string{"Usual order", "By date", "By title", "By size", "By grade", "By progress"}
)

// Show opens the dialog. It is empty until its browser has been reloaded.
func Show(options Options) *Dialog {
	d := &Dialog{Options: options}
	d.Browser = browser.New(options.Env, d, options.Collection)
	sides := control.Trailing(d.buildList(), control.AtLeast(270, 0, d.buildPreview()))
	content := container.NewBorder(d.buildTop(), d.buildBottom(), nil, nil, sides)
	d.dialog = &dialog.Dialog{
		Title:   "Library",
		Action:  "Open",
		Content: content,
		Extras:  d.buildExtras(),
		Focus:   d.search,
		Size:    fyne.NewSize(1000, 760),
		Confirm: func() bool {
			d.Browser.WithSelected(d.open)
			return false
		},
		OnKey:    d.key,
		OnClosed: d.closed,
	}
	d.Changed()
	options.Dialogs.Show(d.dialog)
	return d
}

func (d *Dialog) buildTop() fyne.CanvasObject {
	d.search = d.Kit.Field(1, func(text string) {
		d.typed = text
		d.Browser.Search(text)
	})
	d.search.SetPlaceHolder("Search by title, size, grade or progress")
	d.search.OnKey = d.searchKey
	d.shelves = d.Kit.Choice([]string{"Everything"}, func(i int) {
		d.Browser.ShowShelf(i)
		d.dialog.SetFocus(d.search)
	})
	order := d.Kit.Choice(orderNames, func(i int) {
		d.Browser.Sort(orders[i])
		d.dialog.SetFocus(d.search)
	})
	choices := container.NewHBox(control.AtLeast(230, 0, d.shelves), control.AtLeast(130, 0, order))
	top := container.NewVBox(control.Trailing(d.search, choices))
	if d.Notice != "" {
		top.Add(control.NewParagraph(d.Notice))
	}
	return top
}

func (d *Dialog) buildList() fyne.CanvasObject {
	d.list = d.Kit.List(control.ListSource{
		Len:    d.Browser.Len,
		Chosen: func(i int, _ bool) { d.Browser.Select(i) },
	})
	d.list.CreateItem = func() fyne.CanvasObject { return newRow(d.Kit, d.rowClicked) }
	d.list.UpdateItem = func(i int, object fyne.CanvasObject) {
		entry, ready := d.Browser.Row(i)
		object.(*row).set(i, entry, ready)
	}
	return control.OnBackground(theme.ColorNameInputBackground, 6, d.list)
}

func (d *Dialog) buildPreview() fyne.CanvasObject {
	d.preview = newPicture(120, 8)
	d.heading = control.NewHeading("")
	d.heading.Truncation = fyne.TextTruncateEllipsis
	d.facts = control.NewNote("")
	d.next = d.Kit.Button("Next unsolved", theme.NavigateNextIcon(), func() { d.Browser.WithFirstUnsolved(d.open) })
	d.delete = d.Kit.Button("", nil, d.Browser.DeleteSelected)
	d.deleteAll = d.Kit.Button("", nil, d.Browser.DeleteAll)
	under := container.NewVBox(control.Column(-10, d.heading, d.facts), d.next, control.Row(d.delete, d.deleteAll))
	return control.Inset(control.Footed(control.OnBackground(look.ColorBackdrop, 6, d.preview), under), 0, 0, 4, 0)
}

func (d *Dialog) buildBottom() fyne.CanvasObject {
	d.remark = control.NewNote("")
	d.undo = d.Kit.Button("Undo", theme.ContentUndoIcon(), d.Browser.Undo)
	return control.AtLeast(0, 32, control.Trailing(d.remark, d.undo))
}

// buildExtras returns the buttons that stand in line with Cancel and Open.
func (d *Dialog) buildExtras() []fyne.CanvasObject {
	extras := []fyne.CanvasObject{
		d.Kit.Button("Best times", theme.HistoryIcon(), d.showBestTimes),
		control.Inset(widget.NewLabel("Today's"), 0, 0, 10, 0),
	}
	for _, k := range kind.Games() {
		extras = append(extras, d.Kit.Button(k.Name, d.Icon(k), func() {
			d.dialog.Close()
			d.PlayDaily(k)
		}))
	}
	return extras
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
	d.dialog.SetFocus(d.search)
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
	selected, ready := b.Row(b.Selected())
	d.preview.set(b.Preview())
	if ready {
		control.SetText(d.heading, selected.Heading())
		d.facts.Set(selected.Facts())
	} else {
		control.SetText(d.heading, "")
		d.facts.Set(" ")
	}

	verb := "Delete"
	if b.ShowingDeleted() {
		verb = "Restore"
	}
	d.delete.Set(verb, nil)
	d.deleteAll.Set(verb+" all listed", nil)
	control.Enable(b.Len() > 0, d.delete, d.deleteAll)
	control.Show(b.InCollection(), d.next)
	control.Show(b.CanUndo(), d.undo)
	d.remark.Set(b.Remark())
	d.list.Refresh()
}
