package engine

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A state is what is still possible on a board: for each clue, the placements that are live.
type state struct {
	board     board.Grid
	mustCover bool
	// coverImplied is true if the board has no "?". Then the areas add up, so rectangles that do not overlap are
	// sure to cover the board, and a solution needs no check for bare cells.
	coverImplied bool
	// onlyCover, unless it is nil, says that only the cells of these joins must be covered. It is for a board on
	// which other cells may stay bare.
	onlyCover  []board.Edge
	hasRelaxed bool // whether some clues may be relaxed

	clues      []clue      // by clueID
	open       int         // how many of them are open
	placements []placement // by placementID
	domains    []candidate // the placements again, with each clue's live ones first: see state.live
	nearby     boxIndex    // of the clues' extents

	// These two are empty until a deduction needs them: see coverage.go.
	coverage []coverage // by cell
	reach    []span     // for each clue, a span for each row of its extent

	trail    []removal
	queue    propagationQueue
	stale    []clueID // clues whose reach is out of date
	singles  []box    // cells that have become singles
	conflict conflict

	// Scratch space, kept to save allocations.
	backtracker backtracker
	extents     []box
	obstacles   obstacleMap
	clueCells   []int32
	neighbours  []clueID

	ctx   context.Context //nolint:containedctx // a state is reset for each call.
	work  int             // placements visited since ctx was last checked
	spent int             // placements visited before that
	limit int             // the most effort that may be spent, or 0 for no limit
}

// A clueID is the place of a clue in reading order.
type clueID int32

// A placementID is the place of a placement in state.placements. Those of one clue are consecutive.
type placementID int32

const (
	noClue      clueID      = -1
	noPlacement placementID = -1
)

type clue struct {
	grid.Cell
	first, end placementID // it has the placements first ≤ id < end
	live       int32       // how many of them are live; at least 1, even after a conflict
	reachStart int32       // where its spans start in state.reach

	extent  box // around all of its placements
	bounds  box // around its live placements
	common  box // the cells in every live placement
	claimed box // the part of common that it has claimed

	queued bool // it is in the propagation queue, so bounds and common may be out of date
	stale  bool // it is in state.stale
	// A relaxed clue is left out of the problem, to test whether the other clues are to blame for there being no
	// solution. It loses no placements and claims no cells, and any cell that it reaches counts as covered.
	relaxed bool
}

func (c *clue) settled() bool { return c.live == 1 }

// needsChoice reports whether a search has to choose a placement for the clue.
func (c *clue) needsChoice() bool { return !c.settled() && !c.relaxed }

type placement struct {
	box
	owner clueID
}

// A candidate is a placement in a clue's domain. It repeats the box, so that a scan of a domain
// reads consecutive memory.
type candidate struct {
	box
	id placementID
}

// A conflict is a clue that would lose its last placement, or a cell that no clue reaches.
type conflict struct {
	found bool
	clue  clueID // the clue that would be left with nothing, or the last one to reach the cell
	cell  box    // nowhere if it is the clue that failed
}

// live returns the live placements of a clue. Removals reorder them.
func (s *state) live(c *clue) []candidate { return s.domains[c.first:][:c.live] }

// firstLive returns a live placement of a clue. For a settled clue that is its rectangle.
func (s *state) firstLive(id clueID) candidate { return s.domains[s.clues[id].first] }

// ownerOf returns the clue that a placement belongs to.
func (s *state) ownerOf(id placementID) clueID { return s.placements[id].owner }

// boardClue returns a clue as it stands on the board.
func (s *state) boardClue(id clueID) board.Clue {
	cell := s.clues[id].Cell
	return board.Clue{Cell: cell, Area: s.board.At(cell)}
}

func (s *state) boardClues(ids []clueID) []board.Clue {
	clues := make([]board.Clue, len(ids))
	for i, id := range ids {
		clues[i] = s.boardClue(id)
	}
	return clues
}

// clueIn returns the first clue inside r, or noClue.
func (s *state) clueIn(r board.Rect) clueID {
	for first := range s.board.CluesIn(r) {
		index, _ := slices.BinarySearchFunc(s.clues, first.Cell, func(c clue, cell grid.Cell) int {
			return cmp.Or(c.Row-cell.Row, c.Col-cell.Col)
		})
		return clueID(index)
	}
	return noClue
}

// solution returns the rectangle of each clue. They must all be settled.
func (s *state) solution() []board.Rect {
	rects := make([]board.Rect, len(s.clues))
	for i := range rects {
		rects[i] = s.firstLive(clueID(i)).rect()
	}
	return rects
}

// fail records a conflict, unless there is one already.
func (s *state) fail(c conflict) {
	if !s.conflict.found {
		s.conflict = c
		s.conflict.found = true
	}
}

// stopped reports whether the context has ended or the limit on effort has been passed. To save time, it checks
// only after every few thousand placements visited. Once it has returned true it always does, so a loop may leave
// its work half done, provided that its caller asks again.
func (s *state) stopped() bool {
	const pollEvery = 1 << 14
	if s.work < pollEvery {
		return false
	}
	if s.ctx.Err() != nil || s.limit > 0 && s.spent > s.limit {
		return true
	}
	s.spent += s.work
	s.work = 0
	return false
}

// effort returns how many placements have been visited.
func (s *state) effort() int { return s.spent + s.work }

// pop removes and returns the last item of a stack.
func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// emptied returns an empty slice with room for n values, reusing the memory of old if they fit. It does not write
// to new memory as slices.Grow does, which for millions of values would delay a stop.
func emptied[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, 0, n)
	}
	return old[:0]
}

// zeroed returns n zero values, in the memory of old if they fit.
func zeroed[T any](old []T, n int) []T { return append(old[:0], make([]T, n)...) }
