package assignment

// This file turns the text of an assignment into exercises.

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

const (
	titleKey    key = "title"
	exerciseKey key = "exercise"

	nameKey      key = "name"
	pointsKey    key = "points"
	taskKey      key = "task"
	solutionKey  key = "solution"
	callsKey     key = "calls"
	recursiveKey key = "recursive"
	compareKey   key = "compare"

	// These are in the students' copy, in place of the solution.
	parametersKey key = "parameters"
	answersKey    key = "answers"
	innerKey      key = "inner"
)

var exerciseKeys = []key{
	nameKey, pointsKey, taskKey, solutionKey, callsKey, recursiveKey, parametersKey, compareKey, answersKey, innerKey,
}

// The limits of an assignment.
const (
	mostExercises = 100
	mostCalls     = 200
	mostPoints    = 1000
)

func parse(path, text string) (Assignment, error) {
	text = exerciseHeading.ReplaceAllString(text, "[[exercise]]")
	top := table{file: filepath.Base(path), lines: strings.Split(text, "\n"), firstLine: 1}
	if warning := files.EncodingWarning(text); warning != "" {
		return Assignment{}, fmt.Errorf("%s: %s", top.file, warning)
	}
	var values map[string]toml.Primitive
	meta, err := toml.Decode(text, &values)
	if err != nil {
		return Assignment{}, syntaxError(top, text, err)
	}
	top.meta = &meta

	a := Assignment{Path: path}
	var tables []map[string]toml.Primitive
	err = cmp.Or(
		top.fill(values, []key{titleKey, exerciseKey}, "the file has a title, and then [[exercise]] over each exercise"),
		read(top, titleKey, &a.Title, `a text in quotes, such as "Week 11"`),
		read(top, exerciseKey, &tables, "in double brackets, as [[exercise]]"))
	if err != nil {
		return Assignment{}, err
	}
	if len(tables) == 0 || len(tables) > mostExercises {
		return Assignment{}, top.errorAt(exerciseKey,
			fmt.Errorf("an assignment needs from 1 to %d exercises, each under a line [[exercise]]", mostExercises))
	}
	a.Title = words.Title(a.Title)
	for i, values := range tables {
		t := top.part(i)
		err := t.fill(values, exerciseKeys, "an exercise has name, points, task, solution, calls, recursive and compare")
		if err == nil {
			err = a.add(t)
		}
		if err != nil {
			return Assignment{}, err
		}
	}
	return a, nil
}

// remedies say what to do about the usual slips, which are known by their lines.
var remedies = []struct{ line, advice string }{
	{`[“”‘’]`, `use straight quotes, such as ", and not curly ones`},
	{`= *(True|False|TRUE|FALSE)\b`, "write true and false in lower case"},
	{`= *\d+,\d`, "write a decimal with a point, as in 2.5"},
	{`= *[\pL_]`, "put a text in quotes"},
	{`\\`, `write / between folders, and two backslashes for any other`},
	{`\("`, "write a text within a call in single quotes"},
}

func syntaxError(top table, text string, err error) error {
	parseErr, _ := errors.AsType[toml.ParseError](err)
	line := 1 + strings.Count(text[:min(max(parseErr.Position.Start, 0), len(text))], "\n")
	message := cmp.Or(parseErr.Message, err.Error())
	if strings.Contains(message, "unexpected EOF") { // a text or a list is not closed, so name where it opens
		unclosed := key(strings.TrimPrefix(parseErr.LastKey, "exercise.")).pattern()
		for line > 1 && !unclosed.MatchString(top.lines[line-1]) {
			line--
		}
	}
	if strings.Contains(message, "already been defined") {
		message = strings.TrimSuffix(message, ".") + "; each exercise needs its own line [[exercise]] above it"
		return &Error{File: top.file, Line: line, Err: errors.New(message)}
	}
	for _, remedy := range remedies {
		if regexp.MustCompile(remedy.line).MatchString(top.lines[line-1]) {
			message += "; " + remedy.advice
			break
		}
	}
	return &Error{File: top.file, Line: line, Err: errors.New(message)}
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)

// isPythonName counts the letters itself, because a pattern that did would take 3 ms to compile at every start.
func isPythonName(name string) bool {
	const longest = 100
	return identifier.MatchString(name) && utf8.RuneCountInString(name) <= longest
}

