package abcpath

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
)

var grades = []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard}

func mustGenerate(t testing.TB, grade puzzle.Difficulty, rng *rand.Rand) Puzzle {
	t.Helper()
	p, err := Generate(t.Context(), grade, rng)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestDeductionsHoldInEverySolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		explanation, err := Explain(p, Board{})
		if err != nil || len(explanation.Steps) == 0 {
			t.Fatalf("%v has no explanation: %v", p, err)
		}

		solutions := allSolutions(p)
		for _, step := range explanation.Steps {
			for _, solution := range solutions {
				if at, _ := solution.Find(step.Letter); !slices.Contains(step.Cells, at) {
					t.Fatalf("%v: %q is not true of %v", p, step.Text, solution.Rows())
				}
			}
		}

		grade := Grade(p)
		if explanation.Difficulty != grade {
			t.Fatalf("%v is graded %v, but its explanation is %v", p, grade, explanation.Difficulty)
		}
		if grade != puzzle.Ungraded && len(solutions) != 1 {
			t.Fatalf("%v is graded %v with %d solutions", p, grade, len(solutions))
		}
	})
}

func TestGeneratedPuzzlesAreUniqueAndOfTheirGrade(t *testing.T) {
	for seed := range 30 {
		grade := grades[seed%len(grades)]
		p := mustGenerate(t, grade, rand.New(rand.NewPCG(uint64(seed), 0)))
		if Grade(p) != grade || len(allSolutions(p)) != 1 {
			t.Fatalf("%v is not a unique %v puzzle", p, grade)
		}
	}
}

func TestTheShortestWhatIfIsChosen(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 10 {
		p := mustGenerate(t, puzzle.Hard, rng)
		pos, err := newPosition(p, Board{})
		if err != nil {
			t.Fatal(err)
		}
		pos.deduce(func(i inference) bool { return i.deduction != WhatIf })
		chosen, found := pos.simplestInference()
		if !found {
			t.Fatalf("%v needs no WhatIf", p)
		}

		_, rounds, _ := pos.whatIf(chosen.letter, chosen.supposed, maxWhatIfRounds)
		for letter, cells := range pos.candidates {
			for cell := range cells.singletons() {
				if shorter, _, ok := pos.whatIf(letter, cell, rounds-1); ok {
					t.Fatalf("%v: %+v takes fewer rounds than %+v", p, shorter, chosen)
				}
			}
		}
	}
}

func TestNoHintFromABrokenPosition(t *testing.T) {
	b := mustParseBoard(t, "B.... ..... ..... ..... .....")
	if _, err := Advise(t.Context(), mustParse(t, exampleLine), b, nil); !errors.Is(err, ErrDeadPosition) {
		t.Errorf("got %v, want %v", err, ErrDeadPosition)
	}
}

func TestDeductionNamesAndGrades(t *testing.T) {
	tests := []struct {
		deduction Deduction
		name      string
		grade     puzzle.Difficulty
	}{
		{deduction: 0, name: "no deduction", grade: puzzle.Ungraded},
		{deduction: OnlyCell, name: "only cell", grade: puzzle.Easy},
		{deduction: OnlyLetter, name: "only letter", grade: puzzle.Easy},
		{deduction: MustTouch, name: "must touch", grade: puzzle.Easy},
		{deduction: MustReach, name: "must reach", grade: puzzle.Medium},
		{deduction: WhatIf, name: "what if", grade: puzzle.Hard},
		{deduction: Search, name: "search", grade: puzzle.Ungraded},
		{deduction: 9, name: "no deduction", grade: puzzle.Ungraded},
	}
	for _, test := range tests {
		d := test.deduction
		if d.String() != test.name || d.Difficulty() != test.grade {
			t.Errorf("Deduction(%d): got %v, %v, want %s, %v", d, d, d.Difficulty(), test.name, test.grade)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, grade := range grades {
		b.Run(grade.String(), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 0))
			for b.Loop() {
				if _, err := Generate(b.Context(), grade, rng); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
