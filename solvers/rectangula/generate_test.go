package rectangula_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/solvertest"
)

const (
	heartPattern = `
. . . . . . . . . . .
. . ? ? . . . ? ? . .
. ? . . ? . ? . . ? .
? . . . . ? . . . . ?
? . . . . . . . . . ?
. ? . . . . . . . ? .
. . ? . . . . . ? . .
. . . ? . . . ? . . .
. . . . ? . ? . . . .
. . . . . ? . . . . .`
	letterPattern = `
. . . . . . . . .
. ? . . ? . ? ? ?
. ? . . ? . . ? .
. ? ? ? ? . . ? .
. ? . . ? . . ? .
. ? . . ? . ? ? ?
. . . . . . . . .`
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func areasOf(t *testing.T, text string) rectangula.Areas {
	t.Helper()
	areas, err := rectangula.ParseAreas(text)
	if err != nil {
		t.Fatal(err)
	}
	return areas
}

func composed(tb testing.TB, r rectangula.Recipe, seed int) rectangula.Board {
	tb.Helper()
	b, err := rectangula.Compose(tb.Context(), r, seeded(seed))
	if err != nil {
		tb.Fatalf("%v, seed %d: %v", r, seed, err)
	}
	return b
}

// checkPuzzle checks the grade and, on a small board, that brute force finds just one solution.
func checkPuzzle(t rapid.TB, b rectangula.Board, want puzzle.Difficulty) {
	t.Helper()
	if got, err := rectangula.Grade(context.Background(), b); err != nil || got != want {
		t.Errorf("%s is %v (%v), want %v", b.Python(), got, err, want)
	}
	if b.Rows()*b.Cols() > 81 {
		return
	}

	g := boardtest.Blank(b.Rows(), b.Cols())
	for _, clue := range b.Clues() {
		g.Cells[g.Index(clue.Cell)] = int32(clue.Area)
	}
	if len(boardtest.Solutions(g, 2)) != 1 {
		t.Errorf("%s does not have just one solution", b.Python())
	}
}

func TestEverySmallPuzzleFollowsItsRecipe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rectangula.Recipe{
			Rows:     rapid.IntRange(6, 9).Draw(t, "rows"),
			Cols:     rapid.IntRange(6, 9).Draw(t, "cols"),
			Grade:    puzzle.Difficulty(rapid.IntRange(int(puzzle.Easy), int(puzzle.Expert)).Draw(t, "grade")),
			Symmetry: rectangula.Symmetry(rapid.IntRange(0, int(rectangula.Diagonal)).Draw(t, "symmetry")),
		}
		if r.Symmetry.Check(r.Rows, r.Cols) != nil {
			r.Cols = r.Rows
		}
		b, err := rectangula.Compose(t.Context(), r, seeded(rapid.Int().Draw(t, "seed")))
		if err != nil {
			t.Fatal(err)
		}
		checkPuzzle(t, b, r.Grade)
		checkSymmetry(t, b, r)
	})
}

func TestLargePuzzlesFollowTheirRecipes(t *testing.T) {
	for _, size := range [][2]int{{31, 31}, {6, 160}} {
		for symmetry := rectangula.NoSymmetry; symmetry <= rectangula.Diagonal; symmetry++ {
			if symmetry.Check(size[0], size[1]) != nil {
				continue
			}
			for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
				r := rectangula.Recipe{Rows: size[0], Cols: size[1], Grade: grade, Symmetry: symmetry}
				b := composed(t, r, int(grade))
				checkPuzzle(t, b, grade)
				checkSymmetry(t, b, r)
			}
		}
	}
}

func TestAHugePuzzleHasGoodShapesAndNoSeams(t *testing.T) {
	const side = 120
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		r := rectangula.Recipe{Rows: side, Cols: side, Grade: grade, Symmetry: rectangula.HalfTurn}
		b := composed(t, r, int(grade))
		checkPuzzle(t, b, grade)
		checkSymmetry(t, b, r)

		rects := solution(t, b)
		byArea := map[int]int{}
		var wallAbove, wallBefore [side]int // how many cells of each row and column have a wall there
		for _, rect := range rects {
			byArea[rect.Area()]++
			wallAbove[rect.Row] += rect.Width
			wallBefore[rect.Col] += rect.Height
		}
		if byArea[1] > 0 || 4*byArea[2] > len(rects) {
			t.Errorf("%v: of %d clues, %d are 1s and %d are 2s", grade, len(rects), byArea[1], byArea[2])
		}
		if most := max(slices.Max(wallAbove[1:]), slices.Max(wallBefore[1:])); most > side*9/10 {
			t.Errorf("%v: one line has walls along %d of its %d cells", grade, most, side)
		}
	}
}

