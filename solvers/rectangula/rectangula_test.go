package rectangula_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/solvertest"
)

const sampleID = "5x4:2b3c3c2_2c2a3_3"

func generated(tb testing.TB, rows, cols int, grade puzzle.Difficulty, seed uint64) rectangula.Board {
	tb.Helper()
	recipe := rectangula.Recipe{Rows: rows, Cols: cols, Grade: grade}
	b, err := rectangula.Compose(tb.Context(), recipe, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

func mustParse(tb testing.TB, text string) rectangula.Board {
	tb.Helper()
	game, err := rectangula.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return game.Board
}

// solution returns the only solution of b.
func solution(t *testing.T, b rectangula.Board) []rectangula.Rect {
	t.Helper()
	result, err := rectangula.Solve(t.Context(), b)
	if err != nil || result.Verdict != puzzle.Unique {
		t.Fatalf("got %v, %v for\n%v", result.Verdict, err, b)
	}
	return result.Solution
}

func TestNothingPanics(t *testing.T) {
	b := mustParse(t, "3x2:2a4c")
	rects := solution(t, b)
	list, err := literal.Parse(b.Python())
	if err != nil {
		t.Fatal(err)
	}

	edge := rectangula.Edge{B: grid.Cell{Col: 1}}
	position := rectangula.Position{Rects: rects, Walls: []rectangula.Edge{edge}, Joins: []rectangula.Edge{edge}}
	solvertest.CheckAPI(t, ".",
		b, mustParse(t, "? .\n. 3"), rects[0], rects, b.Clues()[0], rectangula.Game{Board: b, Rects: rects},
		rectangula.Sound, rectangula.Chain, rectangula.Explanation{},
		rectangula.Result{}, rectangula.Fault{},
		edge, position, rectangula.HalfTurn, rectangula.Group{},
		rectangula.Find, rectangula.Passage{},
		rectangula.Blank, rectangula.NewBoard, rectangula.Span, rectangula.EdgeBetween,
		rectangula.Parse, rectangula.FromLiteral,
		rectangula.Solve, rectangula.Diagnose, rectangula.SuggestSimplest,
		rectangula.Common, rectangula.Repairs, rectangula.Repair{},
		rectangula.SolveFrom, rectangula.Suggest, rectangula.Suggestions, rectangula.Suggestion{}, rectangula.Reason{},
		rectangula.Grade, rectangula.GradeWithin, rectangula.Explain, rectangula.Generate, rectangula.Compose,
		rectangula.FillPattern, rectangula.ParseAreas, rectangula.Areas{}, rectangula.Recipe{},
		list, [][]int{{2, 0}}, rand.New(rand.NewPCG(1, 0)),
	)
}

func TestTheMethodsOfZeroValuesDoNotPanic(t *testing.T) {
	var r rectangula.Rect
	if got := r.Cell(3); got != (grid.Cell{}) {
		t.Errorf("a cell of the zero Rect: got %v", got)
	}
	if r.Area() != 0 || r.Contains(grid.Cell{}) || r.Overlaps(r) || len(slices.Collect(r.Cells())) > 0 {
		t.Error("the zero Rect has cells")
	}
	if (rectangula.Position{}).HasWall(rectangula.Edge{}) {
		t.Error("the zero Position has a wall")
	}
}

func TestCheckNamesTheFirstBrokenRule(t *testing.T) {
	b := mustParse(t, "3x2:2a4c")
	two := rectangula.Rect{Width: 1, Height: 2}
	four := rectangula.Rect{Col: 1, Width: 2, Height: 2}
	if err := b.Check([]rectangula.Rect{four, two}); err != nil {
		t.Errorf("the solution: %v", err)
	}

	tests := []struct {
		rects []rectangula.Rect
		want  string
	}{
		{[]rectangula.Rect{{Width: 1, Height: 3}}, "the rectangle at row 1, column 1: off the board"},
		{[]rectangula.Rect{{Row: 1, Width: 2, Height: 1}}, "the rectangle at row 2, column 1: no clue"},
		{[]rectangula.Rect{{Width: 3, Height: 1}}, "the rectangle at row 1, column 1: more than one clue"},
		{[]rectangula.Rect{{Width: 2, Height: 2}}, "the rectangle at row 1, column 1: wrong area"},
		{[]rectangula.Rect{{Width: 2, Height: 1}, four}, "two rectangles overlap at row 1, column 2"},
		{[]rectangula.Rect{two}, "no rectangle covers row 1, column 2"},
	}
	for _, test := range tests {
		if err := b.Check(test.rects); err == nil || err.Error() != test.want {
			t.Errorf("%v: got %v, want %s", test.rects, err, test.want)
		}
	}
}

func TestBareCellsAndTheEmptyBoard(t *testing.T) {
	tests := []struct {
		text string
		bare int
	}{
		{"[[3,0,0,0],[0,3,0,0],[2,4,0,0],[0,0,0,0]]", 4},
		{"3x2:f", 6},
	}
	for _, test := range tests {
		b := mustParse(t, test.text)
		result, err := rectangula.Solve(t.Context(), b)
		if err != nil || result.Solution == nil || b.Bare(result.Solution) != test.bare {
			t.Errorf("%s: got %+v, %v, want %d bare", test.text, result, err, test.bare)
		}
	}
}

func TestAWrongPositionIsNotCompleted(t *testing.T) {
	b := mustParse(t, sampleID)
	wrong := []rectangula.Rect{
		{Width: 1, Height: 2},
		{Width: 3, Height: 1},
		{Width: 4, Height: 1},
		{Row: 1, Width: 2, Height: 1},
		{Row: 9, Col: 9, Width: 1, Height: 1},
	}
	for _, r := range wrong {
		result, err := rectangula.SolveFrom(t.Context(), b, rectangula.Position{Rects: []rectangula.Rect{r}})
		if err != nil || result.Verdict != puzzle.None {
			t.Errorf("%v: got %v, %v", r, result.Verdict, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	tests := []struct{ text, want string }{
		{"2 3\n. .\n", "the clues need 5 cells, but the board has only 4"},
		{"5 . .\n. . .", "the 5 at row 1, column 1 has no room for a rectangle of 5 cells"},
		{"? 1 .\n? 1 1", "every cell must be covered, but no clue can reach row 1, column 3"},
		{"2 . 2\n3 . .\n. 2 .", "the 2 at row 3, column 2 cannot cover all the cells that only it can reach"},
		{"2 2 . .\n. . . .\n. 3 . .\n3 2 . .", "the 3 at row 4, column 1"},
	}
	for _, test := range tests {
		fault, err := rectangula.Diagnose(t.Context(), mustParse(t, test.text))
		if err != nil || fault == nil || !strings.Contains(fault.Text, test.want) {
			t.Errorf("%q: got %+v, %v, want %q", test.text, fault, err, test.want)
		}
	}
}

func TestASolvableBoardHasNoFault(t *testing.T) {
	fault, err := rectangula.Diagnose(t.Context(), mustParse(t, sampleID))
	if fault != nil || err != nil {
		t.Errorf("got %+v, %v", fault, err)
	}
}

func TestAnExplanationFinishesAPuzzleByTheDeductionsOfItsGrade(t *testing.T) {
	for seed := range uint64(40) {
		grade := puzzle.Easy + puzzle.Difficulty(seed%4)
		b := generated(t, 8, 9, grade, seed)
		explanation, err := rectangula.Explain(t.Context(), b)
		if err != nil || explanation.Difficulty != grade {
			t.Fatalf("seed %d: got %v, %v, want %v", seed, explanation.Difficulty, err, grade)
		}

		var drawn []rectangula.Rect
		hardest := rectangula.Search
		for _, hint := range explanation.Hints {
			drawn = append(drawn, hint.Write.Rects...)
			for _, reason := range hint.Reasons {
				hardest = max(hardest, reason.Deduction)
			}
		}
		if err := b.Check(drawn); err != nil || hardest.Difficulty() != grade {
			t.Errorf("seed %d: a puzzle that is %v needed %v, and ended with %v", seed, grade, hardest, err)
		}
	}
}

func TestAnImpossibleGradeEndsInAMessage(t *testing.T) {
	recipe := rectangula.Recipe{Rows: 2, Cols: 3, Grade: puzzle.Expert}
	_, err := rectangula.Compose(t.Context(), recipe, rand.New(rand.NewPCG(1, 0)))
	if !errors.Is(err, rectangula.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestAPzprFileKeepsItsTitleAndAuthor(t *testing.T) {
	game, _ := rectangula.Parse("3x2:2a4c")
	game.Title = `A "heart" 1/2 info:{`
	game.Author = "Zoë"
	read, err := rectangula.Parse(game.Pzpr())
	if err != nil || read.Title != game.Title || read.Author != game.Author || read.Board.String() != game.Board.String() {
		t.Errorf("got %+v and %v from\n%s", read, err, game.Pzpr())
	}
}

func TestAPzprFileComesOverWhole(t *testing.T) {
	const file = "pzprv3\nshikaku\n3\n4\n2 . 2 . \n. 2 . 2 \n4 . . . \n" +
		"-1 1 0 \n0 2 0 \n0 -1 1 \n1 1 0 0 \n0 0 -1 0 \n"
	game, err := rectangula.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	if got := game.Pzpr(); got != file {
		t.Errorf("got\n%swant\n%s", got, file)
	}
	if len(game.Rects) != 1 || len(game.Walls) != 2 || len(game.Joins) != 4 || game.Doubt != "" {
		t.Errorf("got %+v", game)
	}
}

func TestARegionWithSeveralCluesIsWallsInAPosition(t *testing.T) {
	game, err := rectangula.Parse("pzprv3/shikaku/2/3/2 2 2/. . ./1 0/1 0/0 0 0")
	if err != nil || len(game.Rects) != 2 {
		t.Fatalf("got %+v, %v", game, err)
	}
	if p := game.Position(); !slices.Equal(p.Rects, game.Rects[:1]) || len(p.Walls) > 0 {
		t.Errorf("beside a rectangle: got %+v", p)
	}

	game, err = rectangula.Parse("pzprv3/shikaku/2/4/2 2 2 2/. . . ./0 1 0/0 1 0/0 0 0 0")
	if p := game.Position(); err != nil || len(p.Rects) > 0 || len(p.Walls) != 2 {
		t.Errorf("beside another such region: got %+v, %v", p, err)
	}
}
