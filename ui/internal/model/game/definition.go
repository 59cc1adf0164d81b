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
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Definition is all that this package needs to know about one pencil puzzle.
type Definition[S State, M journal.Move[S], K any] struct {
	Name    string
	Logic   Logic[S, M, K]
	First   S                     // the puzzle on the board at the first start
	Recipe  Recipe                // for the first new game; with no Rows, the size is not a choice
	Hardest puzzle.Difficulty     // the hardest grade that can be generated
	Course  func() []Lesson[S, K] // nil if there is none
	// Legend explains any marks of the worked example that its steps do not mention.
	Legend string
}

// A Recipe is the choices for a new game.
type Recipe struct {
	Rows       int               `json:"rows,omitempty"`
	Cols       int               `json:"cols,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	// A puzzle may ignore these two. Areas is the numbers that clues may have, as they are typed, or "" for any.
	Symmetry grid.Symmetry `json:"symmetry"`
	Areas    string        `json:"areas,omitempty"`
}

// HasSize reports whether the size is a choice.
func (r Recipe) HasSize() bool { return r.Rows != 0 }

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
	// Examine solves the puzzle. If thorough is set, it also grades the puzzle or works out why it has no solution.
	Examine(ctx context.Context, s S, thorough bool) (Finding[M, K], error)
	// Judge returns a function that reports whether a position of the same puzzle can still be finished.
	Judge(ctx context.Context, s S) (func(S) bool, error)
	// Hint returns the deductions that lead to the next move, from a position that can be finished. The last step
	// has that move. A hint near lastMove, the player's latest, is best; lastMove may be nil.
	Hint(ctx context.Context, s S, lastMove *M) ([]Step[M, K], error)
	// Simplest is like Hint, but prefers simple deductions to short reasoning.
	Simplest(ctx context.Context, s S, near *M) ([]Step[M, K], error)
	// Explain returns all the steps that can be deduced from a position.
	Explain(ctx context.Context, s S) ([]Step[M, K], error)
	// Blame returns marks that cross out what is wrong in a position, and outline what the solved one has instead.
	Blame(s, solved S) K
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
	Marks    K      // what Detail is about, on the board
	Solution *M     // the move that fills in a solution, or nil if there is none
}

// A Step is one deduction. A hint gives it away in three stages: where to look, why, and the move.
type Step[M, K any] struct {
	Name      string
	Deduction Deduction // may be nil
	Look      string
	LookMarks K
	Why       string
	WhyMarks  K
	Focus     canvas.Rect // what should be in view
	Move      *M          // nil for a step that only rules things out
}

// A Deduction is one of a puzzle's rules of reasoning.
type Deduction interface {
	// String returns its name, in lower case.
	String() string
	// Difficulty returns the grade of a puzzle that needs nothing harder. It is Ungraded for a search.
	Difficulty() puzzle.Difficulty
}
