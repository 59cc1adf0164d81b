package game

// This file is the puzzle that the tests play: count up to a target. Going past the target is a mistake.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

type count struct {
	Target, Reached int
	Title           string
}

func (count) KindID() library.KindID { return "count" }
func (count) Validate() error        { return nil }
func (count) Name() string           { return "Count" }
func (c count) Puzzle() string       { return fmt.Sprint("to ", c.Target) }
func (c count) Progress() string     { return fmt.Sprint("at ", c.Reached) }
func (c count) Won() bool            { return c.Reached == c.Target }

func (c count) Describe() library.Description {
	d := library.Description{Kind: c.KindID(), Text: c.Puzzle(), Title: c.Title, Status: library.New}
	switch {
	case c.Won():
		d.Status = library.Solved
	case c.Reached > 0:
		d.Status = library.Started
	}
	return d
}

// A countMove counts to a number or, if Target is set, changes the puzzle.
type countMove struct{ To, Target int }

func (m countMove) Apply(c count) (count, error) {
	if m.Target > 0 {
		return count{Target: m.Target}, nil
	}
	c.Reached = m.To
	return c, nil
}

type (
	noMarks    struct{}
	countLogic struct{}
	countStep  = Step[countMove, noMarks]
)

// A countPicture remembers the state that was drawn.
type countPicture struct {
	board.Nothing
	count
}

var errTooHard = errors.New("no count is that hard")

func (countLogic) Generate(_ context.Context, recipe Recipe, rng *rand.Rand) (count, error) {
	if recipe.Difficulty > puzzle.Hard {
		return count{}, errTooHard
	}
	return count{Target: 100 + rng.IntN(1e9)}, nil
}

func (countLogic) Examine(_ context.Context, c count, thorough bool) (Finding[countMove, noMarks], error) {
	finding := Finding[countMove, noMarks]{Verdict: puzzle.Unique, Solution: &countMove{To: c.Target}}
	if thorough {
		finding.Grade = puzzle.Medium
	}
	return finding, nil
}

func (countLogic) Judge(context.Context, count) (func(count) bool, error) {
	return func(c count) bool { return c.Reached <= c.Target }, nil
}

func (l countLogic) Hint(ctx context.Context, c count, _ *countMove) ([]countStep, error) {
	steps, err := l.Explain(ctx, c)
	return steps[:1], err
}

func (countLogic) Explain(_ context.Context, c count) ([]countStep, error) {
	var steps []countStep
	for next := c.Reached + 1; next <= c.Target; next++ {
		steps = append(steps, countStep{Look: "Look on", Why: fmt.Sprint(next, " is next"), Move: &countMove{To: next}})
	}
	return steps, nil
}

func (l countLogic) Simplest(ctx context.Context, s count, _ *countMove) ([]Step[countMove, noMarks], error) {
	return l.Hint(ctx, s, nil)
}

func (countLogic) Blame(_, _ count) noMarks { return noMarks{} }

func (countLogic) Restart() countMove { return countMove{} }

func (countLogic) WithTitle(c count, title string) count {
	c.Title = title
	return c
}

func (countLogic) Picture(c count, _ noMarks) canvas.Picture { return countPicture{count: c} }

func countCourse() []Lesson[count, noMarks] {
	stages := []Stage[count, noMarks]{
		{Text: "Say one", Done: func(c count) bool { return c.Reached > 0 }},
		{Text: "Say two"},
	}
	return []Lesson[count, noMarks]{{Title: "Two", Start: count{Target: 2}, Stages: stages, Moral: "That is all"}}
}

// A player is a game with its window.
type player struct {
	*Game[count, countMove, noMarks]
	window *testkit.Window
	wins   int // that the view has been told of
}

func newPlayer(t *testing.T, folder string) *player {
	t.Helper()
	definition := Definition[count, countMove, noMarks]{
		Name:    "Count",
		Logic:   countLogic{},
		First:   count{Target: 5},
		Recipe:  Recipe{Difficulty: puzzle.Easy},
		Hardest: puzzle.Hard,
		Course:  countCourse,
	}
	p := &player{window: testkit.NewWindowIn(t, folder)}
	p.Game = New(p.window.Env(), definition, view{wins: &p.wins})
	p.StateChanged()
	p.window.Settle()
	return p
}

func (p *player) countTo(numbers ...int) {
	for _, number := range numbers {
		p.Do(countMove{To: number})
	}
	p.window.Settle()
}

// settled runs an action, and then waits for its background work.
func (p *player) settled(action func()) {
	action()
	p.window.Settle()
}

func (p *player) openPuzzle(c count) { p.settled(func() { p.Play(c) }) }

type view struct{ wins *int }

func (v view) Won()              { *v.wins++ }
func (view) Moved()              {}
func (view) Changed()            {}
func (view) Begun()              {}
func (view) Ticked()             {}
func (view) Stepped()            {}
func (view) Generated()          {}
func (view) PointAt(canvas.Rect) {}
