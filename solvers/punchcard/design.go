package punchcard

import (
	"context"
	"errors"
	"fmt"

	"puzzlebench/solvers/grid"
)

// Design returns a deck in which [Deck.Check] finds no fault. The same plan and seed give the same
// deck on any machine. If the cards are too small, the error is a [*NotFoundError] or a
// [*TooFewCellsError], which suggests a larger size.
func Design(ctx context.Context, plan Plan, seed uint64) (Deck, error) {
	// Effort is counted in swaps tried, not in time, so that giving up does not depend on the machine.
	maxTries := 12_000_000 + 2000*plan.Codes()

	if err := plan.Validate(); err != nil {
		if tooFew, ok := errors.AsType[*TooFewCellsError](err); ok {
			tooFew.Larger = findLargerPlan(ctx, plan, seed, maxTries/8)
		}
		return Deck{}, err
	}

	search := newLocalSearch(plan, seed)
	if !search.run(ctx, maxTries) {
		larger := findLargerPlan(ctx, plan, seed, maxTries/8)
		if err := ctx.Err(); err != nil {
			return Deck{}, err
		}
		return Deck{}, &NotFoundError{Plan: plan, Larger: larger}
	}

	deck, err := search.deck(ctx)
	if err != nil {
		return Deck{}, err
	}
	health, err := deck.Check(ctx)
	if err != nil {
		return Deck{}, err
	}
	if !health.Sound() {
		return Deck{}, errors.New("the designed deck failed its check")
	}
	return deck, nil
}

// findLargerPlan grows the cards until the seed gives a deck. It returns the zero Plan if it never does.
func findLargerPlan(ctx context.Context, plan Plan, seed uint64, maxTries int) Plan {
	grow := func(side int) int { return min(side+1+side/12, grid.MaxSide) }
	for min(plan.Rows, plan.Cols) < grid.MaxSide && ctx.Err() == nil {
		plan.Rows = grow(plan.Rows)
		plan.Cols = grow(plan.Cols)
		if plan.Validate() == nil && newLocalSearch(plan, seed).run(ctx, maxTries) {
			return plan
		}
	}
	return Plan{}
}

// A NotFoundError says that the search for a deck gave up. A deck of that plan may still exist.
type NotFoundError struct {
	Plan Plan
	// Larger is a plan for which the same seed does give a deck, or the zero Plan if none was found.
	Larger Plan
}

func (e *NotFoundError) Error() string {
	advice := "try fewer digits or more values"
	if e.Larger.Rows != 0 {
		advice = fmt.Sprintf("%d×%d works", e.Larger.Rows, e.Larger.Cols)
	}
	return fmt.Sprintf("the search found no deck of %d digits and %d values on %d×%d cards, though there may be one; %s",
		e.Plan.Digits, e.Plan.Values, e.Plan.Rows, e.Plan.Cols, advice)
}
