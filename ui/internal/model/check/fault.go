package check

// This file finds the step at which a call goes wrong.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/exercise"
)

// A Fault is the step at which a call goes wrong.
type Fault struct {
	Step     int // an index
	Line     int
	Headline string
	// Sentence is empty if only the value of the outermost call is known to be wrong.
	Sentence  string
	namesLine bool
}

// blame adds what a fault, which may be nil, tells of a wrong value or an endless recursion. An exception or a wrong
// shape has its line already.
func (o *Outcome) blame(f *Fault) {
	if f == nil || !f.namesLine && o.Line > 0 {
		return
	}
	o.Line, o.WhyHasLine = f.Line, f.namesLine
	o.Why = strings.TrimSpace(o.Why + " " + f.Sentence)
}

// faultIn returns nil if the attempt is right, or if its steps do not show what is wrong.
func (t *trial) faultIn(ctx context.Context, a *attempt) *Fault {
	const endlessDepth = 150 // for a run that has been cut short
	steps, problem := a.reply.Steps, a.reply.Problem
	switch {
	case a.mistake == nil || len(steps) == 0:
		return nil
	case problem != nil && (problem.Kind == tooDeep || problem.isFatal() && steps[len(steps)-1].Depth > endlessDepth):
		return endlessRecursion(steps)
	case problem != nil && problem.isFatal():
		return nil
	case problem != nil:
		return lastException(steps)
	case a.mistake.InDrawing != nil:
		return wrongShape(steps, a.mistake)
	case t.Drawing != nil:
		return nil
	}
	if deepest := t.deepestWrongCall(ctx, steps, a.seen.Folder); deepest != nil {
		return deepest
	}
	last := len(steps) - 1
	switch {
	case t.Rules.ChangesGrid:
		return wrongSquare(steps, literalOf(a.Expected))
	case a.seen.Returned.IsNone(): // the function may just have run off its end
		return nil
	}
	return &Fault{Step: last, Line: steps[last].Line}
}

// wrongSquare returns the last change of the call's grid that has left a square wrong, or nil if none has.
func wrongSquare(steps []Step, want literal.Value) *Fault {
	arguments := steps[0].Arguments()
	if len(arguments) == 0 {
		return nil
	}
	grid := arguments[0]
	wanted, squares := squaresOf(want), squaresOf(literalOf(grid.Value))
	changedAt := make([]int, len(squares)) // for each square, the step after its latest change
	for at, s := range steps {
		for _, v := range s.Changes {
			if v.Object != grid.Object {
				continue
			}
			now := squaresOf(literalOf(v.Value))
			for i := range min(len(now), len(squares), len(changedAt)) {
				if !literal.Equal(now[i], squares[i]) {
					changedAt[i] = at
				}
			}
			squares = now
		}
	}
	for i, at := range changedAt {
		if at > 0 && i < min(len(wanted), len(squares)) && !literal.Equal(squares[i], wanted[i]) {
			line := steps[at-1].Line
			sentence := fmt.Sprintf("Line %d puts %s in a square that should hold %s.",
				line, literal.Brief(squares[i]), literal.Brief(wanted[i]))
			return &Fault{Step: at, Line: line, Headline: "A wrong square", Sentence: sentence, namesLine: true}
		}
	}
	return nil
}

func squaresOf(grid literal.Value) []literal.Value {
	var squares []literal.Value
	rows, _ := literal.Items(grid)
	for _, row := range rows {
		items, _ := literal.Items(row)
		squares = append(squares, items...)
	}
	return squares
}

// endlessRecursion returns an early one of the calls that repeat, so that the stack shows how they begin.
func endlessRecursion(steps []Step) *Fault {
	const shownRepeats = 5
	deepest := slices.MaxFunc(steps, func(a, b Step) int { return a.Depth - b.Depth })
	var chain []int // the steps that entered the calls under way there, from the innermost
	counts := map[string]int{}
	function := deepest.Function // in the end, the one with the most calls
	for at := deepest.Entry; at >= 0; at = steps[at].Caller {
		at = steps[at].Entry
		chain = append(chain, at)
		counts[steps[at].Function]++
		if counts[steps[at].Function] > counts[function] {
			function = steps[at].Function
		}
	}
	chain = slices.DeleteFunc(chain, func(at int) bool { return steps[at].Function != function })
	slices.Reverse(chain)
	if len(chain) <= shownRepeats {
		return nil
	}

	// Calls that repeat their arguments may begin after many that do not.
	end := steps[chain[len(chain)-1]].CallText()
	repeats := slices.IndexFunc(chain[:len(chain)-shownRepeats], func(at int) bool { return steps[at].CallText() == end })
	first := max(repeats, 0)
	var calls []string
	for _, at := range chain[first : first+3] {
		calls = append(calls, trace.Shorten(steps[at].CallText(), trace.LongestValue))
	}
	at := chain[first+shownRepeats-1]
	line := steps[steps[at].Caller].Line
	const format = "Line %d makes call after call, and none is a base case: %s, …"
	sentence := fmt.Sprintf(format, line, strings.Join(calls, ", "))
	return &Fault{Step: at, Line: line, Headline: "Endless recursion", Sentence: sentence, namesLine: true}
}

