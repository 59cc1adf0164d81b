package exercise

// This file makes an exercise of a teacher's own. It has no solver in Go, so it knows only the answers that the
// teacher's model solution has given.

import (
	"context"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/sketch"
)

// Own is what is known of an exercise that a teacher has written.
type Own struct {
	// Params are as in the def line, with the canvas and any default values.
	Params   []string
	Compared Compared
	// Answers has one for each call that a check makes.
	Answers []Answer
	// Inner has the calls that a recursive model solution makes of itself, for finding the deepest wrong call.
	Inner []Answer

	noise noise
}

// Compared names the part of a call's work that must equal the model solution's.
type Compared string

// The parts that can be compared.
const (
	ReturnedValue Compared = "value"
	FirstArgument Compared = "argument" // as the call leaves it
	PrintedText   Compared = "printed"
	DrawnShapes   Compared = "drawing"
)

// ComparedParts has them all, in the order in which they are preferred if a model solution does several things.
var ComparedParts = []Compared{DrawnShapes, ReturnedValue, FirstArgument, PrintedText}

// An Answer is what a model solution does with one call. It raises an exception, or draws, or else has a value.
type Answer struct {
	Call    string
	Raises  string // the exception's class
	Drawing sketch.Sketch
	Value   literal.Value
}

// Text returns the answer as a student is shown it.
func (a Answer) Text() string {
	switch {
	case a.Raises != "":
		return a.Raises
	case a.Value == nil:
		return "a drawing"
	}
	return literal.Repr(a.Value)
}

// Describe says briefly what a call must do, as in "power(2, 3) returns 8".
func (o Own) Describe(a Answer) string {
	verbs := map[Compared]string{ReturnedValue: " returns ", FirstArgument: " leaves ", PrintedText: " prints "}
	switch {
	case a.Raises != "":
		return a.Call + " raises " + a.Raises
	case o.Compared == DrawnShapes:
		return a.Call + " draws " + words.Count(len(a.Drawing.Shapes), "shape")
	}
	return a.Call + verbs[o.Compared] + trace.Shorten(a.Text(), 2*trace.LongestValue)
}

// With returns an exercise that has a name and perhaps a task, and checks it against a teacher's answers.
func (e Exercise) With(own Own) Exercise {
	own.noise = noiseIn(own.Answers)
	e.Own, e.Params, e.NoForm = &own, own.Params, true
	if own.Compared == DrawnShapes {
		takesCanvas := len(own.Params) > 0 && own.Params[0] == "canvas"
		e.Drawing = &Drawing{MakesCanvas: !takesCanvas}
		if takesCanvas {
			e.Params = own.Params[1:]
		}
	}

	e.Examples, e.cases = nil, nil
	for _, a := range own.Answers {
		e.cases = append(e.cases, e.caseOf(a))
		example := Example{Call: a.Call}
		if a.Value != nil && own.Compared == ReturnedValue {
			example.Want = a.Text()
		}
		e.Examples = append(e.Examples, example)
	}

	known := map[string]Answer{}
	for _, a := range slices.Concat(own.Inner, own.Answers) {
		call, err := literal.ParseCall(strings.Replace(a.Call, "(canvas,", "(", 1))
		if err == nil && call.Keywords == nil {
			known[CallText(call.Name, call.Args)] = a
		}
	}
	e.CaseOfCall = func(_ context.Context, e Exercise, call Call) (Case, bool) {
		a, found := known[CallText(e.Name, call.Args)]
		return e.caseOf(a), found && !call.IsHelper
	}
	return e
}

func (e Exercise) caseOf(a Answer) Case {
	c := Case{Code: a.Call, Expected: a.Text()}
	switch {
	case a.Raises != "":
		c.Raises = &Exception{Class: a.Raises}
	case e.Drawing != nil:
		wanted := a.Drawing.AsWanted()
		c.Sketch = func(Reply) sketch.Sketch { return a.Drawing }
		c.Judge = func(r Reply) *Mistake { return mistakeIn(r.Drawn, sketch.Compare(r.Drawn, wanted)) }
	default:
		c.Judge = func(r Reply) *Mistake {
			got := e.ResultIn(r)
			if e.Own.noise.isNearly(got.Value, a.Value) {
				return nil
			}
			return &Mistake{Got: got.Text, Why: whatIsCompared[e.Own.Compared]}
		}
	}
	return c
}

var whatIsCompared = map[Compared]string{
	FirstArgument: "This is the first argument, as the call leaves it.",
	PrintedText:   "This is what the call prints.",
}

// Compared returns the part of a call's work that is judged. For the course's grids, that may be either of two.
func (e Exercise) Compared() Compared {
	switch {
	case e.Own != nil:
		return e.Own.Compared
	case e.Drawing != nil:
		return DrawnShapes
	}
	return ReturnedValue
}

// ResultIn returns the value in a reply that stands for the student's answer.
func (e Exercise) ResultIn(r Reply) StudentValue {
	switch {
	case e.Compared() == FirstArgument, e.Rules.ChangesGrid && r.Returned.IsNone():
		return r.Argument
	case e.Compared() == PrintedText:
		var lines []string
		for line := range strings.Lines(r.Printed) {
			lines = append(lines, strings.TrimRight(line, " \t\r\n"))
		}
		text := literal.Str(strings.TrimRight(strings.Join(lines, "\n"), "\n"))
		return StudentValue{Text: literal.Repr(text), Value: text}
	}
	return r.Returned
}