func TestTheSameSeedGivesTheSamePuzzle(t *testing.T) {
	for _, side := range []int{8, 32} {
		for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
			r := rectangula.Recipe{Rows: side, Cols: side, Grade: grade, Symmetry: rectangula.HalfTurn}
			first := composed(t, r, 1).String()
			if composed(t, r, 1).String() != first || composed(t, r, 2).String() == first {
				t.Errorf("%v: seed 1 does not repeat its puzzle, or seed 2 does", r)
			}
		}
	}
}

func TestAGradeIsLimitedByItsSteps(t *testing.T) {
	b := composed(t, rectangula.Recipe{Rows: 100, Cols: 100, Grade: puzzle.Expert}, 1)
	for effort, want := range map[int]puzzle.Difficulty{1000: puzzle.Ungraded, 100_000_000: puzzle.Expert} {
		if grade := rectangula.GradeWithin(t.Context(), b, effort); grade != want {
			t.Errorf("graded %v within %d steps, want %v", grade, effort, want)
		}
	}
}

func checkSymmetry(t rapid.TB, b rectangula.Board, r rectangula.Recipe) {
	t.Helper()
	if b.Rows() != r.Rows || b.Cols() != r.Cols {
		t.Errorf("%v: the board is %d by %d", r, b.Rows(), b.Cols())
	}
	for _, clue := range b.Clues() {
		for _, partner := range r.Symmetry.Partners(clue.Cell, r.Rows, r.Cols) {
			if b.At(partner) == 0 {
				t.Errorf("%v: %v lacks a partner", r, clue)
			}
		}
	}
}

func TestGenerateBalancesTallAndWide(t *testing.T) {
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		tall, wide := 0, 0
		for seed := range 30 {
			b := composed(t, rectangula.Recipe{Rows: 10, Cols: 14, Grade: grade, Symmetry: rectangula.Mirror}, seed)
			for _, r := range solution(t, b) {
				switch {
				case r.Height > r.Width:
					tall++
				case r.Width > r.Height:
					wide++
				}
			}
		}
		if 5*tall < 4*wide || 4*tall > 5*wide {
			t.Errorf("%v: %d tall to %d wide", grade, tall, wide)
		}
	}
}

func TestGenerateUsesOnlyTheAreas(t *testing.T) {
	tests := map[string][]int{"4,6,8": {4, 6, 8}, "2-3": {2, 3}, "6": {6}, "3, 5-7": {3, 5, 6, 7}}
	for text, allowed := range tests {
		r := rectangula.Recipe{Rows: 12, Cols: 12, Grade: puzzle.Medium, Symmetry: rectangula.HalfTurn}
		r.Areas = areasOf(t, text)
		b := composed(t, r, 1)
		checkPuzzle(t, b, r.Grade)
		checkSymmetry(t, b, r)
		for _, clue := range b.Clues() {
			if !slices.Contains(allowed, clue.Area) {
				t.Errorf("%s: got %v", text, clue)
			}
		}
	}
}

