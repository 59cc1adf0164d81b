package mycode

// This file turns the steps of the student's code into a walk-through.
//
// Python reports a line before it runs, and a walk-through shows a line with the variables that it has left. So a
// line waits in its frame until the frame's next step brings those.

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/sketch"
)

// WalkThrough records a call of the file's code in the background.
func (f *File) WalkThrough(slot *job.Slot, code string, done func(trace.Trace, error)) {
	program := f.runnable()
	work := func(ctx context.Context, _ job.Progress) (trace.Trace, error) {
		run, err := check.Trace(ctx, program, code)
		if err != nil {
			return trace.Trace{}, err
		}
		return traceOf(run), nil
	}
	job.Start(slot, "Recording the steps", work, done)
}

// A builder makes the walk-through of a run.
type builder struct {
	trace.Recorder
	run    check.Run
	frames []frame
	// sources has, for each step of the walk-through, the index of the step of the run that it comes from.
	sources []int
	shapes  map[int]sketch.Shape // by the step that draws them
	prints  []int                // the steps of the run that print
}

// typedCode names the call that stands for the code which was typed.
const typedCode = "your call"

// A frame is a call under way.
type frame struct {
	function  string
	arguments string
	line      int  // from 0
	waiting   bool // whether that line has yet to be shown
	changes   []string
}

func traceOf(run check.Run) trace.Trace {
	b := &builder{run: run, shapes: map[int]sketch.Shape{}}
	for _, shape := range run.Drawing.Shapes {
		b.shapes[shape.Step] = shape
	}
	isOutermost := func(s check.Step) bool { return s.Event == check.Entered && s.Depth == 1 }
	if slices.ContainsFunc(run.Steps[1:], isOutermost) { // a trace has one root, so the typed code becomes that
		root := frame{function: typedCode, line: run.Steps[0].Line - 1}
		b.Call(0, "", trace.Heading{Function: root.function, Line: root.line}, trace.Row{Label: run.Call})
		b.frames = append(b.frames, root)
	}
	for i, step := range run.Steps {
		b.add(i, step)
		b.noteSource(i)
	}
	for len(b.frames) > 0 {
		b.endOpenCall()
	}
	b.noteSource(len(run.Steps) - 1)

	t := b.Trace(run.Source)
	t.Omitted = run.Omitted
	t.Mistake = b.mistake()
	t.Picture, t.Tree = b.picture(), t.Picture
	if t.Picture != nil && !slices.ContainsFunc(run.Steps, func(s check.Step) bool { return s.Depth > 1 }) {
		t.Tree = nil // it would be one row
	}
	if len(b.prints) > 0 {
		t.Printed = b.printed
	}
	return t
}

func (b *builder) noteSource(index int) {
	for len(b.sources) < b.Steps() {
		b.sources = append(b.sources, index)
	}
}

func (b *builder) present() *frame { return &b.frames[len(b.frames)-1] }

func (b *builder) add(index int, s check.Step) {
	if s.Event == check.Entered {
		b.enter(s)
		return
	}
	f := b.present()
	for _, v := range shown(s.Changes) {
		b.Assign(v)
		f.changes = append(f.changes, v.Name+" is now "+v.Value+".")
	}
	isSameLine := f.line == s.Line-1
	if f.waiting && (s.Event == check.Reached || !isSameLine) || s.Event == check.Reached && f.changes != nil {
		b.showLine(f, s.Skipped)
	}
	f.line, f.waiting = s.Line-1, s.Event == check.Reached

	switch s.Event {
	case check.Printed:
		b.prints = append(b.prints, index)
		b.Step(trace.Print, f.line, trace.Shorten(strings.TrimSpace(s.Value), 2*trace.LongestValue))
	case check.Drew:
		b.Step(trace.Draw, f.line, words.Printable(fmt.Sprintf("It draws %v.", b.shapes[index])))
	case check.Raised:
		b.Step(trace.Raise, f.line, s.Value)
	case check.Returned:
		text := ""
		if s.Generator {
			text = "It yields this value, and may go on later."
		}
		b.leave(text, rounded(s.Value))
	case check.Unwound:
		b.leave("The exception goes on to its caller.", "")
	}
}

func (b *builder) showLine(f *frame, skipped bool) {
	ran, changes := " has run. ", "No variable has changed."
	if skipped {
		ran = " has run, and then more lines that are folded away. "
	}
	if f.changes != nil {
		changes = trace.Shorten(strings.Join(f.changes, " "), 2*trace.LongestValue)
	}
	b.Step(trace.Work, f.line, fmt.Sprint("Line ", f.line+1, ran, changes))
	f.changes = nil
}

