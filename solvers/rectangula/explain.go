package rectangula

import (
	"context"
	"errors"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/engine"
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
// [Suggest] and [Suggestions] return it for any position that no solution agrees with.
var ErrDeadPosition = engine.ErrDeadPosition

// Grade returns the difficulty of the hardest deduction that b needs. A board
// that the deductions cannot finish is Ungraded; so is every board that is not unique.
func Grade(ctx context.Context, b Board) (puzzle.Difficulty, error) { return engine.Grade(ctx, b.grid) }

// GradeWithin is [Grade] with a limit on the effort, which is about the number of placements visited.
// Unlike a limit on the time, that gives the same result on every machine. A board is also Ungraded
// if it needs more effort or is too open, and if ctx ends.
func GradeWithin(ctx context.Context, b Board, effort int) puzzle.Difficulty {
	result, _ := new(engine.Solver).SolveWithin(ctx, b.grid, effort)
	if result.Verdict != puzzle.Unique {
		return puzzle.Ungraded
	}
	return engine.GradeWithin(ctx, b.grid, effort)
}

// Explain reasons from the rectangles drawn, always by the simplest deduction
// that applies. It stops when it is done, stuck or at a contradiction.
//
// If the position has no solution or several, the effort is bounded, and some deductions may be left unmade.
// An ambiguous board with too many possible rectangles to list gets no steps.
func Explain(ctx context.Context, b Board, drawn []Rect) (Explanation, error) {
	explainer, err := engine.NewExplainer(ctx, b.grid, drawn)
	if errors.Is(err, ErrTooOpen) && isAmbiguous(ctx, b, drawn) {
		return Explanation{Difficulty: puzzle.Ungraded}, nil
	}
	if err != nil {
		return Explanation{}, err
	}

	var steps []Step
	hardest := puzzle.Easy
	for step := explainer.Next(); step != nil; step = explainer.Next() {
		public, err := publicStep(ctx, step)
		if err != nil {
			return Explanation{Steps: steps, Difficulty: puzzle.Ungraded}, err
		}
		steps = append(steps, public)
		hardest = max(hardest, step.Deduction.Difficulty())
	}
	if !explainer.Finished() {
		hardest = puzzle.Ungraded
	}
	return Explanation{Steps: steps, Difficulty: hardest}, ctx.Err()
}

func isAmbiguous(ctx context.Context, b Board, drawn []Rect) bool {
	result, err := Complete(ctx, b, drawn)
	return err == nil && result.Verdict == puzzle.Multiple
}

// Hint returns the steps to the next rectangle that can be deduced, without
// those that have no bearing on it. The last one places it. If no rectangle can be deduced there are none.
func Hint(ctx context.Context, b Board, drawn []Rect) ([]Step, error) {
	explainer, err := engine.NewExplainer(ctx, b.grid, drawn)
	if err != nil {
		return nil, err
	}
	steps := explainer.Hint()
	if len(steps) == 0 {
		return nil, ctx.Err()
	}

	public := make([]Step, len(steps))
	for i, step := range steps {
		public[i], err = publicStep(ctx, step)
		if err != nil {
			return nil, err
		}
	}
	return public, nil
}

// publicStep fails only if ctx ends.
func publicStep(ctx context.Context, step *engine.Step) (Step, error) {
	ruledOut, err := collectRuledOut(ctx, step)
	if err != nil {
		return Step{}, err
	}
	return Step{
		Deduction: Deduction(step.Deduction),
		Clues:     step.Clues,
		Cells:     step.Cells,
		Place:     step.Place,
		RuledOut:  ruledOut,
		Options:   step.Options,
		Forced:    step.Forced,
		Text:      stepText(step),
	}, nil
}

// collectRuledOut returns the placements that a step rules out, which can be millions, or nil if there are none.
func collectRuledOut(ctx context.Context, step *engine.Step) ([]Rect, error) {
	const pollEvery = 1 << 14
	if step.CountRuledOut() == 0 {
		return nil, nil
	}

	rects := make([]Rect, 0, step.CountRuledOut())
	for r := range step.RuledOut() {
		rects = append(rects, r)
		if len(rects)%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return rects, nil
}
