// Package exercise defines an [Exercise]: a Python function or class for students to write, together with all that
// Puzzlebench knows about it. The Workbench, puzzlebench eval and puzzlebench check read that one value.
//
// The exercises themselves are in package course, one in each file.
package exercise

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
)

// An Exercise is a Python function or class for students to write. Most exercises need only the fields
// from Name to Random.
type Exercise struct {
	// Name and Params are those of the Python def line.
	Name   string
	Params []string
	// Points are what a right answer earns when a class is marked.
	Points Points
	// Statement describes the task in a sentence or two.
	Statement string
	// Details is what else a student must know to write it.
	Details string
	// Model is a right answer in Python. It is shown only to those who ask for it.
	Model string
	// Examples are calls with their answers. puzzlebench eval lists the first, and the default form opens on it.
	Examples []Example
	// Solve computes the right answer. An exercise that draws has a Drawing in its place.
	Solve Solver
	// EdgeCases are further calls for check to make, each written as its arguments, such as "2, 0".
	EdgeCases []string
	// Random returns the arguments of a random call for check to make. Solve must accept them.
	Random func(*rand.Rand) []literal.Value

	// Defaults has a value for each parameter that a call may leave out.
	Defaults map[string]literal.Value
	// Smaller returns lists of arguments that are one step simpler than args. check uses it to find the
	// smallest call that fails, and skips any list that Solve refuses.
	Smaller func(args []literal.Value) [][]literal.Value
	// Cases, if it is set, makes all of check's cases, in place of Examples, EdgeCases and Random.
	// It is given the exercise itself, so that it can use [Exercise.CasesFor].
	Cases func(context.Context, Exercise, *rand.Rand) ([]Case, error)
	// CaseOfCall, if it is set, returns the case for a call that a student's code has made, in place of
	// [Exercise.CaseFor]. It reports false if nothing is known of what that call should return.
	CaseOfCall func(context.Context, Exercise, Call) (Case, bool)
	// Rules say how check calls a student's answer, and what it accepts.
	Rules Rules
	// Drawing makes the exercise one that draws on a canvas.
	Drawing *Drawing
	// Picture, if it is set, draws an answer for some arguments, and marks where it differs from another. It
	// returns nil for a value that it cannot draw, which is then shown as a table. In a walk-through, it is given
	// the variables' values as both answers, to find the one that is a board so far.
	Picture func(args *Args, answer, other literal.Value) canvas.Picture
	// Starter is the exercise's code in the starter file, if that is more than a function that returns 42.
	Starter string
	// Own is set for an exercise that a teacher has written: see [Exercise.With].
	Own *Own

	// Form is the exercise's page in the Workbench. The zero Form has a box for each parameter, and shows
	// the answer as text.
	Form Form
	// NoForm keeps the exercise out of the Workbench's list, because it is shown elsewhere: on the page of
	// the exercise that calls it, or in a tab of its own.
	NoForm bool

	cases []Case // if they have been made already
}

// An Example is a call with its answer, both in Python.
type Example struct {
	Call string // such as "power(2, 10)"; a drawing's has no canvas
	Want string // such as "1024"; it is empty for a drawing, or if the answer depends on the computer
}

// Rules say how check calls a student's answer, and what it accepts. Under the zero Rules, the function must
// return a value that equals the solver's.
type Rules struct {
	// TakesGrid passes the first argument as the course's Grid class, rather than as a list of rows.
	TakesGrid bool
	// ChangesGrid is set if the function changes that grid in place. It may then return None.
	ChangesGrid bool
	// KeepsArgument fails an answer that changes its first argument.
	KeepsArgument bool
	// IsSearch allows each call more time, and folds its walk-through.
	IsSearch bool
	// Verify judges the answers of an exercise that has several right ones. It returns why an answer is
	// not a solution, or nil. It is not called if the solver returns None, since None is then the only answer.
	Verify func(args *Args, answer literal.Value) error

	// MustRecurse fails an answer in which no function ever calls itself.
	MustRecurse bool
	// MustSubclass names classes of which the answer must use subclasses.
	MustSubclass []string
	// SearchesByHand fails an answer that has the library walk the folders, gathers all their files in one list, or
	// measures a file twice.
	SearchesByHand bool

	// Helper names another exercise that this one may call. Students who have not written it get its Model, and
	// this one is not failed for its mistakes.
	Helper string
	// Alias is another name that the function may have. Of the exercises that share an alias, a function of that
	// name answers the one that it is nearest to.
	Alias string

	// Methods makes the exercise a class. They are checked in this order, each with a result of its own.
	Methods []Method
}

