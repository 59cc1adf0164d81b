package bookletdialog

// This file is the dialog that picks puzzles from the library.

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
)

// A picker is a list of the library's puzzles, to tick. It implements [browser.View].
type picker struct {
	browser *browser.Browser
	ticked  []library.ID // in the order of ticking, from any number of searches
	add     func([]library.ID)

	dialog  *dialog.Dialog
	search  *control.Field
	shelves *control.Choice
	list    *control.List
	preview *preview
	shown   library.ID // what the preview shows, or 0
	remark  *control.Note
	addAll  *control.Button
}

func (v *Dialog) askForEntries() {
	p := &picker{add: v.composer.AddEntries}
	p.browser = browser.NewForPuzzles(v.Env, p)
	content := p.build(v.Kit)
	p.dialog = &dialog.Dialog{
		Title:   "Puzzles from the library",
		Action:  "Add",
		Content: content,
		Extras:  []fyne.CanvasObject{p.addAll},
		Focus:   p.search,
		Size:    fyne.NewSize(820, 640),
		Confirm: p.confirm,
		OnKey:   p.key,
		OnClosed: func() {
			p.browser.Close()
			v.focusList()
		},
	}
	p.Changed()
	v.ShowDialog(p.dialog)
	p.browser.Reload()
}

func (p *picker) build(kit *control.Kit) fyne.CanvasObject {
	p.search = kit.Field(1, p.browser.Search)
	p.search.SetPlaceHolder("Search by title, size, grade or progress")
	p.search.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyDown {
			p.dialog.SetFocus(p.list)
		}
		return key == fyne.KeyDown
	}
	p.shelves = kit.Choice([]string{"Everything"}, p.browser.ShowShelf)
	p.list = kit.List(control.ListSource{Len: p.browser.Len, Row: p.row, Chosen: p.choose})
	p.remark = control.NewNote("")
	p.addAll = kit.Button("Add all listed", nil, func() {
		if !p.browser.Searching() {
			p.finish(p.browser.IDs())
		}
	})

	top := control.Trailing(p.search, control.AtLeast(230, 0, p.shelves))
	list := control.OnBackground(theme.ColorNameInputBackground, 6, p.list)
	p.preview = newPreview()
	beside := control.AtLeast(260, 0, control.OnBackground(look.ColorBackdrop, 6, p.preview))
	return control.Headed(top, control.Footed(control.Trailing(list, beside), p.remark))
}

func (p *picker) row(i int) (fyne.Resource, string) {
	row, ready := p.browser.Row(i)
	if !ready {
		return nil, ""
	}
	text := row.Heading() + "  ·  " + row.Facts()
	if slices.Contains(p.ticked, row.ID) {
		return theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon()), text
	}
	return theme.CheckButtonIcon(), text
}

func (p *picker) choose(i int, clicked bool) {
	p.browser.Select(i)
	if clicked {
		p.toggle()
	}
}

func (p *picker) key(key fyne.KeyName) {
	if key == fyne.KeySpace {
		p.toggle()
	}
}

// toggle ticks or clears the selected row.
func (p *picker) toggle() {
	if p.browser.Selected() < 0 {
		return
	}
	id := p.browser.IDs()[p.browser.Selected()]
	if i := slices.Index(p.ticked, id); i >= 0 {
		p.ticked = slices.Delete(p.ticked, i, i+1)
	} else {
		p.ticked = append(p.ticked, id)
	}
	p.Changed()
}

// confirm adds the puzzles that are ticked, or else the one that is selected.
func (p *picker) confirm() bool {
	if len(p.ticked) > 0 {
		p.finish(p.ticked)
	} else {
		p.browser.WithSelected(func(e library.Entry) { p.finish([]library.ID{e.ID}) })
	}
	return false
}

func (p *picker) finish(ids []library.ID) {
	p.dialog.Close()
	p.add(ids)
}

// Listed implements [browser.View].
func (p *picker) Listed() {
	names, shown := p.browser.Shelves()
	p.shelves.Options = names
	p.shelves.Set(shown)

	p.list.Reset()
	if selected := p.browser.Selected(); selected >= 0 {
		p.list.Mark(selected)
	}
}

// Changed implements [browser.View].
func (p *picker) Changed() {
	remark := p.browser.Remark()
	switch {
	case len(p.ticked) > 0:
		remark = words.Count(len(p.ticked), "puzzle") + " ticked."
	case p.browser.Len() > 0:
		remark += ". A click or Space ticks a puzzle."
	}
	p.remark.Set(remark)
	control.Enable(p.browser.Len() > 0, p.addAll)
	p.list.Refresh()
	p.showSelected()
}

func (p *picker) showSelected() {
	const side = 300 // about, in pixels
	row, ready := p.browser.Row(p.browser.Selected())
	switch {
	case !ready:
		p.preview.set(nil)
	case row.ID != p.shown:
		bounds := row.Picture.Bounds()
		p.preview.set(new(row.Picture.Scene(canvas.View{Area: bounds, Scale: side / max(bounds.W, bounds.H)})))
	}
	p.shown = row.ID
}
