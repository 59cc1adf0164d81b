package board_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// A spyPicture tells when it is drawn.
type spyPicture struct {
	board.Nothing
	drawn func()
}

func (p spyPicture) Scene(view canvas.View) canvas.Scene {
	p.drawn()
	return p.Nothing.Scene(view)
}

func TestABookletStopsBetweenThePicturesOfAPage(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	book := board.Booklet{
		Paper:   board.Paper{X: 210, Y: 297},
		PerPage: 2,
		Puzzles: []board.Printed{
			{Picture: spyPicture{drawn: cancel}},
			{Picture: spyPicture{drawn: func() { t.Error("the second picture was drawn") }}},
		},
	}
	if _, err := book.Layout()[0].Draw(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// madeAtOnce returns shapes with each deferred one replaced by those that it makes.
func madeAtOnce(shapes []canvas.Shape) []canvas.Shape {
	var made []canvas.Shape
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Deferred:
			made = append(made, shape()...)
		case canvas.Group:
			shape.Shapes = madeAtOnce(shape.Shapes)
			made = append(made, shape)
		default:
			made = append(made, shape)
		}
	}
	return made
}

func TestADeferredSheetIsWrittenLikeOneMadeAtOnce(t *testing.T) {
	card, _ := punchcard.New(3, 4, grid.Cell{Row: 1, Col: 2})
	cards := slices.Repeat([]board.Card{{Card: card, Label: "a"}}, 5)
	cutting := board.Cutting{Cards: cards, Pitch: board.DefaultPitch, Hole: board.DefaultHole}

	sheets, err := cutting.Sheets()
	if err != nil {
		t.Fatal(err)
	}
	atOnce := sheets[0]
	atOnce.Shapes = madeAtOnce(atOnce.Shapes)

	svgOf := func(sheet canvas.Scene) string {
		var svg bytes.Buffer
		if err := render.SVG(t.Context(), &svg, sheet, canvas.Print()); err != nil {
			t.Fatal(err)
		}
		return svg.String()
	}
	want := svgOf(atOnce)
	if got := svgOf(sheets[0]); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
