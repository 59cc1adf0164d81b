// Package exercise defines an [Exercise]: a Python function or class for students to write, together with all that
// Puzzlebench knows about it. The Workbench, puzzlebench eval and puzzlebench check read that one value.
//
// The exercises themselves are in package course, one in each file.
package exercise

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
)

// An Exercise is a Python function or class for students to write. Most exercises need only the fields
// from Name to Random.
type Exercise struct {
	// Name and Params are those of the Python def line.
	Name   string
	Params []string
	// Statement describes the task in a sentence or two.
	Statement string
	// Examples are calls with their answers. puzzlebench eval lists the first, and the default form opens on it.
	Examples []Example
	// Solve computes the right answer.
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
	// Rules say how check calls a student's answer, and what it accepts.
	Rules Rules

	// Form is the exercise's page in the Workbench. The zero Form has a box for each parameter, and shows
	// the answer as text.
	Form Form
	// NoForm keeps the exercise out of the Workbench's list, because it is shown elsewhere: on the page of
	// the exercise that calls it, or in a tab of its own.
	NoForm bool
}

// An Example is a call with its answer, both in Python.
type Example struct {
	Call string // such as "power(2, 10)"
	Want string // such as "1024"; it is empty if the answer differs from one computer to another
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
	// IsSearch allows each call more time.
	IsSearch bool
	// Verify judges the answers of an exercise that has several right ones. It returns why an answer is
	// not a solution, or nil. It is not called if the solver returns None, since None is then the only answer.
	Verify func(args *Args, answer literal.Value) error

	// Helper names another exercise that this one may call. This one is not failed for that one's mistakes.
	Helper string
	// Supplied is a right answer in Python, which an exercise needs if it is another's Helper. Students who
	// have not written the function can call this one.
	Supplied string

	// Methods makes the exercise a class. They are checked in this order, each with a result of its own.
	Methods []Method
}

// A Method is a method of an exercise that is a class.
type Method struct {
	Name string
	// Probe is Python text, such as "repr(", that marks the cases of other methods as depending on this method.
	// While this method is wrong, those cases are not counted.
	Probe string
}

// IsClass reports whether the exercise is a class, rather than a function.
func (e Exercise) IsClass() bool { return e.Rules.Methods != nil }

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

// WithForms returns the exercises that have a page in the Workbench.
func (l List) WithForms() List {
	return slices.DeleteFunc(slices.Clone(l), func(e Exercise) bool { return e.NoForm })
}