func (b *builder) enter(s check.Step) {
	heading := trace.Heading{Function: s.Function, Arguments: shown(s.Arguments()), Role: s.Function, Line: s.Line - 1}
	var values []string
	for _, v := range s.Arguments() {
		values = append(values, rough(v.Value))
	}
	arguments := strings.Join(values, ", ")
	row := trace.Row{Label: s.Function + "(" + arguments + ")"}

	var caller frame
	if len(b.frames) > 0 {
		caller = *b.present()
	}
	if caller.function == s.Function && arguments != "" { // the name would say nothing new
		row.Label = newPart(arguments, caller.arguments)
		heading.Role = trace.Shorten(row.Label, trace.LongestRole)
	}
	text := ""
	switch {
	case s.Generator:
		text = "The generator goes on from its last yield."
	case s.Folded > 0:
		text = fmt.Sprintf("This is a dead end. The %s that it makes are folded away.", words.Count(s.Folded, "call"))
	}
	b.Call(caller.line, text, heading, row)
	for _, v := range shown(s.Locals) { // a closure or a generator starts with more than its arguments
		b.Assign(v)
	}
	b.frames = append(b.frames, frame{function: s.Function, arguments: arguments, line: heading.Line})
}

// newPart leaves out a long start that a call's arguments share with its caller's, as the states of a search do.
func newPart(arguments, callers string) string {
	const longestShared = 10
	shared := 0
	for shared < min(len(arguments), len(callers)) && arguments[shared] == callers[shared] {
		shared++
	}
	if shared <= longestShared || arguments == callers {
		return arguments
	}
	if !strings.HasPrefix(arguments[shared:], ",") { // the difference is inside an item, which is then kept whole
		shared = strings.LastIndexAny(arguments[:shared], " ([{") + 1
	}
	if shared == 0 {
		return arguments
	}
	return "…" + arguments[shared:]
}

func (b *builder) leave(text, value string) {
	brief := trace.Shorten(value, trace.LongestValue)
	if b.run.Exercise.Drawing != nil && value == "None" {
		brief = "" // every call of a drawing returns that
	}
	b.Return(b.present().line, text, value, brief)
	line := b.present().line
	b.frames = b.frames[:len(b.frames)-1]
	if len(b.frames) == 1 && b.present().function == typedCode { // it has no line of its own to show
		b.present().line = line
	}
}

// endOpenCall ends the typed code, or a call that was under way when the trace was cut.
func (b *builder) endOpenCall() {
	if b.run.Stopped {
		b.leave(words.Sentence(b.run.Got), "")
	} else {
		b.leave("", b.run.Got)
	}
}

// shown returns the variables that are worth showing, with short values.
func shown(variables trace.Variables) trace.Variables {
	var kept trace.Variables
	for _, v := range variables {
		if !check.IsScenery(v) {
			v.Value = trace.Shorten(rounded(v.Value), 2*trace.LongestValue)
			kept = append(kept, v)
		}
	}
	return kept
}

// rounded cuts a float with a long fraction down to a few places.
func rounded(value string) string {
	const longest, digits = 9, 5
	if len(value) <= longest || !strings.Contains(value, ".") {
		return value
	}
	x, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return value
	}
	return strconv.FormatFloat(x, 'g', max(digits, strings.Index(value, ".")), 64) + "…"
}

// rough writes a float with three digits or as a whole number, for a label that has little room.
func rough(value string) string {
	x, err := strconv.ParseFloat(value, 64)
	if err != nil || !strings.Contains(value, ".") {
		return value
	}
	return strconv.FormatFloat(x, 'g', max(3, strings.Index(value, ".")), 64)
}

func (b *builder) mistake() *trace.Mistake {
	fault := b.run.Fault
	if b.run.Verdict != check.Wrong {
		return nil
	}
	if fault == nil || fault.Sentence == "" {
		// All that is known is that the end is wrong. For a recursive function, that is the deepest wrong call.
		message := words.Message{Tone: words.Bad, Headline: "The result is wrong", Detail: b.run.Mistake()}
		rules := b.run.Exercise.Rules
		return &trace.Mistake{
			Step: trace.NumberOf(b.Steps() - 1), Line: b.run.Steps[len(b.run.Steps)-1].Line - 1, Message: message,
			IsVague: fault == nil || !rules.MustRecurse || rules.IsSearch,
		}
	}
	last := sort.SearchInts(b.sources, fault.Step+1) - 1 // a line that was waiting may come before it
	message := words.Message{Tone: words.Bad, Headline: fault.Headline, Detail: fault.Sentence}
	return &trace.Mistake{Step: trace.NumberOf(last), Line: fault.Line - 1, Message: message}
}
