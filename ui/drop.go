package ui

// This file opens what is dropped on the window.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/platform"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
)

// A sourceReader reads one source of text. It is called in the background.
type sourceReader func() (input.Source, error)

// dropped opens every file, folder and link that is dropped. The links are read as if they were pasted one to a line.
func (o *opener) dropped(_ fyne.Position, uris []fyne.URI) {
	if len(uris) == 0 || o.dialogs.AnyOpen() {
		return
	}
	o.Dismiss()
	workingFolder, _ := os.Getwd() // without one, Fyne has left the links relative
	var readers []sourceReader
	var links []string
	for _, uri := range uris {
		switch item := platform.RecoverDropped(uri.Path(), workingFolder); {
		case item.Link != "":
			links = append(links, item.Link)
		case chooser.IsFolder(item.Path):
			o.tabs.workbench().OpenFolder(item.Path)
			o.tabs.show(workbench.ID)
		case isAssignment(item.Path):
			o.openFile(item.Path)
		default:
			readers = append(readers, func() (input.Source, error) { return input.File(item.Path) })
		}
	}
	if links != nil {
		readers = append(readers, func() (input.Source, error) { return input.Text(strings.Join(links, "\n")) })
	}

	switch len(readers) {
	case 0:
	case 1:
		o.load(readers[0])
	default:
		o.loadSeveral(readers)
	}
}

// A pile sorts the entries of several files. A tab shows one game or deck at a time, so they go into the library: a
// collection for each file of many, and one more for the rest. If there are only cards, they are laid on the table
// instead. Saved work that holds no game is opened in its tab.
type pile struct {
	opener   *opener
	sections []tabSection

	groups   []*pileGroup
	singles  pileGroup
	opens    []func()
	added    int // how many items the groups hold
	cards    []punchcard.Card
	problems []error
	notes    []string
}

type pileGroup struct {
	importer.Adder
	name string
}

// loadSeveral opens several sources. One that cannot be read does not stop the others.
func (o *opener) loadSeveral(readers []sourceReader) {
	p := &pile{opener: o, sections: o.tabs.sections(), singles: pileGroup{name: importer.CollectionName("")}}
	work := func(ctx context.Context, progress job.Progress) (library.CollectionID, error) {
		for i, read := range readers {
			progress(fmt.Sprintf("file %d of %d", i+1, len(readers)))
			if err := p.addSource(ctx, read); err != nil {
				return 0, err
			}
		}
		return p.save(ctx)
	}
	job.Start(o.opening, "Opening", work, func(collection library.CollectionID, err error) {
		if err != nil {
			o.Warn(err)
			return
		}
		p.show(collection)
	})
}

// addSource returns an error only if ctx ends or there are too many puzzles.
func (p *pile) addSource(ctx context.Context, read sourceReader) error {
	source, err := job.Await(ctx, read)
	if err != nil {
		p.problems = append(p.problems, err)
		return ctx.Err()
	}
	p.notes = append(p.notes, source.Warning())
	entries, err := job.Await(ctx, func() ([]input.Entry, error) { return source.AllEntries(), nil })
	if err != nil {
		return err
	}
	if p.added+len(entries) > importer.MaxEntries {
		return importer.ErrTooMany
	}

	group := &pileGroup{name: importer.CollectionName(source.Name)}
	if len(entries) == 1 {
		group = &p.singles
	} else {
		p.groups = append(p.groups, group)
	}
	for _, entry := range entries {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err := p.addEntry(entry, group); err != nil {
			p.problems = append(p.problems, err)
		}
	}
	return nil
}

func (p *pile) addEntry(entry input.Entry, group *pileGroup) error {
	contents, err := entry.Parse()
	if err != nil {
		return err
	}
	if contents.Saved != nil && !holdsGame(contents.Saved) {
		open, err := p.opener.prepareOne(entry, "", p.sections)
		if err == nil {
			p.opens = append(p.opens, open)
		}
		return err
	}
	if err := group.AddEntry(entry); err != nil {
		return err
	}
	p.added++
	if item, ok := contents.Item.(cards.Item); ok && item.Deck == nil {
		p.cards = append(p.cards, item.Card)
	}
	return nil
}

func holdsGame(file journal.File) bool {
	return slices.ContainsFunc(kind.Games(), func(k *kind.Kind) bool { return file[k.ID] != nil })
}

// fitsOnTheTable reports whether the items are all cards, and not too many.
func (p *pile) fitsOnTheTable() bool { return len(p.cards) == p.added && p.added < cards.MaxCards }

// save adds the items to the library, unless they go on the table. It returns their collection, or 0 if there is not
// just one.
func (p *pile) save(ctx context.Context) (library.CollectionID, error) {
	if p.fitsOnTheTable() {
		return 0, nil
	}
	var collections []library.CollectionID
	for _, group := range append(p.groups, &p.singles) {
		if group.Len() == 0 {
			continue
		}
		added, err := group.Save(ctx, p.opener.library.env.Library, library.Grouping{Name: group.name})
		if err != nil {
			return 0, err
		}
		collections = append(collections, added.Collection)
		p.notes = append(p.notes, importer.ProgressLeft(added), doubtsOf(&group.Adder))
	}
	if len(collections) != 1 {
		return 0, nil
	}
	return collections[0], nil
}

func (p *pile) show(collection library.CollectionID) {
	o := p.opener
	for _, open := range p.opens {
		open()
	}
	if len(p.problems) > 0 {
		count := words.Count(len(p.problems), "item")
		p.notes = append(p.notes, fmt.Sprintf("%s could not be read. The first is %.200s", count, p.problems[0]))
	}
	switch {
	case p.added > 0 && p.fitsOnTheTable():
		o.tabs.show(cards.CardID)
		o.tabs.cards().Open(p.cards...)
		o.announceOpened(p.notes...)
	case p.added > 0:
		opened := "Opened " + words.Count(p.added, "entry")
		o.library.showCollection(collection, sentences(slices.Insert(p.notes, 0, opened)...))
	case p.opens == nil:
		o.reportUnopened(errors.New(sentences(p.notes...)))
	default:
		o.announceOpened(p.notes...)
	}
}
