package rectangula

import (
	"context"

	"puzzlebench/solvers/rectangula/internal/engine"
)

// Common returns the rectangles that every solution of b has, in the reading order of their clues.
// The result is nil if there is no solution, and empty but not nil if the solutions share nothing.
// The error is [ErrTooOpen] or that of ctx.
func Common(ctx context.Context, b Board) ([]Rect, error) {
	common, err := engine.Common(ctx, b.grid)
	if err != nil {
		return nil, err
	}
	return common, nil
}
