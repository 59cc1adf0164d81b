package engine

// This file finds the rectangles that every solution has, which SAT solvers call the backbone. It takes one
// solution, and tries for each of its rectangles to find another solution that lacks it.
//
// Most such solutions differ from the first only near that rectangle. So the search begins in a small window
// around the rectangle, and keeps everything outside the window as it is. Only if that fails does it search the
// whole board, which can prove that the rectangle is in every solution.

import (
	"context"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// Common returns the rectangles that every solution of g has, or nil if it has no solution.
// The error is [ErrTooOpen] or that of ctx.
func Common(ctx context.Context, g board.Grid) ([]board.Rect, error) {
	found, err := Solve(ctx, g, board.Position{})
	if err != nil {
		return nil, err
	}
	if found.Verdict != puzzle.Multiple {
		return found.Solution, ctx.Err()
	}

	b := backbone{board: g, whole: wholeProblem(g, found.Solution), refuted: map[board.Rect]bool{}}
	b.refute(found.Solution, found.Other)
	model, err := newCellModel(ctx, b.whole)
	if err != nil {
		return nil, err
	}
	model.Solve(ctx, sat.True, unlimited) // afterwards, Proved knows the rectangles that take no search

	common := []board.Rect{}
	for i, r := range found.Solution {
		if b.isCommon(ctx, model, i) {
			common = append(common, r)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return common, nil
}

// A backbone tracks which rectangles of the first solution are known not to be in every solution.
type backbone struct {
	board   board.Grid
	whole   problem             // its guess is the first solution
	refuted map[board.Rect]bool // the rectangles of that solution that another lacks
}

// refute records the rectangles of the first solution that another solution lacks.
func (b *backbone) refute(first, other []board.Rect) {
	for i, r := range first {
		if other[i] != r {
			b.refuted[r] = true
		}
	}
}

// isCommon reports whether a clue has the same rectangle in every solution of the model.
func (b *backbone) isCommon(ctx context.Context, model *cellModel, id int) bool {
	r := b.whole.guess[id]
	if b.refuted[r] {
		return false
	}
	sides := model.clues[id].sides(r)
	if !slices.ContainsFunc(sides[:], func(side sat.Literal) bool { return !model.Proved(side) }) {
		return true
	}
	if b.refuteNearby(ctx, r, 1) || b.refuteNearby(ctx, r, 6) {
		return false
	}

	if model.solveWithout(ctx, id, r, unlimited) == sat.Satisfiable {
		b.refute(b.whole.guess, model.solution())
		return false
	}
	for _, side := range sides {
		model.Add(side)
	}
	return true
}

// refuteNearby looks briefly for a solution without r, changing only the rectangles within margin cells of r. It
// reports whether it found one.
func (b *backbone) refuteNearby(ctx context.Context, r board.Rect, margin int) bool {
	const maxEffort = 500_000
	part, corner := b.part(b.board.Around(r, margin))
	model, err := newCellModel(ctx, part)
	if err != nil {
		return false
	}

	local := shifted(r, -corner.Row, -corner.Col)
	if model.solveWithout(ctx, slices.Index(part.guess, local), local, maxEffort) != sat.Satisfiable {
		return false
	}
	for i, changed := range model.solution() {
		if changed != part.guess[i] {
			b.refuted[shifted(part.guess[i], corner.Row, corner.Col)] = true
		}
	}
	return true
}

// part returns the problem of redrawing the rectangles that overlap a window. The problem has a smaller board, so
// part also returns where that board's top left cell lies on the whole one.
func (b *backbone) part(window board.Rect) (problem, grid.Cell) {
	frame := window
	for _, r := range b.whole.guess {
		if r.Overlaps(window) {
			frame = frame.Union(r)
		}
	}

	part := problem{
		board:     board.Grid{Rows: frame.Height, Cols: frame.Width, Cells: make([]int32, frame.Area())},
		mustCover: b.whole.mustCover,
		anyArea:   b.whole.anyArea,
	}
	for _, r := range b.whole.guess {
		switch {
		case r.Overlaps(window):
			part.guess = append(part.guess, shifted(r, -frame.Row, -frame.Col))
			for c := range b.board.CluesIn(r) {
				part.board.Row(c.Row - frame.Row)[c.Col-frame.Col] = int32(c.Area)
			}
		case r.Overlaps(frame):
			part.taken = append(part.taken, shifted(r.Intersect(frame), -frame.Row, -frame.Col))
		}
	}
	return part, grid.Cell{Row: frame.Row, Col: frame.Col}
}

func shifted(r board.Rect, rows, cols int) board.Rect {
	r.Row += rows
	r.Col += cols
	return r
}

// solveWithout looks for a solution in which a clue does not have the rectangle r. The restriction applies to this
// search only.
func (m *cellModel) solveWithout(ctx context.Context, id int, r board.Rect, maxEffort int) sat.Outcome {
	differs := m.clues[id].appendDiffers(nil, r)
	assumption := m.NewVariable(false)
	m.Add(append(differs, assumption.Not())...)
	m.Prefer(differs)
	return m.Solve(ctx, assumption, maxEffort)
}
