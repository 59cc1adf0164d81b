// Package check runs a student's Python. [File] compares its answers to the exercises with the solvers', and
// [Call] makes one call. [Trace] also records that call's steps.
//
// The file runs in a child process, which confines itself: see sandbox.py. That process only makes calls and
// reports what they return. The cases and their right answers stay in Go: see [exercise.Case].
package check

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// Warning is what people should know before they have a file checked.
const Warning = "Checking runs the file, and guards your files against its mistakes. Check only code that you trust."

// ClassWarning is like [Warning], for a whole class.
const ClassWarning = "Marking runs each student's code, confined to a copy of their own files. On Linux the system " +
	"enforces that. Elsewhere it stops mistakes, but not a student who means harm."

// A Program is a student's file, with the exercises that it answers and the Python to run it with.
type Program struct {
	Path string
	// Exercises are the course's, unless they are set.
	Exercises exercise.List
	// Python is a path or a command. With none, the best of [Interpreters] is used.
	Python string
	// Found, if it is set, is what [Program.Interpreter] has returned before, and saves asking again.
	Found Interpreter
	// Isolated hides the user's environment variables from a file that someone else has written.
	Isolated bool
}

func (p Program) exercises() exercise.List {
	if p.Exercises == nil {
		return course.All
	}
	return p.Exercises
}

// A Request says what to check.
type Request struct {
	Program
	// Names are the exercises to check. With none, all that the file defines are checked.
	Names []string
	// OnLoad, if it is set, is called with the file's lines, even if Python cannot parse them. It returns the
	// exercise to check before the others, or "".
	OnLoad func(source []string) (first string)
	// OnStart, if it is set, is called before each exercise is checked. number counts from 1.
	OnStart func(name string, number, total int)
	// OnResult, if it is set, is called with each result as soon as it is known.
	OnResult func(Result)
}

// A Report is the outcome for a file. All its text is safe to send to a terminal.
type Report struct {
	Python  Interpreter
	Results []Result
	// Notes are sentences on what the file does at its top level, and on what was not checked.
	Notes []string
	// Misspelt has the names that seem meant for exercises which the file does not define, by exercise.
	Misspelt map[string]string
}

// A Result is the outcome for one function, class or method.
type Result struct {
	Function string
	Line     int // of its definition, or 0
	// NotStarted is set if the function is still a placeholder. No call is then made.
	NotStarted bool
	Calls      int // how many were right
	Total      int // how many were made
	Cases      int // how many the exercise has, which is more than Total if some were left out
	// BreaksRule is set if the method is not allowed, whether or not the values are right.
	BreaksRule bool
	// Failure is the small call that was chosen to show what is wrong, or nil if nothing is. For a class, it is the
	// failure of its first failing method.
	Failure *Outcome
	// Example is one of the calls that were right, or nil.
	Example *Outcome
	// Showpiece is the call that [exercise.Exercise.FirstCall] gives, right or wrong, if the exercise draws.
	Showpiece *Outcome
	Notes     []string
	Methods   []Result // of a class
}

// Passed reports whether calls were made, and all were right.
func (r Result) Passed() bool { return r.Failure == nil && r.Total > 0 }

// Earned returns the part of an exercise's points that the result earns. That is the share of the exercise's calls
// that were right, rounded down, or nothing if the method is not allowed.
func (r Result) Earned(points exercise.Points) exercise.Points {
	if r.Calls == 0 || r.BreaksRule {
		return 0
	}
	return points.Share(r.Calls, r.Cases)
}

// Score returns a phrase such as "68 of 70 calls".
func (r Result) Score() string {
	if r.Calls == r.Total {
		return words.Count(r.Total, "call")
	}
	return fmt.Sprintf("%d of %s", r.Calls, words.Count(r.Total, "call"))
}

// ErrNothingDefined says that a file has none of the exercises.
var ErrNothingDefined = errors.New("defines nothing that can be checked")

