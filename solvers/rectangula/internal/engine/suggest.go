package engine

// A suggestion is a hint: an argument from what a player has written to the next thing that can be written down.
//
// Between suggestions, the live placements are exactly those that the player's marks allow. A deduction is
// forgotten unless it was written down, so a player can check every suggestion from the board alone.
//
// The first of these that applies is taken:
//
//   1. A clue has one placement.
//   2. A direct argument: a clue must cover a single, or has common cells to join (conclusion.go).
//   3. An indirect argument: some placements are refuted (chain.go), and a mark follows (argument.go).
//   4. A search supplies a rectangle.
//
// Within each, the shortest argument wins, with a penalty for marks that lead nowhere. Among equals, the one
// nearest to the last move wins.

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// ErrDeadPosition is returned for a position that no solution agrees with.
var ErrDeadPosition = errors.New("no solution includes this position")

// A Suggestion is some steps of reasoning, and what the last of them lets a player write.
type Suggestion struct {
	Steps []SuggestedStep
	Write board.Position
	// Closed is how many of the last Write.Rects are there only because the new marks finish their outlines.
	Closed int
}

// A SuggestedStep is one step of a [Suggestion]. Its kind says which fields are set.
type SuggestedStep struct {
	Kind    StepKind
	Clue    *board.Clue
	Cells   []grid.Cell
	Options []board.Rect // the placements that are left, if they are few enough to show

	Supposed []board.Rect // the placements that are refuted
	Forced   []board.Rect // what they would force, in order
	// Breaks is where Supposed fails: the cell of a clue that is left no room, or a blank cell that no clue reaches.
	Breaks grid.Cell
}

// A StepKind is the form of a [SuggestedStep].
type StepKind int

// The kinds of step. All but Refuted end a suggestion.
const (
	// Settled: Clue has one placement.
	Settled StepKind = iota + 1
	// Owned: only Clue reaches Cells. Options is its placements that cover them.
	Owned
	// Shared: all the placements of Clue cover Cells.
	Shared
	// Linked: Options is all the placements, of any clue, that cover Cells[0]. They have other cells in common too.
	Linked
	// Parted: no placement crosses the new walls, which run between Cells.
	Parted
	// Refuted: each of Supposed, which are placements of Clue, would lead by way of Forced to a conflict.
	Refuted
	// Searched: a solution, perhaps one of several, gives Clue the one rectangle of Options.
	Searched
)

// A Suggester gives one suggestion after another. It assumes that the player writes each of them down.
type Suggester struct {
	// SimplestFirst makes the suggestions show why a puzzle has its grade. They use a chain only where dead
	// ends are not enough, even if the chain is shorter. They have no Linked step, which can hide a dead end.
	SimplestFirst bool
	// EffortLeft is how many more placements all the suggestions to come may visit. It starts unlimited.
	// Once it is spent, the first direct argument is taken, and a search replaces dead ends and chains.
	EffortLeft int

	*state
	written written
	// target is a solution that agrees with what is written. Every suggestion agrees with it too.
	target []board.Rect
	near   box // where the last move was made

	// These are by clue.
	placed      []bool // whether its rectangle has been written
	singlesOf   []box  // the smallest box around its own cell and its singles
	uncontested []box  // its common cells when no other clue was last found to reach them
	// probedAt is how many placements the clue had when probing last found no argument. It is not probed again
	// until it has fewer. Without this, a board with many solutions would be probed in vain before every hint.
	probedAt []int32

	searchOnly   bool // the placements are too many to list, so every suggestion comes from a search
	effortBefore int  // the effort that had been spent when this suggestion was begun
	budget       int  // how many more placements this suggestion may visit in probing
}

// NewSuggester starts from a position.
// The error is [ErrDeadPosition] if no solution agrees with p, or else [ErrTooOpen] or that of ctx.
func NewSuggester(ctx context.Context, g board.Grid, p board.Position) (*Suggester, error) {
	solver := new(Solver)
	found, _, err := solver.answer(ctx, question{board: g, position: p, effort: unlimited, anyOne: true})
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if found.Verdict == puzzle.None {
		return nil, ErrDeadPosition
	}
	return newSuggester(ctx, &solver.state, g, p, found.Solution)
}

