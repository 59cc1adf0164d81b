package check

import (
	"fmt"
	"slices"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

const memoryLimit = 512 << 20 // MEMORY_LIMIT in guard.py

// A problemKind is a way for code to end without a value.
type problemKind string

const (
	raised      problemKind = "exception"
	tooDeep     problemKind = "recursion"
	tracedDeep  problemKind = "depth" // as tooDeep, but found by the tracer, which ends the process
	exited      problemKind = "exit"
	refused     problemKind = "refused"
	outOfTime   problemKind = "time"
	outOfMemory problemKind = "memory"
	flooded     problemKind = "output"
	wantedInput problemKind = "input"
	crashed     problemKind = "crash"
	overdrawn   problemKind = "shapes"
	tooLong     problemKind = "steps"
)

// A problem is why a statement or a call did not finish.
type problem struct {
	Kind       problemKind
	Type       string   // the exception's class
	Classes    []string // that class and those that it inherits from
	Deliberate bool     // whether a raise or an assert in the file has raised it
	Message    string
	Line       int // in the student's file, or 0

	limit   time.Duration
	printed int
}

// isFatal reports whether the problem ends the Python process. It reports false for a nil problem.
func (p *problem) isFatal() bool {
	return p != nil && p.Kind != raised && p.Kind != tooDeep && p.Kind != exited && p.Kind != refused
}

// is reports whether the problem is the exception that a case asks for.
func (p *problem) is(e exercise.Exception) bool {
	switch {
	case p.Kind != raised:
		return false
	case e.Class == "Exception": // every crash is one of those
		return p.Deliberate
	case e.Class != "":
		return slices.Contains(p.Classes, e.Class)
	}
	return p.Message == e.Message && (slices.Contains(p.Classes, "AssertionError") || !e.IsAssertion)
}

// String describes the problem, to be shown after "got".
func (p *problem) String() string {
	const muchOutput = 100_000 // bytes
	switch p.Kind {
	case tooDeep, tracedDeep:
		return "RecursionError: endless recursion, which reaches no base case"
	case exited:
		return "a call of exit(), which ends the program"
	case refused:
		return p.Message
	case outOfTime:
		if p.printed > muchOutput {
			return fmt.Sprintf("a flood of output, and no end after %g seconds", p.limit.Seconds())
		}
		return fmt.Sprintf("no end after %g seconds: an endless loop, or too slow", p.limit.Seconds())
	case outOfMemory:
		return fmt.Sprintf("MemoryError: more than %d MB of memory", memoryLimit>>20)
	case flooded:
		return "a flood of output"
	case wantedInput:
		return "a wait for input(), which nobody is there to type"
	case overdrawn:
		return "more than " + words.Count(sketch.MostShapes, "shape") + ", which is the limit"
	case tooLong:
		return "more than " + words.Count(MostSteps, "step") + " or 24 MB of values, which may mean an endless loop"
	case crashed:
		return "a crash of Python (" + p.Message + ")"
	}
	if p.Message == "" {
		return p.Type
	}
	return p.Type + ": " + p.Message
}
