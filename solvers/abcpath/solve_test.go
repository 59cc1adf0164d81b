package abcpath

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebench/solvers/backtrack"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// allSolutions is the obvious solver. It tries each letter in every cell, and has its own copy of the rules.
func allSolutions(p Puzzle) []Board {
	var solutions []Board
	var extend func(b Board, letter Letter, previous grid.Cell)
	extend = func(b Board, letter Letter, previous grid.Cell) {
		if letter > Last {
			solutions = append(solutions, b)
			return
		}
		for i := range Letters {
			cell := cellAt(i)
			rows, cols := cell.Row-previous.Row, cell.Col-previous.Col
			connected := letter == First || rows*rows+cols*cols <= 2
			if b.At(cell) == 0 && connected && allows(p, letter, cell) {
				next := b
				next.set(cell, letter)
				extend(next, letter+1, cell)
			}
		}
	}
	extend(Board{}, First, grid.Cell{})
	return solutions
}

// allows reports whether a cell is where a letter is given, or is in line with its place on the border.
func allows(p Puzzle, letter Letter, cell grid.Cell) bool {
	if letter == p.Given {
		return cell == p.At
	}
	from := BorderCell(slices.Index(p.Border[:], letter))
	switch {
	case from.Row >= 0 && from.Row < Side:
		return cell.Row == from.Row
	case from.Col >= 0 && from.Col < Side:
		return cell.Col == from.Col
	case from.Row == from.Col:
		return cell.Row == cell.Col
	default:
		return cell.Row+cell.Col == Side-1
	}
}

// anyPuzzle draws a puzzle with a solution. It may then spoil it, or give a letter other than A.
func anyPuzzle(t *rapid.T) Puzzle {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	path := zigzag()
	path.backbite(rng)
	p, ok := puzzleFor(path, First, rng)
	if !ok {
		t.Fatalf("no border fits %v", path)
	}

	borderIndex := rapid.IntRange(0, BorderCells-1)
	i := borderIndex.Draw(t, "i")
	switch rapid.SampledFrom([]string{"none", "swap", "give"}).Draw(t, "change") {
	case "swap":
		j := borderIndex.Draw(t, "j")
		p.Border[i], p.Border[j] = p.Border[j], p.Border[i]
	case "give":
		p.Border[i], p.Given = p.Given, p.Border[i]
		p.At = path[p.Given.index()]
	}
	return p
}

func TestSolveAgreesWithTheObviousSolver(t *testing.T) {
	verdicts := []puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		all := allSolutions(p)
		want := all[:min(len(all), 2)] // both solvers try cells in reading order

		result, err := Solve(t.Context(), p)
		if err != nil || !slices.Equal(result.Solutions, want) || result.Verdict != verdicts[len(want)] {
			t.Fatalf("%v has %d solutions, but got %v, %v", p, len(all), result, err)
		}
		for _, solution := range all {
			if !p.Solves(solution) {
				t.Fatalf("%v: Solves refuses %v", p, solution.Rows())
			}
		}
	})
}

func TestCompleteKeepsThePlacedLetters(t *testing.T) {
	p := mustParse(t, exampleLine)
	tests := map[string]puzzle.Verdict{
		"....A ...B. ..... ..... .....": puzzle.Unique,
		"...BA ..... ..... ..... .....": puzzle.None,
	}
	for rows, want := range tests {
		result, err := Complete(t.Context(), p, mustParseBoard(t, rows))
		if result.Verdict != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", rows, result.Verdict, err, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	p := mustParse(t, exampleLine)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()

	if result, err := Solve(ctx, p); result.Verdict != puzzle.Unknown || err != nil {
		t.Errorf("Solve: got %v, %v", result.Verdict, err)
	}
	if err := Watch(ctx, p, func(Event) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("Watch: got %v", err)
	}
	if _, err := Generate(ctx, puzzle.Easy, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, context.Canceled) {
		t.Errorf("Generate: got %v", err)
	}
}

func TestWatchEndsOnAPathThatGoesNoFurther(t *testing.T) {
	p := mustParse(t, exampleLine)
	var last Event
	if err := Watch(t.Context(), p, func(e Event) { last = e }); err != nil {
		t.Fatal(err)
	}

	path := last.State
	if last.Kind != backtrack.Solution || !p.Solves(path.Board()) {
		t.Fatalf("the last event is of kind %v, at %v", last.Kind, path.Board().Rows())
	}
	if moves := path.Moves(); len(moves) > 0 {
		t.Errorf("a solved path has the moves %v", moves)
	}
	for cell, want := range map[grid.Cell]error{{Row: 0}: ErrTaken, {Row: Side}: errOffBoard} {
		if _, err := path.Apply(cell); !errors.Is(err, want) {
			t.Errorf("Apply(%v): got %v, want %v", cell, err, want)
		}
	}
}

// BenchmarkVerdict reports the median and the worst time over 300 puzzles of all grades.
func BenchmarkVerdict(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	puzzles := make([]Puzzle, 300)
	for i := range puzzles {
		puzzles[i] = mustGenerate(b, grades[i%len(grades)], rng)
	}

	times := make([]time.Duration, len(puzzles))
	for b.Loop() {
		for i, p := range puzzles {
			start := time.Now()
			if _, err := Solve(b.Context(), p); err != nil {
				b.Fatal(err)
			}
			times[i] += time.Since(start)
		}
	}

	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2])/float64(b.N), "median-ns/puzzle")
	b.ReportMetric(float64(times[len(times)-1])/float64(b.N), "worst-ns/puzzle")
}
