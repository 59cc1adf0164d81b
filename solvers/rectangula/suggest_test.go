package rectangula_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
	"puzzlebench/solvers/solvertest"
)

// A fataler is a *testing.T, a *testing.B or a *rapid.T.
type fataler interface {
	Context() context.Context
	Fatalf(format string, args ...any)
}

func boardOf(t fataler, g board.Grid) rectangula.Board {
	game, err := rectangula.Parse(notation.Python(g))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return game.Board
}

// follow takes hints to the end. It checks that each can be verified from the marks before it, that it
// rules something out or draws a rectangle, and that together they solve the puzzle.
func follow(t fataler, b rectangula.Board, p rectangula.Position) []rectangula.Suggestion {
	drawn := slices.Clone(p.Rects)
	var hints []rectangula.Suggestion
	var written []rectangula.Position
	for hint, err := range rectangula.Suggestions(t.Context(), b, p) {
		if err == nil {
			err = checkHint(b, p, hint)
		}
		if err != nil {
			t.Fatalf("%v\non\n%v\nfrom %+v\nthe hint is %+v", err, b, p, hint)
		}

		p = b.Add(p, hint.Write)
		drawn = append(drawn, hint.Write.Rects...)
		if len(p.Rects) != len(drawn) {
			t.Fatalf("%+v gives the rectangles %v, but lists %v", hint, p.Rects, drawn)
		}
		hints = append(hints, hint)
		written = append(written, hint.Write)
	}

	if err := b.Check(drawn); err != nil {
		t.Fatalf("the hints do not solve\n%v\n%v", b, err)
	}
	for _, marks := range written {
		if !b.Agrees(marks, drawn) {
			t.Fatalf("%+v is false of %v", marks, drawn)
		}
	}
	return hints
}

func usesSearch(hint rectangula.Suggestion) bool { return hint.Reasons[0].Deduction == 0 }

// A hintTally counts hints by their steps, and chains by their length.
type hintTally struct {
	hints         int
	steps, forced map[int]int
}

func tally(hints []rectangula.Suggestion) hintTally {
	t := hintTally{hints: len(hints), steps: map[int]int{}, forced: map[int]int{}}
	for _, hint := range hints {
		t.steps[len(hint.Reasons)]++
		for _, reason := range hint.Reasons {
			if len(reason.Supposed) > 0 {
				t.forced[len(reason.Forced)]++
			}
		}
	}
	return t
}

// over returns how many hints have more than some number of steps.
func (t hintTally) over(steps int) int {
	count := t.hints
	for n := range steps + 1 {
		count -= t.steps[n]
	}
	return count
}

func checkShort(t *testing.T, hints []rectangula.Suggestion) {
	t.Helper()
	counts := tally(hints)
	t.Logf("%d hints; by steps %v; refutations by forced areas %v", counts.hints, counts.steps, counts.forced)
	if 100*counts.over(3) > counts.hints || counts.over(6) > 0 {
		t.Errorf("the hints are too long: by steps, %v", counts.steps)
	}
	if slices.ContainsFunc(hints, usesSearch) {
		t.Error("a graded puzzle needed a search")
	}
}

func TestHintsOnPublishedPuzzlesAreRightAndShort(t *testing.T) {
	var hard []rectangula.Suggestion
	for _, row := range boardtest.Table(t, boardtest.Published) {
		b := boardOf(t, row.Board)
		switch {
		case row.Grade == "hard" || row.Grade == "expert":
			hard = append(hard, follow(t, b, rectangula.Position{})...)
		case len(row.Board.Cells) <= 15*15: // the checks are slow
			follow(t, b, rectangula.Position{})
		}
	}
	checkShort(t, hard)
}

func TestHintsOnGeneratedPuzzlesAreRightAndShort(t *testing.T) {
	var all []rectangula.Suggestion
	for seed := range uint64(60) {
		grade := puzzle.Easy + puzzle.Difficulty(min(seed%6, 3))
		hints := follow(t, generated(t, 9, 10, grade, seed), rectangula.Position{})
		for _, hint := range hints {
			if grade < puzzle.Hard && hint.Reasons[0].Deduction.Difficulty() > grade {
				t.Errorf("seed %d: a puzzle that is %v has the hint %+v", seed, grade, hint)
			}
		}
		all = append(all, hints...)
	}
	checkShort(t, all)
}

func TestARefutationMayRestOnAnEarlierOne(t *testing.T) {
	b := mustParse(t, `
		2 . . . . ? 4
		. . ? . . . .
		2 . . 6 . . .
		. 2 . . 3 . .
		. . . . . 4 .
		4 . ? . 2 . 2`)
	var p rectangula.Position
	for _, hint := range follow(t, b, p) {
		for _, reason := range hint.Reasons {
			if len(reason.Supposed) > 0 && newReader(b, p).checkRefutation(reason, reason.Supposed[0]) != nil {
				return
			}
		}
		p = b.Add(p, hint.Write)
	}
	t.Error("every refutation holds by itself")
}

// randomMarks draws a few walls and joins, and perhaps a rectangle. They are true of rects unless it is nil.
func randomMarks(t *rapid.T, g board.Grid, rects []rectangula.Rect) rectangula.Position {
	b := boardOf(t, g)
	edges := rapid.SampledFrom(slices.Collect(g.Edges()))
	var p rectangula.Position
	for _, e := range rapid.SliceOfN(edges, 0, 8).Draw(t, "edges") {
		mark := rectangula.Position{Joins: []rectangula.Edge{e}}
		if rects == nil && rapid.Bool().Draw(t, "wall") || rects != nil && !b.Agrees(mark, rects) {
			mark = rectangula.Position{Walls: mark.Joins}
		}
		p = b.Add(p, mark)
	}
	if len(rects) > 0 && rapid.Bool().Draw(t, "rectangle") {
		p = b.Add(p, rectangula.Position{Rects: rects[:1]})
	}
	return p
}

