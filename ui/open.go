package ui

// This file opens what is chosen, pasted or dropped, in whichever tab it belongs to.

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/job"
)

func (w *window) chooseFile() {
	w.host.ChooseFile(host.FileRequest{Title: "Open a card, a puzzle or saved work", Action: "Open", Chosen: w.openFile})
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		w.host.Warn(errors.New("there is no text on the clipboard"))
		return
	}
	w.host.Dismiss()
	w.load(func() (input.Source, error) { return input.Text(text) })
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 || w.host.InDialog() {
		return
	}
	if path := files[0].Path(); host.IsFolder(path) {
		w.workbench.OpenFolder(path)
		w.show(cli.WorkbenchTab)
	} else {
		w.openFile(path)
	}
}

func (w *window) openFile(path string) {
	w.host.Dismiss()
	w.load(func() (input.Source, error) { return input.File(path) })
}

func (w *window) open(source input.Source) {
	w.load(func() (input.Source, error) { return source, nil })
}

// opened is one item that is ready to show, or many entries to choose from.
type opened struct {
	item      input.Item
	entries   []input.Entry
	openSaved func() // if the item is saved work
}

// load reads and parses in the background. Nothing changes unless all of that succeeds.
func (w *window) load(read func() (input.Source, error)) {
	job.Start(w.opening, "Opening", func(ctx context.Context, _ job.Progress) (result opened, err error) {
		source, err := read()
		if err != nil {
			return result, err
		}
		if result.entries = source.AllEntries(); len(result.entries) == 1 {
			result.item, err = result.entries[0].Parse()
		}
		if err == nil && result.item.Saved != nil {
			result.openSaved, err = w.decodeAll(result.item.Saved)
			err = result.entries[0].Locate(err)
		}
		return result, cmp.Or(ctx.Err(), err)
	}, func(result opened, err error) {
		switch {
		case errors.Is(err, context.Canceled):
			w.host.Warn(err)
		case err != nil:
			w.host.Announce(control.Bad, "That could not be opened as a card, a puzzle or saved work", err.Error())
		case result.openSaved != nil:
			result.openSaved()
			w.host.Say(control.Good, "Opened. Undo brings back what was here.")
		case len(result.entries) == 1:
			w.place(result.item)
		default:
			w.offer(result.entries)
		}
	})
}

// place shows an item in its tab.
func (w *window) place(item input.Item) {
	switch {
	case item.Card != nil:
		w.show(cli.CardTab)
		w.cards.Open(*item.Card)
	case item.ABC != nil:
		w.show(cli.ABCTab)
		w.paths.Open(*item.ABC)
	case item.Rectangula != nil:
		w.show(cli.RectangulaTab)
		w.rectangula.Open(*item.Rectangula)
		if note := item.Rectangula.Note(); note != "" {
			w.host.Announce(control.Notice, "Opened", note)
		}
	}
}
