// Package check runs a student's Python on the exercises, and compares its answers with the solvers'.
//
// The file runs in a child process, which confines itself: see sandbox.py. That process only makes calls and
// reports what they return. The cases and their right answers stay in Go: see [exercise.Case].
package check

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// Warning is what people should know before they have a file checked.
const Warning = "Checking runs the file, and guards your files against its mistakes. Check only code that you trust."

// A Request says what to check.
type Request struct {
	Path string
	// Names are the exercises to check. With none, all that the file defines are checked.
	Names []string
	// Python is the program to run it with. With none, the best of [Interpreters] is used.
	Python string
	// OnStart, if it is set, is called before each exercise is checked. number counts from 1.
	OnStart func(name string, number, total int)
	// OnResult, if it is set, is called with each result as soon as it is known.
	OnResult func(Result)
}

// A Report is the outcome for a file. All its text is safe to send to a terminal.
type Report struct {
	Python  string // the version and path of the Python that was used
	Results []Result
	// Notes are sentences on what the file does at its top level, and on what was not checked.
	Notes []string
}

// A Result is the outcome for one function, class or method.
type Result struct {
	Function string
	Calls    int      // how many were right
	Total    int      // how many were made
	Failure  *Failure // nil if no call went wrong; for a class, the failure of its first failing method
	Notes    []string
	Methods  []Result // of a class
}

// Passed reports whether calls were made, and all were right.
func (r Result) Passed() bool { return r.Failure == nil && r.Total > 0 }

// Score returns a phrase such as "68 of 70 calls".
func (r Result) Score() string {
	if r.Calls == r.Total {
		return words.Count(r.Total, "call")
	}
	return fmt.Sprintf("%d of %s", r.Calls, words.Count(r.Total, "call"))
}

// A Failure is the smallest call that was found to go wrong.
type Failure struct {
	Call     string // in Python; empty if the function is not defined
	Expected string
	Got      string
	Line     int // where in the file an exception or a limit was met, or 0

	function string
	args     []literal.Value
	files    []exercise.File // that the call searches
}

// File checks a file. A file that cannot be parsed, or defines nothing to check, is an error, and the
// report then has no results. An error from running the file names the Python that was used.
// Every process that File starts has ended by the time that it returns.
func File(ctx context.Context, r Request) (Report, error) {
	for _, name := range r.Names {
		if !slices.Contains(course.All.Names(), name) {
			return Report{}, fmt.Errorf("%.40q cannot be checked; these can: %s", name, NameList())
		}
	}
	source, err := readSource(r.Path)
	if err != nil {
		return Report{}, err
	}
	path, err := filepath.Abs(r.Path)
	if err != nil {
		return Report{}, err
	}
	interpreter, err := interpreterFor(ctx, r.Python)
	if err != nil {
		return Report{}, err
	}
	folder, err := os.MkdirTemp("", "puzzlebench-check-")
	if err != nil {
		return Report{}, err
	}
	defer os.RemoveAll(folder)
	if err := errors.Join(os.CopyFS(folder, harness), os.Mkdir(workFolder(folder), 0o700)); err != nil {
		return Report{}, err
	}

	m := newModule(path, source, folder, interpreter)
	defer m.close()
	report, err := checkModule(ctx, m, r)
	report.Python = interpreter.String()
	report.Notes = append(m.notes(), report.Notes...)
	if err != nil {
		err = fmt.Errorf("%w (%v)", err, interpreter)
	}
	return report, err
}

// workFolder returns the working directory of the student's code, which is removed after the check.
func workFolder(folder string) string { return filepath.Join(folder, "work") }

func readSource(path string) ([]byte, error) {
	const largest = 1 << 20
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > largest:
		return nil, fmt.Errorf("%s is over 1 MB, which is too large for a file of exercises", path)
	}
	return os.ReadFile(path)
}

func checkModule(ctx context.Context, m *module, r Request) (Report, error) {
	names, err := m.ask(ctx, request{Action: namesAction}, callLimit)
	if err != nil {
		return Report{}, err
	}
	if names.Problem != nil {
		return Report{}, fmt.Errorf("loading %s ended in %s", filepath.Base(m.path), showable(names.Problem.String()))
	}

	var report Report
	wanted := exercisesNamed(r.Names)
	if len(r.Names) == 0 {
		report.Notes = uncheckedNotes(names.Own)
		wanted = exercisesNamed(names.Callable)
	}
	for i, e := range wanted {
		if r.OnStart != nil {
			r.OnStart(e.Name, i+1, len(wanted))
		}
		result := undefined(e, names.Own)
		if slices.Contains(names.Callable, e.Name) {
			result, err = checkExercise(ctx, m, e, slices.Contains(names.Callable, e.Rules.Helper))
		}
		if err != nil {
			return report, err
		}
		report.Results = append(report.Results, result)
		if r.OnResult != nil {
			r.OnResult(result)
		}
	}
	if len(report.Results) == 0 {
		return report, fmt.Errorf("%s defines nothing that can be checked; these can: %s",
			filepath.Base(m.path), NameList())
	}
	return report, nil
}

// NameList returns the names of all the exercises, separated by commas.
func NameList() string { return strings.Join(course.All.Names(), ", ") }

func exercisesNamed(names []string) exercise.List {
	isOther := func(e exercise.Exercise) bool { return !slices.Contains(names, e.Name) }
	return slices.DeleteFunc(slices.Clone(course.All), isOther)
}

// undefined returns the result for an exercise that was asked for, but is not among the names that the file defines.
func undefined(e exercise.Exercise, defined []string) Result {
	failure := &Failure{Expected: "a definition of " + e.Name, Got: "none in the file"}
	result := Result{Function: e.Name, Failure: failure}
	for _, name := range defined {
		if meant, isClose := closeName(name, course.All.Names()); isClose && meant == e.Name {
			result.Notes = append(result.Notes, misspelt(name, meant))
		}
	}
	return result
}

// Rows returns the results as a flat list. A class that failed is replaced by the results of its methods.
func (r Report) Rows() []Result {
	var rows []Result
	for _, result := range r.Results {
		if result.Passed() || result.Methods == nil {
			rows = append(rows, result)
			continue
		}
		for _, method := range result.Methods {
			method.Function = result.Function + "." + method.Function
			rows = append(rows, method)
		}
	}
	return rows
}

// Failed returns how many results are failures.
func (r Report) Failed() int {
	count := 0
	for _, result := range r.Results {
		if result.Failure != nil {
			count++
		}
	}
	return count
}

// Summary returns a line such as "1 of 3 exercises failed".
func (r Report) Summary() string {
	exercises := words.Count(len(r.Results), "exercise")
	if r.Failed() == 0 {
		return exercises + " passed"
	}
	return fmt.Sprintf("%d of %s failed", r.Failed(), exercises)
}
