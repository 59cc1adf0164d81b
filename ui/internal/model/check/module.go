package check

// This file loads the student's file one top-level statement at a time, so that a failing test or
// an endless loop there costs only that statement.

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

const (
	statementLimit = 3 * time.Second
	// Once the top level has taken this long, or ended Python this often, its optional statements are left out.
	topLevelBudget = 5 * time.Second
	fewRestarts    = 4
	mostRestarts   = 8
)

// A statement is a top-level statement of the file.
type statement struct {
	Line     int
	Optional bool // it looks like a test or a main program
}

// A module is the student's file, loaded in a Python process. After a hang or a crash, the process is started again.
type module struct {
	path   string
	source []byte
	folder string // holds the harness
	python *python

	exercises exercise.List
	isolated  bool

	defined map[string]definition // the exercises and their aliases
	own     []string              // all the functions and classes that the file has written

	interpreter Interpreter

	loadTime time.Duration // spent by the statements in the latest load
	skipped  map[int]bool  // statements, by index, that are not run again
	restarts int
	loading  loading

	problems     map[int]string // what went wrong at the top level, by line
	firstLeftOut int            // the line from which optional statements were left out, or 0
	openedWindow bool
	refusals     map[int]string // what the sandbox refused without stopping the code, by line
}

// A definition is an exercise as the file has it.
type definition struct {
	Line        int      // 0 if it has no def or class statement of its own
	Placeholder bool     // whether it is still as in a starter file
	Arguments   int      // how many a call must give
	Parameters  []string // as in its def line, without annotations
}

// openModule loads a file. It returns the module, which must be closed, even if the file cannot be loaded.
func openModule(ctx context.Context, p Program) (*module, error) {
	m := &module{skipped: map[int]bool{}, problems: map[int]string{}, refusals: map[int]string{}}
	m.exercises, m.isolated = p.exercises(), p.Isolated
	if err := m.prepare(ctx, p); err != nil {
		return m, err
	}
	sought := slices.AppendSeq(CheckableNames(m.exercises), maps.Keys(suppliedFunctions()))
	names, err := m.ask(ctx, request{Action: namesAction, Names: sought}, callLimit)
	if err == nil && names.Problem != nil {
		err = fmt.Errorf("loading %s ended in %s", filepath.Base(m.path), showable(names.Problem.String()))
	}
	m.defined, m.own = names.Defined, names.Own
	return m, m.namingPython(err)
}

// prepare reads the file, finds a Python, and puts the harness in a temporary folder.
func (m *module) prepare(ctx context.Context, p Program) (err error) {
	m.source, err = readSource(p.Path)
	if err != nil {
		return err
	}
	m.path, err = filepath.Abs(p.Path)
	if err != nil {
		return err
	}
	m.interpreter, err = p.Interpreter(ctx)
	if err != nil {
		return err
	}
	m.folder, err = os.MkdirTemp("", "puzzlebench-check-")
	if err == nil {
		err = errors.Join(os.CopyFS(m.folder, harness), os.Mkdir(m.workFolder(), 0o700))
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrCannotStart, err)
	}
	return nil
}

// ErrCannotStart says that the computer has failed, and not the student's code.
var ErrCannotStart = errors.New("the check could not start")

// LargestFile is the most bytes that a student's file may have.
const LargestFile = 1 << 20

func readSource(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s", path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > LargestFile:
		return nil, fmt.Errorf("%s is over 1 MB, which is too large for a file of exercises", path)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return files.WithoutByteOrderMark(source), nil
}

// workFolder returns the working directory of the student's code, which is removed with the module.
func (m *module) workFolder() string { return filepath.Join(m.folder, "work") }

// namingPython adds to an error which Python was used.
func (m *module) namingPython(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%v)", err, m.interpreter)
}

// lines returns the file as it was read, a line an item, made safe to show.
func (m *module) lines() []string {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ").Replace(string(m.source))
	return strings.Split(words.Printable(strings.TrimRight(text, "\n")), "\n")
}

func (m *module) isRunning() bool { return m.python != nil && !m.python.closed }

func (m *module) close() {
	if m.python != nil {
		m.python.close()
	}
	os.RemoveAll(m.folder)
}

// A loading says whether a file's optional statements are run.
type loading int

const (
	withTests loading = iota
	withoutTests
)

// restart has the file loaded in a new process before the next request.
func (m *module) restart(how loading) {
	m.python.close()
	m.loading = how
}