func TestParseAreas(t *testing.T) {
	for text, want := range map[string]string{"": "", "8, 4,6": "4,6,8", "5-9,2 - 6,10": "2-10"} {
		if got := areasOf(t, text).String(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for _, text := range []string{"0", "-3", "4-", "9-2", "4,,6", "x", "1-99999999"} {
		if _, err := rectangula.ParseAreas(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestCheckRefusesWhatCannotBeMade(t *testing.T) {
	tests := []struct {
		rows, cols  int
		symmetry    rectangula.Symmetry
		areas, want string
	}{
		{rows: 1, cols: 5, want: "at least 2 rows"},
		{rows: 5, cols: 6, symmetry: rectangula.Diagonal, want: "square board"},
		{rows: 9, cols: 9, areas: "4,6,8", want: "cannot add up"},
		{rows: 5, cols: 5, areas: "7,11", want: "no room"},
		{rows: 6, cols: 6, symmetry: rectangula.HalfTurn, areas: "4", want: "need 9 clues"},
		{rows: 6, cols: 6, areas: "1", want: "is easy"},
	}
	for _, test := range tests {
		r := rectangula.Recipe{Rows: test.rows, Cols: test.cols, Grade: puzzle.Hard, Symmetry: test.symmetry}
		r.Areas = areasOf(t, test.areas)
		if err := r.Check(); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", r, err, test.want)
		}
	}
}

func TestFillPatternKeepsItsCellsAndNumbers(t *testing.T) {
	for _, text := range []string{heartPattern, letterPattern, strings.Replace(heartPattern, "?", "6", 1)} {
		pattern := mustParse(t, text)
		fillings := map[string]bool{}
		for seed := range 4 {
			b, err := rectangula.FillPattern(t.Context(), pattern, puzzle.Medium, rectangula.Areas{}, seeded(seed))
			if err != nil {
				t.Fatal(err)
			}
			checkPuzzle(t, b, puzzle.Medium)
			fillings[b.Python()] = true

			fills := func(blank, clue rectangula.Clue) bool {
				return blank == clue && clue.Area > 0 || blank.Cell == clue.Cell && blank.Area < 0 && clue.Area > 0
			}
			if !slices.EqualFunc(pattern.Clues(), b.Clues(), fills) {
				t.Errorf("%s does not fill %s", b.Python(), text)
			}
		}
		if len(fillings) < 4 {
			t.Errorf("4 seeds gave %d fillings of %s", len(fillings), text)
		}
	}
}

func TestFillPatternOffersTheNearestGrade(t *testing.T) {
	b, err := rectangula.FillPattern(t.Context(), mustParse(t, "? ?\n. ."), puzzle.Hard, rectangula.Areas{}, seeded(1))
	if !errors.Is(err, rectangula.ErrNotFound) {
		t.Errorf("got the error %v", err)
	}
	checkPuzzle(t, b, puzzle.Easy)
}

// patternOf returns a pattern with a ? for each clue of a generated puzzle.
func patternOf(tb testing.TB, side int) rectangula.Board {
	tb.Helper()
	b := composed(tb, rectangula.Recipe{Rows: side, Cols: side, Grade: puzzle.Medium, Symmetry: rectangula.HalfTurn}, 1)
	for _, clue := range b.Clues() {
		b, _ = b.With(clue.Cell, rectangula.AnyArea)
	}
	return b
}

func TestALargePatternIsFilledAtItsGrade(t *testing.T) {
	pattern := patternOf(t, 32)
	for _, grade := range []puzzle.Difficulty{puzzle.Medium, puzzle.Hard} {
		b, err := rectangula.FillPattern(t.Context(), pattern, grade, rectangula.Areas{}, seeded(1))
		if err != nil {
			t.Fatal(err)
		}
		checkPuzzle(t, b, grade)
		inSameCell := func(blank, clue rectangula.Clue) bool { return blank.Cell == clue.Cell }
		if !slices.EqualFunc(pattern.Clues(), b.Clues(), inSameCell) {
			t.Errorf("%v: the clues have moved", grade)
		}
	}
}

func TestGenerateAndFillPatternCanBeStopped(t *testing.T) {
	check := func(ctx context.Context, err error) {
		if errors.Is(err, context.Canceled) != solvertest.Ended(ctx) {
			t.Errorf("got the error %v", err)
		}
	}
	solvertest.StopThroughout(t, 100, func(ctx context.Context) {
		_, err := rectangula.Compose(ctx, rectangula.Recipe{Rows: 30, Cols: 30, Grade: puzzle.Hard}, seeded(1))
		check(ctx, err)
	})
	heart := mustParse(t, heartPattern)
	solvertest.StopThroughout(t, 100, func(ctx context.Context) {
		_, err := rectangula.FillPattern(ctx, heart, puzzle.Medium, rectangula.Areas{}, seeded(1))
		check(ctx, err)
	})
}

// benchmarkMedian runs work with one seed after another, and reports the median time too.
func benchmarkMedian(b *testing.B, name string, work func(b *testing.B, seed int)) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		var times []time.Duration
		for b.Loop() {
			start := time.Now()
			work(b, len(times))
			times = append(times, time.Since(start))
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, side := range []int{17, 50, 100, 256} {
		for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
			benchmarkMedian(b, fmt.Sprintf("%d/%v", side, grade), func(b *testing.B, seed int) {
				b.Helper()
				symmetry := rectangula.HalfTurn + rectangula.Symmetry(seed%5)
				composed(b, rectangula.Recipe{Rows: side, Cols: side, Grade: grade, Symmetry: symmetry}, seed)
			})
		}
	}
}

func BenchmarkFillPattern(b *testing.B) {
	patterns := []rectangula.Board{mustParse(b, heartPattern), mustParse(b, letterPattern), patternOf(b, 20)}
	for i, name := range []string{"heart", "letters", "20x20"} {
		benchmarkMedian(b, name, func(b *testing.B, seed int) {
			b.Helper()
			_, err := rectangula.FillPattern(b.Context(), patterns[i], puzzle.Ungraded, rectangula.Areas{}, seeded(seed))
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
