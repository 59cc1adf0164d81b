package rectangula_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/solvertest"
)

// roomyBoard returns a square board whose only clues are a few ?, which have a great many placements.
func roomyBoard(tb testing.TB, side, clues int) rectangula.Board {
	tb.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	hasClue := map[int]bool{}
	for range clues {
		hasClue[rng.IntN(side*side)] = true
	}

	var text strings.Builder
	for row := range side {
		for col := range side {
			if hasClue[row*side+col] {
				text.WriteString("? ")
			} else {
				text.WriteString(". ")
			}
		}
		text.WriteString("\n")
	}
	game, err := rectangula.Parse(text.String())
	if err != nil {
		tb.Fatal(err)
	}
	return game.Board
}

func generateForStop(ctx context.Context, side int, grade puzzle.Difficulty) (rectangula.Board, error) {
	recipe := rectangula.Recipe{Rows: side, Cols: side, Grade: grade}
	return rectangula.Compose(ctx, recipe, rand.New(rand.NewPCG(1, 1)))
}

func TestAStoppedSolveIsRightOrUnknown(t *testing.T) {
	b := roomyBoard(t, 60, 20)
	solvertest.StopThroughout(t, 20, func(ctx context.Context) {
		result, err := rectangula.Solve(ctx, b)
		stopped := result.Verdict == puzzle.Unknown && solvertest.Ended(ctx)
		if err != nil || result.Verdict != puzzle.Multiple && !stopped {
			t.Errorf("got %v, %v", result.Verdict, err)
		}
	})
}

// The first checks come while the placements are still being listed.
func TestListingPlacementsCanBeStopped(t *testing.T) {
	b := roomyBoard(t, 256, 2) // too open, as the listing would find
	result, err := rectangula.Solve(solvertest.EndAtCheck(t, 3), b)
	if result.Verdict != puzzle.Unknown || err != nil {
		t.Errorf("Solve: got %v, %v", result.Verdict, err)
	}

	_, gradeErr := rectangula.Grade(solvertest.EndAtCheck(t, 3), b)
	_, hintErr := rectangula.Suggest(solvertest.EndAtCheck(t, 3), b, rectangula.Position{}, nil)
	_, diagnoseErr := rectangula.Diagnose(solvertest.EndAtCheck(t, 3), b)
	for _, err := range []error{gradeErr, hintErr, diagnoseErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAStoppedExplanationIsTheStartOfTheWholeOne(t *testing.T) {
	b, err := generateForStop(t.Context(), 15, puzzle.Expert)
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := rectangula.Explain(t.Context(), b)

	solvertest.StopThroughout(t, len(whole.Hints), func(ctx context.Context) {
		part, err := rectangula.Explain(ctx, b)
		if (err != nil) != solvertest.Ended(ctx) {
			t.Errorf("got the error %v", err)
		}
		if len(part.Hints) > 0 && !reflect.DeepEqual(part.Hints, whole.Hints[:len(part.Hints)]) {
			t.Errorf("the first %d hints differ", len(part.Hints))
		}
	})
}

func TestTilingAnEasyPuzzleCanBeStopped(t *testing.T) {
	solvertest.StopThroughout(t, 100, func(ctx context.Context) {
		if _, err := generateForStop(ctx, 30, puzzle.Easy); (err != nil) != solvertest.Ended(ctx) {
			t.Errorf("got the error %v", err)
		}
	})
}

// BenchmarkStop gives the longest delay from a stop to the return. Try it with -benchtime 20x.
func BenchmarkStop(b *testing.B) {
	run := func(name string, work func(context.Context)) {
		b.Run(name, func(b *testing.B) { solvertest.MeasureStop(b, time.Second, work) })
	}
	onBoard := func(name string, board rectangula.Board) {
		run("solve/"+name, func(ctx context.Context) { _, _ = rectangula.Solve(ctx, board) })
		run("grade/"+name, func(ctx context.Context) { _, _ = rectangula.Grade(ctx, board) })
		run("explain/"+name, func(ctx context.Context) { _, _ = rectangula.Explain(ctx, board) })
		run("suggest/"+name, func(ctx context.Context) { _, _ = rectangula.Suggest(ctx, board, rectangula.Position{}, nil) })
		run("diagnose/"+name, func(ctx context.Context) { _, _ = rectangula.Diagnose(ctx, board) })
	}

	onBoard("40", roomyBoard(b, 40, 5))
	onBoard("256", roomyBoard(b, 256, 6000)) // near the limit on placements
	run("generate/easy", func(ctx context.Context) { _, _ = generateForStop(ctx, 256, puzzle.Easy) })
	run("generate/expert", func(ctx context.Context) { _, _ = generateForStop(ctx, 256, puzzle.Expert) })
}
