package check

// This file makes one call, judges it, and puts the result in a form to show.

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// An attempt is one call of the student's code.
type attempt struct {
	exercise.Case
	reply   reply
	seen    exercise.Reply    // the reply, as the case's judge sees it
	mistake *exercise.Mistake // nil if the call is right, or has no judge
}

// A Verdict says whether a call was right.
type Verdict int

// The verdicts.
const (
	Unjudged Verdict = iota // the call has returned, but is not one of an exercise
	Right
	Wrong
)

// An Outcome is what one call gave, beside what it should have. Its text is safe to send to a terminal.
type Outcome struct {
	Verdict Verdict
	// Stopped is set if the call has not returned, and was not meant to raise an exception. Got then says why.
	Stopped bool
	// Overdrawn is set if that is because it has drawn the most shapes that one call may.
	Overdrawn bool
	// BreaksRule is set if the value is right and the method is not. Got and Expected are then in words.
	BreaksRule bool
	Call       string // in Python; empty if the function is not defined
	Expected   string // empty if that is not known
	Got        string
	Why        string // sentences, if comparing the two does not show the mistake
	Line       int    // the line at fault, or 0
	WhyHasLine bool   // whether Why names that line
	Printed    string // the start of what the call printed
	// Symptom is a sentence that is the same for answers which are wrong in the same way.
	Symptom string

	// These draw what the call was given, what it made and what it should have. Any may be nil. A drawing is a
	// [sketch.Picture].
	Given, Made, Wanted canvas.Picture
}

func (t *trial) request(code string) request {
	r := request{Action: callAction, Code: code, Function: t.Name, Definition: t.definition, TakesGrid: t.Rules.TakesGrid}
	if t.ourHelper {
		r.Helper = t.Rules.Helper
	}
	return r
}

// attempt sends a request for the call of a case, and judges the reply.
func (t *trial) attempt(ctx context.Context, c exercise.Case, r request) (*attempt, error) {
	if c.Files != nil {
		r.Folder = t.module.workFolder()
		if err := MakeFiles(r.Folder, c.Files); err != nil {
			return nil, err
		}
	}
	answer, err := t.ask(ctx, r)
	if err != nil {
		return nil, err
	}
	return t.judge(ctx, c, answer, r.Folder)
}

func (t *trial) ask(ctx context.Context, r request) (reply, error) {
	limit := callLimit
	if t.Rules.IsSearch || t.Drawing != nil {
		limit = searchLimit
	}
	if r.MostSteps > 0 || t.isTyped {
		limit = typedLimit
	}
	answer, err := t.module.ask(ctx, r, limit)
	t.printed = t.printed || answer.Printed > 0 && t.Compared() != exercise.PrintedText
	t.method.add(answer.Observed, r.Code)
	if answer.Problem.isFatal() {
		t.fatalCalls++
	}
	answer.Steps = completeSteps(answer.Steps)
	return answer, err
}

func (t *trial) judge(ctx context.Context, c exercise.Case, answer reply, folder string) (*attempt, error) {
	toCompare, err := t.baseline(ctx, c.Baseline, answer)
	made := &attempt{Case: c, reply: answer, seen: answer.seen()}
	made.seen.Folder, made.seen.Baseline = folder, toCompare
	made.mistake = made.findMistake()
	if made.mistake != nil && made.mistake.Why == "" && made.seen.Returned.IsNone() && answer.Printed > 0 {
		made.mistake.Why = "It prints, and returns None. The answer must be returned."
	}
	return made, err
}

// seen returns the reply as a case's judge sees it.
func (r reply) seen() exercise.Reply {
	return exercise.Reply{
		Returned: r.Value.parsed(), Argument: r.Argument.parsed(), Printed: r.Output, Drawn: r.Drawing.Finished(),
	}
}

// A baseline is the drawing that a case's judge compares the case's own with.
type baseline struct {
	code  string
	drawn sketch.Sketch
}