// ask sends a request to the loaded file.
func (m *module) ask(ctx context.Context, r request, limit time.Duration) (reply, error) {
	if !m.isRunning() {
		if err := m.load(ctx); err != nil {
			return reply{}, err
		}
	}
	answer, err := m.python.ask(ctx, r, limit)
	m.openedWindow = m.openedWindow || answer.Window && r.Action == executeAction
	isReported := answer.Problem != nil && answer.Problem.Kind == refused
	if r := answer.Refused; r != nil && !isReported && m.refusals[r.Line] == "" {
		m.refusals[r.Line] = showable(r.String())
	}
	return answer, err
}

// load runs the file afresh, without the statements that have hung or crashed Python.
func (m *module) load(ctx context.Context) error {
	m.loadTime = 0
	for m.restarts <= mostRestarts {
		if !m.isRunning() {
			var err error
			m.python, err = startPython(ctx, m.interpreter, m.folder, m.path, environment(m.isolated))
			if err != nil {
				return fmt.Errorf("%w: %w", ErrCannotStart, err)
			}
		}
		err := m.runTopLevel(ctx)
		if err != nil || m.isRunning() {
			return err
		}
		m.restarts++
	}
	first := slices.Min(slices.Collect(maps.Keys(m.problems)))
	return fmt.Errorf("%s cannot be loaded, because too many of its lines fail: line %d gave %s",
		filepath.Base(m.path), first, m.problems[first])
}

// runTopLevel runs the statements in turn. It stops early if one hangs or crashes Python.
func (m *module) runTopLevel(ctx context.Context) error {
	parse := request{Action: parseAction, Path: m.path, Source: m.source, Supplied: suppliedFunctions()}
	parsed, err := m.python.ask(ctx, parse, statementLimit)
	if err != nil {
		return err
	}
	if parsed.Problem != nil {
		p := parsed.Problem
		return &SyntaxError{File: filepath.Base(m.path), Line: p.Line, Message: showable(p.String())}
	}

	for i, s := range parsed.Statements {
		overBudget := m.restarts >= fewRestarts || m.loadTime > topLevelBudget
		if s.Optional && overBudget && !m.skipped[i] {
			m.leaveOut(i, s)
		}
		if m.skipped[i] || s.Optional && m.loading == withoutTests {
			continue
		}
		answer, err := m.ask(ctx, request{Action: executeAction, Statement: i}, statementLimit)
		if err != nil {
			return err
		}
		m.loadTime += time.Duration(answer.Spent * float64(time.Second))
		if answer.Problem != nil && m.loading == withTests && m.problems[s.Line] == "" { // a line can hold several statements
			m.problems[s.Line] = topLevelProblem(s, answer.Problem)
		}
		if answer.Problem.isFatal() {
			m.skipped[i] = true
			return nil
		}
	}
	return nil
}

// suppliedFunctions returns the Python of each function that students may call without writing it, by name.
func suppliedFunctions() map[string]string {
	supplied := map[string]string{}
	for _, e := range course.All {
		if helper, found := course.All.Find(e.Rules.Helper); found {
			supplied[helper.Name] = helper.Model
		}
	}
	return supplied
}

func (m *module) leaveOut(index int, s statement) {
	m.skipped[index] = true
	if m.firstLeftOut == 0 || s.Line < m.firstLeftOut {
		m.firstLeftOut = s.Line
	}
}

// A SyntaxError says that Python cannot parse the file.
type SyntaxError struct {
	File    string // its name
	Line    int    // or 0
	Message string
}

func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s, line %d: %s", e.File, e.Line, e.Message)
}

func topLevelProblem(s statement, p *problem) string {
	text := showable(p.String())
	if p.Line != 0 && p.Line != s.Line {
		text += fmt.Sprintf(" (at line %d)", p.Line)
	}
	if p.Type == "FileNotFoundError" {
		text += ". The working folder is a scratch one, so the path of a file beside yours must start from __file__"
	}
	return text
}

// notes says, in sentences, what the file did besides defining things.
func (m *module) notes() []string {
	const mostProblems = 5
	var notes []string
	lines := slices.Sorted(maps.Keys(m.problems))
	for _, line := range lines[:min(len(lines), mostProblems)] {
		notes = append(notes, fmt.Sprintf("Line %d, at the top level, was passed over: %s.", line, m.problems[line]))
	}
	if more := len(lines) - mostProblems; more > 0 {
		notes = append(notes, "The same goes for "+words.Count(more, "more line")+".")
	}
	if m.firstLeftOut > 0 {
		notes = append(notes, fmt.Sprintf("To save time, the file's own tests from line %d on were not run.", m.firstLeftOut))
	}
	if m.openedWindow {
		notes = append(notes, "The file opens a window, which was not shown.")
	}
	lines = slices.Sorted(maps.Keys(m.refusals))
	for _, line := range lines[:min(len(lines), mostProblems)] {
		notes = append(notes, fmt.Sprintf("Line %d was refused: %s.", line, m.refusals[line]))
	}
	return notes
}
