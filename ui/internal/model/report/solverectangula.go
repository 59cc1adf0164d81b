package report

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
)

// A solvedRectangula is all that solve has found out about one Rectangula puzzle.
type solvedRectangula struct {
	rectgame.State
	doubt string
	rectangula.Result
	explanation    *rectangula.Explanation // nil unless asked for
	cutShort       bool                    // the explanation was stopped
	common         []rectangula.Rect       // what every solution has; nil unless asked for and found
	commonCutShort bool                    // the search for that was stopped
}

// hugeBoard is held during work on a board that may need much memory, so that a batch has only one at a time.
var hugeBoard sync.Mutex

// SolveRectangula solves a puzzle from its empty board.
func SolveRectangula(ctx context.Context, s rectgame.State, o SolveOptions) (Solution, error) {
	if mayBeHuge(s.Board) {
		hugeBoard.Lock()
		defer hugeBoard.Unlock()
	}

	// The wait for the lock does not count against the puzzle's time.
	ctx, cancel := o.startClock(ctx)
	defer cancel()

	result, err := rectangula.Solve(ctx, s.Board)
	solved := solvedRectangula{State: s, doubt: o.Doubt, Result: result}
	if err == nil && o.Common {
		err = solved.findCommon(ctx)
	}
	if err == nil && o.Explain {
		err = solved.explain(ctx)
	}

	found := hasSolution(solved.Verdict)
	switch {
	case job.IsStop(err):
		solved.cutShort = o.Explain // the verdict stands
		found = false
	case err != nil:
		return Solution{}, err
	}

	if o.JSON {
		return Solution{Text: solved.asJSON(), Found: found}, nil
	}
	return Solution{Text: []byte(solved.describe()), Found: found}, nil
}

// mayBeHuge reports whether a board has so much room around its clues that solving it may take hundreds of megabytes.
func mayBeHuge(b rectangula.Board) bool {
	const (
		smallBoard = 50 * 50 // cells
		smallClue  = 100
	)
	if b.Rows()*b.Cols() <= smallBoard {
		return false
	}
	return slices.ContainsFunc(b.Clues(), func(clue rectangula.Clue) bool {
		return clue.Area == rectangula.AnyArea || clue.Area > smallClue
	})
}

// findCommon adds the rectangles that every solution has. If there is no solution there are none.
func (s *solvedRectangula) findCommon(ctx context.Context) error {
	var err error
	switch s.Verdict {
	case puzzle.None:
		s.common = []rectangula.Rect{}
	case puzzle.Unique:
		s.common = s.Solution
	case puzzle.Multiple:
		s.common, err = rectangula.Common(ctx, s.Board)
		s.commonCutShort = job.IsStop(err)
	}
	return err
}

// describeCommon returns what --common adds for an ambiguous puzzle.
func (s *solvedRectangula) describeCommon() string {
	switch {
	case s.commonCutShort:
		return "The search for what the solutions share was stopped.\n"
	case s.common == nil || s.Verdict != puzzle.Multiple:
		return ""
	case len(s.common) == 0:
		return "No rectangle is in every solution.\n"
	}
	return drawRectangula(s.Board, s.common) +
		fmt.Sprintf("Every solution has %s of the %d, as drawn here.\n",
			words.Count(len(s.common), "rectangle"), len(s.Solution))
}

// explain adds the steps to a solution, or the reason that there is none.
func (s *solvedRectangula) explain(ctx context.Context) error {
	if s.Solution != nil {
		explanation, err := rectangula.Explain(ctx, s.Board)
		s.explanation = &explanation
		return err
	}

	s.explanation = &rectangula.Explanation{}
	if s.Verdict == puzzle.None && s.Fault == nil {
		fault, err := rectangula.Diagnose(ctx, s.Board)
		if err != nil {
			return err
		}
		s.Fault = fault
	}
	return nil
}

// bareCells returns how many cells the solution leaves uncovered, or 0 if there is no solution.
func (s *solvedRectangula) bareCells() int {
	if s.Solution == nil {
		return 0
	}
	return s.Board.Bare(s.Solution)
}

// describe returns what solve prints without --json.
func (s *solvedRectangula) describe() string {
	var text strings.Builder
	text.WriteString(drawRectangula(s.Board, s.Solution))
	if s.Other != nil {
		text.WriteString(drawRectangula(s.Board, s.Other))
	}
	fmt.Fprintln(&text, s.conclusion())
	text.WriteString(s.describeCommon())

	if s.explanation != nil && s.Solution != nil {
		for i, step := range explanationSteps(s.explanation.Hints) {
			text.WriteString(stepLine(i, step.Deduction, textWithKey(step)))
		}
		if !s.cutShort {
			text.WriteString(gradeLine(s.explanation.Difficulty))
		}
	}
	if s.cutShort {
		fmt.Fprintln(&text, "The explanation was stopped before its end.")
	}
	return text.String()
}

