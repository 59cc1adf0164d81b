// Package puzzletab is what the Rectangula and ABC Path tabs share: modes,
// undo, the clock, hints, checking, the walk-through, saving and printing.
//
// Its types are generic in a puzzle's state S, its moves M, and the marks K
// with which it points things out on the board.
package puzzletab

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/input"
)

// A State is a puzzle and what the player has put on it, mistakes included.
type State interface {
	history.State
	// Puzzle returns the puzzle alone as text, which is the same whatever has been played.
	Puzzle() string
	// Name returns what to call the puzzle in a few words.
	Name() string
	// Progress says how far the player is.
	Progress() string
	// Won reports whether the rules are met.
	Won() bool
	// Item returns the puzzle for printing.
	Item() input.Item
}

// Logic is a puzzle's reasoning. Its methods are pure, and are called in the background.
type Logic[S State, M history.Move[S], K any] interface {
	Generate(ctx context.Context, settings Settings, rng *rand.Rand) (S, error)
	// Examine solves the puzzle. Only if it is thorough does it grade it, or work out why it has no solution.
	Examine(ctx context.Context, s S, thorough bool) (Finding[M, K], error)
	// Judge returns a test of whether a position of s's puzzle can still be finished.
	Judge(ctx context.Context, s S) (func(S) bool, error)
	// Hint returns the steps up to the next move from a position that can be finished. The last has that move.
	Hint(ctx context.Context, s S) ([]Step[M, K], error)
	// Explain returns all the steps that can be deduced from a position.
	Explain(ctx context.Context, s S) ([]Step[M, K], error)
	// Restart returns the move that takes back all that has been played.
	Restart() M
	// Picture draws a position with marks, and without anything that belongs to the pointer or the keyboard.
	Picture(s S, marks K) canvas.Picture
}

// A Board is a puzzle's side of the window: its gestures, and its own controls.
type Board[S State, K any] interface {
	// LivePicture draws the present position with marks, the cursor and any gesture under way.
	LivePicture(marks K) canvas.Picture
	// BoardKey reports whether it used the key.
	BoardKey(fyne.KeyName) bool
	BoardRune(rune)
	// Moved is called after the state or the mode has changed, to drop gestures and update controls.
	Moved()
	// Remark returns the status line's sentence: a rule that is broken, if wrong is true, or else a fact.
	Remark() (text string, wrong bool)
	Forms() []host.TextForm
}

// A Finding is what solving a puzzle showed.
type Finding[M, K any] struct {
	Verdict  puzzle.Verdict
	Grade    puzzle.Difficulty
	Detail   string // where solutions differ, or why there is none
	Marks    K      // the same, on the board
	Solution *M     // the move that fills one in
}

// A Step is a deduction in the stages in which a hint gives it away.
type Step[M, K any] struct {
	Name      string
	Look, Why string
	LookMarks K
	WhyMarks  K
	Focus     canvas.Rect // what should be in view
	Move      *M          // nil for a step that only rules things out
}

// Settings are the choices for a new game.
type Settings struct {
	Rows       int               `json:"rows,omitempty"`
	Cols       int               `json:"cols,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
}

// A Kind describes one kind of puzzle.
type Kind[S State, M history.Move[S], K any] struct {
	Name     string
	Logic    Logic[S, M, K]
	First    S
	Settings Settings // for the first new game; with no Rows, the size is not a choice
	Hardest  puzzle.Difficulty
	// PlayAdvice and EditAdvice say in one line how to use each mode.
	PlayAdvice, EditAdvice string
	Help                   host.Help
}
