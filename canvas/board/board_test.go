package board_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

// solvedPicture returns a generated board with its solution drawn on it.
func solvedPicture(tb testing.TB, rows, cols int) board.Rectangula {
	tb.Helper()
	recipe := rectangula.Recipe{Rows: rows, Cols: cols, Grade: puzzle.Easy}
	b, err := rectangula.Compose(tb.Context(), recipe, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		tb.Fatal(err)
	}
	result, err := rectangula.Solve(tb.Context(), b)
	if err != nil {
		tb.Fatal(err)
	}
	return board.Rectangula{Board: b, Rects: result.Solution, ShowFlaws: true}
}

// sceneOf draws all of a picture.
func sceneOf(p canvas.Picture) canvas.Scene { return p.Scene(canvas.Fit(p.Bounds(), 800, 600)) }

// textsOf returns the texts of a scene that are not in a group.
func textsOf(scene canvas.Scene) []string {
	var texts []string
	for _, shape := range scene.Shapes {
		if text, ok := shape.(canvas.Text); ok && text.Text != "" {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

// fillsOf returns the paint that fills each rectangle of a picture.
func fillsOf(t *testing.T, p board.Rectangula) []canvas.Paint {
	t.Helper()
	fillOf := map[canvas.Rect]canvas.Paint{}
	for _, shape := range sceneOf(p).Shapes {
		if box, ok := shape.(canvas.Box); ok && box.Fill != (canvas.Paint{}) {
			fillOf[box.Rect] = box.Fill
		}
	}

	var fills []canvas.Paint
	for _, r := range p.Rects {
		fill, ok := fillOf[board.RectOf(r)]
		if !ok {
			t.Fatalf("%v is not filled", r)
		}
		fills = append(fills, fill)
	}
	return fills
}

// touchesRightOrBelow reports whether b shares the right or the bottom side of a.
func touchesRightOrBelow(a, b rectangula.Rect) bool {
	wider, taller := a, a
	wider.Width++
	taller.Height++
	return a != b && (wider.Overlaps(b) || taller.Overlaps(b))
}

func checkTints(t *testing.T, p board.Rectangula) {
	t.Helper()
	fills := fillsOf(t, p)
	for i, a := range p.Rects {
		for j, b := range p.Rects {
			if fills[i] == fills[j] && touchesRightOrBelow(a, b) {
				t.Fatalf("%v and %v have the same tint", a, b)
			}
		}
	}
}

func TestNeighboursNeverShareATint(t *testing.T) {
	p := solvedPicture(t, 50, 50)
	random := rand.New(rand.NewPCG(2, 0))
	for range 20 {
		random.Shuffle(len(p.Rects), func(i, j int) { p.Rects[i], p.Rects[j] = p.Rects[j], p.Rects[i] })
		checkTints(t, p)
	}
}

func TestANewRectangleLeavesTheOthersTheirTints(t *testing.T) {
	p := solvedPicture(t, 10, 10)
	solution := p.Rects

	var before []canvas.Paint
	for i := range solution {
		p.Rects = solution[:i+1]
		after := fillsOf(t, p)
		if !slices.Equal(after[:i], before) {
			t.Fatalf("drawing %v changed the tints of the others", solution[i])
		}
		before = after
	}
}

func TestFlawsAndDragsAreNamedInWords(t *testing.T) {
	game, err := rectangula.Parse("2 . 3 .\n. . . .\n4 . 2 .")
	if err != nil {
		t.Fatal(err)
	}
	texts := textsOf(sceneOf(board.Rectangula{
		Board: game.Board,
		Rects: []rectangula.Rect{
			{Row: 0, Width: 3, Height: 1},
			{Row: 1, Width: 2, Height: 1},
			{Row: 2, Width: 2, Height: 1},
		},
		ShowFlaws: true,
		Drag:      &board.Drag{Rect: rectangula.Rect{Row: 2, Col: 2, Width: 2, Height: 1}},
	}))
	for _, want := range []string{"2 clues", "no clue", "area 2, not 4", "1 × 2 = 2, fits"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestAnswersStartOnAPageOfTheirOwn(t *testing.T) {
	seven := slices.Repeat([]board.Printed{{Picture: solvedPicture(t, 5, 5), Heading: "x"}}, 7)
	booklet := board.Booklet{
		Title:   "Title",
		Rules:   []string{"Rule"},
		Paper:   board.Letter,
		PerPage: 4,
		Puzzles: seven,
		Answers: seven,
	}

	var got []string
	for _, page := range pagesOf(t, booklet) {
		got = append(got, strings.Join(textsOf(page), " "))
	}
	want := []string{"Title 1 Rule x x x x", "Title 2 x x x", "Answers 3 x x x x x x", "Answers 4 x"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASheetNeedsCards(t *testing.T) {
	cutting := board.Cutting{Pitch: board.DefaultPitch, Hole: board.DefaultHole}
	if _, err := cutting.Sheets(); err == nil {
		t.Error("got no error")
	}
}

// BenchmarkDrag builds and paints a frame of 1600×1000 during a drag over a full board.
func BenchmarkDrag(b *testing.B) {
	const width, height = 1600, 1000
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	palette := canvas.Light()

	sizes := []struct{ rows, cols int }{{rows: 10, cols: 10}, {rows: 40, cols: 50}, {rows: 100, cols: 100}}
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%dx%d", size.rows, size.cols), func(b *testing.B) {
			p := solvedPicture(b, size.rows, size.cols)
			p.Drag = &board.Drag{Rect: rectangula.Rect{Row: 2, Col: 2, Width: 6, Height: 5}}
			p.Guide = &grid.Cell{Row: 6, Col: 7}
			for b.Loop() {
				view := canvas.Fit(p.Bounds(), width, height)
				render.Image(img, p.Scene(view), palette)
			}
		})
	}
}
