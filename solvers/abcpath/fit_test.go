package abcpath

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/solvers/puzzle"
)

func boardOfPath(path *hamiltonianPath) Board {
	var b Board
	for i, cell := range path {
		b.set(cell, letterAt(i))
	}
	return b
}

func wantOnlySolution(t *testing.T, p Puzzle, want Board) {
	t.Helper()
	if result, err := Solve(t.Context(), p); err != nil || !slices.Equal(result.Solutions, []Board{want}) {
		t.Fatalf("%v has the solutions %v, want only %v: %v", p, result.Solutions, want, err)
	}
}

func TestAFittedBorderHasItsGradeAndLeavesOnlyThePath(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	path := zigzag()
	for range 10 {
		for grade := puzzle.Ungraded; grade <= puzzle.Hard; grade++ {
			p, err := FitBorder(t.Context(), boardOfPath(path), grade, rng)
			if grade != puzzle.Ungraded && errors.Is(err, ErrNotFound) {
				continue
			}
			if err != nil || grade != puzzle.Ungraded && Grade(p) != grade {
				t.Fatalf("for %v got %v, which is %v: %v", grade, p, Grade(p), err)
			}
			wantOnlySolution(t, p, boardOfPath(path))
		}
		path.backbite(rng)
	}
	if _, err := FitBorder(t.Context(), Board{}, puzzle.Easy, rng); !errors.Is(err, errNotAPath) {
		t.Errorf("for an empty board got %v", err)
	}
}

func TestMakeUniqueMovesFewLetters(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	path := zigzag()
	mended, moved := 0, 0
	for mended < 10 {
		path.backbite(rng)
		p, _ := puzzleFor(path, First, rng)
		if result, _ := Solve(t.Context(), p); result.Verdict != puzzle.Multiple {
			continue
		}
		revised, err := MakeUnique(t.Context(), p, boardOfPath(path), rng)
		if err != nil {
			t.Fatal(err)
		}
		wantOnlySolution(t, revised, boardOfPath(path))
		mended++
		for i := range p.Border {
			if p.Border[i] != revised.Border[i] {
				moved++
			}
		}
	}
	if moved > 6*mended {
		t.Errorf("%d repairs moved %d letters", mended, moved)
	}
}

func TestCandidatesAreTheFreeCellsOnALineThatTouchPlacedNeighbours(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	path := zigzag()
	for range 100 {
		path.backbite(rng)
		p, _ := puzzleFor(path, First, rng)
		placed := p.Start()
		for _, i := range rng.Perm(Letters)[:rng.IntN(Letters)] {
			placed.set(path[i], letterAt(i))
		}
		marks := p.Candidates(placed)
		for i, letter := range p.Border {
			var want cellSet
			if _, isPlaced := placed.Find(letter); !isPlaced {
				want = lineSet(i)
			}
			for other := First; other <= Last; other++ {
				if cell, isPlaced := placed.Find(other); isPlaced {
					want &^= setOf(cell)
					if other == letter-1 || other == letter+1 {
						want &= setOf(cell).touching()
					}
				}
			}
			if !slices.Equal(marks[letter], want.cells()) {
				t.Fatalf("%v with %v: %v has %v, want %v", p, placed, letter, marks[letter], want.cells())
			}
		}
	}
}
