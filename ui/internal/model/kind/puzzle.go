package kind

// This file makes the kind of a pencil puzzle. Most of it follows from the puzzle's [game.Definition].

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/report"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Puzzle is the part of a kind whose items can be generated, solved and printed in a booklet.
type Puzzle struct {
	Recipe   game.Recipe // the usual one
	Hardest  puzzle.Difficulty
	Generate func(context.Context, game.Recipe, *rand.Rand) (Item, error)
	// Sheet solves and grades a puzzle, whatever has been played in it.
	Sheet func(context.Context, Item) (Sheet, error)
	// Example returns the pictures and the words of a worked example.
	Example func(context.Context) ([]game.Frame, error)
	// Solve and Hint return what the commands of those names print.
	Solve func(context.Context, Item, report.SolveOptions) (report.Solution, error)
	Hint  func(context.Context, Item, report.HintOptions) ([]byte, error)
}

// A Sheet is what a booklet prints of one puzzle.
type Sheet struct {
	Question, Answer canvas.Picture // in which a cell is one unit wide
	Rating           Rating
	// Rules are sentences for the booklet's first page. The first is the same for all puzzles of a kind.
	Rules []string
	Size  string // empty if all puzzles of the kind have one size
	Note  string // what else a solver must know, such as "3 bare"
	Link  string // opens the puzzle on a website, or is empty
}

// A Rating is a puzzle's verdict, and its grade if the verdict is unique.
type Rating struct {
	Verdict puzzle.Verdict
	Grade   puzzle.Difficulty
}

// String returns the grade, or why there is none. It is empty if the verdict is unknown.
func (r Rating) String() string {
	switch r.Verdict {
	case puzzle.Unique:
		return r.Grade.String()
	case puzzle.None:
		return "no solution"
	case puzzle.Multiple:
		return "several solutions"
	}
	return ""
}

// PuzzleParts is what a pencil puzzle adds to its definition to make a kind. S is the type of its items.
// The fields are those of [Kind], [Game] and [Puzzle] with the same names.
type PuzzleParts[S game.State] struct {
	Noun       string
	Notation   Notation
	StateField string
	// FromText reads what [game.State.Puzzle] writes.
	FromText func(string) (S, error)
	Caption  func(S) string
	Grade    func(context.Context, S) puzzle.Difficulty
	Sheet    func(context.Context, S) (Sheet, error)
	Solve    func(context.Context, S, report.SolveOptions) (report.Solution, error)
	Hint     func(context.Context, S, report.HintOptions) ([]byte, error)
}

// NewPuzzle returns the kind of a pencil puzzle.
func NewPuzzle[S game.State, M journal.Move[S], K any](
	definition game.Definition[S, M, K], parts PuzzleParts[S],
) *Kind {
	logic := definition.Logic
	return &Kind{
		ID:       definition.First.KindID(),
		Name:     definition.Name,
		Noun:     parts.Noun,
		Notation: parts.Notation,
		FromEntry: func(e library.Entry) (Item, error) {
			state, err := parts.FromText(e.Text)
			return logic.WithTitle(state, e.Title), err
		},
		FromSection: func(section json.RawMessage) ([]Scored, error) {
			h, settings, err := journal.DecodeSection[S, M](section, definition.Defaults())
			if err != nil {
				return nil, err
			}
			return []Scored{{Item: h.Now(), Score: settings.ScoreOf(h.Now())}}, nil
		},
		Caption: func(item Item) string { return parts.Caption(item.(S)) },
		Facts: func(e library.Entry) (size, progress string) {
			if !definition.Recipe.HasSize() {
				return "", puzzleProgress(e)
			}
			return words.Size(e.Rows, e.Cols), puzzleProgress(e)
		},
		Picture: func(item Item) canvas.Picture {
			var noMarks K
			return logic.Picture(item.(S), noMarks)
		},
		WithTitle: func(item Item, title string) Item { return logic.WithTitle(item.(S), title) },
		Game: &Game{
			StateField: parts.StateField,
			Position:   position[S, M],
			Grade:      func(ctx context.Context, item Item) puzzle.Difficulty { return parts.Grade(ctx, item.(S)) },
			Daily: func(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (Item, error) {
				return logic.Generate(ctx, definition.DailyRecipe(grade), rng)
			},
		},
		Puzzle: &Puzzle{
			Recipe:  definition.Recipe,
			Hardest: definition.Hardest,
			Generate: func(ctx context.Context, recipe game.Recipe, rng *rand.Rand) (Item, error) {
				return logic.Generate(ctx, recipe, rng)
			},
			Example: definition.Example,
			Sheet:   func(ctx context.Context, item Item) (Sheet, error) { return parts.Sheet(ctx, item.(S)) },
			Solve: func(ctx context.Context, item Item, options report.SolveOptions) (report.Solution, error) {
				return parts.Solve(ctx, item.(S), options)
			},
			Hint: func(ctx context.Context, item Item, options report.HintOptions) ([]byte, error) {
				return parts.Hint(ctx, item.(S), options)
			},
		},
	}
}

func puzzleProgress(e library.Entry) string {
	done := words.Thousands(e.Done) + " of " + words.Thousands(e.Total)
	switch {
	case e.Draft && (e.Status == library.New || e.Status == library.Solved && !e.Started):
		return "Draft"
	case e.Status == library.New:
		return notStarted
	case e.Status == library.Started && e.Revealed:
		return done + ", answer shown"
	case e.Status == library.Started:
		return done + " after " + words.Clock(e.Seconds)
	case e.Started && !e.Revealed:
		return solvedIn(library.Win{Seconds: e.Seconds, Hints: e.Hints})
	case e.FirstWin != nil:
		return solvedIn(*e.FirstWin)
	case e.Revealed:
		return "Answer shown"
	}
	return "Solved"
}

const notStarted = "Not started"

func solvedIn(win library.Win) string {
	if win.Hints == 0 {
		return "Solved in " + words.Clock(win.Seconds)
	}
	return fmt.Sprintf("Solved in %s, %s", words.Clock(win.Seconds), words.Count(win.Hints, "hint"))
}