func TestHintsFinishAnyBoardFromAnyRightMarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		b := boardOf(t, g)
		if result, _ := rectangula.Solve(t.Context(), b); result.Solution != nil {
			follow(t, b, randomMarks(t, g, result.Solution))
		}
	})
}

func TestSolveFromAgreesWithBruteForce(t *testing.T) {
	const limit = 2000
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		b := boardOf(t, g)
		solutions := boardtest.Solutions(g, limit)
		if len(solutions) == limit {
			return
		}
		p := randomMarks(t, g, nil)
		count := 0
		for _, rects := range solutions {
			if b.Agrees(p, rects) {
				count++
			}
		}

		want := []puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}[min(count, 2)]
		result, err := rectangula.SolveFrom(t.Context(), b, p)
		if err != nil || result.Verdict != want || count > 0 && !b.Agrees(p, result.Solution) {
			t.Fatalf("%+v on\n%v\ngot %+v, %v, want %v", p, b, result, err, want)
		}
		if _, err := rectangula.Suggest(t.Context(), b, p, nil); errors.Is(err, rectangula.ErrDeadPosition) != (count == 0) {
			t.Fatalf("%+v on\n%v\nhas %d solutions, but Suggest gave the error %v", p, b, count, err)
		}
	})
}

func TestSuggestGivesWhatSuggestionsDoes(t *testing.T) {
	for seed := range uint64(10) {
		b := generated(t, 10, 10, puzzle.Expert, seed)
		var p rectangula.Position
		var near *grid.Cell
		for _, want := range follow(t, b, p) {
			got, err := rectangula.Suggest(t.Context(), b, p, near)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: got %+v, %v, want %+v", seed, got, err, want)
			}

			p = b.Add(p, got.Write)
			if last := got.Reasons[len(got.Reasons)-1]; last.Clue != nil {
				near = &last.Clue.Cell
			} else {
				near = &last.Cells[0]
			}
		}
		if got, err := rectangula.Suggest(t.Context(), b, p, near); err != nil || got.Reasons != nil {
			t.Errorf("seed %d: a finished puzzle has the hint %+v, %v", seed, got, err)
		}
	}
}

func TestOfEqualHintsTheNearestIsGiven(t *testing.T) {
	b := mustParse(t, "[[2, 2, 2], [0, 0, 0]]")
	for col, near := range []grid.Cell{{Row: -9, Col: -9}, {Row: 1, Col: 1}, {Col: 999}} {
		hint, err := rectangula.Suggest(t.Context(), b, rectangula.Position{}, &near)
		if err != nil || hint.Reasons[0].Clue.Col != col {
			t.Errorf("near %v: got %+v, %v", near, hint, err)
		}
	}
}

func TestASearchStandsInAndSaysSo(t *testing.T) {
	boards := map[string]rectangula.Board{"ambiguous": mustParse(t, "2 .\n. 2")}
	tooOpen, _ := rectangula.Blank(100, 100)
	boards["too open to reason about"], _ = tooOpen.With(grid.Cell{Row: 50, Col: 50}, rectangula.AnyArea)

	for name, b := range boards {
		hint, err := rectangula.Suggest(t.Context(), b, rectangula.Position{}, nil)
		if err != nil || !usesSearch(hint) || !strings.Contains(hint.Reasons[0].Text, "a search") {
			t.Errorf("%s: got %+v, %v", name, hint, err)
		}
	}
}

func TestStoppedHintsAreTheStartOfTheWhole(t *testing.T) {
	b := generated(t, 12, 12, puzzle.Expert, 1)
	whole := follow(t, b, rectangula.Position{})
	solvertest.StopThroughout(t, len(whole), func(ctx context.Context) {
		count := 0
		var last error
		for hint, err := range rectangula.Suggestions(ctx, b, rectangula.Position{}) {
			last = err
			if err == nil && !reflect.DeepEqual(hint, whole[count]) {
				t.Errorf("hint %d differs", count)
			}
			count++
		}
		if (last != nil) != solvertest.Ended(ctx) {
			t.Errorf("got the error %v", last)
		}
	})
}

// BenchmarkSuggest asks afresh for each hint of each published puzzle, as the window does.
// It gives the time of the slowest, as the least of its runs.
func BenchmarkSuggest(b *testing.B) {
	type request struct {
		board    rectangula.Board
		position rectangula.Position
	}
	var requests []request
	for _, row := range boardtest.Table(b, boardtest.Published) {
		r := request{board: boardOf(b, row.Board)}
		for hint, err := range rectangula.Suggestions(b.Context(), r.board, r.position) {
			if err != nil {
				b.Fatal(err)
			}
			requests = append(requests, r)
			r.position = r.board.Add(r.position, hint.Write)
		}
	}

	times := slices.Repeat([]time.Duration{time.Hour}, len(requests))
	for b.Loop() {
		for i, r := range requests {
			start := time.Now()
			if _, err := rectangula.Suggest(b.Context(), r.board, r.position, nil); err != nil {
				b.Fatal(err)
			}
			times[i] = min(times[i], time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkSuggestions follows hints through a large puzzle of each grade.
func BenchmarkSuggestions(b *testing.B) {
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		b.Run(fmt.Sprint(grade, "/100x100"), func(b *testing.B) {
			large := generated(b, 100, 100, grade, 1)
			for b.Loop() {
				for _, err := range rectangula.Suggestions(b.Context(), large, rectangula.Position{}) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
