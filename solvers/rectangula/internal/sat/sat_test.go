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
		s := New(variables)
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
			if holds(clauses, func(l Literal) bool { return row>>(l.variable()-1)&1 == int(l&1) }) {
				want = Satisfiable
			}
		}
		got := s.Solve(t.Context(), True, math.MaxInt)
		if got != want || got == Satisfiable && !holds(clauses, s.Value) {
			t.Fatalf("round %d: got %v, want %v", round, got, want)
		}
	}
}

func TestEightPigeonsDoNotFitSevenHoles(t *testing.T) {
	const holes = 7
	s := New(0)
	var first []Literal
	for range holes + 1 {
		pigeon := make([]Literal, holes)
		for hole := range pigeon {
			pigeon[hole] = s.NewVariable(false)
			if first != nil {
				s.Exclude(pigeon[hole], first[hole])
			}
		}
		s.Add(pigeon...)
		if first == nil {
			first = pigeon
		}
	}

	if got := s.Solve(t.Context(), True, 100); got != Stopped {
		t.Errorf("with little effort: got %v", got)
	}
	if got := s.Solve(t.Context(), True, math.MaxInt); got != Unsatisfiable || s.clauses.reductions == 0 {
		t.Errorf("got %v after %d reductions", got, s.clauses.reductions)
	}
}
