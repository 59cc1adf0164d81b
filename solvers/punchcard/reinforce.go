package punchcard

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/grid"
)

// Reinforce returns c made sturdy by filling as few holes as it can.
//
// Each cluster of touching holes is solved separately. The result is the best possible unless a cluster is both
// wide and dense. Such a cluster is only improved one stripe at a time, so the result may not be Proved.
func Reinforce(ctx context.Context, c Card) (Best, error) {
	var kept, unsolved []grid.Cell
	for _, cluster := range c.clusters() {
		if best, ok := largestSturdySubset(ctx, cluster); ok {
			kept = append(kept, best...)
		} else {
			unsolved = append(unsolved, cluster...)
		}
	}

	if len(unsolved) > 0 {
		good, err := c.withHoles(unsolved).goodSturdySubset(ctx)
		if err != nil {
			return Best{}, err
		}
		kept = append(kept, good.Holes()...)
	}

	card, err := New(c.rows, c.cols, kept...)
	proved := len(unsolved) == 0 || len(kept) == maxHoles(c.rows, c.cols)
	return Best{Card: card, Proved: proved}, cmp.Or(ctx.Err(), err)
}

// withHoles returns a card of the same size as c, with only the given holes.
func (c Card) withHoles(holes []grid.Cell) Card { return newCard(c.rows, c.cols, holes) }

// clusters returns the groups of holes that touch at sides or corners.
func (c Card) clusters() [][]grid.Cell {
	var clusters [][]grid.Cell
	seen := make([]bool, c.rows*c.cols)
	for _, hole := range c.Holes() {
		if !seen[c.index(hole)] {
			clusters = append(clusters, c.floodFill(hole, seen))
		}
	}
	return clusters
}

var touchingSteps = slices.Concat(sideSteps, cornerSteps)

// floodFill returns the cluster that a hole is in, and marks its cells as seen.
func (c Card) floodFill(start grid.Cell, seen []bool) []grid.Cell {
	seen[c.index(start)] = true
	cluster := []grid.Cell{start}
	for done := 0; done != len(cluster); done++ { // the cluster grows as it goes
		for _, step := range touchingSteps {
			next := cluster[done].Add(step)
			if c.Punched(next) && !seen[c.index(next)] {
				seen[c.index(next)] = true
				cluster = append(cluster, next)
			}
		}
	}
	return cluster
}

// goodSturdySubset returns a sturdy card with many of the holes of c, by large neighbourhood search.
// It starts from the holes that c shares with the densest card of its size, and then finds the best
// choice within one narrow stripe at a time.
func (c Card) goodSturdySubset(ctx context.Context) (Card, error) {
	densest, err := Densest(ctx, c.rows, c.cols)
	if err != nil {
		return Card{}, err
	}
	kept, err := c.Stack(densest.Card)
	if err != nil {
		return Card{}, err
	}

	// Each offset moves the seams between the stripes.
	for _, offset := range [...]int{0, 3, 6} {
		for _, vertical := range [...]bool{false, true} {
			if kept.Count() == maxHoles(c.rows, c.cols) {
				return kept, nil
			}
			for start := -offset; start < max(c.rows, c.cols) && ctx.Err() == nil; start += stripeWidth {
				kept = c.improveStripe(ctx, kept, stripe{start: start, vertical: vertical})
			}
		}
	}
	return kept, nil
}

const stripeWidth = 7

// A stripe is stripeWidth whole rows of a card, or whole columns if it is vertical.
type stripe struct {
	start    int
	vertical bool
}

func (s stripe) contains(cell grid.Cell) bool {
	at := cell.Row
	if s.vertical {
		at = cell.Col
	}
	return at >= s.start && at < s.start+stripeWidth
}

// improveStripe returns the best sturdy subset of the holes of c that differs from kept only within a stripe.
func (c Card) improveStripe(ctx context.Context, kept Card, s stripe) Card {
	// A pair that is partly outside the stripe is fixed whole, so the result is never worse than kept.
	isOutside := func(cell grid.Cell) bool { return !s.contains(cell) }
	var fixedHoles []grid.Cell
	for _, hole := range kept.Holes() {
		if isOutside(hole) || slices.ContainsFunc(kept.holesAround(hole, sideSteps), isOutside) {
			fixedHoles = append(fixedHoles, hole)
		}
	}
	fixed := c.withHoles(fixedHoles)

	var free []grid.Cell
	for _, hole := range c.Holes() {
		if s.contains(hole) && !fixed.Punched(hole) && fixed.countAround(hole, touchingSteps) == 0 {
			free = append(free, hole)
		}
	}

	chosen, ok := largestSturdySubset(ctx, free)
	if !ok {
		return kept
	}
	return c.withHoles(append(fixedHoles, chosen...))
}
