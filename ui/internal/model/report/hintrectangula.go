package report

// The text of a Rectangula hint refers to a picture, as in "the dashed rectangle". A terminal has no picture, so
// each step is printed with a key that gives the rows and columns of the things that it refers to.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/rectgame"
)

// HintRectangula gives the steps to the next wall, join or rectangle.
func HintRectangula(ctx context.Context, s rectgame.State, o HintOptions) ([]byte, error) {
	b := s.Board
	p := s.Position()
	if mayBeHuge(b) {
		hugeBoard.Lock()
		defer hugeBoard.Unlock()
	}

	var text []byte
	for hint, err := range rectangula.Suggestions(ctx, b, p) {
		switch {
		case errors.Is(err, rectangula.ErrDeadPosition):
			return nil, blameRectangula(ctx, b)
		case err != nil:
			return nil, err
		case o.JSON:
			text = append(text, words.JSONLine(newHintReport(reasonReports(hint.Reasons), hint.Write))...)
		case o.All:
			text = append(text, hintLine(hint)...)
		default:
			text = []byte(describeHint(hint) + drawPosition(b, b.Add(p, hint.Write)))
		}
		if !o.All {
			break
		}
	}
	if text == nil {
		return o.finished(), nil
	}
	return text, nil
}

// blameRectangula returns the error for a position with no solution: either the puzzle itself has none, or the
// player has made a mistake.
func blameRectangula(ctx context.Context, b rectangula.Board) error {
	_, err := rectangula.Suggest(ctx, b, rectangula.Position{}, nil)
	if errors.Is(err, rectangula.ErrDeadPosition) {
		return ErrNoSolution
	}
	return ErrWrongPosition
}

// A reasonReport is one step of a Rectangula hint, as JSON.
type reasonReport struct {
	Deduction string            `json:"deduction"`
	Text      string            `json:"text"`
	Clue      *grid.Cell        `json:"clue,omitempty"`
	Cells     []grid.Cell       `json:"cells"`
	Options   []rectangula.Rect `json:"options"`
	Supposed  []rectangula.Rect `json:"supposed"`
	Forced    []rectangula.Rect `json:"forced"`
	Breaks    []grid.Cell       `json:"breaks"`
}

func reasonReports(reasons []rectangula.Reason) []reasonReport {
	reports := make([]reasonReport, len(reasons))
	for i, reason := range reasons {
		reports[i] = reasonReport{
			Deduction: reason.Deduction.String(),
			Text:      reason.Text,
			Cells:     orEmpty(reason.Cells),
			Options:   orEmpty(reason.Options),
			Supposed:  orEmpty(reason.Supposed),
			Forced:    orEmpty(reason.Forced),
			Breaks:    orEmpty(reason.Breaks),
		}
		if reason.Clue != nil {
			reports[i].Clue = &reason.Clue.Cell
		}
	}
	return reports
}

// describeHint gives each step a line, with its key below it, and then says what to write.
func describeHint(hint rectangula.Suggestion) string {
	var text strings.Builder
	for i, reason := range hint.Reasons {
		fmt.Fprintf(&text, "%d. %s: %s\n", i+1, words.Capital(reason.Deduction.String()), reason.Text)
		for _, entry := range keyOf(reason) {
			fmt.Fprintf(&text, "     %s\n", entry)
		}
	}
	fmt.Fprintln(&text, writeSentence(hint.Write))
	return text.String()
}

// hintLine is describeHint on one line.
func hintLine(hint rectangula.Suggestion) string {
	var text strings.Builder
	for _, reason := range hint.Reasons {
		text.WriteString(textWithKey(reason) + " ")
	}
	fmt.Fprintln(&text, writeSentence(hint.Write))
	return text.String()
}

// textWithKey returns a step's text with its key in brackets, on one line.
func textWithKey(reason rectangula.Reason) string {
	return fmt.Sprintf("%s [%s]", reason.Text, strings.Join(keyOf(reason), " | "))
}

// keyOf gives the rows and columns of everything that a step's text refers to, as in "shaded: row 1, column 2".
func keyOf(reason rectangula.Reason) []string {
	var key []string
	add := func(word, places string) {
		if places != "" {
			key = append(key, word+": "+places)
		}
	}

	if reason.Clue != nil {
		add("this "+reason.Clue.Label(), cellName(reason.Clue.Cell))
	}
	add("shaded", cellNames(reason.Cells))
	add("outlined", rectNames(reason.Options))
	add("dashed", rectNames(reason.Supposed))
	for i, r := range reason.Forced {
		add(fmt.Sprint("area ", i+1), rectName(r))
	}
	add("crossed", cellNames(reason.Breaks))
	return key
}

func writeSentence(write rectangula.Position) string {
	var marks []string
	for _, e := range write.Walls {
		side := "below"
		if e.A.Row == e.B.Row {
			side = "right of"
		}
		marks = append(marks, fmt.Sprintf("a wall %s %s", side, cellName(e.A)))
	}

	var joined []grid.Cell
	for _, e := range write.Joins {
		joined = append(joined, e.A, e.B)
	}
	if joined != nil {
		marks = append(marks, "joins across "+rectName(boundsOf(joined)))
	}

	for _, r := range write.Rects {
		marks = append(marks, "a rectangle over "+rectName(r))
	}
	return "Write: " + strings.Join(marks, "; ") + "."
}

// boundsOf returns the smallest rectangle around the cells. There must be at least one cell.
func boundsOf(cells []grid.Cell) rectangula.Rect {
	low := cells[0]
	high := cells[0]
	for _, cell := range cells {
		low = grid.Cell{Row: min(low.Row, cell.Row), Col: min(low.Col, cell.Col)}
		high = grid.Cell{Row: max(high.Row, cell.Row), Col: max(high.Col, cell.Col)}
	}
	return rectangula.Span(low, high)
}

// cellNames names some distinct cells. If they fill a rectangle, it names that rectangle instead.
func cellNames(cells []grid.Cell) string {
	if len(cells) > 0 && boundsOf(cells).Area() == len(cells) {
		return rectName(boundsOf(cells))
	}
	return joinNames(cells, cellName)
}

func rectNames(rects []rectangula.Rect) string { return joinNames(rects, rectName) }

func joinNames[T any](places []T, name func(T) string) string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = name(place)
	}
	return strings.Join(names, "; ")
}

func cellName(cell grid.Cell) string { return rectName(rectangula.Span(cell, cell)) }

// rectName counts from 1, as in "row 2, columns 3–5".
func rectName(r rectangula.Rect) string {
	return rangeName("row", r.Row, r.Height) + ", " + rangeName("column", r.Col, r.Width)
}

func rangeName(noun string, first, count int) string {
	if count == 1 {
		return fmt.Sprintf("%s %d", noun, first+1)
	}
	return fmt.Sprintf("%ss %d–%d", noun, first+1, first+count)
}
