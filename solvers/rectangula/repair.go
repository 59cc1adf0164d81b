package rectangula

// A repair makes an ambiguous board unique. It picks one solution, called the target, and changes clues until no
// other solution is left. A clue may move within its rectangle of the target, and a "?" may be given that
// rectangle's area, so the target always stays a solution. Each change is chosen to rule out a rival, which is
// another solution that the solver has found.
//
// Single changes are tried first. Longer repairs are built greedily, one rival at a time, and then any change that
// later ones have made unnecessary is dropped.
//
// The two solutions that the solver finds may both be poor targets. So a board with "?" clues is also filled
// as a pattern, which finds targets that need only numbers and no moves. Numbers never break a symmetry.

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/compose"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A Repair is a change to an ambiguous board that makes it unique.
type Repair struct {
	Board   Board
	Grade   puzzle.Difficulty // Ungraded if the deductions cannot finish Board within a bounded effort
	Changed []grid.Cell       // the cells that differ, in reading order
	Text    string            // such as "Move the 6 at row 2, column 3 one cell left"
}

const (
	maxRepairs = 4
	// maxSingleChanges is how many changes are tried alone, for each target.
	maxSingleChanges = 40
	// greedyAttempts is how many longer repairs are begun, for each target.
	greedyAttempts = 3
	// repairEffort bounds the solver's work for each target, in the units of engine.Solver.SolveWithin.
	repairEffort = 40_000_000
	// numberingEffort bounds each search for numbers, in the units of compose.Pattern.Effort.
	numberingEffort = 8_000_000
)

