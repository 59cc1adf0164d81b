package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
)

// A solvedRectangula is all that solve has found out about one Rectangula puzzle.
type solvedRectangula struct {
	rectangula.Game
	rectangula.Result
	explanation    *rectangula.Explanation // nil unless asked for
	cutShort       bool                    // the explanation was stopped
	common         []rectangula.Rect       // what every solution has; nil unless asked for and found
	commonCutShort bool                    // the search for that was stopped
}

func (c *solveCmd) solveRectangula(ctx context.Context, game rectangula.Game) answer {
	solve := rectangula.Solve
	if mayBeHuge(game.Board) {
		c.hugeBoard.Lock()
		defer c.hugeBoard.Unlock()
	} else {
		solver := c.solvers.Get().(*rectangula.Solver)
		defer c.solvers.Put(solver)
		solve = solver.Solve
	}

	// The wait for the lock does not count against the puzzle's time.
	ctx, cancel := c.withTimeout(ctx)
	defer cancel()

	result, err := solve(ctx, game.Board)
	solved := solvedRectangula{Game: game, Result: result}
	if err == nil && c.common {
		err = solved.findCommon(ctx)
	}
	if err == nil && c.explain {
		err = solved.explain(ctx)
	}

	status := verdictStatus(solved.Verdict)
	switch {
	case isStop(err):
		solved.cutShort = c.explain // the verdict stands
		status = statusNo
	case err != nil:
		return answer{err: err}
	}

	if c.asJSON {
		return answer{text: jsonLine(solved.report()), status: status}
	}
	return answer{text: []byte(solved.describe()), status: status}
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
		s.commonCutShort = isStop(err)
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
		explanation, err := rectangula.Explain(ctx, s.Board, nil)
		s.explanation = &explanation
		return err
	}

	s.explanation = &rectangula.Explanation{}
	if s.Verdict == puzzle.None && s.Fault == nil {
		fault, err := rectangula.Diagnose(ctx, s.Board)
		if err != nil {
			return err
		}
		s.Fault = &fault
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
	if s.Title != "" {
		fmt.Fprintln(&text, input.Heading(words.Printable(s.Title)))
	}
	if note := s.Doubt; note != "" {
		fmt.Fprintln(&text, words.Sentence(note))
	}

	text.WriteString(drawRectangula(s.Board, s.Solution))
	if s.Other != nil {
		text.WriteString(drawRectangula(s.Board, s.Other))
	}
	fmt.Fprintln(&text, s.conclusion())
	text.WriteString(s.describeCommon())

	if s.explanation != nil && s.Solution != nil {
		for i, step := range s.explanation.Steps {
			text.WriteString(stepLine(i, step.Deduction, step.Text))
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

// A rectangulaReport is what solve prints with --json.
type rectangulaReport struct {
	Kind       string             `json:"kind"`
	Verdict    puzzle.Verdict     `json:"verdict"`
	Rectangles [][4]int           `json:"rectangles"`
	Bare       int                `json:"bare"`
	Title      string             `json:"title,omitempty"`
	Note       string             `json:"note,omitempty"`
	Other      [][4]int           `json:"other,omitempty"`
	Common     [][4]int           `json:"common,omitzero"`
	Cause      string             `json:"cause,omitempty"`
	Conflict   []grid.Cell        `json:"conflict,omitempty"`
	Difficulty *puzzle.Difficulty `json:"difficulty,omitempty"`
	Steps      []rectangulaStep   `json:"steps,omitzero"`
	Stopped    bool               `json:"stopped,omitempty"` // --explain or --common is unfinished
}

type rectangulaStep struct {
	Rule      int               `json:"rule"`
	Deduction string            `json:"deduction"`
	Text      string            `json:"text"`
	Clues     []grid.Cell       `json:"clues"`
	Cells     []grid.Cell       `json:"cells"`
	Place     *rectangula.Rect  `json:"place,omitempty"`
	RuledOut  []rectangula.Rect `json:"ruledOut,omitempty"`
}

func (s *solvedRectangula) report() rectangulaReport {
	report := rectangulaReport{
		Kind:       "rectangula",
		Verdict:    s.Verdict,
		Rectangles: rectArrays(s.Solution),
		Bare:       s.bareCells(),
		Title:      words.Printable(s.Title),
		Note:       s.Doubt,
		Other:      rectArrays(s.Other),
		Stopped:    s.cutShort || s.commonCutShort,
	}
	if s.common != nil {
		report.Common = rectArrays(s.common)
	}
	if s.Fault != nil {
		report.Cause = s.Fault.Text
		report.Conflict = append(cellsOf(s.Fault.Clues), s.Fault.Cells...)
	}
	if s.explanation != nil {
		report.Difficulty = &s.explanation.Difficulty
		report.Steps = rectangulaSteps(s.explanation.Steps)
	}
	return report
}

// rectArrays returns rectangles in their JSON form, and never nil. Encoding them through Rect.MarshalJSON
// would make a batch of published puzzles about a quarter slower: see BenchmarkRectanglesAsJSON.
func rectArrays(rects []rectangula.Rect) [][4]int {
	arrays := make([][4]int, len(rects))
	for i, r := range rects {
		arrays[i] = [4]int{r.Row, r.Col, r.Width, r.Height}
	}
	return arrays
}

// rectangulaSteps never returns nil, so that an explanation with no steps is printed as [].
func rectangulaSteps(steps []rectangula.Step) []rectangulaStep {
	reports := make([]rectangulaStep, len(steps))
	for i, step := range steps {
		reports[i] = rectangulaStep{
			Rule:      int(step.Deduction),
			Deduction: step.Deduction.String(),
			Text:      step.Text,
			Clues:     cellsOf(step.Clues),
			Cells:     step.Cells,
			Place:     step.Place,
			RuledOut:  step.RuledOut,
		}
	}
	return reports
}

func cellsOf(clues []rectangula.Clue) []grid.Cell {
	var cells []grid.Cell
	for _, clue := range clues {
		cells = append(cells, clue.Cell)
	}
	return cells
}
