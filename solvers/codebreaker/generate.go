package codebreaker

// A challenge is made by hill climbing. Kinds are chosen at random, and replaced one at a time until enough codes
// could be the secret one. The solver then plays a few choices of secret rules for those kinds, looking for one
// that takes as many questions as the grade requires. If none does, the generator starts again with new kinds.

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A kindMix says how to choose the kinds of checker for one grade.
type kindMix struct {
	// overlapping is the percentage of kinds in which a code can meet several rules. Their answers tell less.
	overlapping int
	// minCodes is how many codes must be possible at the start, so that a challenge does not earn its grade merely
	// because the solver was unlucky.
	minCodes int
}

var kindMixes = map[puzzle.Difficulty]kindMix{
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
	m, found := kindMixes[grade]
	if !found {
		return nil, errors.New("a challenge is easy, medium, hard or expert")
	}
	for ctx.Err() == nil {
		if challenge := m.try(checkers, grade, rng); challenge != nil {
			return challenge, nil
		}
	}
	return nil, ctx.Err()
}

// try chooses one set of kinds, and returns a challenge of the grade with those kinds, or nil if it finds none.
func (m kindMix) try(checkers int, grade puzzle.Difficulty, rng *rand.Rand) Challenge {
	const candidatesTried = 6
	kinds := m.climb(checkers, rng)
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
func (m kindMix) climb(checkers int, rng *rand.Rand) []Kind {
	const maxSwaps = 100
	kinds := make([]Kind, checkers)
	for i := range kinds {
		kinds[i] = m.unusedKind(kinds, i, rng)
	}
	codes := newSolver(kinds).codes().count()
	for swaps := 0; codes < m.minCodes; swaps++ {
		if swaps == maxSwaps {
			return nil
		}
		swapped := slices.Clone(kinds)
		i := rng.IntN(checkers)
		swapped[i] = m.unusedKind(kinds, i, rng)
		if count := newSolver(swapped).codes().count(); count >= codes {
			kinds = swapped
			codes = count
		}
	}
	return kinds
}

// unusedKind returns a random kind that is not in kinds, to go at the index place. The first places
// get the kinds whose rules overlap.
func (m kindMix) unusedKind(kinds []Kind, place int, rng *rand.Rand) Kind {
	first := Kind(1)
	last := lastPlainKind
	if place < len(kinds)*m.overlapping/100 {
		first = lastPlainKind + 1
		last = Kinds
	}
	for {
		if kind := first + Kind(rng.IntN(int(last-first+1))); !slices.Contains(kinds, kind) {
			return kind
		}
	}
}
