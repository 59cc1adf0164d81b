package cardtab

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/cutout"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
)

// A batch is cards that can be exported together.
type batch struct {
	name  string
	cards []board.Card
}

// batches returns the choices, the likeliest first.
func (t *Tab) batches() []batch {
	if t.Mode == deckMode && t.deck() != nil {
		all := []batch{{"The whole deck", cutout.DeckCards(*t.deck())}}
		if t.DeckCard != nil {
			all = append(all, batch{"This card", []board.Card{t.labelled()}})
		}
		return all
	}
	every := batch{name: "All the cards"}
	for i := range t.history.Now().Cards {
		every.cards = append(every.cards, t.loose(i))
	}
	if t.Mode == stackMode {
		return []batch{{"The stacked cards", t.stacked()}, every}
	}
	return []batch{{"This card", []board.Card{t.labelled()}}, every}
}

// export writes cards at true size as PDF or SVG, or the picture on show as PNG.
func (t *Tab) export() {
	kit, batches, picture := t.host.Kit, t.batches(), t.picture()
	if t.editing() {
		picture = t.labelled()
	}
	cutting := board.Cutting{Cards: batches[0].cards, Pitch: board.DefaultPitch, Hole: board.DefaultHole}
	var paper board.Paper
	size := control.NewNote("")
	describe := func() {
		card := cutting.CardSize()
		size.Set(fmt.Sprintf("A card is %.4g × %.4g mm. PDF is for printing, SVG for a cutter, and PNG is just the picture on show.", card.X, card.Y))
	}
	length := func(label string, millimetres *float64) fyne.CanvasObject {
		field := kit.Field(1, func(text string) {
			*millimetres, _ = strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64) // 0 is refused later
			describe()
		})
		field.Set(fmt.Sprint(*millimetres))
		return control.Labelled(label, field)
	}
	var names []string
	for _, b := range batches {
		names = append(names, b.name)
	}
	which := kit.Choice(names, func(i int) { cutting.Cards = batches[i].cards; describe() })
	describe()
	t.host.ChooseFile(host.FileRequest{
		Title: "Export at true size", Action: "Export", Purpose: host.ToSave, Name: string(t.Mode), Extensions: []string{".pdf", ".svg", ".png"},
		Options: container.NewVBox(
			control.Row(control.Labelled("Cards", which), t.host.PaperChoice(&paper)),
			control.Row(length("Pitch, mm", &cutting.Pitch), length("Hole, mm", &cutting.Hole)), size),
		Check: func() error { return cutting.Validate() },
		Chosen: func(path string) {
			format, _ := render.FormatOf(path) // the dialog has added an extension
			if format == render.FormatPNG {
				t.host.WritePicture(path, picture, host.WholeBoard(picture))
				return
			}
			t.host.WriteFile(path, func(ctx context.Context, w io.Writer, _ job.Progress) error {
				return cutout.Write(ctx, w, format, cutting, paper)
			})
		},
	})
}
