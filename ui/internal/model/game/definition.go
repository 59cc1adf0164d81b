// Package game is what playing and setting Rectangula and ABC Path have in common: the modes, the
// clock, hints, checking, checkpoints, the walk-through and saving.
//
// Its types are generic in a puzzle's state S, its moves M, and the marks K with which it points
// things out on the board. A [Definition] describes one puzzle to it.
package game

import (
	"context"
	"math/rand/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Definition describes one kind of puzzle.
type Definition[S State, M journal.Move[S], K any] struct {
	Name    string
	Logic   Logic[S, M, K]
	First   S                     // what a newcomer sees
	Recipe  Recipe                // for the first new game; with no Rows, the size is not a choice
	Hardest puzzle.Difficulty     // that can be generated
	Course  func() []Lesson[S, K] // nil if there is none
}

// A Recipe is the choices for a new game.
type Recipe struct {
	Rows       int               `json:"rows,omitempty"`
	Cols       int               `json:"cols,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	// These are for Rectangula. Areas is as it is typed, or "" for any.
	Symmetry rectangula.Symmetry `json:"symmetry"`
	Areas    string              `json:"areas,omitempty"`
}

// HasSize reports whether the size is a choice.
func (r Recipe) HasSize() bool { return r.Rows != 0 }

// ForRectangula returns the recipe as the generator takes it, or why no puzzle can be made by it.
func (r Recipe) ForRectangula() (rectangula.Recipe, error) {
	areas, err := rectangula.ParseAreas(r.Areas)
	if err != nil {
		return rectangula.Recipe{}, err
	}
	recipe := rectangula.Recipe{Rows: r.Rows, Cols: r.Cols, Grade: r.Difficulty, Symmetry: r.Symmetry, Areas: areas}
	return recipe, recipe.Check()
}

// A State is a puzzle and what the player has put on it, mistakes included.
type State interface {
	journal.State
	KindID() library.KindID
	// Puzzle returns the puzzle alone as text, which is the same whatever has been played.
	Puzzle() string
	// Name returns what to call the puzzle in a few words.
	Name() string
	// Progress says how far the player is.
	Progress() string
	// Won reports whether the rules are met.
	Won() bool
}

// Logic is a puzzle's reasoning. Its methods are pure, and are called in the background.
type Logic[S State, M journal.Move[S], K any] interface {
	Generate(ctx context.Context, recipe Recipe, rng *rand.Rand) (S, error)
	// Examine solves the puzzle. Only if it is thorough must it grade it, or work out why it has no solution.
	Examine(ctx context.Context, s S, thorough bool) (Finding[M, K], error)
	// Judge returns a test of whether a position of s's puzzle can still be finished.
	Judge(ctx context.Context, s S) (func(S) bool, error)
	// Hint returns the steps up to the next move from a position that can be finished. The last has that move.
	// lastMove is the player's, near which a hint is best, or nil.
	Hint(ctx context.Context, s S, lastMove *M) ([]Step[M, K], error)
	// Explain returns all the steps that can be deduced from a position.
	Explain(ctx context.Context, s S) ([]Step[M, K], error)
	// Restart returns the move that takes back all that has been played.
	Restart() M
	// WithTitle returns a state under another title.
	WithTitle(s S, title string) S
	// Picture draws a position with marks, and without anything that belongs to the pointer or the keyboard.
	Picture(s S, marks K) canvas.Picture
}

// A Finding is what solving a puzzle showed.
type Finding[M, K any] struct {
	IsBlank  bool // there are no clues, so the verdict means nothing
	Verdict  puzzle.Verdict
	Grade    puzzle.Difficulty
	Detail   string // where solutions differ, or why there is none
	Marks    K      // the same, on the board
	Solution *M     // the move that fills one in
}

// A Step is a deduction in the stages in which a hint gives it away: where to look, why, and the move.
type Step[M, K any] struct {
	Name      string
	Look      string
	LookMarks K
	Why       string
	WhyMarks  K
	Focus     canvas.Rect // what should be in view
	Move      *M          // nil for a step that only rules things out
}
