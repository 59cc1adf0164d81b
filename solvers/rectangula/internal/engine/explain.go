package engine

// An explanation applies one deduction at a time, always the simplest that removes or places
// something, and describes each as a step. Among deductions of one kind it tries the clue that
// changed last, which keeps the reasoning in one part of the board.

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Step is one deduction. It places a rectangle, rules some out, or both.
type Step struct {
	Deduction Deduction
	Clues     []board.Clue // the first is the one that the step is about
	Cells     []grid.Cell  // where to look
	Place     *board.Rect  // the rectangle to draw, for OnlyPlacement
	Options   []board.Rect // the placements that the first clue has left, if they are few enough to show
	Forced    []board.Rect // for Chain, what would follow from the placement that was supposed
	// NoRoom is, for DeadEnd and Chain, the clue that would have no placement left.
	// It is nil if the conflict is instead that no clue could cover Cells[0].
	NoRoom *board.Clue

	start    int      // the trail's length before the step
	involved []clueID // the same clues as Clues

	// A step can rule out millions of placements, so it refers to the explainer's memory for them.
	removals   []removal
	placements []placement
}

// CountRuledOut returns how many placements the step rules out.
func (s *Step) CountRuledOut() int { return len(s.removals) }

// RuledOut yields the placements that the step rules out. For DeadEnd and Chain that is just the one supposed.
func (s *Step) RuledOut() iter.Seq[board.Rect] {
	return func(yield func(board.Rect) bool) {
		for _, r := range s.removals {
			if !yield(s.placements[r.placement].rect()) {
				return
			}
		}
	}
}

// ErrDeadPosition is returned when the rectangles drawn break a rule, or the board has a simple fault.
var ErrDeadPosition = errors.New("no solution includes this position")

// An Explainer reasons from a position, one step at a time.
type Explainer struct {
	*state
	placed []bool // by clue: whether its rectangle has been drawn, by the player or by a step

	// These are stacks of the clues that a deduction may apply to.
	settled  []clueID
	narrowed []clueID

	probeEffort int         // what the last two deductions have cost so far
	isHopeless  func() bool // whether the position is known to have no solution, or several
}

// NewExplainer starts from the rectangles drawn on g.
func NewExplainer(ctx context.Context, g board.Grid, drawn []board.Rect) (*Explainer, error) {
	s, fault, err := examine(ctx, g, allAreas(g))
	if err != nil {
		return nil, err
	}
	if fault != nil || !s.impose(board.Position{Rects: drawn}) {
		return nil, ErrDeadPosition
	}

	placed := make([]bool, len(s.clues))
	for _, r := range drawn {
		id := s.clueIn(r)
		placed[id] = true
		s.refresh(id)
		s.claim(id)
	}
	if s.conflict.found {
		return nil, ErrDeadPosition
	}
	isHopeless := sync.OnceValue(func() bool { return lacksOneSolution(ctx, g, board.Position{Rects: drawn}) })
	return &Explainer{state: s, placed: placed, isHopeless: isHopeless}, nil
}

// Next takes one step. It returns nil when the explanation is finished, stuck or at a conflict,
// or when the context has ended.
func (e *Explainer) Next() *Step {
	e.noteChanges()
	if e.conflict.found || e.ctx.Err() != nil {
		return nil
	}

	if step := e.onlyPlacement(); step != nil {
		return step
	}
	if step := e.onlyOwner(); step != nil || e.stopped() {
		return step
	}
	if step := e.commonCells(); step != nil {
		return step
	}
	if step := e.refute(DeadEnd); step != nil {
		return step
	}
	return e.refute(Chain)
}

// Finished reports whether the steps have solved the puzzle. Call it once Next has returned nil.
func (e *Explainer) Finished() bool { return !e.conflict.found && !slices.Contains(e.placed, false) }

// noteChanges moves the clues in the propagation queue to the explainer's own stacks.
func (e *Explainer) noteChanges() {
	for _, id := range slices.Backward(e.queue.waiting()) {
		e.narrowed = append(e.narrowed, id)
		if e.clues[id].settled() {
			e.settled = append(e.settled, id)
		}
	}
	e.catchUp()
}

// begin starts a step about a clue. Call it before the step removes anything.
func (e *Explainer) begin(by Deduction, subject clueID) *Step {
	return &Step{Deduction: by, start: len(e.trail), involved: []clueID{subject}}
}

// finish completes a step with what has been removed since it began.
func (e *Explainer) finish(step *Step) *Step {
	step.removals = e.trail[step.start:] // later probes undo only what comes after these
	step.placements = e.placements
	for _, r := range step.removals {
		step.involve(e.ownerOf(r.placement))
	}
	step.Clues = e.boardClues(step.involved)

	const maxOptions = 6
	live := e.live(&e.clues[step.involved[0]])
	if step.Place == nil && len(live) <= maxOptions {
		for _, p := range live {
			step.Options = append(step.Options, p.rect())
		}
	}
	return step
}

// involve adds a clue to those of the step, unless it is among them.
func (s *Step) involve(id clueID) {
	isLast := id == s.involved[len(s.involved)-1] // as it mostly is, which saves the search
	if !isLast && !slices.Contains(s.involved, id) {
		s.involved = append(s.involved, id)
	}
}

func (e *Explainer) onlyPlacement() *Step {
	for len(e.settled) > 0 {
		id := pop(&e.settled)
		if e.placed[id] {
			continue
		}
		e.placed[id] = true

		r := e.clues[id].common.rect()
		step := e.begin(OnlyPlacement, id)
		step.Place = &r
		step.Cells = cellsOf(r)
		e.claim(id)
		return e.finish(step)
	}
	return nil
}

// onlyOwner takes, among the latest singles, the one that leaves its owner the fewest placements.
func (e *Explainer) onlyOwner() *Step {
	e.singles = slices.DeleteFunc(e.singles, func(cell box) bool {
		return e.clues[e.ownerOfSingle(cell)].common.overlaps(cell)
	})
	if len(e.singles) == 0 {
		return nil
	}

	const (
		maxConsidered = 200
		maxEffort     = 2_000_000 // which only a "?" with a lot of room reaches
	)
	start := e.effort()
	latest := e.singles[max(len(e.singles)-maxConsidered, 0):]
	best := nowhere
	fewest := len(e.placements)
	for _, cell := range latest {
		if e.stopped() {
			return nil
		}
		if count := e.placementsOver(cell); count < fewest {
			best = cell
			fewest = count
		}
		if e.effort()-start > maxEffort {
			break
		}
	}

	step := e.begin(OnlyOwner, e.ownerOfSingle(best))
	step.Cells = []grid.Cell{best.topLeft()}
	e.coverSingle(best)
	return e.finish(step)
}

// placementsOver counts the live placements that cover a single.
func (e *Explainer) placementsOver(single box) int {
	live := e.live(&e.clues[e.ownerOfSingle(single)])
	e.work += len(live)

	count := 0
	for _, p := range live {
		if p.overlaps(single) {
			count++
		}
	}
	return count
}

func (e *Explainer) commonCells() *Step {
	for len(e.narrowed) > 0 {
		id := pop(&e.narrowed)
		c := &e.clues[id]
		if c.common == c.claimed {
			continue
		}

		step := e.begin(CommonCells, id)
		e.claim(id)
		if len(e.trail) > step.start {
			step.Cells = cellsOf(c.common.rect())
			return e.finish(step)
		}
	}
	return nil
}

func cellsOf(r board.Rect) []grid.Cell {
	return slices.AppendSeq(make([]grid.Cell, 0, r.Area()), r.Cells())
}
