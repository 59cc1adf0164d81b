package board_test

import (
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// strip returns the picture of one row, with a 3 at each end.
func strip(t *testing.T) board.Rectangula {
	b, err := rectangula.NewBoard([][]int{{3, 0, 0, 0, 0, 3}})
	if err != nil {
		t.Fatal(err)
	}
	return board.Rectangula{Board: b, ShowFlaws: true}
}

// edgesAfter returns the edges to the right of some cells of a strip.
func edgesAfter(cols ...int) []rectangula.Edge {
	var edges []rectangula.Edge
	for _, col := range cols {
		edges = append(edges, rectangula.Edge{A: grid.Cell{Col: col}, B: grid.Cell{Col: col + 1}})
	}
	return edges
}

func countShapes[T canvas.Shape](p canvas.Picture, matches func(T) bool) int {
	count := 0
	for _, shape := range sceneOf(p).Shapes {
		if wanted, ok := shape.(T); ok && matches(wanted) {
			count++
		}
	}
	return count
}

func TestJoinedCellsTakeTheTintOfTheirCluesRectangle(t *testing.T) {
	drawn := strip(t)
	drawn.Rects = []rectangula.Rect{{Col: 3, Width: 3, Height: 1}}
	tint := fillsOf(t, drawn)[0]

	joined := strip(t)
	joined.Joins = edgesAfter(1, 4)
	if got := countShapes(joined, func(l canvas.Line) bool { return l.Stroke.Paint == tint }); got != 1 {
		t.Errorf("%d joins have the tint", got)
	}
}

// A thin line that ends beside a clue reads as a minus sign.
func TestAJoinRunsBehindItsClueAndIsTallerThanIt(t *testing.T) {
	p := strip(t)
	p.Joins = edgesAfter(4)
	holdsClue := func(l canvas.Line) bool { return l.Points[1] == canvas.Pt(5.5, 0.5) && l.Stroke.Width > 0.6 }
	all := countShapes(p, func(canvas.Line) bool { return true })
	if holding := countShapes(p, holdsClue); all == 0 || holding != all {
		t.Errorf("%d of the join's %d lines hold the clue", holding, all)
	}
}

func TestARevisedBoardShowsItsNewNumbersAndFadesTheOld(t *testing.T) {
	p := strip(t)
	revised, err := rectangula.NewBoard([][]int{{0, 3, 0, 0, 0, 2}})
	if err != nil {
		t.Fatal(err)
	}
	p.Revised = &revised
	if got := textsOf(sceneOf(p)); !slices.Equal(got, []string{"3", "3", "2"}) {
		t.Errorf("got %q", got)
	}
	if green := countShapes(p, func(text canvas.Text) bool { return text.Paint == canvas.Good }); green != 2 {
		t.Errorf("%d clues are green", green)
	}
}

func TestADragGivesItsRowsBeforeItsColumns(t *testing.T) {
	p := strip(t)
	p.Drag = &board.Drag{Rect: rectangula.Rect{Height: 1, Width: 3}}
	if texts := textsOf(sceneOf(p)); !slices.Contains(texts, "1 × 3 = 3, fits") {
		t.Errorf("got %q", texts)
	}
}

func TestJoinedCluesAreMarkedLikeAWrongRectangle(t *testing.T) {
	p := strip(t)
	p.Joins = edgesAfter(0, 1, 2, 3, 4)
	if texts := textsOf(sceneOf(p)); !slices.Contains(texts, "2 clues") {
		t.Errorf("got %q", texts)
	}
}

func TestAWallIsDashedOnlyIfTheCheckpointLacksIt(t *testing.T) {
	isDash := func(r canvas.Rule) bool { return r.Stroke.Paint == canvas.Accent }
	tests := []struct {
		checkpoint *rectangula.Position
		wantDashes bool
	}{
		{nil, false},
		{&rectangula.Position{}, true},
		{&rectangula.Position{Walls: edgesAfter(2)}, false},
		{&rectangula.Position{Rects: []rectangula.Rect{{Width: 3, Height: 1}}}, false},
	}
	for _, test := range tests {
		p := strip(t)
		p.Walls = edgesAfter(2)
		p.Checkpoint = test.checkpoint
		if dashes := countShapes(p, isDash); (dashes > 1) != test.wantDashes {
			t.Errorf("%d dashes after %+v", dashes, test.checkpoint)
		}
	}
}

func TestForcedMarksAreNumberedInOrder(t *testing.T) {
	p := strip(t)
	for _, kind := range []board.MarkKind{board.MarkForced, board.MarkSupposed, board.MarkForced} {
		p.Marks = append(p.Marks, board.CellMark(grid.Cell{Col: 1}, kind))
	}
	if got := textsOf(sceneOf(p)); !slices.Equal(got, []string{"3", "3", "1", "2"}) {
		t.Errorf("got %q", got)
	}
}
