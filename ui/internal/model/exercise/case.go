package exercise

// This file makes the cases that puzzlebench check runs on a student's answer, and judges the replies.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/sketch"
)

// A Case is one test of a student's answer.
type Case struct {
	// Code is Python statements, the last of which is an expression.
	Code string
	// Args are the arguments of the call. For a class, they are those that make the instance, or nil.
	Args []literal.Value
	// Baseline, if it is set, is another call, whose drawing the judge needs to see too.
	Baseline string
	// Files are made before the call. They are in the folder that the call's first argument names.
	Files []File
	// Expected is a right answer, or the exception to raise, as the student is shown it.
	Expected string
	// Method is the method that the case tests, if the exercise is a class.
	Method string
	// Given, if it is set, is a picture of what the call is given.
	Given canvas.Picture
	// Sketch returns the wanted drawing. It is nil unless the exercise draws.
	Sketch func(Reply) sketch.Sketch

	// Raises is the exception that the code must raise. If it is nil, Judge decides.
	Raises *Exception
	// Judge returns nil for a right answer.
	Judge func(Reply) *Mistake
	// Smaller, if it is set, returns cases that are one step simpler.
	Smaller func(context.Context) []Case
}

// A File is a file that a case needs. Its path has forward slashes, and ends in one if it is an empty folder.
type File struct {
	Path string
	Size int
}

// IsFolder reports whether f is an empty folder.
func (f File) IsFolder() bool { return strings.HasSuffix(f.Path, "/") }

// A Reply is what a student's code did with a case.
type Reply struct {
	Returned StudentValue
	// Argument is the first argument as the call left it.
	Argument StudentValue
	// Printed is the start of what the call printed.
	Printed string
	// Folder is the working folder, from which the paths of the case's files start.
	Folder string
	// Drawn is what the call drew, and Baseline what the case's baseline did.
	Drawn, Baseline sketch.Sketch
}

// A Call is a call that a student's code has made, or that the student has typed.
type Call struct {
	// Args are without self and the canvas. One that has no literal is nil.
	Args []literal.Value
	// IsHelper is set for a recursive function of the student's own, rather than the exercise's function.
	IsHelper bool
	// Folder is the working folder.
	Folder string
}

// A StudentValue is a value that a student's code has made.
type StudentValue struct {
	Text  string        // as Python prints it, or a short description
	Value literal.Value // nil if it is too large, or of a class that has no literal
}

// IsNone reports whether the value is None.
func (v StudentValue) IsNone() bool {
	_, isNone := v.Value.(literal.None)
	return isNone
}

// A Mistake is a wrong answer.
type Mistake struct {
	Got string
	Why string // a sentence, if comparing Got with the expected answer does not show the mistake
	// InDrawing is the mistake in a drawing, or nil.
	InDrawing *sketch.Difference
}

// An Exception is the error with which a [Solver] says that the student's function must raise an exception.
type Exception struct {
	Message string
	// IsAssertion requires an AssertionError. Otherwise any class will do.
	IsAssertion bool
	// Class, if it is set, is required in place of the message.
	Class string
}

func (e Exception) Error() string { return e.Message }

// Case returns a case in which some code must raise the exception.
func (e Exception) Case(code string, args []literal.Value) Case {
	class := "Exception"
	if e.IsAssertion {
		class = "AssertionError"
	}
	return Case{Code: code, Args: args, Expected: class + ": " + e.Message, Raises: &e}
}

// IsBlank reports whether the case has an argument with nothing in it, as censor_chat(”, ”) has not. The failure of
// such a case teaches little.
func (c Case) IsBlank() bool {
	if c.Files != nil {
		return !slices.ContainsFunc(c.Files, func(f File) bool { return !f.IsFolder() })
	}
	return slices.ContainsFunc(c.Args, isBlank)
}

func isBlank(v literal.Value) bool {
	if items, isList := literal.Items(v); isList {
		return !slices.ContainsFunc(items, func(item literal.Value) bool { return !isBlank(item) })
	}
	text, isText := v.(literal.Str)
	_, isNone := v.(literal.None)
	return isNone || isText && strings.TrimSpace(string(text)) == ""
}

// AllCases returns the exercise's cases, the shortest first and the blank ones last. Those of a drawing or
// of a teacher keep their order, so that the example is the first. They are the same on every run.
func (e Exercise) AllCases(ctx context.Context) ([]Case, error) {
	const seed = 112
	if e.cases != nil || e.Own != nil {
		return e.cases, nil
	}
	makeCases := e.Cases
	if makeCases == nil {
		makeCases = defaultCases
	}
	cases, err := makeCases(ctx, e, rand.New(rand.NewPCG(seed, 0)))
	if e.Drawing != nil {
		return cases, err
	}
	slices.SortStableFunc(cases, func(a, b Case) int {
		return cmp.Or(len(a.Files)-len(b.Files), len(a.Code)-len(b.Code), cmp.Compare(a.Code, b.Code))
	})
	cases = slices.CompactFunc(cases, func(a, b Case) bool { return a.Code == b.Code })
	blank := slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return !c.IsBlank() })
	return append(slices.DeleteFunc(cases, Case.IsBlank), blank...), err
}

