package rectangula

import (
	"context"
	"errors"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// A Step is one deduction. It places a rectangle, rules some out, or both.
type Step struct {
	Deduction Deduction
	Clues     []Clue      // the first is the one that the step is about
	Cells     []grid.Cell // where to look
	Place     *Rect       // the rectangle to draw, for [OnlyPlacement]
	RuledOut  []Rect
	// Options is the placements that the first clue has left, if they are few enough to show.
	Options []Rect
	// Forced is what would follow from the placement that a [Chain] rules out.
	Forced []Rect
	Text   string // one sentence
}

// An Explanation is the steps from a position, as far as the deductions go.
type Explanation struct {
	Steps []Step
	// Difficulty is that of the hardest step, or Ungraded if the steps do not finish the puzzle.
	Difficulty puzzle.Difficulty
}

// ErrDeadPosition is returned when the rectangles drawn break a rule, or the board has a simple fault.
var ErrDeadPosition = errors.New("no solution includes this position")

// Explain reasons from the rectangles drawn, always by the simplest deduction
// that applies. It stops when it is done, stuck or at a contradiction.
func Explain(ctx context.Context, b Board, drawn []Rect) (Explanation, error) {
	e, err := newExplainer(ctx, b, drawn)
	if err != nil {
		return Explanation{}, err
	}
	for e.advance() {
	}
	explanation := Explanation{Steps: e.steps}
	if !e.broken.found && !slices.Contains(e.placed, false) {
		explanation.Difficulty = puzzle.Easy
		for _, step := range e.steps {
			explanation.Difficulty = max(explanation.Difficulty, step.Deduction.Difficulty())
		}
	}
	return explanation, ctx.Err()
}

// Hint returns the steps to the next rectangle that can be deduced, without
// those that have no bearing on it. The last one places it. If no rectangle can be deduced there are none.
func Hint(ctx context.Context, b Board, drawn []Rect) ([]Step, error) {
	e, err := newExplainer(ctx, b, drawn)
	if err != nil {
		return nil, err
	}
	for e.advance() {
		if last := e.steps[len(e.steps)-1]; last.Place != nil {
			return append(e.stepsBehind(e.clueIn(*last.Place)), last), nil
		}
	}
	return nil, ctx.Err()
}

// An explainer applies one deduction at a time to a field, and writes each down.
type explainer struct {
	*field
	steps    []Step
	starts   []int     // for each step, the trail's length before it
	involved [][]int32 // for each step, its clues
	placed   []bool    // by clue

	// Clues that a deduction may apply to. The latest is tried first, which keeps the reasoning in one place.
	settled, narrowed []int32
}

func newExplainer(ctx context.Context, b Board, drawn []Rect) (*explainer, error) {
	f, fault, err := examine(ctx, b, b.anyAreas())
	if err != nil {
		return nil, err
	}
	if fault != nil || !f.impose(drawn) {
		return nil, ErrDeadPosition
	}
	e := &explainer{field: f, placed: make([]bool, len(f.clues))}
	for _, r := range drawn {
		index := f.clueIn(r)
		e.placed[index] = true
		f.refresh(index)
		f.claim(index)
	}
	if f.broken.found {
		return nil, ErrDeadPosition
	}
	return e, nil
}

// advance takes one step, and reports whether there was one.
func (e *explainer) advance() bool {
	for _, index := range slices.Backward(e.dirty) {
		if e.narrowed = append(e.narrowed, index); e.clues[index].live == 1 {
			e.settled = append(e.settled, index)
		}
	}
	e.catchUp()
	if e.broken.found || e.ctx.Err() != nil {
		return false
	}
	return e.onlyPlacement() || e.onlyOwner() || e.commonCells() || e.refutation(DeadEnd) || e.refutation(Chain)
}

// record completes a step with what has been removed since the trail had length start. Its subject is the first of clues.
func (e *explainer) record(step Step, start int, clues ...int32) {
	for _, r := range e.trail[start:] {
		p := e.placements[r.placement]
		if step.RuledOut = append(step.RuledOut, p.rect()); !slices.Contains(clues, p.owner) {
			clues = append(clues, p.owner)
		}
	}
	for _, index := range clues {
		step.Clues = append(step.Clues, e.clueAt(index))
	}
	const fewEnough = 6
	if live := e.liveOf(&e.clues[clues[0]]); len(live) <= fewEnough && step.Place == nil {
		for _, p := range live {
			step.Options = append(step.Options, p.rect())
		}
	}
	if step.Text == "" {
		step.Text = step.sentence()
	}
	e.steps, e.starts, e.involved = append(e.steps, step), append(e.starts, start), append(e.involved, clues)
}

func (e *explainer) onlyPlacement() bool {
	for len(e.settled) > 0 {
		if index, start := pop(&e.settled), len(e.trail); !e.placed[index] {
			e.placed[index] = true
			e.claim(index)
			r := e.clues[index].common.rect()
			e.record(Step{Deduction: OnlyPlacement, Place: &r, Cells: r.cells()}, start, index)
			return true
		}
	}
	return false
}

// onlyOwner prefers, among the latest cells with one owner, the one that leaves that owner the fewest placements.
func (e *explainer) onlyOwner() bool {
	e.lonely = slices.DeleteFunc(e.lonely, func(cell box) bool { return e.clues[e.ownerOf(cell)].common.overlaps(cell) })
	if len(e.lonely) == 0 {
		return false
	}
	left := func(cell box) (count int) {
		for _, p := range e.liveOf(&e.clues[e.ownerOf(cell)]) {
			if p.overlaps(cell) {
				count++
			}
		}
		return count
	}
	const considered = 200
	best, fewest := nowhere, len(e.placements)
	for _, cell := range e.lonely[max(len(e.lonely)-considered, 0):] {
		if count := left(cell); count < fewest {
			best, fewest = cell, count
		}
	}
	start := len(e.trail)
	e.own(best)
	e.record(Step{Deduction: OnlyOwner, Cells: []grid.Cell{best.corner()}}, start, e.ownerOf(best))
	return true
}

func (e *explainer) commonCells() bool {
	for len(e.narrowed) > 0 {
		index, start := pop(&e.narrowed), len(e.trail)
		if c := &e.clues[index]; c.common != c.claimed {
			if e.claim(index); len(e.trail) > start {
				e.record(Step{Deduction: CommonCells, Cells: c.common.rect().cells()}, start, index)
				return true
			}
		}
	}
	return false
}

// refutation rules out a placement that leads to a contradiction. Among the
// first few, from the clues with the fewest placements, it takes the shortest argument.
func (e *explainer) refutation(by Deduction) bool {
	var open []int32
	for i := range e.clues {
		if e.clues[i].live > 1 {
			open = append(open, int32(i))
		}
	}
	slices.SortStableFunc(open, func(a, b int32) int { return int(e.clues[a].live - e.clues[b].live) })
	const considered = 12
	var found []argument
	for _, index := range open {
		for _, p := range slices.Clone(e.liveOf(&e.clues[index])) {
			if len(found) < considered && !e.stopped() {
				e.refutes(p.id, by, func(since int) { found = append(found, e.argue(p.id, by, since)) })
			}
		}
	}
	if len(found) == 0 || e.broken.found {
		return false
	}
	best := slices.MinFunc(found, func(a, b argument) int { return len(a.clues) - len(b.clues) })
	start := len(e.trail)
	e.discard(best.placement)
	e.record(best.step, start, best.clues...)
	return true
}

// An argument is why a placement cannot be.
type argument struct {
	placement int32
	step      Step
	clues     []int32
}

// argue describes the contradiction that supposing a placement has just led to.
func (e *explainer) argue(id int32, by Deduction, since int) argument {
	subject := e.placements[id].owner
	a := argument{id, Step{Deduction: by}, []int32{subject}}
	victim, blocker := e.broken.clue, e.broken.cause
	involve := func(index int32) {
		if slices.Contains(a.clues, index) {
			return
		}
		if a.clues = append(a.clues, index); by == Chain && e.clues[index].live == 1 && (index != victim || e.broken.cell != nowhere) {
			a.step.Forced = append(a.step.Forced, e.order[e.clues[index].first].rect())
		}
	}
	involve(victim)
	if blocker.kind == byClaim {
		involve(blocker.ref)
	}
	e.traceRemovals(e.lostSet(e.appendReasons), since, func(at int) []int32 {
		if involve(e.placements[e.trail[at].placement].owner); e.trail[at].cause.kind == byClaim {
			involve(e.trail[at].cause.ref)
		}
		return nil
	})
	stranded := e.broken.cell
	if stranded == nowhere && blocker.kind == byCell {
		stranded = refCell(blocker.ref) // its last owner cannot stretch to it
	}
	outcome := e.clueAt(victim).String() + " would have no room"
	if a.step.Cells = []grid.Cell{e.clueAt(victim).Cell}; stranded != nowhere {
		a.step.Cells[0] = stranded.corner()
		outcome = "no clue could cover the cell at " + place(a.step.Cells[0])
	}
	a.step.Text = supposing(by, e.clueAt(subject), e.placements[id].rect(), outcome)
	return a
}

// stepsBehind returns the steps, before the last, that took away a clue's other placements, and those that they rest on.
func (e *explainer) stepsBehind(index int32) []Step {
	lostBy := func(clues []int32, before int) (lost []int32) {
		for _, i := range clues {
			lost = e.appendLost(lost, &e.clues[i])
		}
		return slices.DeleteFunc(lost, func(id int32) bool { return int(e.placements[id].removed) > before })
	}
	last := len(e.steps) - 1
	needed := make([]bool, last)
	e.traceRemovals(lostBy([]int32{index}, e.starts[last]), e.starts[0], func(at int) []int32 {
		step, _ := slices.BinarySearch(e.starts, at+1)
		if needed[step-1] = true; e.steps[step-1].Deduction >= DeadEnd {
			return lostBy(e.involved[step-1], at)
		}
		return nil
	})
	var steps []Step
	for i, step := range e.steps[:last] {
		if needed[i] {
			steps = append(steps, step)
		}
	}
	return steps
}