// Repairs returns up to four small changes, each of which makes an ambiguous board unique. A change moves clues,
// or gives "?" clues their numbers. Changes that preserve the symmetry keep come first, and then the smallest.
//
// There are none if b is not ambiguous. The search gives up after a while, so there may also be none for a board
// that is far from unique. Repairs fails if b is too open or ctx ends.
func Repairs(ctx context.Context, b Board, keep Symmetry) ([]Repair, error) {
	result, err := Solve(ctx, b)
	if err != nil || result.Verdict != puzzle.Multiple {
		return nil, cmp.Or(err, ctx.Err())
	}

	var found []revision
	for _, symmetry := range slices.Compact([]Symmetry{keep, NoSymmetry}) {
		if len(found) >= maxRepairs {
			break
		}
		one := newRepairer(b, symmetry, result.Solution).find(ctx, result.Other)
		other := newRepairer(b, symmetry, result.Other).find(ctx, result.Solution)
		more := slices.Concat(one, other)
		if symmetry == keep && len(more) < maxRepairs {
			more = append(more, numberings(ctx, b)...)
		}
		found = appendDifferent(found, more)
	}

	var repairs []Repair
	for _, revised := range found[:min(len(found), maxRepairs)] {
		repair := revised.repair(b)
		repair.Grade = engine.GradeWithin(ctx, repair.Board.grid, repairEffort)
		repairs = append(repairs, repair)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return repairs, nil
}

// numberings returns revisions that make a board unique by numbering some of its "?" clues.
func numberings(ctx context.Context, b Board) []revision {
	pattern, err := newPattern(ctx, b, Areas{})
	if err != nil {
		return nil // there is no "?", or ctx has ended
	}
	pattern.Effort = numberingEffort

	var found []revision
	for seed := range uint64(maxRepairs) {
		g, grade := compose.Fill(ctx, pattern, puzzle.Ungraded, rand.New(rand.NewPCG(seed, 0)))
		if grade == puzzle.Ungraded {
			break
		}
		filled := Board{grid: g}
		var steps []revision
		for _, clue := range b.Clues() {
			if clue.Area == AnyArea {
				steps = append(steps, revision{{clue: clue, to: clue.Cell, area: filled.At(clue.Cell)}})
			}
		}
		if result, _ := Solve(ctx, filled); result.Verdict == puzzle.Unique {
			r := newRepairer(b, NoSymmetry, result.Solution)
			r.effort /= maxRepairs // all the fillings together get the effort of one target
			found = append(found, r.withoutNeedless(ctx, steps))
		}
	}
	return found
}

// appendDifferent appends more revisions, smallest first. It leaves out a revision that changes every clue that an
// earlier one changes, since that is only a larger change in the same place.
func appendDifferent(found, more []revision) []revision {
	slices.SortStableFunc(more, compareSizes)
	for _, revised := range more {
		if !slices.ContainsFunc(found, revised.includes) {
			found = append(found, revised)
		}
	}
	return found
}

// A repairer looks for the repairs that keep one solution.
type repairer struct {
	board    Board
	clues    []Clue
	target   []Rect // by clue
	owners   ownerMap
	symmetry Symmetry
	solver   engine.Solver
	effort   int // how much is left
}

func newRepairer(b Board, symmetry Symmetry, target []Rect) *repairer {
	return &repairer{
		board:    b,
		clues:    b.Clues(),
		target:   target,
		owners:   b.ownersOf(target),
		symmetry: symmetry,
		effort:   repairEffort,
	}
}

// find returns revisions that make the board unique. The rival is one of its other solutions.
func (r *repairer) find(ctx context.Context, rival []Rect) []revision {
	changes := r.changesAgainst(rival, nil)
	var found []revision
	for _, change := range changes[:min(len(changes), maxSingleChanges)] {
		if len(found) == maxRepairs || r.effort < repairEffort*3/4 {
			break
		}
		if !slices.ContainsFunc(found, change.includes) && r.isUnique(ctx, change) {
			found = append(found, change)
		}
	}

	for _, first := range changes[:min(len(changes), greedyAttempts)] {
		if len(found) >= maxRepairs/2 {
			break
		}
		if revised := r.extend(ctx, first); revised != nil {
			found = append(found, revised)
		}
	}
	return found
}

// extend adds changes to a first one until the board is unique. It returns nil if it cannot.
func (r *repairer) extend(ctx context.Context, first revision) revision {
	steps := []revision{first}
	for {
		revised := slices.Concat(steps...)
		verdict, rival := r.solve(ctx, revised)
		if verdict == puzzle.Unique {
			return r.withoutNeedless(ctx, steps)
		}
		if verdict != puzzle.Multiple {
			return nil
		}

		changes := r.changesAgainst(rival, revised)
		if len(changes) == 0 {
			return nil
		}
		steps = append(steps, changes[0])
	}
}

// withoutNeedless joins the steps of a repair into one revision, leaving out any step that the board is unique
// without.
func (r *repairer) withoutNeedless(ctx context.Context, steps []revision) revision {
	for i := len(steps) - 1; i >= 0; i-- {
		rest := slices.Delete(slices.Clone(steps), i, i+1)
		if r.isUnique(ctx, slices.Concat(rest...)) {
			steps = rest
		}
	}
	return slices.Concat(steps...)
}

func (r *repairer) isUnique(ctx context.Context, revised revision) bool {
	verdict, _ := r.solve(ctx, revised)
	return verdict == puzzle.Unique
}

// solve returns the verdict on the revised board. If that is Multiple, it also returns a rival, with its
// rectangles in the order of r.clues. The verdict is Unknown once the effort is spent.
func (r *repairer) solve(ctx context.Context, revised revision) (puzzle.Verdict, []Rect) {
	if r.effort <= 0 {
		return puzzle.Unknown, nil
	}
	b := revised.apply(r.board)
	result, spent := r.solver.SolveWithin(ctx, b.grid, r.effort)
	r.effort -= spent
	if result.Verdict != puzzle.Multiple {
		return result.Verdict, nil
	}

	// Moves change the reading order of the clues, but each is still in its rectangle of the target.
	one := make([]Rect, len(r.target))
	other := make([]Rect, len(r.target))
	for i, clue := range b.Clues() {
		id := r.owners.at(clue.Cell)
		one[id] = result.Solution[i]
		other[id] = result.Other[i]
	}
	if slices.Equal(one, r.target) {
		return puzzle.Multiple, other
	}
	return puzzle.Multiple, one
}

// changesAgainst returns the changes that rule out a rival, smallest first. After an earlier
// revision, no clue moves or gets a number for a second time.
func (r *repairer) changesAgainst(rival []Rect, earlier revision) []revision {
	var changes []revision
	for id, rect := range r.target {
		if rival[id] == rect {
			continue
		}
		clue := r.clues[id]
		if clue.Area == AnyArea && rival[id].Area() != rect.Area() {
			changes = append(changes, revision{{clue: clue, to: clue.Cell, area: rect.Area()}})
		}
		if !earlier.moves(clue) {
			changes = append(changes, r.movesOutOf(rival[id], id, earlier)...)
		}
	}
	slices.SortStableFunc(changes, compareSizes)
	return changes
}

// movesOutOf returns the shortest few moves that take a clue out of a rival's rectangle.
func (r *repairer) movesOutOf(rival Rect, id int, earlier revision) []revision {
	const maxMoves = 4
	var moves []revision
	for cell := range r.target[id].Cells() {
		if rival.Contains(cell) {
			continue
		}
		r.effort--
		if move := r.move(r.clues[id], cell, earlier); move != nil {
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, compareSizes)
	return moves[:min(len(moves), maxMoves)]
}

// move returns the revision that moves a clue to a cell, and moves the clue's mirror images under the symmetry to
// match. It returns nil if one of those clues would leave its rectangle, or has moved already.
func (r *repairer) move(clue Clue, to grid.Cell, earlier revision) revision {
	rows, cols := r.board.Rows(), r.board.Cols()
	sources := r.symmetry.Partners(clue.Cell, rows, cols)
	destinations := r.symmetry.Partners(to, rows, cols)
	if len(sources) != len(destinations) {
		return nil
	}

	move := revision{{clue: clue, to: to}}
	for _, cell := range destinations {
		id := r.owners.at(cell)
		if id < 0 {
			return nil
		}
		partner := r.clues[id]
		if !slices.Contains(sources, partner.Cell) || move.moves(partner) || earlier.moves(partner) {
			return nil
		}
		move = append(move, edit{clue: partner, to: cell})
	}
	return move
}
