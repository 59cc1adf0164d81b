package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/words"
)

// A solvedBoard is all that solve has found out about one Rectangula puzzle.
type solvedBoard struct {
	rectangula.Game
	rectangula.Result
	explanation *rectangula.Explanation // nil unless asked for
}

func (o *solving) solveRectangula(ctx context.Context, game rectangula.Game) answer {
	solve := rectangula.Solve
	if mayBeHuge(game.Board) {
		o.huge.Lock()
		defer o.huge.Unlock()
	} else {
		solver := o.solvers.Get().(*rectangula.Solver)
		defer o.solvers.Put(solver)
		solve = solver.Solve
	}
	ctx, cancel := o.limited(ctx)
	defer cancel()
	solved := solvedBoard{Game: game}
	var err error
	if solved.Result, err = solve(ctx, game.Board); err == nil && o.explain {
		err = solved.explain(ctx)
	}
	a := answer{no: isNo(solved.Verdict)}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		a.no = true // the verdict stands, but the explanation was stopped
	case err != nil:
		return answer{err: err}
	}
	if o.asJSON {
		a.text = solved.json()
	} else {
		a.text = []byte(solved.text())
	}
	return a
}

// mayBeHuge is true of a board with so much room around its clues that solving it may take hundreds of megabytes.
func mayBeHuge(b rectangula.Board) bool {
	const smallBoard, roomy = 50 * 50, 100
	cells := b.Rows() * b.Cols()
	if cells <= smallBoard {
		return false
	}
	for _, clue := range b.Clues() {
		if clue.Area == rectangula.AnyArea || clue.Area > roomy {
			return true
		}
	}
	return false
}

func (s *solvedBoard) explain(ctx context.Context) error {
	s.explanation = &rectangula.Explanation{}
	if s.Solution != nil {
		explanation, err := rectangula.Explain(ctx, s.Board, nil)
		s.explanation = &explanation
		return err
	}
	if s.Verdict == puzzle.None && s.Fault == nil {
		fault, err := rectangula.Diagnose(ctx, s.Board)
		if err != nil {
			return err
		}
		s.Fault = &fault
	}
	return nil
}

// boardExtras is the fields of the JSON report that are not always there.
type boardExtras struct {
	Title      string             `json:"title,omitempty"`
	Note       string             `json:"note,omitempty"`
	Other      []rectangula.Rect  `json:"other,omitempty"`
	Cause      string             `json:"cause,omitempty"`
	Conflict   []grid.Cell        `json:"conflict,omitempty"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Steps      []boardStep        `json:"steps,omitzero"`
}

type boardStep struct {
	Rule      int               `json:"rule"`
	Deduction string            `json:"deduction"`
	Text      string            `json:"text"`
	Clues     []grid.Cell       `json:"clues"`
	Cells     []grid.Cell       `json:"cells"`
	Place     *rectangula.Rect  `json:"place,omitempty"`
	RuledOut  []rectangula.Rect `json:"ruledOut,omitempty"`
}

func cellsOf(clues []rectangula.Clue) (cells []grid.Cell) {
	for _, clue := range clues {
		cells = append(cells, clue.Cell)
	}
	return cells
}

// decimals spells every number that a rectangle can hold.
var decimals = func() (texts [grid.MaxSide + 1]string) {
	for n := range texts {
		texts[n] = strconv.Itoa(n)
	}
	return texts
}()

// json writes the fields that are always there by hand: reflection would take a third as long as solving.
func (s *solvedBoard) json() []byte {
	line := append(make([]byte, 0, 100+14*len(s.Solution)), `{"kind":"rectangula","verdict":"`+s.Verdict.String()+`","rectangles":[`...)
	bare := 0
	for i, r := range s.Solution {
		if i > 0 {
			line = append(line, ',')
		}
		for i, n := range [...]int{r.Row, r.Col, r.Width, r.Height} {
			line = append(append(line, "[,,,"[i]), decimals[n]...)
		}
		line = append(line, ']')
	}
	if s.Solution != nil {
		bare = s.Board.Bare(s.Solution)
	}
	line = fmt.Appendf(line, `],"bare":%d`, bare)
	if s.Title == "" && s.Note() == "" && s.Other == nil && s.Fault == nil && s.explanation == nil {
		return append(line, "}\n"...)
	}
	return append(append(line, ','), jsonLine(s.extras())[1:]...)
}

func (s *solvedBoard) extras() boardExtras {
	extras := boardExtras{Title: input.Printable(s.Title), Note: s.Note(), Other: s.Other}
	if s.Fault != nil {
		extras.Cause, extras.Conflict = s.Fault.Text, append(cellsOf(s.Fault.Clues), s.Fault.Cells...)
	}
	if s.explanation != nil {
		extras.Difficulty, extras.Steps = &s.explanation.Difficulty, []boardStep{}
		for _, step := range s.explanation.Steps {
			extras.Steps = append(extras.Steps,
				boardStep{int(step.Deduction), step.Deduction.String(), step.Text, cellsOf(step.Clues), step.Cells, step.Place, step.RuledOut})
		}
	}
	return extras
}

func (s *solvedBoard) text() string {
	var text strings.Builder
	if s.Title != "" {
		fmt.Fprintln(&text, input.Printable(s.Title))
	}
	if s.Note() != "" {
		fmt.Fprintln(&text, words.Sentence(s.Note()))
	}
	text.WriteString(drawRectangula(s.Board, s.Solution))
	if s.Other != nil {
		text.WriteString(drawRectangula(s.Board, s.Other))
	}
	text.WriteString(verdictSentence(s.Verdict))
	switch bare := s.Board.Bare(s.Solution); {
	case s.Fault != nil:
		text.WriteString(" " + words.Sentence(s.Fault.Text))
	case s.Verdict == puzzle.None && s.explanation == nil:
		text.WriteString(" Add --explain to see which clues clash.")
	case s.Solution != nil && bare > 0:
		fmt.Fprintf(&text, " It leaves %s bare.", words.Count(bare, "cell"))
	}
	text.WriteByte('\n')
	if s.explanation != nil && s.Solution != nil {
		for i, step := range s.explanation.Steps {
			text.WriteString(stepLine(i, step.Deduction, step.Text))
		}
		text.WriteString(gradeSentence(s.explanation.Difficulty))
	}
	return text.String()
}
