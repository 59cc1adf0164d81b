package engine

// A suggestion is an argument from a player's marks to the next thing that can be written down.
//
// Between suggestions the live placements are just those that the marks allow: nothing that was
// deduced is remembered unless it was written. So every suggestion can be checked from the board alone.
//
// The first of these that applies is taken:
//
//  1. A clue has one placement.
//  2. One step gives a clue a single, or joins up its common cells: see conclusion.go.
//  3. Some placements are refuted, each by a chain (chain.go), and then one step follows (argument.go).
//  4. A search supplies a rectangle.
//
// Within each, the shortest argument wins, with a penalty for marks that lead nowhere, and then the nearest.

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
	// Closed is how many of Write.Rects, at its end, follow only because walls now surround them.
	Closed int
}

// A SuggestedStep is one step of a [Suggestion]. Its kind says which fields are set.
type SuggestedStep struct {
	Kind    StepKind
	Clue    *board.Clue
	Cells   []grid.Cell
	Options []board.Rect // the placements that are left, if they are few enough to show

	Supposed, Forced []board.Rect
	// Breaks is the clue that Supposed leaves no room or, if it is blank, the cell that no clue could reach.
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

// A Suggester gives one suggestion after another, and takes each as written.
type Suggester struct {
	// SimplestFirst makes the suggestions show why a puzzle has its grade. They use a chain only where dead
	// ends are not enough, even if the chain is shorter. They have no Linked step, which can hide a dead end.
	SimplestFirst bool
	// ProbeEffort is how many more placements may be visited in looking for dead ends and chains, over all
	// the suggestions to come. Once it is spent, a search takes their place. It starts unlimited.
	ProbeEffort int

	*state
	written written
	// target is a solution that agrees with the marks. Every suggestion keeps to it.
	target []board.Rect
	near   box // the last move

	// These are by clue.
	placed  []bool // whether its rectangle has been written
	sole    []box  // around its own cell and its singles
	private []box  // common cells that no other clue reaches
	// probedAt is how many placements it had when a search last had to stand in for reasoning.
	// It is not probed again until it has fewer, or a board with many solutions would be probed anew for each clue.
	probedAt []int32

	searchOnly bool // the placements that a player sees are too many to list
	probeStart int  // the effort that had been spent when this suggestion began to probe
	budget     int  // how many more placements this suggestion may visit
}

// NewSuggester starts from a position, and from a cell that the first suggestion should be near.
// The error is [ErrDeadPosition] if no solution agrees with p, or else [ErrTooOpen] or that of ctx.
func NewSuggester(ctx context.Context, g board.Grid, p board.Position, near grid.Cell) (*Suggester, error) {
	solver := new(Solver)
	found, _, err := solver.answer(ctx, question{board: g, position: p, effort: unlimited, anyOne: true})
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	if found.Verdict == puzzle.None {
		return nil, ErrDeadPosition
	}

	s := &Suggester{state: &solver.state, written: newWritten(g, p), target: found.Solution, ProbeEffort: unlimited}
	s.near = cellBox(max(0, min(near.Row, g.Rows-1)), max(0, min(near.Col, g.Cols-1)))
	err = s.reset(ctx, g, setup{anyArea: allAreas(g)})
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

// start removes the placements that p rules out.
func (s *Suggester) start(p board.Position) {
	s.placed = make([]bool, len(s.clues))
	s.probedAt = make([]int32, len(s.clues))
	for i := range s.clues {
		s.sole = append(s.sole, s.cellOf(clueID(i)))
	}
	s.private = slices.Clone(s.sole)

	s.impose(p)
	for _, r := range p.Rects {
		s.placed[s.clueIn(r)] = true
		s.keepTogether(boxOf(r))
	}
	s.catchUp()
	if s.mustCover {
		s.countCoverage()
	}
	s.noteSingles()
}

// noteSingles brings the state up to date after marks have been written.
func (s *Suggester) noteSingles() {
	s.catchUp()
	for _, cell := range s.singles {
		owner := s.ownerOfSingle(cell)
		s.sole[owner] = s.sole[owner].union(cell)
	}
	s.singles = s.singles[:0]
}

// Next returns a suggestion near the last one. It has no steps if every rectangle has been written.
// The only error is that of the context, after which the Suggester has no more use.
func (s *Suggester) Next() (Suggestion, error) {
	if !slices.Contains(s.placed, false) {
		return Suggestion{}, nil
	}
	a := s.findArgument()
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

// nearestClue returns the nearest clue that is wanted and whose rectangle has not been written, or noClue.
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