// lastException returns the step that raised the exception which has ended the run.
func lastException(steps []Step) *Fault {
	at := len(steps) - 1
	if steps[at].Event != Unwound {
		return nil
	}
	for at > 0 && steps[at].Event != Raised {
		at--
	}
	for at > 1 && steps[at-1].Event == Unwound && steps[at-2].Event == Raised {
		at -= 2
	}
	return &Fault{Step: at, Line: steps[at].Line, Headline: "An exception", Sentence: showable(steps[at].Value)}
}

// wrongShape returns the step that draws the shape at fault. For an ear, whose place was chosen by another line
// than the one that draws it, that is the call which the line makes.
func wrongShape(steps []Step, m *exercise.Mistake) *Fault {
	origin := m.InDrawing.Origin
	if origin.Line == 0 || origin.Step >= len(steps) {
		return nil
	}
	f := &Fault{Step: origin.Step, Line: origin.Line, Headline: fmt.Sprint("Line ", origin.Line, " draws it wrong")}
	f.Sentence = showable(m.InDrawing.Sentence)
	for s := steps[origin.Step]; s.Line != origin.Line && s.Caller >= 0; s = steps[s.Caller] {
		f.Step = s.Entry
	}
	return f
}

// deepestWrongCall judges each call of the exercise, and of any recursive helper, by its own arguments. It returns
// the return of the deepest that is wrong, unless that is the outermost call.
func (t *trial) deepestWrongCall(ctx context.Context, steps []Step, folder string) *Fault {
	const mostJudged = 5000
	if !t.Rules.MustRecurse || t.Compared() != exercise.ReturnedValue {
		return nil
	}
	var returns []int
	isRecursive := recursiveFunctions(steps)
	for i, s := range steps {
		if s.Event == Returned && s.Depth > 1 && (s.Function == t.definition || isRecursive[s.Function]) {
			returns = append(returns, i)
		}
	}
	slices.SortStableFunc(returns, func(a, b int) int { return steps[b].Depth - steps[a].Depth })

	judged := map[string]bool{}
	for _, at := range returns {
		if len(judged) == mostJudged {
			break
		}
		end, entry := steps[at], steps[steps[at].Entry]
		callAndValue := entry.CallText() + end.Value
		if judged[callAndValue] {
			continue
		}
		judged[callAndValue] = true
		if expected, isWrong := t.judgeCall(ctx, entry, end, folder); isWrong {
			sentence := fmt.Sprintf("The deepest wrong call is %s. Line %d returns %s, where the right answer is %s.",
				brief(entry.CallText()), end.Line, brief(end.Value), brief(expected))
			return &Fault{Step: at, Line: end.Line, Headline: "A wrong value", Sentence: sentence, namesLine: true}
		}
	}
	return nil
}

func brief(text string) string { return trace.Shorten(showable(text), 2*trace.LongestValue) }

func (t *trial) judgeCall(ctx context.Context, entry, end Step, folder string) (expected string, isWrong bool) {
	call := exercise.Call{IsHelper: entry.Function != t.definition, Folder: folder}
	for _, v := range entry.Arguments() {
		call.Args = append(call.Args, literalOf(v.Value))
	}
	returned := exercise.StudentValue{Text: end.Value, Value: literalOf(end.Value)}
	c, isKnown := t.Recognize(ctx, call)
	if !isKnown || c.Raises != nil || returned.Value == nil {
		return "", false
	}
	var unchanged exercise.StudentValue
	if len(call.Args) > 0 {
		unchanged.Value = call.Args[0]
	}
	return c.Expected, c.Judge(exercise.Reply{Returned: returned, Argument: unchanged, Folder: folder}) != nil
}

func recursiveFunctions(steps []Step) map[string]bool {
	isRecursive := map[string]bool{}
	underWay := map[string]int{}
	for _, s := range steps {
		switch s.Event {
		case Entered:
			underWay[s.Function]++
			isRecursive[s.Function] = isRecursive[s.Function] || underWay[s.Function] > 1
		case Returned, Unwound:
			underWay[s.Function]--
		}
	}
	return isRecursive
}
