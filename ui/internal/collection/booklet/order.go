package booklet

// This file makes new puzzles for the list.

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
)

// maxRepeats is the number of repeats in a row after which there are taken to be no more puzzles of a size.
const maxRepeats = 100

// An Order asks for new puzzles, whose grades go evenly from the recipe's to Last.
type Order struct {
	Kind   *kind.Kind // of a pencil puzzle
	Recipe game.Recipe
	Last   puzzle.Difficulty
	Count  int
}

// A Share is how many puzzles of an order have one grade.
type Share struct {
	Grade puzzle.Difficulty
	Count int
}

// Shares divides the order's count evenly among its grades, and the first grades get any remainder. With fewer
// puzzles than grades, it skips grades so that the last puzzle has the last grade.
func (o Order) Shares() []Share {
	first := o.Recipe.Difficulty
	var shares []Share
	for grade := min(first, o.Last); grade <= max(first, o.Last); grade++ {
		shares = append(shares, Share{Grade: grade})
	}
	if first > o.Last {
		slices.Reverse(shares)
	}
	for i := range o.Count {
		step := i % len(shares)
		if 1 < o.Count && o.Count < len(shares) {
			step = i * (len(shares) - 1) / (o.Count - 1)
		}
		shares[step].Count++
	}
	return slices.DeleteFunc(shares, func(s Share) bool { return s.Count == 0 })
}

// AddNew adds new puzzles, none of which the booklet has already.
func (c *Composer) AddNew(order Order) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	var sources []source
	for _, share := range order.Shares() {
		recipe := order.Recipe
		recipe.Difficulty = share.Grade
		next := func(ctx context.Context, have []Puzzle) (Puzzle, error) {
			return another(ctx, order.Kind, recipe, have, rng)
		}
		sources = append(sources, source{count: share.Count, next: next})
	}
	c.add(sources)
}

// another makes a puzzle that is not among some others.
func another(ctx context.Context, k *kind.Kind, recipe game.Recipe, others []Puzzle, rng *rand.Rand) (Puzzle, error) {
	for range maxRepeats {
		item, err := k.Puzzle.Generate(ctx, recipe, rng)
		if err != nil {
			return Puzzle{}, err
		}
		p, err := Solve(ctx, item)
		if err != nil || !slices.ContainsFunc(others, p.SameAs) {
			return p, err
		}
	}

	name := k.Name
	if recipe.HasSize() {
		name = words.Size(recipe.Rows, recipe.Cols)
	}
	return Puzzle{}, fmt.Errorf("the %s %s puzzles have run out: any more would be repeats",
		recipe.Difficulty, name)
}