// MustRecurse is the sentence with which a task states the rule of that name.
const MustRecurse = "It must be recursive, or call a helper that is."

// A Method is a method of an exercise that is a class.
type Method struct {
	Name string
	// Probe is Python text, such as "repr(", that marks the cases of other methods as depending on this method.
	// While this method is wrong, those cases are not counted.
	Probe string
}

// IsClass reports whether the exercise is a class, rather than a function.
func (e Exercise) IsClass() bool { return e.Rules.Methods != nil }

// IsMethod reports whether the exercise is a method of FreddyFractalViewer.
func (e Exercise) IsMethod() bool { return e.Drawing != nil && e.Drawing.IsMethod }

// Task returns all that a student is told, as one paragraph.
func (e Exercise) Task() string { return strings.TrimSpace(e.Statement + " " + e.Details) }

// WantedTitle returns the caption for the picture of a right answer.
func (e Exercise) WantedTitle() string {
	if e.IsMethod() || e.Rules.Verify != nil {
		return "One right answer"
	}
	return "Wanted"
}

// Signature returns the function's name and parameters, as a student calls it.
func (e Exercise) Signature() string { return e.callText(e.Params) }

// Code returns the call that a student's answer is given for some arguments.
func (e Exercise) Code(args []literal.Value) string {
	texts := reprs(args)
	if e.Rules.TakesGrid {
		texts[0] = "Grid.build(" + texts[0] + ")"
	}
	return e.callText(texts)
}

func (e Exercise) callText(args []string) string {
	if e.Drawing != nil && !e.Drawing.MakesCanvas {
		args = slices.Concat([]string{"canvas"}, args)
	}
	return e.Name + "(" + strings.Join(args, ", ") + ")"
}

// ExampleCode returns an example as the call that a student's answer is given.
func (e Exercise) ExampleCode(example Example) string {
	args, err := e.argsOf(example)
	if err != nil || e.Own != nil || e.IsClass() { // the example of a class is an expression
		return example.Call
	}
	return e.Code(args)
}

// FirstCall returns the code of the example to show first. That is the first that is the same on every computer or,
// of a teacher's drawings, the fullest.
func (e Exercise) FirstCall() string {
	if e.Own != nil && e.Drawing != nil && e.Own.Answers != nil {
		byShapes := func(a, b Answer) int { return len(a.Drawing.Shapes) - len(b.Drawing.Shapes) }
		return slices.MaxFunc(e.Own.Answers, byShapes).Call
	}
	first := slices.IndexFunc(e.Examples, func(example Example) bool { return example.Want != "" })
	return e.ExampleCode(e.Examples[max(first, 0)])
}

// Function returns the exercise as a function that can be called. For a class, that is its constructor.
func (e Exercise) Function() Function {
	return Function{Name: e.Name, Params: e.Params, Defaults: e.Defaults, Solve: e.Solve}
}

// Eval returns the right answer for some arguments. It returns as soon as ctx ends.
func (e Exercise) Eval(ctx context.Context, args []literal.Value) (literal.Value, error) {
	return job.Await(ctx, func() (literal.Value, error) { return e.Function().call(ctx, literal.Call{Args: args}) })
}

// A List is exercises, in the order in which they are shown and checked.
type List []Exercise

// NewList returns a list of exercises, with the defaults of their forms filled in.
// It panics if a form must be derived from an example that is not a call of its exercise.
func NewList(exercises ...Exercise) List {
	list := slices.Clone(exercises)
	for i, e := range list {
		if !e.NoForm {
			list[i].Form = e.formWithDefaults()
		}
	}
	return list
}

// Find returns the exercise with a name.
func (l List) Find(name string) (e Exercise, found bool) {
	i := slices.IndexFunc(l, func(e Exercise) bool { return e.Name == name })
	if i < 0 {
		return Exercise{}, false
	}
	return l[i], true
}

// Names returns the names of the exercises.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, e := range l {
		names[i] = e.Name
	}
	return names
}

// WithValues returns the exercises that return a value, rather than draw.
func (l List) WithValues() List {
	return slices.DeleteFunc(slices.Clone(l), func(e Exercise) bool { return e.Drawing != nil })
}

// WithForms returns the exercises that have a page in the Workbench.
func (l List) WithForms() List {
	return slices.DeleteFunc(slices.Clone(l), func(e Exercise) bool { return e.NoForm })
}
