package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

func solvedPicture(tb testing.TB, rows, cols int) Rectangula {
	tb.Helper()
	b, err := rectangula.Generate(tb.Context(), rows, cols, puzzle.Easy, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		tb.Fatal(err)
	}
	result, _ := rectangula.Solve(tb.Context(), b)
	return Rectangula{Board: b, Rects: result.Solution, ShowFlaws: true}
}

func TestNeighboursNeverShareATint(t *testing.T) {
	p, rng := solvedPicture(t, 50, 50), rand.New(rand.NewPCG(2, 0))
	for range 20 {
		rng.Shuffle(len(p.Rects), func(i, j int) { p.Rects[i], p.Rects[j] = p.Rects[j], p.Rects[i] })
		tints := tintsFor(p.Board, p.Rects)
		for i, a := range p.Rects {
			wider, taller := a, a
			wider.Width, taller.Height = a.Width+1, a.Height+1
			for j, b := range p.Rects {
				if i != j && tints[i] == tints[j] && (wider.Overlaps(b) || taller.Overlaps(b)) {
					t.Fatalf("%v and %v have one tint", a, b)
				}
			}
		}
	}
}

func textsOf(shapes []canvas.Shape) (texts []string) {
	for _, shape := range shapes {
		if text, ok := shape.(canvas.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestFlawsAndDragsAreNamedInWords(t *testing.T) {
	game, _ := rectangula.Parse("2 . 3 .\n. . . .\n4 . 2 .")
	p := Rectangula{Board: game.Board, ShowFlaws: true, Rects: []rectangula.Rect{{Width: 3, Height: 1}, {Row: 1, Width: 2, Height: 1}, {Row: 2, Width: 2, Height: 1}}}
	p.Drag = &Drag{Rect: rectangula.Rect{Row: 2, Col: 2, Width: 2, Height: 1}}
	texts := textsOf(p.Scene(canvas.Fit(p.Bounds(), 800, 600)).Shapes)
	for _, want := range []string{"2 clues", "no clue", "area 2, not 4", "2 × 1 = 2, fits"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestAnswersStartOnAPageOfTheirOwn(t *testing.T) {
	some := slices.Repeat([]Printed{{Picture: solvedPicture(t, 5, 5), Heading: "x"}}, 7)
	var pages []string
	for page := range (Booklet{Title: "T", Paper: Letter, PerPage: 4, Puzzles: some, Answers: some}).Pages() {
		pages = append(pages, strings.Join(textsOf(page.Shapes), ""))
	}
	if want := []string{"T1xxxx", "T2xxx", "Answers3xxxxxx", "Answers4x"}; !slices.Equal(pages, want) {
		t.Errorf("got %q", pages)
	}
}

// BenchmarkDrag builds and paints a frame of 1600×1000 during a drag over a full board.
func BenchmarkDrag(b *testing.B) {
	img, palette := image.NewRGBA(image.Rect(0, 0, 1600, 1000)), canvas.Light()
	for name, size := range map[string][2]int{"10x10": {10, 10}, "40x50": {40, 50}, "100x100": {100, 100}} {
		b.Run(name, func(b *testing.B) {
			p := solvedPicture(b, size[0], size[1])
			p.Drag, p.Guide = &Drag{Rect: rectangula.Rect{Row: 2, Col: 2, Width: 6, Height: 5}}, &grid.Cell{Row: 6, Col: 7}
			for b.Loop() {
				render.Image(img, p.Scene(canvas.Fit(p.Bounds(), 1600, 1000)), palette)
			}
		})
	}
}