// add adds the exercise in a table.
func (a *Assignment) add(t table) error {
	var name string
	if err := read(t, nameKey, &name, `a text in quotes, such as "flatten"`); err != nil {
		return err
	}
	name = strings.TrimSpace(name)
	e, isOurs := course.All.Find(name)
	isOwn := t.has(solutionKey) || t.has(answersKey)
	switch {
	case !isPythonName(name):
		return t.errorAt(nameKey, errors.New(`an exercise needs the name of its function, as in name = "flatten"`))
	case a.Sets(name):
		return t.errorAt(nameKey, fmt.Errorf("%s is in the assignment twice", name))
	case isOwn:
		e = exercise.Exercise{Name: name, Points: exercise.UsualPoints}
	case t.has(callsKey):
		return t.errorAt(callsKey, errors.New(`calls need a model solution to answer them, as in solution = "model.py"`))
	case !isOurs:
		return t.errorAt(nameKey, unknownExercise(name))
	}

	if err := readSettings(t, &e); err != nil {
		return err
	}
	if isOwn {
		return a.addOwn(t, e)
	}
	a.Exercises = append(a.Exercises, e)
	return nil
}

func unknownExercise(name string) error {
	if meant, isClose := check.CloseName(name, course.All.Names()); isClose {
		return fmt.Errorf("the course has no exercise %s; did you mean %s?", name, meant)
	}
	return fmt.Errorf("the course has no exercise %s; one of your own needs a task, a solution and calls", name)
}

// readSettings reads the keys that any exercise may have.
func readSettings(t table, e *exercise.Exercise) error {
	const pointsForm = "a number from 0 to 1000 with at most two decimals, and no quotes, such as 2.5"
	var task string
	mustRecurse := e.Rules.MustRecurse
	err := cmp.Or(
		read(t, pointsKey, &e.Points, pointsForm),
		read(t, taskKey, &task, "a text in quotes"),
		read(t, recursiveKey, &mustRecurse, "true or false, without quotes"))
	if err != nil {
		return err
	}
	if inRange := e.Points >= 0 && e.Points <= mostPoints; !inRange || e.Points.Plus(0) != e.Points {
		return t.errorAt(pointsKey, errors.New("points must be "+pointsForm))
	}

	if t.has(taskKey) {
		e.Statement, e.Details = words.Printable(strings.TrimSpace(strings.ReplaceAll(task, "\r\n", "\n"))), ""
	}
	switch {
	case !mustRecurse:
		e.Details = strings.Replace(e.Details, exercise.MustRecurse, "", 1)
	case t.has(taskKey) || !e.Rules.MustRecurse:
		e.Details = strings.TrimSpace(e.Details + " " + exercise.MustRecurse)
	}
	e.Rules.MustRecurse = mustRecurse
	return nil
}

func (a *Assignment) addOwn(t table, e exercise.Exercise) error {
	const solutionForm = `a file's name in quotes, with / after any folder, such as "model.py"`
	const compareForm = `"value", "argument", "printed" or "drawing"`
	var solution string
	var compared exercise.Compared
	var calls []string
	callsForm := fmt.Sprintf(`a list of 1 to %d texts, such as ["%s(1)", "%[2]s(2)"]`, mostCalls, e.Name)
	err := cmp.Or(
		read(t, solutionKey, &solution, solutionForm),
		read(t, compareKey, &compared, compareForm),
		read(t, callsKey, &calls, callsForm))
	switch {
	case err != nil:
		return err
	case strings.ContainsFunc(solution, unicode.IsControl): // as from the backslash in sub\new.py
		return t.errorAt(solutionKey, errors.New("solution must be "+solutionForm))
	case compared != "" && !slices.Contains(exercise.ComparedParts, compared):
		return t.errorAt(compareKey, errors.New("compare must be "+compareForm))
	case e.Statement == "":
		return t.errorAt(taskKey, fmt.Errorf(`%s needs a task that tells students what to write, as in task = "…"`, e.Name))
	case len(calls) == 0 || len(calls) > mostCalls:
		return t.errorAt(callsKey, fmt.Errorf("%s needs calls: %s", e.Name, callsForm))
	}
	callsIt := regexp.MustCompile(`(^|[^\pL\d_.])` + e.Name + `\s*\(`)
	for i, call := range calls {
		calls[i] = strings.TrimSpace(call)
		if !callsIt.MatchString(call) || words.Printable(calls[i]) != calls[i] {
			return t.errorInItem(callsKey, call, fmt.Errorf("%.60q is not a call of %s", call, e.Name))
		}
	}

	if t.has(solutionKey) {
		a.unsolved = append(a.unsolved, unsolved{index: len(a.Exercises), solution: solution, calls: calls, table: t})
		e = e.With(exercise.Own{Params: []string{"…"}, Compared: compared})
		e.Examples = []exercise.Example{{Call: calls[0]}}
	} else {
		own, err := readAnswers(t, calls, compared)
		if err != nil {
			return err
		}
		e = e.With(own)
	}
	a.Exercises = append(a.Exercises, e)
	return nil
}