// WithCases returns the exercises with their cases made already, for checking many files.
func (l List) WithCases(ctx context.Context) (List, error) {
	l = slices.Clone(l)
	for i, e := range l {
		cases, err := e.AllCases(ctx)
		if err != nil {
			return nil, err
		}
		l[i].cases = cases
	}
	return l, nil
}

// defaultCases returns the cases for an exercise's examples, edge cases and random calls.
func defaultCases(ctx context.Context, e Exercise, rng *rand.Rand) ([]Case, error) {
	const randomCalls = 60
	calls, err := e.exampleArgs()
	if err != nil {
		return nil, err
	}
	for _, args := range e.EdgeCases {
		calls = append(calls, MustParseArgs(args))
	}
	if e.Random != nil {
		for range randomCalls {
			calls = append(calls, e.Random(rng))
		}
	}
	return e.CasesFor(ctx, calls)
}

// CasesFor returns a case for each list of arguments. The solver gives the expected answers.
func (e Exercise) CasesFor(ctx context.Context, calls [][]literal.Value) ([]Case, error) {
	var cases []Case
	for _, args := range calls {
		c, err := e.CaseFor(ctx, args)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// Recognize returns the case for a call that a student's code has made. It reports false if the call cannot be
// judged, such as one with arguments that the exercise does not allow.
func (e Exercise) Recognize(ctx context.Context, call Call) (Case, bool) {
	isUnknown := func(v literal.Value) bool { return v == nil }
	hasAllArgs := len(call.Args) == len(e.Params) || e.Own != nil // a teacher's may have default values
	if e.IsClass() || !hasAllArgs || slices.ContainsFunc(call.Args, isUnknown) {
		return Case{}, false
	}
	if e.CaseOfCall != nil {
		return e.CaseOfCall(ctx, e, call)
	}
	if call.IsHelper {
		return Case{}, false
	}
	c, err := e.CaseFor(ctx, call.Args)
	return c, err == nil
}

// CaseFor returns the case for some arguments.
func (e Exercise) CaseFor(ctx context.Context, args []literal.Value) (Case, error) {
	if e.Drawing != nil {
		return e.drawingCase(args)
	}
	code := e.Code(args)
	want, err := e.Eval(ctx, args)
	if exception, raises := errors.AsType[Exception](err); raises {
		return exception.Case(code, args), nil
	}
	if err != nil {
		return Case{}, fmt.Errorf("%s: %w", code, err)
	}

	c := Case{Code: code, Args: args, Expected: literal.Repr(want)}
	c.Judge = func(r Reply) *Mistake { return e.judge(args, want, r) }
	if e.Rules.TakesGrid {
		c.Given = e.givenGrid(args)
	}
	if e.Smaller != nil {
		c.Smaller = func(ctx context.Context) []Case { return e.smallerCases(ctx, args) }
	}
	return c, nil
}

func (e Exercise) smallerCases(ctx context.Context, args []literal.Value) []Case {
	var cases []Case
	for _, simpler := range e.Smaller(args) {
		c, err := e.CaseFor(ctx, simpler)
		if err == nil && c.Raises == nil {
			cases = append(cases, c)
		}
	}
	return cases
}

// judge applies the exercise's rules to a reply. want is the solver's answer for args.
func (e Exercise) judge(args []literal.Value, want literal.Value, r Reply) *Mistake {
	_, wantsNone := want.(literal.None)
	switch {
	case e.Rules.ChangesGrid && r.Returned.IsNone():
		if !literal.Equal(want, r.Argument.Value) {
			return &Mistake{Got: r.Argument.Text, Why: "It returned None, so this is the grid as the call left it."}
		}
	case e.Rules.Verify != nil && !wantsNone && !r.Returned.IsNone():
		if err := e.Rules.Verify(&Args{params: e.Params, values: args}, r.Returned.Value); err != nil {
			return &Mistake{Got: r.Returned.Text, Why: "This is not a solution. " + words.Sentence(err.Error())}
		}
	case !literal.Equal(want, r.Returned.Value):
		return &Mistake{Got: r.Returned.Text}
	}

	if e.Rules.KeepsArgument && !literal.Equal(args[0], r.Argument.Value) {
		return &Mistake{
			Got: r.Returned.Text + ", with the argument changed to " + r.Argument.Text,
			Why: "The answer is right, but the list must be left as it was.",
		}
	}
	return nil
}
