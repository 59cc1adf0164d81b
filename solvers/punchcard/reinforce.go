package punchcard

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/grid"
)

// Reinforce returns c made sturdy by filling as few holes as it can.
//
// Each cluster of touching holes is solved apart, and exactly unless it is both
// wide and dense. Such a one is improved strip by strip, which proves nothing.
func Reinforce(ctx context.Context, c Card) (Best, error) {
	var kept, hard []grid.Cell
	for _, cluster := range c.clusters() {
		if best, ok := sweep(ctx, cluster); ok {
			kept = append(kept, best...)
		} else {
			hard = append(hard, cluster...)
		}
	}
	if len(hard) > 0 {
		dense, err := Densest(ctx, c.rows, c.cols)
		if err != nil {
			return Best{}, err
		}
		holes, _ := New(c.rows, c.cols, hard...)
		start, _ := holes.Stack(dense.Card)
		kept = append(kept, holes.improve(ctx, start).Holes()...)
	}
	card, err := New(c.rows, c.cols, kept...)
	return Best{card, len(hard) == 0 || len(kept) == mostHoles(c.rows, c.cols)}, cmp.Or(ctx.Err(), err)
}

// clusters returns the groups of holes that touch at sides or corners.
func (c Card) clusters() (clusters [][]grid.Cell) {
	seen := make([]bool, c.rows*c.cols)
	for _, first := range c.Holes() {
		var cluster []grid.Cell
		reach := func(cell grid.Cell) {
			if c.Punched(cell) && !seen[cell.Row*c.cols+cell.Col] {
				seen[cell.Row*c.cols+cell.Col], cluster = true, append(cluster, cell)
			}
		}
		reach(first)
		for done := 0; done != len(cluster); done++ { // the cluster grows as it goes
			for i := range sideSteps {
				reach(cluster[done].Add(sideSteps[i]))
				reach(cluster[done].Add(cornerSteps[i]))
			}
		}
		if len(cluster) > 0 {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}

// improve chooses afresh among c's holes in one strip at a time, keeping the rest of a sturdy subset as it is.
func (c Card) improve(ctx context.Context, kept Card) Card {
	const width, passes = 7, 6
	for pass := 0; pass < passes && kept.Count() < mostHoles(c.rows, c.cols); pass++ {
		for from := -(pass / 2 * 3); from < max(c.rows, c.cols) && ctx.Err() == nil; from += width {
			kept = c.rechoose(ctx, kept, func(cell grid.Cell) bool {
				at := [...]int{cell.Row, cell.Col}[pass%2]
				return at >= from && at < from+width
			})
		}
	}
	return kept
}

func (c Card) rechoose(ctx context.Context, kept Card, inStrip func(grid.Cell) bool) Card {
	// A pair that is partly outside stays whole, so the old choice is always among those on offer.
	outside := slices.DeleteFunc(kept.Holes(), func(hole grid.Cell) bool {
		return inStrip(hole) && !slices.ContainsFunc(kept.holesAround(hole, sideSteps), func(mate grid.Cell) bool { return !inStrip(mate) })
	})
	fixed, _ := New(c.rows, c.cols, outside...)
	free := slices.DeleteFunc(c.Holes(), func(hole grid.Cell) bool {
		return !inStrip(hole) || fixed.Punched(hole) || len(fixed.holesAround(hole, sideSteps))+len(fixed.holesAround(hole, cornerSteps)) > 0
	})
	if chosen, ok := sweep(ctx, free); ok {
		kept, _ = New(c.rows, c.cols, append(outside, chosen...)...)
	}
	return kept
}
