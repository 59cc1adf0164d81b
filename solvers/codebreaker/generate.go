package codebreaker

// A challenge is made by hill climbing. Kinds are drawn at random, and swapped one at a time until they
// leave enough codes possible. The solver then plays a few of their candidates, in search of one that takes
// as many questions as the grade asks for. If there is none, all starts again.

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A draw says how kinds are drawn for a grade.
type draw struct {
	// overlapping is the percentage of them whose rules overlap, which leaves more to find out.
	overlapping int
	// minCodes is how many codes must be possible at the start, so that a grade does not come from bad luck.
	minCodes int
}

var draws = map[puzzle.Difficulty]draw{
	puzzle.Easy:   {overlapping: 0, minCodes: 4},
	puzzle.Medium: {overlapping: 25, minCodes: 8},
	puzzle.Hard:   {overlapping: 40, minCodes: 16},
	puzzle.Expert: {overlapping: 60, minCodes: 28},
}

// Generate returns a valid challenge of a grade, whose checkers are all of different kinds.
// The same random numbers give the same challenge on any machine.
func Generate(ctx context.Context, checkers int, grade puzzle.Difficulty, rng *rand.Rand) (Challenge, error) {
	if err := checkCount(checkers); err != nil {
		return nil, err
	}
	d, found := draws[grade]
	if !found {
		return nil, errors.New("a challenge is easy, medium, hard or expert")
	}
	for ctx.Err() == nil {
		if challenge := d.try(checkers, grade, rng); challenge != nil {
			return challenge, nil
		}
	}
	return nil, ctx.Err()
}

// try draws kinds once. It returns nil if they do not give the grade.
func (d draw) try(checkers int, grade puzzle.Difficulty, rng *rand.Rand) Challenge {
	const candidatesTried = 6
	kinds := d.climb(checkers, rng)
	if kinds == nil {
		return nil
	}
	slices.Sort(kinds)
	s := newSolver(kinds)
	for range candidatesTried {
		secrets := s.candidates[rng.IntN(len(s.candidates))].secrets
		challenge := make(Challenge, checkers)
		for i, kind := range kinds {
			challenge[i] = Checker{Kind: kind, Secret: secrets[i]}
		}
		if gradeFor(len(s.play(challenge))) == grade {
			return challenge
		}
	}
	return nil
}

// climb returns kinds that leave enough codes possible, or nil if it does not soon find any.
func (d draw) climb(checkers int, rng *rand.Rand) []Kind {
	const maxSwaps = 100
	kinds := make([]Kind, checkers)
	for i := range kinds {
		kinds[i] = d.unusedKind(kinds, i, rng)
	}
	codes := newSolver(kinds).codes().count()
	for swaps := 0; codes < d.minCodes; swaps++ {
		if swaps == maxSwaps {
			return nil
		}
		swapped := slices.Clone(kinds)
		i := rng.IntN(checkers)
		swapped[i] = d.unusedKind(kinds, i, rng)
		if count := newSolver(swapped).codes().count(); count >= codes {
			kinds = swapped
			codes = count
		}
	}
	return kinds
}

// unusedKind draws a kind for one place among kinds. The first places are for those whose rules overlap.
func (d draw) unusedKind(kinds []Kind, place int, rng *rand.Rand) Kind {
	first := Kind(1)
	last := lastPlainKind
	if place < len(kinds)*d.overlapping/100 {
		first = lastPlainKind + 1
		last = Kinds
	}
	for {
		if kind := first + Kind(rng.IntN(int(last-first+1))); !slices.Contains(kinds, kind) {
			return kind
		}
	}
}