// baseline returns what some code draws. It is not run after a call that has failed to finish.
func (t *trial) baseline(ctx context.Context, code string, after reply) (sketch.Sketch, error) {
	if code == t.lastBaseline.code {
		return t.lastBaseline.drawn, nil
	}
	if code == "" || after.Problem != nil {
		return sketch.Sketch{}, nil
	}
	answer, err := t.ask(ctx, t.request(code))
	t.lastBaseline = baseline{code: code, drawn: answer.Drawing.Finished()}
	return t.lastBaseline.drawn, err
}

func (a *attempt) findMistake() *exercise.Mistake {
	problem := a.reply.Problem
	switch {
	case problem != nil && a.Raises != nil && problem.is(*a.Raises):
		return nil
	case problem != nil:
		return &exercise.Mistake{Got: problem.String()}
	case a.Raises != nil:
		return &exercise.Mistake{Got: a.reply.Value.Text, Why: "The call must raise an exception."}
	case a.Judge == nil:
		return nil
	}
	return a.Judge(a.seen)
}

func (t *trial) outcomeOf(a *attempt) *Outcome {
	got := t.ResultIn(a.seen)
	o := &Outcome{Call: words.Printable(a.Code), Expected: showable(a.Expected), Got: showable(got.Text), Given: a.Given}
	o.Printed = words.Printable(strings.TrimRight(a.reply.Output, "\r\n"))
	if a.Expected != "" {
		o.Verdict = Right
	}
	if problem := a.reply.Problem; problem != nil {
		o.Got, o.Line = showable(problem.String()), problem.Line
		o.Stopped, o.Overdrawn = a.mistake != nil, problem.Kind == overdrawn
	}
	if a.mistake != nil {
		o.Verdict, o.Got, o.Why = Wrong, showable(a.mistake.Got), showable(a.mistake.Why)
		o.Symptom = a.symptom()
	}

	if a.Sketch != nil || len(a.seen.Drawn.Shapes) > 0 {
		o.showDrawings(a)
		return o
	}
	wanted, _ := literal.Parse(a.Expected) // an exception has no picture
	if a.mistake == nil {
		wanted = got.Value // it may be another of several right answers
	}
	o.Made = t.PictureOf(a.Args, got.Value, wanted)
	if a.Expected != "" {
		o.Wanted = t.PictureOf(a.Args, wanted, got.Value)
	}
	return o
}

func (o *Outcome) showDrawings(a *attempt) {
	var want sketch.Sketch
	if a.Sketch != nil {
		want = a.Sketch(a.seen)
	}
	made, wanted := sketch.NewPicture(a.seen.Drawn, want), sketch.NewPicture(want, a.seen.Drawn)
	if a.mistake == nil {
		o.Got = words.Count(len(made.Shapes), "shape")
	} else if d := a.mistake.InDrawing; d != nil {
		made.Marks, wanted.Marks = d.GotMarks, d.WantMarks
		o.Expected, o.Line = showable(cmp.Or(d.Want, o.Expected)), d.Line
		o.WhyHasLine = true
	}
	o.Given = nil
	o.Made = made
	if a.Sketch != nil {
		o.Wanted = wanted
	}
}

// Mistake says in sentences what is wrong with the outcome.
func (o Outcome) Mistake() string {
	_, isDrawing := o.Made.(sketch.Picture)
	switch {
	case o.BreaksRule:
		return fmt.Sprintf("The task asks for %s, and this has %s. %s", o.Expected, o.Got, o.Why)
	case o.Stopped:
		return strings.TrimSpace(words.Sentence(o.Got) + " " + o.Why)
	case isDrawing, o.Why != "" && max(len(o.Got), len(o.Expected)) > trace.LongestValue:
		return o.Why
	}
	return strings.TrimSpace(fmt.Sprintf("It gives %s, and should give %s. %s", brief(o.Got), brief(o.Expected), o.Why))
}
