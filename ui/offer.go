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
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// An entryPicker is the content of that dialog.
type entryPicker struct {
	entries []input.Entry
	chosen  input.Item
	failure error // in reading the chosen entry
	grading *job.Slot

	list    *control.List
	preview *sceneview.View
	rating  *control.Note
	problem *control.Note
}

// offer shows the dialog. whyNoCollection says why puzzles have not been added to the library, if there are any.
// The warning is about the whole source, and may be empty.
func (w *window) offer(entries []input.Entry, whyNoCollection error, warning string) {
	p := &entryPicker{
		entries: entries,
		grading: w.jobs.NewSlot(),
		rating:  control.NewParagraph("").Centered(),
		problem: control.NewProblem(),
	}
	p.preview = sceneview.New(p.picture)
	p.list = w.kit.List(control.ListSource{Len: func() int { return len(entries) }, Row: p.row, Chosen: p.choose})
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
		Confirm: func() bool { return p.failure == nil },
		Then:    func() { w.place(p.chosen, "") },
	}
	if all := allCards(entries); all != nil {
		footer.Add(w.kit.Button("Open all of them", nil, func() {
			d.Close()
			w.show(cli.CardTab)
			w.cards.Open(all...)
		}))
	}
	w.ShowDialog(d)
}

func (p *entryPicker) row(i int) (fyne.Resource, string) {
	item, err := p.entries[i].Parse()
	if err != nil {
		return theme.WarningIcon(), fmt.Sprintf("No. %d: line %d cannot be read", i+1, p.entries[i].Line)
	}
	d := describe(item)
	return d.icon, fmt.Sprintf("No. %d: %s", i+1, words.Printable(d.text))
}

func (p *entryPicker) picture() canvas.Picture {
	if p.failure != nil {
		return board.Nothing{}
	}
	return describe(p.chosen).picture
}

func (p *entryPicker) choose(i int, _ bool) {
	p.chosen, p.failure = p.entries[i].Parse()
	p.problem.SetError(p.failure)
	p.preview.Refresh()
	p.showRating(p.chosen)
}

// showRating shows a puzzle's grade if that can be found in a moment.
func (p *entryPicker) showRating(item input.Item) {
	p.rating.Set("")
	rate := func(ctx context.Context, _ job.Progress) (input.Rating, error) {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
		return input.RateItem(ctx, item)
	}
	job.Start(p.grading, "", rate, func(rating input.Rating, err error) {
		if err == nil {
			p.rating.Set(words.Capital(rating.String()))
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

type description struct {
	icon    fyne.Resource
	text    string
	picture canvas.Picture
}

func describe(item input.Item) description {
	switch {
	case item.Card != nil:
		card := *item.Card
		text := words.Size(card.Rows(), card.Cols()) + " card, " + words.Count(card.Count(), "hole")
		return description{icon: look.CardIcon, text: text, picture: board.Card{Card: card}}
	case item.Deck != nil:
		text := fmt.Sprintf("%s, %s", item.Deck.Name(), words.Size(item.Deck.Rows, item.Deck.Cols))
		return description{icon: look.CardIcon, text: text, picture: decks.DeckCard(item.Deck.Deck, 0)}
	case item.Challenge != nil:
		picture := codegame.TableOf(codegame.State{Challenge: item.Challenge})
		return description{icon: look.CardIcon, text: item.Challenge.String(), picture: picture}
	case item.ABC != nil:
		p := *item.ABC
		return description{icon: look.ABCIcon, text: p.String(), picture: board.ABC{Puzzle: p, Letters: p.Start()}}
	case item.Rectangula != nil:
		game := *item.Rectangula
		text := words.Size(game.Board.Rows(), game.Board.Cols()) + " Rectangula"
		if game.Title != "" {
			text += ": " + game.Title
		}
		picture := rectgame.Picture(rectgame.StateOf(game), rectgame.Marks{})
		return description{icon: look.RectangulaIcon, text: text, picture: picture}
	}
	return description{icon: theme.FileIcon(), text: item.Kind(), picture: board.Nothing{}}
}
