package ui

// This file lets the user pick one of a file's entries, with a picture of each.

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/sceneview"
)

// An entryPicker is the content of the dialog in which the user picks an entry.
type entryPicker struct {
	entries []input.Entry
	chosen  input.Contents
	icon    func(*kind.Kind) fyne.Resource
	grading *job.Slot

	list    *control.List
	preview *sceneview.View
	rating  *control.Note
	problem *control.Note
}

// offer shows the dialog. whyNoCollection says why puzzles have not been added to the library, if there are any.
// The warning is about the whole source, and may be empty.
func (o *opener) offer(entries []input.Entry, whyNoCollection error, warning string) {
	p := &entryPicker{
		entries: entries,
		icon:    o.tabs.iconOf,
		grading: o.jobs.NewSlot(),
		rating:  control.NewParagraph("").Centered(),
		problem: control.NewProblem(),
	}
	p.preview = sceneview.New(p.picture)
	p.list = o.kit.List(control.ListSource{Len: func() int { return len(entries) }, Row: p.row, Chosen: p.choose})
	p.list.Select(0)

	footer := container.NewVBox(p.problem)
	if whyNoCollection != nil {
		footer.Add(control.NewNote(words.Sentence("only the one that you pick is kept: " + whyNoCollection.Error())))
	}
	if warning != "" {
		footer.Add(control.NewNote(sentences(warning)))
	}
	body := control.Row(p.list, control.Footed(p.preview, control.AtLeast(0, 30, p.rating)))
	d := &dialog.Dialog{
		Title:   "Pick one of " + words.Thousands(len(entries)),
		Action:  "Open",
		Content: control.Footed(body, footer),
		Focus:   p.list,
		Size:    fyne.NewSize(760, 520),
		Confirm: func() bool { return p.chosen.Item != nil },
		Then:    func() { o.place(p.chosen.Reading, "") },
	}
	if all := allCards(entries); all != nil {
		footer.Add(o.kit.Button("Open all of them", nil, func() {
			d.Close()
			o.tabs.show(cards.CardID)
			o.tabs.cards().Open(all...)
		}))
	}
	o.dialogs.Show(d)
}

func (p *entryPicker) row(i int) (fyne.Resource, string) {
	contents, err := p.entries[i].Parse()
	if err != nil {
		return theme.WarningIcon(), fmt.Sprintf("No. %d: line %d cannot be read", i+1, p.entries[i].Line)
	}
	if contents.Item == nil {
		return theme.FileIcon(), fmt.Sprintf("No. %d: %s", i+1, contents.Noun())
	}
	k := kind.Of(contents.Item)
	return p.icon(k), fmt.Sprintf("No. %d: %s", i+1, words.Printable(k.Caption(contents.Item)))
}

func (p *entryPicker) picture() canvas.Picture {
	if p.chosen.Item == nil {
		return board.Nothing{}
	}
	return kind.Of(p.chosen.Item).Picture(p.chosen.Item)
}

func (p *entryPicker) choose(i int, _ bool) {
	var err error
	p.chosen, err = p.entries[i].Parse()
	p.problem.SetError(err)
	p.preview.Refresh()
	p.showRating(p.chosen.Item)
}

// showRating shows a puzzle's grade if that can be found in a moment.
func (p *entryPicker) showRating(item kind.Item) {
	p.rating.Set("")
	if item == nil || kind.Of(item).Puzzle == nil {
		p.grading.Drop()
		return
	}
	rate := func(ctx context.Context, _ job.Progress) (kind.Sheet, error) {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
		return kind.Of(item).Puzzle.Sheet(ctx, item)
	}
	job.Start(p.grading, "", rate, func(sheet kind.Sheet, err error) {
		if err == nil {
			p.rating.Set(words.Capital(sheet.Rating.String()))
		}
	})
}

// allCards returns the entries as cards, or nil if one is something else or the table could not hold them.
func allCards(entries []input.Entry) []punchcard.Card {
	if len(entries) >= cards.MaxCards {
		return nil
	}
	var all []punchcard.Card
	for _, entry := range entries {
		card, err := entry.Card()
		if err != nil {
			return nil
		}
		all = append(all, card)
	}
	return all
}
