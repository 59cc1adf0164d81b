package board_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// A blank is a picture of so many cells, with a board's margin.
type blank struct{ rows, cols int }

func (b blank) Bounds() canvas.Rect {
	return canvas.Rect{W: float64(b.cols), H: float64(b.rows)}.Inset(-0.2)
}

func (b blank) Scene(view canvas.View) canvas.Scene {
	return canvas.Scene{View: view, Shapes: []canvas.Shape{canvas.Box{Rect: b.Bounds()}}}
}

// A placed is a blank as it has been drawn on a page.
type placed struct {
	frame    canvas.Rect
	cellSide float64
}

func placedOn(page canvas.Scene) []placed {
	var all []placed
	for _, shape := range page.Shapes {
		if group, ok := shape.(canvas.Group); ok {
			bounds := group.Shapes[0].(canvas.Box).Rect
			corner := bounds.Min().Mul(group.Scale).Add(group.Offset)
			frame := canvas.Rect{X: corner.X, Y: corner.Y, W: bounds.W * group.Scale, H: bounds.H * group.Scale}
			all = append(all, placed{frame: frame, cellSide: group.Scale})
		}
	}
	return all
}

func pagesOf(t *testing.T, book board.Booklet) []canvas.Scene {
	t.Helper()
	var scenes []canvas.Scene
	for _, page := range book.Layout() {
		scene, err := page.Draw(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		scenes = append(scenes, scene)
	}
	return scenes
}

func bookletOf(blanks ...blank) board.Booklet {
	book := board.Booklet{Paper: board.A4, PerPage: 4, Rules: []string{"One rule", "Another"}}
	for _, b := range blanks {
		book.Puzzles = append(book.Puzzles, board.Printed{Picture: b})
	}
	return book
}

func TestNoCellIsTooSmallWhereAPageHasRoom(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		book := bookletOf()
		book.Paper = []board.Paper{board.A4, board.Letter}[rng.IntN(2)]
		book.PerPage = []int{1, 2, 4, 6}[rng.IntN(4)]
		for range 12 {
			longest := []int{12, 20, 45}[rng.IntN(3)]
			b := blank{rows: 1 + rng.IntN(min(longest, 31)), cols: 1 + rng.IntN(longest)}
			if b.cols <= 35 {
				b.rows = 1 + rng.IntN(longest)
			}
			book.Puzzles = append(book.Puzzles, board.Printed{Picture: b, Credit: []string{"", "by me"}[rng.IntN(2)]})
		}
		book.Answers = book.Puzzles

		count := 0
		for _, page := range pagesOf(t, book) {
			checkPage(t, page)
			count += len(placedOn(page))
		}
		if count != 24 {
			t.Fatalf("got %d pictures, want 24", count)
		}
	}
}

func checkPage(t *testing.T, page canvas.Scene) {
	t.Helper()
	within := page.View.Area.Inset(14.99)
	all := placedOn(page)
	for i, p := range all {
		if p.cellSide < board.MinCellSide-1e-9 {
			t.Fatalf("%v has cells of %v mm", p.frame, p.cellSide)
		}
		end := p.frame.Max()
		if p.frame.X < within.X || p.frame.Y < within.Y || end.X > within.Max().X || end.Y > within.Max().Y {
			t.Fatalf("%v leaves %v", p.frame, within)
		}
		for _, earlier := range all[:i] {
			if p.frame.X < earlier.frame.Max().X && p.frame.Y < earlier.frame.Max().Y {
				t.Fatalf("%v is not after %v", p.frame, earlier.frame)
			}
		}
	}
}

func TestLargePuzzlesGetTheRoomThatTheyNeed(t *testing.T) {
	small := blank{rows: 7, cols: 7}
	medium := blank{rows: 18, cols: 24}
	tests := map[string]struct {
		blanks []blank
		counts []int // of pictures, page by page
		turned []bool
	}{
		"two to a page": {blanks: []blank{small, medium, medium}, counts: []int{2, 1}, turned: []bool{false, false}},
		"a page of its own": {
			blanks: []blank{small, {rows: 30, cols: 30}, small},
			counts: []int{1, 1, 1},
			turned: []bool{false, false, false},
		},
		"turned":          {blanks: []blank{{rows: 20, cols: 45}}, counts: []int{1}, turned: []bool{true}},
		"after the rules": {blanks: []blank{{rows: 49, cols: 30}}, counts: []int{0, 1}, turned: []bool{false, false}},
	}
	for name, test := range tests {
		var counts []int
		var turned []bool
		for _, page := range pagesOf(t, bookletOf(test.blanks...)) {
			checkPage(t, page)
			counts = append(counts, len(placedOn(page)))
			turned = append(turned, page.View.Area.W > page.View.Area.H)
		}
		if !slices.Equal(counts, test.counts) || !slices.Equal(turned, test.turned) {
			t.Errorf("%s: got %v pictures, turned %v", name, counts, turned)
		}
	}
}

func TestAPuzzleTooLargeForThePaperFillsIt(t *testing.T) {
	book := bookletOf(blank{rows: 30, cols: 100})
	pages := pagesOf(t, book)
	got := placedOn(pages[0])[0]
	if width := board.A4.Y - 30; got.frame.W < width-0.01 || got.frame.W > width+0.01 {
		t.Errorf("it is %v mm wide, want %v", got.frame.W, width)
	}
	if told := book.Layout()[0].CellSides()[0]; told < got.cellSide-0.01 || told > got.cellSide+0.01 {
		t.Errorf("the layout tells of %v mm, and %v mm is drawn", told, got.cellSide)
	}
}
