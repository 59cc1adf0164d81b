// Package librarydialog shows the library. It has three pages: the puzzles that there are to play, the list of saved
// entries, and the statistics.
package librarydialog

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/collection/overview"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A Page is one of the dialog's pages.
type Page int

// The pages, in the order of their switch.
const (
	PuzzlesPage Page = iota
	SavedPage
	StatisticsPage
)

// A Request says how the dialog opens.
type Request struct {
	Page Page
	// Kind, which may be nil, has its packs shown first.
	Kind *kind.Kind
	// Shelf has the collection or the kinds to list. The zero query lists everything.
	Shelf library.Query
	// Notice, if it is set, is shown over the page.
	Notice string
	// Pick, if it is set, makes the dialog just the list, from which entries are picked for a booklet.
	Pick func([]library.ID)
}

// A Window is what the dialog needs of its window. The dialog closes before it asks for something to be shown.
type Window interface {
	OpenEntry(library.Entry)
	// Try plays a built-in puzzle.
	Try(kind.Item)
	PlayDailyOf(*kind.Kind, library.Day)
	// PrintEntries and PrintItems add puzzles to a booklet, and show it.
	PrintEntries(title string, ids []library.ID)
	PrintItems(title string, items []kind.Item)
	// SaveItems adds built-in puzzles to the library as a collection, and shows it.
	SaveItems(name string, items []kind.Item)
	Import()
	Export(name string, ids []library.ID)
	// Renamed is called after an entry has been given a name.
	Renamed(id library.ID, name string)
	Closed()
}

// Services are the window's parts that the dialog uses.
type Services struct {
	Window
	Env     journal.Env
	Kit     *control.Kit
	Dialogs *dialog.Stack
}

// A page is one of the things that the dialog can show under its heading.
type page interface {
	content() fyne.CanvasObject
	// action returns what the dialog's primary button does.
	action() control.Command
	// key reports whether the page used a key.
	key(fyne.KeyName) bool
}

// A Dialog is the library while it is on show.
type Dialog struct {
	Services
	Request
	Browser *browser.Browser

	dialog *dialog.Dialog
	pages  *control.Switch
	search *control.Field
	body   *fyne.Container
	shown  page

	puzzles *puzzlesPage // nil until it is first shown
	list    *listPage

	today    library.Day
	overview overview.Overview
	isRead   bool // the overview has been read, or that has failed
	failure  error
	reading  *job.Slot
}

// Show opens the dialog. It is empty until it has been reloaded.
func Show(services Services, request Request) *Dialog {
	d := &Dialog{Services: services, Request: request, body: container.NewStack()}
	d.today = library.DayOf(d.Kit.Now())
	d.reading = d.Env.Jobs.NewSlot()
	d.list = newListPage(d)
	d.search = d.Kit.Field(1, d.searchFor)
	d.search.SetPlaceHolder("Search saved games, cards and fractals")
	d.search.OnKey = d.searchKey
	d.pages = d.Kit.Switch([]string{"Puzzles", "Saved", "Statistics"}, func(i int) { d.turnTo(Page(i)) })
	control.Show(d.Pick == nil, d.pages)

	d.dialog = &dialog.Dialog{
		Title:      "Library",
		Beside:     control.Leading(d.pages, container.NewPadded(d.search)),
		Action:     "Open",
		CloseLabel: "Close",
		Content:    control.Headed(control.NewParagraph(d.Notice), d.body),
		Extras:     d.list.menus,
		Focus:      d.search,
		Size:       fyne.NewSize(1040, 800),
		Confirm:    d.confirm,
		OnKey:      func(key fyne.KeyName) { d.shown.key(key) },
		OnFocus:    d.scrollTo,
		OnClosed:   d.closed,
	}
	d.Dialogs.Show(d.dialog)
	d.turnTo(request.Page)
	return d
}

// Reload reads the library again.
func (d *Dialog) Reload() {
	d.Browser.Reload()
	d.readOverview()
}

func (d *Dialog) readOverview() {
	lib := d.Env.Library
	read := func(ctx context.Context, _ job.Progress) (overview.Overview, error) { return overview.Read(ctx, lib) }
	job.Start(d.reading, "", read, func(o overview.Overview, err error) {
		d.overview, d.failure = o, err
		d.isRead = true
		if shown, ok := d.shown.(interface{ update() }); ok {
			shown.update()
		}
		d.updateAction()
	})
}

func (d *Dialog) turnTo(p Page) {
	leavesList := d.shown == d.list && p != SavedPage
	d.pages.Set(int(p))
	switch p {
	case PuzzlesPage:
		if d.puzzles == nil {
			d.puzzles = newPuzzlesPage(d)
		}
		d.puzzles.update()
		d.show(d.puzzles)
	case SavedPage:
		d.show(d.list)
		d.list.Changed()
	case StatisticsPage:
		d.show(newStatisticsPage(d))
	}
	if leavesList { // where games may have been renamed or deleted
		d.readOverview()
	}
}

func (d *Dialog) show(p page) {
	d.shown = p
	d.body.Objects = []fyne.CanvasObject{p.content()}
	d.body.Refresh()
	p.content().Refresh() // now that it has its width
	control.Show(p == d.list && d.Pick == nil, d.list.menus...)
	d.updateAction()
	d.focusSearch()
}

func (d *Dialog) updateAction() {
	action := d.shown.action()
	d.dialog.SetAction(action.Label)
	d.dialog.EnableAction(action.Do != nil)
}

func (d *Dialog) confirm() bool {
	if do := d.shown.action().Do; do != nil {
		do()
	}
	return false
}

func (d *Dialog) focusSearch() { d.dialog.SetFocus(d.search) }

func (d *Dialog) searchFor(text string) {
	d.Browser.Search(text)
	if d.shown != d.list {
		d.pages.Set(int(SavedPage))
		d.show(d.list)
	}
}

// searchKey offers the page the keys that the search field has no use for, and reports whether the page used one.
func (d *Dialog) searchKey(key fyne.KeyName) bool {
	edits := key == fyne.KeyDelete || key == fyne.KeyLeft || key == fyne.KeyRight
	if edits && d.search.Text != "" {
		return false
	}
	return d.shown.key(key)
}

// scrollTo brings a control of the page into view.
func (d *Dialog) scrollTo(object fyne.CanvasObject) {
	if shown, ok := d.shown.(interface{ scroller() *container.Scroll }); ok {
		control.ScrollTo(shown.scroller(), object)
	}
}

// leave returns a function that closes the dialog and then does something.
func (d *Dialog) leave(then func()) func() {
	return func() {
		d.dialog.Close()
		then()
	}
}

// ask shows a question in front of the dialog.
func (d *Dialog) ask(question *dialog.Dialog) {
	question.OnClosed = d.focusSearch
	d.Dialogs.Show(question)
}

// Undo takes back the last deletion if the list is in front, and reports whether it did.
func (d *Dialog) Undo() bool {
	if d.Dialogs.Top() != d.dialog || d.shown != d.list || !d.Browser.CanUndo() {
		return false
	}
	d.Browser.Undo()
	return true
}

func (d *Dialog) closed() {
	d.reading.Drop()
	d.Browser.Close()
	if d.puzzles != nil {
		d.puzzles.generating.Drop()
	}
	d.Closed()
}
