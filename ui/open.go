package ui

// This file opens what is chosen, pasted or dropped, in whichever tab it belongs to.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
)

func (w *window) chooseFileToOpen() {
	w.ChooseFile(chooser.Request{Title: "Open a card, a puzzle or saved work", Action: "Open", Chosen: w.openFile})
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		w.Warn(errors.New("there is no text on the clipboard"))
		return
	}
	w.Dismiss()
	if w.front.name == workbench.ID {
		w.pasteIntoWorkbench(text)
		return
	}
	w.load(func() (input.Source, error) { return input.Text(text) })
}

// pasteIntoWorkbench gives a text to the exercise on show if it fits there, and else tries to open it.
// If that fails too, what people need to hear is why the exercise refused it.
func (w *window) pasteIntoWorkbench(text string) {
	bench := w.workbench.Bench()
	state := bench.Now()
	headline := "That does not fit " + bench.Exercise().Form.Title
	read := func(ctx context.Context, _ job.Progress) (workbench.Move, error) { return state.Pasted(ctx, text) }
	job.Start(w.opening, "Pasting", read, func(move workbench.Move, misfit error) {
		switch {
		case misfit == nil:
			bench.Paste(move)
		case errors.Is(misfit, context.Canceled):
			w.Warn(misfit)
		case workbench.HasCall(text):
			w.announce(words.Bad, "That call could not be pasted", misfit.Error())
		default:
			report := func(error) { w.announce(words.Bad, headline, misfit.Error()) }
			w.loadOr(report, func() (input.Source, error) { return input.Text(text) })
		}
	})
}

func (w *window) openFile(path string) {
	w.Dismiss()
	w.load(func() (input.Source, error) { return input.File(path) })
}

func (w *window) openSource(source input.Source) {
	w.load(func() (input.Source, error) { return source, nil })
}

// load reads and parses in the background. Nothing changes unless all of that succeeds.
func (w *window) load(read func() (input.Source, error)) { w.loadOr(w.reportUnopened, read) }

// loadOr is load with another way to report a failure.
func (w *window) loadOr(report func(error), read func() (input.Source, error)) {
	sections := w.allSections()
	prepare := func(ctx context.Context, progress job.Progress) (func(), error) {
		// Reading and parsing cannot be interrupted. They change nothing, so a cancel need not wait for them.
		var warning string // about the whole source
		entries, err := job.Await(ctx, func() ([]input.Entry, error) {
			source, err := read()
			if err != nil {
				return nil, err
			}
			warning = source.Warning()
			return source.AllEntries(), nil
		})
		if err != nil {
			return nil, err
		}
		if len(entries) == 1 {
			return job.Await(ctx, func() (func(), error) { return w.prepareOne(entries[0], warning, sections) })
		}
		return w.prepareCollection(ctx, entries, warning, progress)
	}
	job.Start(w.opening, "Opening", prepare, func(open func(), err error) {
		switch {
		case errors.Is(err, context.Canceled):
			w.Warn(err)
		case err != nil:
			report(err)
		default:
			open()
		}
	})
}

func (w *window) reportUnopened(err error) {
	w.announce(words.Bad, "That could not be opened as a card, a puzzle or saved work", err.Error())
}

// prepareOne does the slow part of opening an entry, and returns the rest, which is for the window's thread.
func (w *window) prepareOne(entry input.Entry, warning string, sections []tabSection) (func(), error) {
	contents, err := entry.Parse()
	if err != nil && warning != "" {
		return nil, fmt.Errorf("%w; %s", err, warning)
	}
	if err != nil {
		return nil, err
	}
	if contents.Saved == nil {
		return func() { w.place(contents.Reading, warning) }, nil
	}
	open, err := w.decodeAll(contents.Saved, sections)
	if err != nil {
		return nil, entry.Locate(err)
	}
	return func() {
		open()
		w.announceOpened(warning)
	}, nil
}

// prepareCollection adds the puzzles of a file to the library. One can still be picked from a file that
// cannot be a collection.
func (w *window) prepareCollection(
	ctx context.Context, entries []input.Entry, warning string, progress job.Progress,
) (func(), error) {
	if len(entries) > importer.MaxEntries {
		return func() { w.offer(entries, importer.ErrTooMany, warning) }, nil
	}
	var adder importer.Adder
	var unread []error
	for i, entry := range entries {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		progress(fmt.Sprintf("%s of %s", words.Thousands(i+1), words.Thousands(len(entries))))
		if err := adder.AddEntry(entry); err != nil {
			unread = append(unread, err)
		}
	}
	if !adder.HasPuzzles() {
		return func() { w.offer(entries, nil, warning) }, nil
	}

	progress("adding them to the library")
	added, err := adder.Save(ctx, w.work.library, library.Grouping{Name: importer.CollectionName(entries[0].Name)})
	if errors.Is(err, context.Canceled) {
		return nil, err
	}
	if err != nil {
		return func() { w.offer(entries, err, warning) }, nil //nolint:nilerr // the dialog shows it
	}
	notes := []string{importer.ProgressLeft(added), warning}
	if len(unread) > 0 {
		lines := words.Count(len(unread), "line")
		notes = append(notes, fmt.Sprintf("%s could not be read. The first is %.200s", lines, unread[0]))
	}
	if doubts := adder.Warnings(); len(doubts) > 0 {
		puzzles := words.Count(len(doubts), "puzzle")
		notes = append(notes, fmt.Sprintf("%s could be read in another way. The first is %.300s", puzzles, doubts[0]))
	}
	return func() { w.showCollection(added.Collection, sentences(notes...)) }, nil
}

// sentences joins the notes that are not empty into a paragraph.
func sentences(notes ...string) string {
	var paragraph []string
	for _, note := range notes {
		if note != "" {
			paragraph = append(paragraph, words.Sentence(note))
		}
	}
	return words.Printable(strings.Join(paragraph, " "))
}

// decodeAll returns the function that opens a saved file, if all of it is sound. It may be called in
// the background.
func (w *window) decodeAll(document journal.File, sections []tabSection) (func(), error) {
	var steps []func()
	for _, section := range sections {
		saved, found := document[section.Key]
		if !found {
			continue
		}
		open, err := section.Decode(saved)
		if err != nil {
			return nil, fmt.Errorf("the part for %s is damaged: %w", section.tab.title, err)
		}
		steps = append(steps, func() { w.show(section.tab.name) }, open)
	}
	if len(steps) == 0 {
		return nil, errors.New("it holds no work for any tab")
	}
	return func() {
		for _, step := range steps {
			step()
		}
		w.Say(words.Good, "Opened. Undo brings back what was here.")
	}, nil
}

// place shows an item in its tab, with any doubt about its reading and a warning, which may be empty.
func (w *window) place(reading kind.Reading, warning string) {
	w.showKind(kind.Of(reading.Item)).Open(reading.Item)
	w.announceOpened(reading.Doubt, warning)
}

// announceOpened shows the notes about what has just been opened, unless all are empty.
func (w *window) announceOpened(notes ...string) {
	if text := sentences(notes...); text != "" {
		w.announce(words.Notice, "Opened", text)
	}
}
