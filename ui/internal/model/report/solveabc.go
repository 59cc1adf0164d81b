package report

import (
	"context"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
)

// A solvedABC is all that solve has found out about one ABC Path puzzle.
type solvedABC struct {
	abcpath.Puzzle
	abcpath.Result
	explanation *abcpath.Explanation // nil unless asked for
}

// SolveABC solves a puzzle from its given letter.
func SolveABC(ctx context.Context, s abcgame.State, o SolveOptions) (Solution, error) {
	p := s.Clues
	ctx, cancel := o.startClock(ctx)
	defer cancel()

	result, err := abcpath.Solve(ctx, p)
	if err != nil {
		return Solution{}, err
	}
	solved := solvedABC{Puzzle: p, Result: result}
	if o.Explain {
		explanation, err := abcpath.Explain(p, p.Start())
		if err != nil {
			return Solution{}, err
		}
		solved.explanation = &explanation
	}

	found := hasSolution(solved.Verdict)
	if o.JSON {
		return Solution{Text: words.JSONLine(solved.report(o.Doubt)), Found: found}, nil
	}
	return Solution{Text: []byte(solved.describe()), Found: found}, nil
}

// describe returns what solve prints without --json.
func (s *solvedABC) describe() string {
	var text strings.Builder
	if len(s.Solutions) == 0 {
		text.WriteString(drawABC(s.Puzzle, s.Start()))
	}
	for _, solution := range s.Solutions {
		text.WriteString(drawABC(s.Puzzle, solution))
	}
	fmt.Fprintln(&text, verdictSentence(s.Verdict))

	if s.explanation != nil {
		for i, step := range s.explanation.Steps {
			text.WriteString(stepLine(i, step.Deduction, step.Text))
		}
		text.WriteString(gradeLine(s.explanation.Difficulty))
	}
	return text.String()
}

// An abcReport is what solve prints with --json.
type abcReport struct {
	Kind       string             `json:"kind"`
	Verdict    puzzle.Verdict     `json:"verdict"`
	Board      []string           `json:"board"`
	Other      []string           `json:"other,omitempty"`
	Tries      int                `json:"tries"`
	Note       string             `json:"note,omitempty"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Steps      []abcStep          `json:"steps,omitzero"`
}

type abcStep struct {
	Deduction string      `json:"deduction"`
	Text      string      `json:"text"`
	Letter    string      `json:"letter"`
	Cells     []grid.Cell `json:"cells"`
	Places    bool        `json:"places"`
}

func (s *solvedABC) report(doubt string) abcReport {
	report := abcReport{Kind: "abc", Verdict: s.Verdict, Board: []string{}, Tries: s.Tries, Note: doubt}
	if len(s.Solutions) > 0 {
		report.Board = s.Solutions[0].Rows()
	}
	if len(s.Solutions) > 1 {
		report.Other = s.Solutions[1].Rows()
	}
	if s.explanation != nil {
		report.Difficulty = &s.explanation.Difficulty
		report.Steps = abcSteps(s.explanation.Steps)
	}
	return report
}

// abcSteps converts steps for JSON. It never returns nil, so that an explanation with no steps is printed as [].
func abcSteps(steps []abcpath.Step) []abcStep {
	reports := make([]abcStep, len(steps))
	for i, step := range steps {
		reports[i] = abcStep{
			Deduction: step.Deduction.String(),
			Text:      step.Text,
			Letter:    step.Letter.String(),
			Cells:     orEmpty(step.Cells),
			Places:    step.Places,
		}
	}
	return reports
}
