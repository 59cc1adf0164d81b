package cardtab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// kitDeck returns the deck for a printed kit: the user's own if it suits the game, and otherwise the standard
// deck. The note tells the user which it is.
func (m *gameMode) kitDeck() (deck codegame.Deck, which *control.Note) {
	standard := fmt.Sprintf("The kit has the standard deck, %s.", codegame.StandardDeck().Identity())
	own := m.tab.table.Deck()
	if own == nil {
		return codegame.StandardDeck(), control.NewNote(standard)
	}
	deck, err := codegame.NewDeck(*own)
	if err != nil {
		which = control.NewProblem()
		which.Set(fmt.Sprintf("It will not fit your own deck: %v. %s", err, standard))
		return codegame.StandardDeck(), which
	}
	pitch := cmp.Or(own.Cutting, decks.DefaultCutSettings).Pitch
	const format = "The kit fits your own deck, %s, at a pitch of %g mm."
	return deck, control.NewNote(fmt.Sprintf(format, own.Identity(), pitch))
}

// exportKit asks for a file, and writes a kit of new challenges.
func (m *gameMode) exportKit() {
	h := m.tab.host
	settings := m.game.Settings(false)
	deck, whichDeck := m.kitDeck()
	cutting := cmp.Or(deck.Cutting, decks.DefaultCutSettings)
	kit := codegame.Kit{Deck: deck, Pitch: cutting.Pitch, Hole: cutting.Hole}

	count := 12
	countField := h.Kit().Number("Challenges", 1, codegame.MaxChallenges, func(n int) { count = n })
	countField.Set(count)
	checkers, grade := gamePickers(&settings, h.Kit().Choice)
	choices := control.Row(grade, checkers, host.PaperChoice(h.Kit(), &kit.Paper))

	write := func(ctx context.Context, w io.Writer, _ job.Progress) (err error) {
		kit.Challenges, err = codegame.GenerateChallenges(ctx, count, settings.Checkers, settings.Difficulty, rand.Uint64())
		if err != nil {
			return err
		}
		return kit.Write(ctx, w)
	}
	h.ChooseFile(chooser.Request{
		Title:      "Export a kit to print and play",
		Action:     "Export",
		Purpose:    chooser.ToSave,
		Name:       "codebreaker-kit",
		Extensions: []string{string(render.FormatPDF)},
		Options:    container.NewVBox(countField, choices, whichDeck),
		Numbers:    []*control.Number{countField},
		Chosen:     func(path string) { h.WriteFile(path, write) },
	})
}
