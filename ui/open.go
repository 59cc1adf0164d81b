package ui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
)

// An opener opens what is chosen, pasted or dropped, in whichever tab it belongs.
type opener struct {
	services
	tabs    *tabSet
	library *libraryView
	opening *job.Slot
}

func (o *opener) chooseFile() {
	const title = "Open a card, a puzzle, an assignment or saved work"
	o.chooser.Choose(chooser.Request{Title: title, Action: "Open", Chosen: o.openFile})
}

func (o *opener) paste() {
	text := o.clipboard.Content()
	if strings.TrimSpace(text) == "" {
		o.Warn(errors.New("there is no text on the clipboard"))
		return
	}
	o.Dismiss()
	read := func() (input.Source, error) { return input.Text(text) }
	switch front := o.tabs.front.name; {
	case drawing.HasCall(text) && (front != workbench.ID || !workbench.HasCall(text)):
		o.pasteDrawing(text)
	case front == workbench.ID:
		o.pasteIntoWorkbench(text)
	case front == drawing.ID:
		o.loadOr(o.reportUndrawn, read)
	default:
		o.load(read)
	}
}

// pasteDrawing draws a call of a drawing function, whichever tab is in front.
func (o *opener) pasteDrawing(text string) {
	o.opening.Drop()
	if err := o.tabs.drawings().Paste(text); err != nil {
		o.announce(words.Bad, "That call could not be drawn", err.Error())
		return
	}
	o.tabs.show(drawing.ID)
}

func (o *opener) reportUndrawn(err error) {
	detail := sentences("it calls none of "+drawing.CourseFunctions, "read as a card or a puzzle: "+err.Error())
	o.announce(words.Bad, "That is not a drawing, a card or a puzzle", detail)
}

// pasteIntoWorkbench gives a text to the exercise on show if it fits there, and otherwise tries to open it as a card
// or a puzzle. If that fails too, the message says why the exercise refused the text.
func (o *opener) pasteIntoWorkbench(text string) {
	bench := o.tabs.workbench().Bench()
	state := bench.Now()
	headline := "That does not fit " + bench.Exercise().Form.Title
	read := func(ctx context.Context, _ job.Progress) (workbench.Move, error) { return state.Pasted(ctx, text) }
	job.Start(o.opening, "Pasting", read, func(move workbench.Move, misfit error) {
		switch {
		case misfit == nil:
			bench.Paste(move)
		case errors.Is(misfit, context.Canceled):
			o.Warn(misfit)
		case workbench.HasCall(text):
			o.announce(words.Bad, "That call could not be pasted", misfit.Error())
		default:
			report := func(error) { o.announce(words.Bad, headline, misfit.Error()) }
			o.loadOr(report, func() (input.Source, error) { return input.Text(text) })
		}
	})
}

func (o *opener) openFile(path string) {
	o.Dismiss()
	if isAssignment(path) {
		o.tabs.workbench().OpenAssignment(path)
		o.tabs.show(workbench.ID)
		return
	}
	o.load(func() (input.Source, error) { return input.File(path) })
}

func isAssignment(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

func (o *opener) openSource(source input.Source) {
	o.load(func() (input.Source, error) { return source, nil })
}

// load reads and parses in the background. Nothing changes unless all of that succeeds.
func (o *opener) load(read sourceReader) { o.loadOr(o.reportUnopened, read) }

// loadOr is load with another way to report a failure.
func (o *opener) loadOr(report func(error), read sourceReader) {
	sections := o.tabs.sections()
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
			return job.Await(ctx, func() (func(), error) { return o.prepareOne(entries[0], warning, sections) })
		}
		return o.prepareCollection(ctx, entries, warning, progress)
	}
	job.Start(o.opening, "Opening", prepare, func(open func(), err error) {
		switch {
		case errors.Is(err, context.Canceled):
			o.Warn(err)
		case err != nil:
			report(err)
		default:
			open()
		}
	})
}

func (o *opener) reportUnopened(err error) {
	o.announce(words.Bad, "That could not be opened as a card, a puzzle or saved work", err.Error())
}

// prepareOne parses an entry in the background. It returns the function that opens the entry on the window's thread.
func (o *opener) prepareOne(entry input.Entry, warning string, sections []tabSection) (func(), error) {
	contents, err := entry.Parse()
	if err != nil && warning != "" {
		return nil, fmt.Errorf("%w; %s", err, warning)
	}
	if err != nil {
		return nil, err
	}
	if contents.Saved == nil {
		return func() { o.place(contents.Reading, warning) }, nil
	}
	open, err := o.decodeAll(contents.Saved, sections)
	if err != nil {
		return nil, entry.Locate(err)
	}
	return func() {
		open()
		o.announceOpened(warning)
	}, nil
}

// prepareCollection adds the puzzles of a file to the library in the background, and returns the function that shows
// them. If they cannot be added, that function lets the user pick one entry instead.
func (o *opener) prepareCollection(
	ctx context.Context, entries []input.Entry, warning string, progress job.Progress,
) (func(), error) {
	if len(entries) > importer.MaxEntries {
		return func() { o.offer(entries, importer.ErrTooMany, warning) }, nil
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
		return func() { o.offer(entries, nil, warning) }, nil
	}

	progress("adding them to the library")
	added, err := adder.Save(ctx, o.library.env.Library, library.Grouping{Name: importer.CollectionName(entries[0].Name)})
	if errors.Is(err, context.Canceled) {
		return nil, err
	}
	if err != nil {
		return func() { o.offer(entries, err, warning) }, nil //nolint:nilerr // the dialog shows it
	}
	notes := []string{importer.ProgressLeft(added), warning}
	if len(unread) > 0 {
		lines := words.Count(len(unread), "line")
		notes = append(notes, fmt.Sprintf("%s could not be read. The first is %.200s", lines, unread[0]))
	}
	notes = append(notes, doubtsOf(&adder))
	return func() { o.library.showCollection(added.Collection, sentences(notes...)) }, nil
}

// doubtsOf says which of some puzzles could have been meant otherwise, or returns "".
func doubtsOf(adder *importer.Adder) string {
	doubts := adder.Warnings()
	if len(doubts) == 0 {
		return ""
	}
	puzzles := words.Count(len(doubts), "puzzle")
	return fmt.Sprintf("%s could be read in another way. The first is %.300s", puzzles, doubts[0])
}

// decodeAll returns the function that opens a saved file, if all of it is sound. It may be called in
// the background.
func (o *opener) decodeAll(document journal.File, sections []tabSection) (func(), error) {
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
		steps = append(steps, func() { o.tabs.show(section.tab.name) }, open)
	}
	if len(steps) == 0 {
		return nil, errors.New("it holds no work for any tab")
	}
	return func() {
		for _, step := range steps {
			step()
		}
		o.Say(words.Good, "Opened. Undo brings back what was here.")
	}, nil
}

// place shows an item in its tab, with any doubt about its reading and a warning, which may be empty.
func (o *opener) place(reading kind.Reading, warning string) {
	o.tabs.showKind(kind.Of(reading.Item)).Open(reading.Item)
	o.announceOpened(reading.Doubt, warning)
}

// announceOpened shows the notes about what has just been opened, unless all are empty.
func (o *opener) announceOpened(notes ...string) {
	if text := sentences(notes...); text != "" {
		o.announce(words.Notice, "Opened", text)
	}
}
