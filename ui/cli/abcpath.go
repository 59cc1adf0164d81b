package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

type pathReport struct {
	Kind       string             `json:"kind"`
	Verdict    puzzle.Verdict     `json:"verdict"`
	Board      []string           `json:"board"`
	Other      []string           `json:"other,omitempty"`
	Tries      int                `json:"tries"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Steps      []pathStep         `json:"steps,omitzero"`
}

type pathStep struct {
	Deduction string      `json:"deduction"`
	Text      string      `json:"text"`
	Letter    string      `json:"letter"`
	Cells     []grid.Cell `json:"cells"`
	Places    bool        `json:"places"`
}

func (o *solving) solvePath(ctx context.Context, p abcpath.Puzzle) answer {
	ctx, cancel := o.limited(ctx)
	defer cancel()
	result, err := abcpath.Solve(ctx, p)
	var explanation *abcpath.Explanation
	if o.explain && err == nil {
		explanation = &abcpath.Explanation{}
		*explanation, err = abcpath.Explain(p, p.Start())
	}
	a := answer{no: isNo(result.Verdict), err: err}
	if o.asJSON {
		a.text = jsonLine(newPathReport(result, explanation))
	} else {
		a.text = []byte(describePath(p, result, explanation))
	}
	return a
}

func newPathReport(result abcpath.Result, explanation *abcpath.Explanation) pathReport {
	report := pathReport{Kind: "abc", Verdict: result.Verdict, Board: []string{}, Tries: result.Tries}
	if len(result.Solutions) > 0 {
		report.Board = result.Solutions[0].Rows()
	}
	if len(result.Solutions) > 1 {
		report.Other = result.Solutions[1].Rows()
	}
	if explanation != nil {
		report.Difficulty, report.Steps = &explanation.Difficulty, []pathStep{}
		for _, step := range explanation.Steps {
			report.Steps = append(report.Steps, pathStep{step.Deduction.String(), step.Text, step.Letter.String(), step.Cells, step.Places})
		}
	}
	return report
}

func describePath(p abcpath.Puzzle, result abcpath.Result, explanation *abcpath.Explanation) string {
	var text strings.Builder
	boards := result.Solutions
	if len(boards) == 0 {
		boards = []abcpath.Board{p.Start()}
	}
	for _, b := range boards {
		text.WriteString(drawPath(p, b))
	}
	fmt.Fprintln(&text, verdictSentence(result.Verdict))
	if explanation != nil {
		for i, step := range explanation.Steps {
			text.WriteString(stepLine(i, step.Deduction, step.Text))
		}
		text.WriteString(gradeSentence(explanation.Difficulty))
	}
	return text.String()
}

// drawPath draws a board in a box, with the border letters around it.
func drawPath(p abcpath.Puzzle, b abcpath.Board) string {
	lines := strings.Split(p.Picture(b), "\n")
	for i, line := range lines {
		wall := "│"
		if i == 0 || i == len(lines)-1 {
			wall = " "
		}
		lines[i] = strings.Join(slices.Concat([]string{line[:1], wall}, strings.Split(line[1:6], ""), []string{wall, line[6:]}), " ")
	}
	lines = slices.Insert(lines, len(lines)-1, "  └───────────┘")
	return strings.Join(slices.Insert(lines, 1, "  ┌───────────┐"), "\n") + "\n"
}
