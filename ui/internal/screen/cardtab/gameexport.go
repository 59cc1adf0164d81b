package cardtab

// This file exports Codebreaker for playing at a table: its parts, and booklets of challenges.

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas/render"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// wholeGame returns the parts of the game, made from the user's own deck if that suits it, and otherwise from the
// standard deck.
func (m *gameMode) wholeGame() cards.Batch {
	const booklet = "To play, also print a booklet of challenges, from the Share menu."
	batch := cards.Batch{Name: "The whole game", Remark: booklet}
	deck := codegame.StandardDeck()
	if own := m.tab.table.Deck(); own != nil {
		if playable, err := codegame.NewDeck(*own); err == nil {
			deck, batch.Deck = playable, own
		} else {
			batch.Remark = fmt.Sprintf("It has the standard deck, %s, since %v. %s", deck.Identity(), err, booklet)
		}
	}
	batch.Title = codegame.Name + " " + deck.Identity()
	batch.Heading = deck.Name()
	batch.Sets = deck.Parts
	return batch
}

// cutGame opens the export dialog for a cutter, and printGame for a printer.
func (m *gameMode) cutGame() {
	d := m.tab.newExportDialog([]cards.Batch{m.wholeGame()})
	d.chosen.Bed = cmp.Or(d.chosen.Bed, decks.TwelveInchMat)
	format := d.chosen.Format
	if format == decks.Print {
		format = decks.SVG
	}
	d.setFormat(format)
	d.show()
}

func (m *gameMode) printGame() {
	d := m.tab.newExportDialog([]cards.Batch{m.wholeGame()})
	d.setFormat(decks.Print)
	d.show()
}

// printBooklet asks for a file, and writes a booklet of new challenges.
func (m *gameMode) printBooklet() {
	h := m.tab.host
	var booklet codegame.Booklet
	recipe := codebreaker.Recipe{Checkers: m.game.Settings(false).Checkers}
	count := 12
	countField := h.Kit().Number("Challenges", 1, codegame.MaxChallenges, func(n int) { count = n })
	countField.Set(count)
	level := h.Kit().Choice(slices.Concat([]string{"Easy to expert"}, levelNames), func(i int) {
		recipe.Grade, recipe.Double = puzzle.Ungraded, false
		if i > 0 {
			setLevel(&recipe, i-1)
		}
	})
	checkers := h.Kit().Choice(checkerCounts(), func(i int) { recipe.Checkers = codebreaker.MinCheckers + i })
	checkers.Set(recipe.Checkers - codebreaker.MinCheckers)
	choices := control.Row(level, checkers, host.PaperChoice(h.Kit(), &booklet.Paper))
	note := control.NewNote("It is played with the game's cards, which you print or cut once, from the Share menu.")

	write := func(ctx context.Context, w io.Writer, _ job.Progress) (err error) {
		booklet.Challenges, err = codegame.GenerateChallenges(ctx, count, recipe, rand.Uint64())
		if err != nil {
			return err
		}
		return booklet.Write(ctx, w)
	}
	h.ChooseFile(chooser.Request{
		Title:      "Print a booklet of challenges",
		Action:     "Write the PDF",
		Purpose:    chooser.ToSave,
		Name:       "codebreaker-booklet",
		Extensions: []string{string(render.FormatPDF)},
		Options:    container.NewVBox(countField, choices, note),
		Numbers:    []*control.Number{countField},
		Chosen:     func(path string) { h.WriteFile(path, write) },
	})
}
