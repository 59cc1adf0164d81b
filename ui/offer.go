package ui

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
	"puzzlebench/ui/internal/booklet"
	"puzzlebench/ui/internal/cardtab"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// offer lets the user pick one of a file's entries, with a picture of each.
func (w *window) offer(entries []input.Entry) {
	var chosen input.Item
	var failure error
	problem, rating, rater := control.NewProblem(), control.NewParagraph("").Centered(), w.host.Jobs.NewSlot()
	preview := sceneview.New(func() canvas.Picture {
		if failure != nil {
			return board.Nothing{}
		}
		_, _, picture := describe(chosen)
		return picture
	})
	list := w.host.Kit.List(func() int { return len(entries) }, func(i int) (fyne.Resource, string) {
		item, err := entries[i].Parse()
		if err != nil {
			return theme.WarningIcon(), fmt.Sprintf("No. %d: line %d cannot be read", i+1, entries[i].Line)
		}
		icon, text, _ := describe(item)
		return icon, fmt.Sprintf("No. %d: %s", i+1, input.Printable(text))
	}, func(i int, _ bool) {
		chosen, failure = entries[i].Parse()
		problem.SetError(failure)
		preview.Refresh()
		rate(rater, chosen, rating)
	})
	list.Select(0)
	footer := container.NewVBox(problem)
	var dialog *host.Dialog
	if cards := allCards(entries); cards != nil {
		footer.Add(w.host.Kit.Button("Open all of them", nil, func() {
			dialog.Close()
			w.show(cli.CardTab)
			w.cards.Open(cards...)
		}))
	}
	dialog = &host.Dialog{
		Title: fmt.Sprintf("Pick one of %s", words.Thousands(len(entries))), Action: "Open", Focus: list, Size: fyne.NewSize(760, 520),
		Content: container.NewBorder(nil, footer, nil, nil, control.Row(list, container.NewBorder(nil, control.AtLeast(0, 30, rating), nil, nil, preview))),
		Confirm: func() bool { return failure == nil },
		Then:    func() { w.place(chosen) },
	}
	w.host.Show(dialog)
}

// rate shows a puzzle's grade if that can be found in a moment.
func rate(slot *job.Slot, item input.Item, on *control.Note) {
	on.Set("")
	job.Start(slot, "", func(ctx context.Context, _ job.Progress) (string, error) {
		ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
		defer cancel()
		return booklet.Rating(ctx, item), nil
	}, func(rating string, _ error) { on.Set(words.Capital(rating)) })
}

// allCards returns the entries as cards, or nil if one is something else or the table could not hold them.
func allCards(entries []input.Entry) (cards []punchcard.Card) {
	if len(entries) >= cardtab.MaxCards {
		return nil
	}
	for _, entry := range entries {
		card, err := entry.Card()
		if err != nil {
			return nil
		}
		cards = append(cards, card)
	}
	return cards
}

func describe(item input.Item) (fyne.Resource, string, canvas.Picture) {
	if card := item.Card; card != nil {
		return look.CardIcon, fmt.Sprintf("%d×%d card, %s", card.Rows(), card.Cols(), words.Count(card.Count(), "hole")), board.Card{Card: *card}
	}
	if p := item.ABC; p != nil {
		return look.ABCIcon, p.String(), board.ABC{Puzzle: *p, Letters: p.Start()}
	}
	game := item.Rectangula
	if game == nil {
		return theme.FileIcon(), item.Kind(), board.Nothing{}
	}
	text := fmt.Sprintf("%d×%d Rectangula", game.Board.Rows(), game.Board.Cols())
	if game.Title != "" {
		text += ": " + game.Title
	}
	return look.RectangulaIcon, text, board.Rectangula{Board: game.Board, Rects: game.Rects}
}
