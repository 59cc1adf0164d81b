package codebreaker

// A challenge is made by hill climbing. Kinds are chosen at random, and replaced one at a time until enough codes
// could be the secret one. The hints then play a few choices of secret rules for those kinds, looking for one
// that takes the effort that the grade requires. If none does, the generator starts again with new kinds.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A Recipe says what sort of challenge to make.
type Recipe struct {
	Checkers int
	Grade    puzzle.Difficulty
	// Kinds, which may be empty, must all be among the checkers. The rest are chosen at random.
	Kinds []Kind
	// Double makes each checker a [Double], except for one of Kinds that has too many rules to take another.
	// The grade must then be expert.
	Double bool
}

// ErrNoChallenge is the error for chosen kinds that are in no valid challenge that could be found.
var ErrNoChallenge = errors.New("no challenge was found with those checkers, in which one code passes and " +
	"every checker is needed: leave one out, or let more be chosen for you")

// Generate returns a valid challenge of a grade, whose checkers are all of different kinds.
// The same random numbers give the same challenge on any machine.
func Generate(ctx context.Context, checkers int, grade puzzle.Difficulty, rng *rand.Rand) (Challenge, error) {
	return Recipe{Checkers: checkers, Grade: grade}.Generate(ctx, rng)
}

// Validate names the first thing that is wrong with a recipe.
func (r Recipe) Validate() error {
	if err := checkCount(r.Checkers); err != nil {
		return err
	}
	if _, found := kindMixes[r.Grade]; !found {
		return errors.New("a challenge is easy, medium, hard or expert")
	}
	if r.Double && r.Grade != puzzle.Expert {
		return errors.New("a challenge with double checkers is always expert")
	}
	if len(r.Kinds) > r.Checkers {
		return fmt.Errorf("%d kinds are chosen, for only %d checkers", len(r.Kinds), r.Checkers)
	}
	for i, kind := range r.Kinds {
		if slices.Contains(r.Kinds[:i], kind) {
			return fmt.Errorf("kind %d is chosen twice", kind)
		}
		if err := checkKind(kind); err != nil {
			return err
		}
	}
	return nil
}

// Generate is like the function [Generate]. If kinds are chosen and they do not seem to allow the grade, it returns a
// challenge of the nearest grade that it has found, or else [ErrNoChallenge].
func (r Recipe) Generate(ctx context.Context, rng *rand.Rand) (Challenge, error) {
	const triesWithKinds = 60
	if err := r.Validate(); err != nil {
		return nil, err
	}
	g := generator{Recipe: r, kindMix: kindMixes[r.Grade], rng: rng}
	if r.Double {
		g.kindMix = doubleMix
	}
	for tries := 0; len(r.Kinds) == 0 || tries < triesWithKinds; tries++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g.try()
		if g.best != nil && g.miss == 0 {
			break
		}
	}
	if g.best == nil {
		return nil, ErrNoChallenge
	}
	return g.best, nil
}

// A kindMix says how to choose the kinds of checker for one grade.
type kindMix struct {
	// overlapping is the percentage of kinds in which a code can meet several rules. Their answers tell less.
	overlapping int
	// minCodes is how many codes should be possible at the start. With few, the game is over in a question or two for a
	// player who supposes, and is long for any other.
	minCodes int
}

var kindMixes = map[puzzle.Difficulty]kindMix{
	puzzle.Easy:   {overlapping: 0, minCodes: 8},
	puzzle.Medium: {overlapping: 25, minCodes: 12},
	puzzle.Hard:   {overlapping: 40, minCodes: 16},
	puzzle.Expert: {overlapping: 60, minCodes: 28},
}

// doubleMix needs no kinds that overlap, since the two kinds of a double checker do.
var doubleMix = kindMix{minCodes: 60}

// A generator is the state of one [Recipe.Generate].
type generator struct {
	Recipe
	kindMix
	rng *rand.Rand

	best Challenge // the nearest to the grade so far
	miss int       // how many grades away that is
}

// try chooses one set of kinds, and grades a few challenges that have them.
func (g *generator) try() {
	const candidatesTried = 6
	kinds, codes := g.climb()
	if codes < g.minCodes && len(g.Kinds) == 0 {
		return
	}
	slices.Sort(kinds)
	s := newSolver(kinds)
	for range min(candidatesTried, len(s.candidates)) {
		secrets := s.candidates[g.rng.IntN(len(s.candidates))].secrets
		challenge := make(Challenge, len(kinds))
		for i, kind := range kinds {
			challenge[i] = Checker{Kind: kind, Secret: secrets[i]}
		}
		grade := s.effort(challenge).grade(len(kinds))
		miss := int(max(grade-g.Grade, g.Grade-grade))
		if grade != puzzle.Ungraded && (g.best == nil || miss < g.miss) {
			g.best, g.miss = challenge, miss
		}
		if grade == g.Grade {
			return
		}
	}
}

// climb returns kinds that leave enough codes possible, or the best that it soon finds, with their number of codes.
func (g *generator) climb() (kinds []Kind, codes int) {
	const maxSwaps = 100
	kinds = make([]Kind, g.Checkers)
	copy(kinds, g.Kinds)
	for i := range kinds {
		kinds[i] = g.kindFor(kinds, i)
	}
	codes = newSolver(kinds).codes().count()
	for swaps := 0; codes < g.minCodes && swaps < maxSwaps; swaps++ {
		swapped := slices.Clone(kinds)
		i := g.rng.IntN(len(kinds))
		swapped[i] = g.kindFor(kinds, i)
		if swapped[i] == kinds[i] {
			continue
		}
		if count := newSolver(swapped).codes().count(); count >= codes {
			kinds = swapped
			codes = count
		}
	}
	return kinds, codes
}

// kindFor returns a kind to go at the index place, which shares no part with the other kinds. The chosen kinds keep
// the first places.
func (g *generator) kindFor(kinds []Kind, place int) Kind {
	const partnersTried = 30
	var used []Kind
	for _, kind := range kinds {
		used = append(used, kind.Parts()...)
	}
	var kind Kind
	if place < len(g.Kinds) {
		kind = g.Kinds[place]
	} else {
		kind = g.unusedKind(used, place)
	}
	if !g.Double {
		return kind
	}
	for range partnersTried {
		if double, ok := Double(kind, g.unusedKind(used, len(kinds))); ok {
			return double
		}
	}
	if place < len(g.Kinds) {
		return kind
	}
	return g.kindFor(kinds, place)
}

// unusedKind returns a random kind that is not among used, for the index place. The first places get the kinds whose
// rules overlap.
func (g *generator) unusedKind(used []Kind, place int) Kind {
	first := Kind(1)
	last := lastPlainKind
	if place < g.Checkers*g.overlapping/100 {
		first = lastPlainKind + 1
		last = Kinds
	}
	for {
		if kind := first + Kind(g.rng.IntN(int(last-first+1))); !slices.Contains(used, kind) {
			return kind
		}
	}
}