// File checks a file. A file that cannot be parsed, or defines nothing to check, is an error, and the
// report then has no results. An error from running the file names the Python that was used.
// Every process that File starts has ended by the time that it returns.
func File(ctx context.Context, r Request) (Report, error) {
	for _, name := range r.Names {
		if !slices.Contains(CheckableNames(r.exercises()), name) {
			return Report{}, fmt.Errorf("%.40q cannot be checked; these can: %s", name, nameList(r.exercises()))
		}
	}
	m, err := openModule(ctx, r.Program)
	defer m.close()
	first := ""
	if r.OnLoad != nil {
		first = r.OnLoad(m.lines())
	}
	report := Report{Python: m.interpreter}
	if err == nil {
		report.Results, err = checkModule(ctx, m, r, first)
		err = m.namingPython(err)
	}
	report.Notes = m.notes()
	if len(r.Names) == 0 {
		report.addUnchecked(m.own, m.exercises)
	}
	return report, err
}

func checkModule(ctx context.Context, m *module, r Request, first string) ([]Result, error) {
	answers, err := m.answers(ctx, r.Names)
	if err != nil {
		return nil, err
	}
	if len(answers) == 0 {
		return nil, fmt.Errorf("%s %w; these can: %s", filepath.Base(m.path), ErrNothingDefined, nameList(m.exercises))
	}
	if i := slices.IndexFunc(answers, func(a answer) bool { return a.Name == first }); i > 0 {
		answers = slices.Concat(answers[i:i+1], answers[:i], answers[i+1:])
	}

	var results []Result
	for i, a := range answers {
		if r.OnStart != nil {
			r.OnStart(a.Name, i+1, len(answers))
		}
		result, err := checkAnswer(ctx, m, a)
		if err != nil {
			return results, err
		}
		results = append(results, result)
		if r.OnResult != nil {
			r.OnResult(result)
		}
	}
	return results, nil
}

func checkAnswer(ctx context.Context, m *module, a answer) (Result, error) {
	d, isDefined := m.defined[a.definition]
	switch {
	case !isDefined:
		return m.undefined(a.Exercise), nil
	case d.Placeholder:
		return Result{Function: a.Name, Line: d.Line, NotStarted: true}, nil
	}
	result, err := checkExercise(ctx, m, a)
	result.Line = d.Line
	if a.definition != a.Name {
		result.Notes = append(result.Notes, fmt.Sprintf("This is your function %s.", a.definition))
	}
	return result, err
}

func nameList(exercises exercise.List) string { return strings.Join(exercises.Names(), ", ") }

// undefined returns the result for an exercise that was asked for, but is not among the names that the file defines.
func (m *module) undefined(e exercise.Exercise) Result {
	failure := &Outcome{Expected: "a definition of " + e.Name, Got: "none in the file", Verdict: Wrong}
	result := Result{Function: e.Name, Failure: failure}
	for _, name := range m.own {
		if meant, isClose := CloseName(name, m.exercises.Names()); isClose && meant == e.Name {
			result.Notes = append(result.Notes, misspelt(name, meant))
		}
	}
	return result
}

// Count returns how many exercises have passed, have failed, and are not started.
func (r Report) Count() (passed, failed, notStarted int) {
	for _, result := range r.Results {
		switch {
		case result.NotStarted:
			notStarted++
		case result.Passed():
			passed++
		default:
			failed++
		}
	}
	return passed, failed, notStarted
}

// Summary returns a line such as "1 of 3 exercises failed".
func (r Report) Summary() string {
	exercises := words.Count(len(r.Results), "exercise")
	passed, failed, notStarted := r.Count()
	switch {
	case notStarted > 0:
		return fmt.Sprintf("%s: %d passed, %d failed, %d not started", exercises, passed, failed, notStarted)
	case failed > 0:
		return fmt.Sprintf("%d of %s failed", failed, exercises)
	}
	return exercises + " passed"
}
