package rectangula

import (
	"context"
	"iter"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// ErrDeadPosition is returned for a hint from a position that no solution agrees with.
var ErrDeadPosition = engine.ErrDeadPosition

// A Suggestion is a hint: the reasoning from a position to the next thing that can be written down.
type Suggestion struct {
	Reasons []Reason
	// Write is what the player can write down. Its Rects include any whose outlines the new marks complete.
	Write Position
}

// IsBySearch reports whether the hint comes from a search, because no short reasoning applies.
func (s Suggestion) IsBySearch() bool { return len(s.Reasons) > 0 && s.Reasons[0].Deduction == Search }

// A Reason is one step of a [Suggestion]. Its text refers to the other fields, which a picture should show.
type Reason struct {
	// Deduction is the rule that the step uses. [CommonCells] stands for any mark that all the remaining
	// placements agree on, which includes a wall, and a join between cells whose clue is not yet known.
	Deduction Deduction
	Text      string // a sentence or two
	Clue      *Clue  // "this 6"; nil if the step is about no one clue
	// Cells is what the text calls shaded.
	Cells []grid.Cell
	// Options is what the text calls outlined: the placements that are left, if they are few enough to show.
	Options []Rect
	// Supposed is what the text calls dashed: the placements that a [DeadEnd] or a [Chain] rules out.
	Supposed []Rect
	// Forced is what the text calls the numbered areas: what the supposed placement of a [Chain] would force, in
	// order, on the way to the contradiction. Each is a clue's rectangle, or the part of it that is certain.
	Forced []Rect
	// Breaks is what the text calls crossed: the clue that is left no room, or the cell that none can reach.
	Breaks []grid.Cell
}

// Suggest returns the next hint from the position p. The hint has no reasons if p has every rectangle.
//
// A player can check a hint from the board and p alone. Suggest prefers short reasoning whose marks lead
// somewhere. Among equals it prefers the hint closest to the cell near, which may be nil. If no deduction applies,
// a search supplies a rectangle.
//
// The error is [ErrDeadPosition] if no solution agrees with p. Suggest also fails if b is too open or ctx ends.
func Suggest(ctx context.Context, b Board, p Position, near *grid.Cell) (Suggestion, error) {
	suggester, err := engine.NewSuggester(ctx, b.grid, p)
	if err != nil {
		return Suggestion{}, err
	}
	return suggestNear(b, suggester, near)
}

// SuggestSimplest is like [Suggest], but its hint uses the simplest deductions that will do, as those of [Explain] do,
// even where a harder one would be shorter.
func SuggestSimplest(ctx context.Context, b Board, p Position, near *grid.Cell) (Suggestion, error) {
	suggester, err := engine.NewSuggester(ctx, b.grid, p)
	if err != nil {
		return Suggestion{}, err
	}
	suggester.SimplestFirst = true
	return suggestNear(b, suggester, near)
}

func suggestNear(b Board, suggester *engine.Suggester, near *grid.Cell) (Suggestion, error) {
	if near != nil {
		suggester.LookNear(*near)
	}
	next, err := suggester.Next()
	return publicSuggestion(b, next), err
}

// Suggestions yields one hint after another, as if the player wrote each down, until the puzzle is finished.
// That is much quicker than calling [Suggest] for each hint. An error is one of Suggest's, and ends the sequence.
func Suggestions(ctx context.Context, b Board, p Position) iter.Seq2[Suggestion, error] {
	return func(yield func(Suggestion, error) bool) {
		suggester, err := engine.NewSuggester(ctx, b.grid, p)
		if err != nil {
			yield(Suggestion{}, err)
			return
		}
		follow(b, suggester)(yield)
	}
}

// follow yields a suggester's hints until the puzzle is finished or there is an error.
func follow(b Board, suggester *engine.Suggester) iter.Seq2[Suggestion, error] {
	return func(yield func(Suggestion, error) bool) {
		for {
			next, err := suggester.Next()
			if err != nil {
				yield(Suggestion{}, err)
				return
			}
			if len(next.Steps) == 0 || !yield(publicSuggestion(b, next), nil) {
				return
			}
		}
	}
}

func publicSuggestion(b Board, s engine.Suggestion) Suggestion {
	public := Suggestion{Write: s.Write}
	for i, step := range s.Steps {
		reason := Reason{
			Deduction: deductionOf(step),
			Text:      reasonText(b, s, i),
			Clue:      step.Clue,
			Cells:     step.Cells,
			Options:   step.Options,
			Supposed:  step.Supposed,
			Forced:    step.Forced,
		}
		if step.Kind == engine.Refuted {
			reason.Breaks = []grid.Cell{step.Breaks}
		}
		public.Reasons = append(public.Reasons, reason)
	}
	return public
}

func deductionOf(step engine.SuggestedStep) Deduction {
	switch step.Kind {
	case engine.Settled:
		return OnlyPlacement
	case engine.Owned:
		return OnlyOwner
	case engine.Shared, engine.Linked, engine.Parted:
		return CommonCells
	case engine.Refuted:
		if len(step.Forced) == 0 {
			return DeadEnd
		}
		return Chain
	default:
		return Search
	}
}
