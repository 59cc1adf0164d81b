package sat

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// holds reports whether every clause has a true literal.
func holds(clauses [][]Literal, isTrue func(Literal) bool) bool {
	return !slices.ContainsFunc(clauses, func(clause []Literal) bool { return !slices.ContainsFunc(clause, isTrue) })
}

func TestOutcomesAgreeWithATruthTable(t *testing.T) {
	const variables = 10
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		s := New(variables, 0, func(Literal) []Literal { return nil })
		for range variables {
			s.NewVariable(rng.IntN(2) == 0)
		}
		clauses := make([][]Literal, 44)
		for i := range clauses {
			for _, v := range rng.Perm(variables)[:3] {
				clauses[i] = append(clauses[i], Literal(2*(v+1)+rng.IntN(2)))
			}
			s.Add(clauses[i]...)
		}

		want := Unsatisfiable
		for row := range 1 << variables {
			if holds(clauses, func(l Literal) bool { return row>>(l.Variable()-1)&1 == int(l&1) }) {
				want = Satisfiable
			}
		}
		got := s.Solve(t.Context(), True, math.MaxInt)
		if got != want || got == Satisfiable && !holds(clauses, s.Value) {
			t.Fatalf("round %d: got %v, want %v", round, got, want)
		}
	}
}

// Unrelated decisions between the variables of a formula make the solver backtrack chronologically.
func TestPaddingChangesNoOutcome(t *testing.T) {
	const variables = 30
	solve := func(seed uint64, padding int) Outcome {
		rng := rand.New(rand.NewPCG(seed, 1))
		s := New(0, 0, func(Literal) []Literal { return nil })
		var literals []Literal
		for range variables {
			literals = append(literals, s.NewVariable(true))
			for range padding {
				s.NewVariable(true)
			}
		}
		clauses := make([][]Literal, 128)
		for i := range clauses {
			for _, v := range rng.Perm(variables)[:3] {
				clauses[i] = append(clauses[i], literals[v]+Literal(rng.IntN(2)))
			}
			s.Add(clauses[i]...)
		}

		outcome := s.Solve(t.Context(), True, math.MaxInt)
		if outcome == Satisfiable && !holds(clauses, s.Value) {
			t.Errorf("seed %d, padding %d: a clause is false", seed, padding)
		}
		return outcome
	}

	for seed := range uint64(500) {
		if plain, padded := solve(seed, 0), solve(seed, 40); plain != padded {
			t.Errorf("seed %d: got %v with padding, and %v without", seed, padded, plain)
		}
	}
}

func TestEightPigeonsDoNotFitSevenHoles(t *testing.T) {
	const holes = 7
	inHole := make([][]Literal, holes)
	s := New(0, 0, func(l Literal) []Literal { return inHole[(l.Variable()-1)%holes] })
	for range holes + 1 {
		pigeon := make([]Literal, holes)
		for hole := range pigeon {
			pigeon[hole] = s.NewVariable(false)
			inHole[hole] = append(inHole[hole], pigeon[hole])
		}
		s.Add(pigeon...)
	}

	if got := s.Solve(t.Context(), True, 100); got != Stopped {
		t.Errorf("with little effort: got %v", got)
	}
	if got := s.Solve(t.Context(), True, math.MaxInt); got != Unsatisfiable || s.clauses.reductions == 0 {
		t.Errorf("got %v after %d reductions", got, s.clauses.reductions)
	}
}