// NewSuggesterTowards starts from the empty board, for a caller that already has a solution.
// The error is [ErrTooOpen] or that of ctx.
func NewSuggesterTowards(ctx context.Context, g board.Grid, solution []board.Rect) (*Suggester, error) {
	return newSuggester(ctx, new(state), g, board.Position{}, solution)
}

// newSuggester reuses the memory of a state.
func newSuggester(
	ctx context.Context, memory *state, g board.Grid, p board.Position, target []board.Rect,
) (*Suggester, error) {
	s := &Suggester{EffortLeft: unlimited, state: memory, written: newWritten(g, p), target: target, near: cellBox(0, 0)}
	err := s.reset(ctx, g, setup{anyArea: allAreas(g)})
	if errors.Is(err, ErrTooOpen) {
		s.searchOnly = true
		err = s.reset(ctx, g, setup{anyArea: leftoverAreas(g), prune: true})
	}
	if err != nil {
		return nil, err
	}

	s.start(p)
	return s, ctx.Err()
}

// LookNear makes the next suggestion prefer the part of the board around a cell, which may be off the board.
func (s *Suggester) LookNear(cell grid.Cell) {
	s.near = cellBox(max(0, min(cell.Row, s.board.Rows-1)), max(0, min(cell.Col, s.board.Cols-1)))
}

// start removes the placements that p rules out.
func (s *Suggester) start(p board.Position) {
	s.placed = make([]bool, len(s.clues))
	s.probedAt = make([]int32, len(s.clues))
	for i := range s.clues {
		s.singlesOf = append(s.singlesOf, s.cellOf(clueID(i)))
	}
	s.uncontested = slices.Clone(s.singlesOf)

	s.impose(p)
	for _, r := range p.Rects {
		s.placed[s.clueIn(r)] = true
		s.keepTogether(boxOf(r))
	}
	s.catchUp()
	if s.mustCover {
		s.countCoverage()
	}
	s.recordSingles()
}

// recordSingles brings the state up to date after marks have been written, and adds any new singles to singlesOf.
func (s *Suggester) recordSingles() {
	s.catchUp()
	for _, cell := range s.singles {
		owner := s.ownerOfSingle(cell)
		s.singlesOf[owner] = s.singlesOf[owner].union(cell)
	}
	s.singles = s.singles[:0]
}

// Next returns a suggestion near the last one. The suggestion has no steps if every rectangle has been written.
// The only error is that of the context, after which the Suggester must not be used.
func (s *Suggester) Next() (Suggestion, error) {
	if !slices.Contains(s.placed, false) {
		return Suggestion{}, nil
	}
	s.effortBefore = s.effort()
	a := s.findArgument()
	s.EffortLeft -= s.effort() - s.effortBefore
	if err := s.ctx.Err(); err != nil {
		return Suggestion{}, err
	}

	start := len(s.trail)
	steps := s.describeRefutations(a.refuted)
	m := s.marksOf(a)
	steps = append(steps, s.describeConclusion(a.conclusion, m))
	s.undo(start)

	suggestion := s.write(m)
	suggestion.Steps = steps
	s.near = a.focus
	return suggestion, nil
}

func (s *Suggester) findArgument() argument {
	if !s.searchOnly {
		if id := s.nearestClue((*clue).settled); id != noClue {
			return argument{conclusion: s.aboutClue(Settled, id)}
		}
		if direct := s.directArguments(); len(direct) > 0 {
			return s.best(direct)
		}
		if indirect := s.indirectArguments(); len(indirect) > 0 {
			return s.best(indirect)
		}
	}
	return argument{conclusion: s.aboutClue(Searched, s.nearestClue(func(*clue) bool { return true }))}
}

// nearestClue returns the wanted clue that is nearest to the last move and has no rectangle yet, or noClue.
func (s *Suggester) nearestClue(wanted func(*clue) bool) clueID {
	nearest := noClue
	least := 0
	for i, placed := range s.placed {
		if placed || !wanted(&s.clues[i]) {
			continue
		}
		if distance := s.cellOf(clueID(i)).distance(s.near); nearest == noClue || distance < least {
			nearest = clueID(i)
			least = distance
		}
	}
	return nearest
}

func (s *state) cellOf(id clueID) box { return cellBox(s.clues[id].Row, s.clues[id].Col) }
