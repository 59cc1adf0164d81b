package report

import (
	"errors"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// HintOptions is which hints to give, and how.
type HintOptions struct {
	JSON bool
	All  bool // follow the hints to the end
}

// The reasons why there can be no hint.
var (
	ErrWrongPosition = errors.New("this position is wrong: no solution agrees with all that is written on the board")
	ErrNoSolution    = errors.New("this puzzle has no solution, so there is no hint: try solve --explain")
)

// A hintReport is what hint prints with --json. The steps differ between the two puzzles.
type hintReport[Step any] struct {
	Kind       string            `json:"kind"`
	Steps      []Step            `json:"steps"`
	Walls      []rectangula.Edge `json:"walls"`
	Joins      []rectangula.Edge `json:"joins"`
	Rectangles []rectangula.Rect `json:"rectangles"`
	// These are for ABC Path. The letter is either written in Cell or pencilled in the cells of Pencil.
	Letter string      `json:"letter,omitempty"`
	Cell   *grid.Cell  `json:"cell,omitempty"`
	Pencil []grid.Cell `json:"pencil,omitempty"`
}

func newHintReport[Step any](steps []Step, write rectangula.Position) hintReport[Step] {
	return hintReport[Step]{
		Kind:       "hint",
		Steps:      orEmpty(steps),
		Walls:      orEmpty(write.Walls),
		Joins:      orEmpty(write.Joins),
		Rectangles: orEmpty(write.Rects),
	}
}

// orEmpty makes a nil list one that is printed as [].
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// finished returns what is printed when there is no hint left to give.
func (o HintOptions) finished() []byte {
	switch {
	case !o.JSON:
		return []byte("The puzzle is solved already.\n")
	case o.All:
		return nil
	}
	return words.JSONLine(newHintReport[struct{}](nil, rectangula.Position{}))
}
