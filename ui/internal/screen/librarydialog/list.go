package librarydialog

// This file is the page of saved entries: a list to search, with a preview beside it.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A listPage shows a browser. It implements [browser.View].
type listPage struct {
	*Dialog

	box     *fyne.Container
	menus   []fyne.CanvasObject // which stand beside the dialog's own buttons
	shelves *control.Choice
	tickAll *control.Button
	rows    *control.List
	remark  *control.Note
	undo    *control.Button

	entries                    *fyne.Container // the list and the preview
	empty                      *fyne.Container // in their place, if there are none
	emptyHeadline, emptyDetail *control.Note

	preview        *sceneview.Still
	heading        *widget.Label
	progress       *control.Note
	rename, delete *control.Button
}

func newListPage(d *Dialog) *listPage {
	p := &listPage{Dialog: d}
	p.Browser = browser.New(d.Env, p, d.Shelf)
	p.entries = container.New(listAndPreview{}, p.buildList(), p.buildPreview())
	p.emptyHeadline = control.NewParagraph("").Prominent().Centered()
	p.emptyDetail = control.NewParagraph("").Centered()
	p.empty = container.NewVBox(layout.NewSpacer(), p.emptyHeadline, p.emptyDetail, layout.NewSpacer())

	p.remark = control.NewNote("")
	p.undo = d.Kit.Button("Undo", theme.ContentUndoIcon(), p.Browser.Undo)
	bottom := control.AtLeast(0, 32, control.Trailing(p.remark, p.undo))
	p.box = control.Headed(p.buildTop(), control.Footed(container.NewStack(p.entries, p.empty), bottom))
	p.menus = []fyne.CanvasObject{
		d.Kit.MenuButton("Add to", p.addToCommands),
		d.Kit.MenuButton("Collection", p.collectionCommands),
		d.Kit.MenuButton("More", p.moreCommands),
	}
	return p
}

func (p *listPage) buildTop() fyne.CanvasObject {
	p.shelves = p.Kit.Choice([]string{"Everything"}, func(i int) {
		p.Browser.ShowShelf(i)
		p.focusSearch()
	})
	p.tickAll = p.Kit.Button("", nil, func() {
		if p.Browser.Ticked() > 0 {
			p.Browser.ClearTicks()
		} else {
			p.Browser.TickAll()
		}
	})
	left := control.Leading(control.AtLeast(100, 0, p.tickAll), p.shelves)
	return control.Inset(container.New(listAndPreview{}, left, layout.NewSpacer()), 0, 2, 0, 0)
}

func (p *listPage) buildList() fyne.CanvasObject {
	p.rows = p.Kit.List(control.ListSource{Len: p.Browser.Len, Chosen: p.chosen})
	p.rows.CreateItem = func() fyne.CanvasObject { return newRow(p.Kit, p.Browser, p.rowClicked) }
	p.rows.UpdateItem = func(i int, object fyne.CanvasObject) { object.(*row).show(i) }
	return control.OnBackground(theme.ColorNameInputBackground, 6, p.rows)
}

func (p *listPage) buildPreview() fyne.CanvasObject {
	p.preview = sceneview.NewStill(board.Nothing{}, 80, 10)
	p.heading = control.NewHeading("")
	p.heading.Truncation = fyne.TextTruncateEllipsis
	p.progress = control.NewNote("")
	p.rename = p.Kit.Button("Rename…", nil, func() { p.Browser.WithSelected(p.askForName) })
	p.delete = p.Kit.Button("", nil, p.Browser.DeleteChosen)
	buttons := control.Row(p.rename, p.delete)
	control.Show(p.Pick == nil, buttons)
	under := container.NewVBox(control.Column(-10, p.heading, p.progress), buttons)
	return control.Footed(control.OnBackground(look.ColorBackdrop, 6, p.preview), under)
}

func (p *listPage) content() fyne.CanvasObject { return p.box }

