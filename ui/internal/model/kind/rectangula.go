package kind

import (
	"context"
	"fmt"
	"iter"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/report"
)

// Rectangula is the kind whose items are of type [rectgame.State].
var Rectangula = NewPuzzle(rectgame.Definition(), PuzzleParts[rectgame.State]{
	Noun: "a Rectangula puzzle",
	Notation: Notation{
		Parse:  func(text string) (Reading, error) { return rectangulaReading(rectangula.Parse(text)) },
		IsLine: isRectangulaLine,
	},
	StateField: "board",
	FromText: func(text string) (rectgame.State, error) {
		var s rectgame.State
		err := s.Board.UnmarshalText([]byte(text))
		return s, err
	},
	Caption: func(s rectgame.State) string {
		caption := words.Size(s.Board.Rows(), s.Board.Cols()) + " Rectangula"
		if s.Title != "" {
			caption += ": " + s.Title
		}
		return caption
	},
	Grade: func(ctx context.Context, s rectgame.State) puzzle.Difficulty {
		// The effort is counted in the solver's steps, so that a grade is the same on every machine.
		const effort = 200_000_000
		return rectangula.GradeWithin(ctx, s.Board, effort)
	},
	Sheet: rectangulaSheet,
	Solve: report.SolveRectangula,
	Hint:  report.HintRectangula,
})

// FindRectangula yields the passages of a text that are meant as Rectangula puzzles. firstLine is the number
// of the text's first line. It is for what no other kind has claimed.
func FindRectangula(text string, firstLine int) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		for found := range rectangula.Find(text) {
			found.Line += firstLine - 1
			parse := func() (Reading, error) { return rectangulaReading(found.Parse()) }
			if !yield(Passage{Text: found.Text, Line: found.Line, Title: found.Title, OneLine: found.OneLine, Parse: parse}) {
				return
			}
		}
	}
}

func isRectangulaLine(line string) bool {
	for found := range rectangula.Find(line) {
		return found.OneLine
	}
	return false
}

// rectangulaReading takes the results of one of Rectangula's parsers. ABC Path with numbers for its letters
// comes in all the same grids and lists, so the item may be of that kind.
func rectangulaReading(game rectangula.Game, err error) (Reading, error) {
	if err != nil {
		return Reading{}, err
	}
	if rows := abcNumbers(game.Board); rows != nil {
		item, err := abcFromNumbers(rows)
		return Reading{Item: item, Doubt: game.Doubt}, err
	}
	return Reading{Item: rectgame.StateOf(game), Doubt: game.Doubt}, nil
}

func rectangulaSheet(ctx context.Context, s rectgame.State) (Sheet, error) {
	b := s.Board
	result, grade, err := rectgame.SolveAndGrade(ctx, b)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{
		Question: board.Rectangula{Board: b},
		Answer:   board.Rectangula{Board: b, Rects: result.Solution, Plain: true},
		Rating:   Rating{Verdict: result.Verdict, Grade: grade},
		Rules: []string{
			"Draw a rectangle around each number, with that many cells and no other number in it. " +
				"Rectangles may not overlap, and together they cover every cell.",
		},
		Size: words.Size(b.Rows(), b.Cols()),
	}
	if _, open := b.Sum(); open > 0 {
		sheet.Rules = append(sheet.Rules, "A ? is a number that you must find: its rectangle may have any size.")
	}
	if bare := b.Bare(result.Solution); bare > 0 && result.Solution != nil {
		sheet.Note = fmt.Sprintf("%d bare", bare)
		sheet.Rules = append(sheet.Rules, "A puzzle that says how many cells are bare leaves that many uncovered.")
	}
	if b.MustCover() { // puzz.link has no rule for bare cells
		sheet.Link, _ = b.URL() // a board that no link can hold gets none
	}
	return sheet, nil
}
