package kind

import (
	"cmp"
	"context"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/report"
)

// ABCPath is the kind whose items are of type [abcgame.State].
var ABCPath = NewPuzzle(abcgame.Definition(), PuzzleParts[abcgame.State]{
	Noun: "an ABC Path puzzle",
	Notation: Notation{
		Parse:      parseABC,
		IsLine:     func(line string) bool { return abcField(line) != "" },
		Recognises: func(text string) bool { return abcpath.Recognises(text) || abcField(text) != "" },
		Cut:        abcpath.CutPicture,
		IsAnswer:   isABCAnswer,
	},
	StateField: "puzzle",
	FromText: func(text string) (abcgame.State, error) {
		var clues abcpath.Puzzle
		err := clues.UnmarshalText([]byte(text))
		return abcgame.StateOf(clues), err
	},
	Caption: abcgame.State.Puzzle,
	Grade: func(ctx context.Context, s abcgame.State) puzzle.Difficulty {
		_, grade, _ := abcgame.SolveAndGrade(ctx, s.Clues) // a malformed puzzle is ungraded
		return grade
	},
	Sheet: abcSheet,
	Solve: report.SolveABC,
	Hint:  report.HintABC,
})

func parseABC(text string) (Reading, error) {
	if !abcpath.Recognises(text) {
		text = cmp.Or(abcField(text), text)
	}
	clues, err := abcpath.Parse(text)
	if err != nil {
		return Reading{}, err
	}
	return Reading{Item: abcgame.StateOf(clues)}, nil
}

// abcField returns the ABC Path puzzle that is a line, or one of the line's fields between tabs, or else "".
func abcField(line string) string {
	if abcpath.IsOneLine(line) {
		return line
	}
	if !strings.Contains(line, "\t") {
		return ""
	}
	for field := range strings.SplitSeq(line, "\t") {
		if abcpath.IsOneLine(field) {
			return field
		}
	}
	return ""
}

// isABCAnswer is true of a picture that has the border of the passage before it, and letters inside.
func isABCAnswer(before, passage Passage) bool {
	return !passage.OneLine && abcTopRow(passage) == abcTopRow(before) && isFilledIn(passage.Text)
}

// abcTopRow returns the first seven letters of a puzzle's border.
func abcTopRow(p Passage) string {
	line, _, _ := strings.Cut(p.Text, "\n")
	if p.OneLine {
		line = abcField(line)
	}
	letters := strings.Join(strings.Fields(line), "")
	return letters[:min(len(letters), abcpath.Side+2)]
}

// isFilledIn reports whether a picture has more letters than the 25 of a puzzle.
func isFilledIn(picture string) bool {
	letters := 0
	for _, r := range strings.ToUpper(picture) {
		if 'A' <= r && r <= 'Z' {
			letters++
		}
	}
	return letters > abcpath.Letters
}

// abcNumbers returns the rows of a board that is really ABC Path with 1 to 25 for its letters, or else nil.
func abcNumbers(b rectangula.Board) [][]int {
	if b.Rows() != abcpath.Side+2 {
		return nil
	}
	rows := make([][]int, b.Rows())
	for row := range rows {
		for col := range b.Cols() {
			rows[row] = append(rows[row], b.At(grid.Cell{Row: row, Col: col}))
		}
	}
	if !abcpath.RecognisesNumbers(rows) {
		return nil
	}
	return rows
}

func abcFromNumbers(rows [][]int) (Item, error) {
	clues, err := abcpath.FromNumbers(rows)
	if err != nil {
		return nil, err
	}
	return abcgame.StateOf(clues), nil
}

func abcSheet(ctx context.Context, s abcgame.State) (Sheet, error) {
	result, grade, err := abcgame.SolveAndGrade(ctx, s.Clues)
	if err != nil {
		return Sheet{}, err
	}
	question := board.ABC{Puzzle: s.Clues, Letters: s.Clues.Start()}
	answer := question
	if len(result.Solutions) > 0 {
		answer.Letters = result.Solutions[0]
	}
	const rule = "Write A to Y so that each letter touches the one before, at a side or a corner, " +
		"and lies on the line that its arrow points along."
	rating := Rating{Verdict: result.Verdict, Grade: grade}
	return Sheet{Question: question, Answer: answer, Rating: rating, Rules: []string{rule}}, nil
}