func (p *listPage) action() control.Command {
	_, isEmpty := p.Browser.Empty()
	hasRows := !isEmpty || p.Browser.Searching()
	if p.Pick == nil {
		return control.Command{Label: "Open", Do: func() { p.Browser.WithSelected(p.open) }}.If(hasRows)
	}
	return control.Command{Label: "Add to the booklet", Do: p.pick}.If(hasRows || p.Browser.Ticked() > 0)
}

func (p *listPage) open(entry library.Entry) {
	p.dialog.Close()
	p.OpenEntry(entry)
}

func (p *listPage) pick() {
	pick := func(ids ...library.ID) {
		p.dialog.Close()
		p.Pick(ids)
	}
	if p.Browser.Ticked() > 0 {
		pick(p.Browser.Chosen()...)
	} else {
		p.Browser.WithSelected(func(e library.Entry) { pick(e.ID) })
	}
}

func (p *listPage) key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyDelete:
		if !p.Kit.Repeating() && !p.Browser.ShowingDeleted() && p.Pick == nil {
			p.Browser.DeleteChosen()
		}
	case fyne.KeyRight, fyne.KeyLeft:
		if !p.Kit.Repeating() {
			p.Browser.ToggleTick(p.Browser.Selected())
		}
	default:
		return p.rows.Step(key)
	}
	return true
}

// chosen selects a row. With Shift down, it ticks the rows from the last selected one to this.
func (p *listPage) chosen(index int, _ bool) {
	if control.ShiftIsDown() {
		p.Browser.TickBetween(p.Browser.Selected(), index)
	}
	p.Browser.Select(index)
}

func (p *listPage) rowClicked(index int, how click) {
	p.rows.Select(index)
	p.focusSearch()
	switch how {
	case tickingClick:
		p.Browser.ToggleTick(index)
	case secondClick:
		p.confirm()
	}
}

// Listed implements [browser.View].
func (p *listPage) Listed() {
	names, shown := p.Browser.Shelves()
	p.shelves.Options = names
	p.shelves.Set(shown)

	p.rows.UnselectAll()
	p.rows.Refresh()
	if selected := p.Browser.Selected(); selected >= 0 {
		p.rows.Mark(selected)
	}
}

// Changed implements [browser.View].
func (p *listPage) Changed() {
	if p.shown != p {
		return
	}
	b := p.Browser
	p.showSelected() // first, so that its position is drawn before those of the other rows
	p.rows.Refresh()

	why, isEmpty := b.Empty()
	p.emptyHeadline.Set(why.Headline)
	p.emptyDetail.Set(why.Detail)
	control.Show(isEmpty, p.empty)
	control.Show(!isEmpty, p.entries)
	p.updateAction()

	if b.Ticked() > 0 {
		p.tickAll.Set("Clear ticks", nil)
	} else {
		p.tickAll.Set("Tick all", nil)
	}
	control.Enable(b.Len()+b.Ticked() > 0, p.tickAll)
	p.remark.Set(b.Remark())
	control.Show(!isEmpty || b.CanUndo(), p.remark) // the empty view says the same
	control.Show(b.CanUndo(), p.undo)
}

func (p *listPage) showSelected() {
	b := p.Browser
	if selected, ready := b.Row(b.Selected()); ready {
		picture, _ := b.Position(selected)
		p.preview.Set(picture)
		control.SetText(p.heading, selected.Heading())
		p.progress.Set(selected.Progress())
	} else {
		p.preview.Set(board.Nothing{})
		control.SetText(p.heading, "")
		p.progress.Set(" ")
	}

	label, icon := "Delete", theme.DeleteIcon()
	if b.ShowingDeleted() {
		label, icon = "Restore", theme.ContentUndoIcon()
	}
	if b.Ticked() > 0 {
		label += " " + words.Thousands(b.Ticked())
	}
	p.delete.Set(label, icon)
	control.Enable(b.Len() > 0, p.delete, p.rename)
}