// conclusion returns the verdict, with a second sentence if there is more to say.
func (s *solvedRectangula) conclusion() string {
	verdict := verdictSentence(s.Verdict)
	bare := s.bareCells()
	switch {
	case s.Fault != nil:
		return verdict + " " + words.Sentence(s.Fault.Text)
	case s.Verdict == puzzle.None && s.explanation == nil:
		return verdict + " Add --explain to see which clues clash."
	case bare > 0:
		return fmt.Sprintf("%s It leaves %s bare.", verdict, words.Count(bare, "cell"))
	}
	return verdict
}

// explanationSteps returns the steps of all the hints, in order.
func explanationSteps(hints []rectangula.Suggestion) []rectangula.Reason {
	var steps []rectangula.Reason
	for _, hint := range hints {
		steps = append(steps, hint.Reasons...)
	}
	return steps
}

// asJSON returns what solve prints with --json. The fields that every puzzle has are written directly,
// because encoding/json would take about half as long over the rectangles as the solver does.
// See BenchmarkRectanglesAsJSON.
func (s *solvedRectangula) asJSON() []byte {
	const fieldBytes, rectBytes = 80, 13 // estimates, so that the line seldom has to grow
	line := make([]byte, 0, fieldBytes+rectBytes*(len(s.Solution)+len(s.Other)))
	line = append(line, `{"kind":"rectangula","verdict":"`...)
	line = append(line, s.Verdict.String()...)
	line = append(line, `","rectangles":`...)
	line = appendRects(line, s.Solution)
	line = append(line, `,"bare":`...)
	line = strconv.AppendInt(line, int64(s.bareCells()), 10)
	if s.Other != nil {
		line = append(line, `,"other":`...)
		line = appendRects(line, s.Other)
	}

	optional := words.JSONLine(s.optionalFields())
	if string(optional) != "{}\n" {
		line = append(line, ',')
	}
	return append(line, optional[len("{"):]...)
}

// appendRects appends rectangles as JSON: a list of [row, col, width, height].
func appendRects(line []byte, rects []rectangula.Rect) []byte {
	line = append(line, '[')
	for i, r := range rects {
		if i > 0 {
			line = append(line, ',')
		}
		line = r.AppendJSON(line)
	}
	return append(line, ']')
}

// optionalRectangulaFields is the part of the JSON of solve that only some puzzles or flags give.
type optionalRectangulaFields struct {
	Title      string             `json:"title,omitempty"`
	Note       string             `json:"note,omitempty"`
	Common     []rectangula.Rect  `json:"common,omitzero"`
	Cause      string             `json:"cause,omitempty"`
	Conflict   []grid.Cell        `json:"conflict,omitempty"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Steps      []explanationStep  `json:"steps,omitzero"`
	Stopped    bool               `json:"stopped,omitempty"` // --explain or --common is unfinished
}

func (s *solvedRectangula) optionalFields() optionalRectangulaFields {
	fields := optionalRectangulaFields{
		Title:   s.Title,
		Note:    s.doubt,
		Common:  s.common,
		Stopped: s.cutShort || s.commonCutShort,
	}
	if s.Fault != nil {
		fields.Cause = s.Fault.Text
		for _, clue := range s.Fault.Clues {
			fields.Conflict = append(fields.Conflict, clue.Cell)
		}
		fields.Conflict = append(fields.Conflict, s.Fault.Cells...)
	}
	if s.explanation != nil {
		fields.Difficulty = new(s.explanation.Difficulty)
		fields.Steps = explanationReports(s.explanation.Hints)
	}
	return fields
}

// An explanationStep is one step of --explain, as JSON. The last step of each hint also says what to write.
type explanationStep struct {
	reasonReport
	Write *rectangula.Position `json:"write,omitempty"`
}

// explanationReports never returns nil, so that an explanation with no steps is printed as [].
func explanationReports(hints []rectangula.Suggestion) []explanationStep {
	steps := []explanationStep{}
	for _, hint := range hints {
		for _, report := range reasonReports(hint.Reasons) {
			report.Cells = cellsToLookAt(report)
			steps = append(steps, explanationStep{reasonReport: report})
		}
		steps[len(steps)-1].Write = &hint.Write
	}
	return steps
}

// cellsToLookAt returns a step's shaded cells. If it shades none, they are its crossed cell, or else
// the cells of the rectangle that it draws.
func cellsToLookAt(step reasonReport) []grid.Cell {
	switch {
	case len(step.Cells) > 0:
		return step.Cells
	case len(step.Breaks) > 0:
		return step.Breaks
	}
	return slices.Collect(step.Options[0].Cells())
}
