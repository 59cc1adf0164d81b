package assignment

// This file writes the students' copy, and reads its answers back.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

// A copiedExercise is one table of the students' copy.
type copiedExercise struct {
	Name       string            `toml:"name"`
	Points     exercise.Points   `toml:"points"`
	Task       string            `toml:"task,omitempty"`
	Recursive  *bool             `toml:"recursive"`
	Parameters []string          `toml:"parameters"`
	Compare    exercise.Compared `toml:"compare,omitempty"`
	Calls      []string          `toml:"calls"`
	Answers    []string          `toml:"answers"`
	Inner      map[string]string `toml:"inner"`
}

// raises starts an answer that is an exception.
const raises = "raises "

// StudentsCopy returns the text of an assignment from [Load], with answers in place of its model solutions.
func (a Assignment) StudentsCopy() ([]byte, error) {
	file := struct {
		Title     string           `toml:"title,omitempty"`
		Exercises []copiedExercise `toml:"exercise"`
	}{Title: a.Title}
	for _, e := range a.Exercises {
		file.Exercises = append(file.Exercises, copyOf(e))
	}
	text := bytes.NewBufferString("# An assignment for students. Open it in Puzzlebench, with File > Open.\n\n")
	encoder := toml.NewEncoder(text)
	encoder.Indent = ""
	if err := encoder.Encode(file); err != nil {
		return nil, err
	}
	if text.Len() > files.MaxTextSize {
		return nil, errors.New("the students' copy would be past the limit of 16 MiB: use fewer or smaller calls")
	}
	return text.Bytes(), nil
}

// WriteStudentsCopy writes [Assignment.StudentsCopy] to a file, which must not be one that it is made from.
func (a Assignment) WriteStudentsCopy(path string) error {
	isPath := func(source string) bool { return files.AreSame(source, path) }
	if isPath(a.Path) || slices.ContainsFunc(a.solutions, isPath) {
		return fmt.Errorf("%s is part of the assignment itself: give the students' copy another name", path)
	}
	text, err := a.StudentsCopy()
	if err != nil {
		return err
	}
	return files.Write(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func copyOf(e exercise.Exercise) copiedExercise {
	c := copiedExercise{Name: e.Name, Points: e.Points}
	var usual exercise.Exercise
	if e.Own == nil {
		usual, _ = course.All.Find(e.Name)
	}
	if e.Statement != usual.Statement {
		c.Task = e.Statement
	}
	if e.Rules.MustRecurse != usual.Rules.MustRecurse {
		c.Recursive = &e.Rules.MustRecurse
	}
	if e.Own == nil {
		return c
	}

	c.Parameters, c.Compare = e.Own.Params, e.Own.Compared
	for _, answer := range e.Own.Answers {
		c.Calls = append(c.Calls, answer.Call)
		c.Answers = append(c.Answers, answerText(answer))
	}
	if e.Own.Inner != nil {
		c.Inner = map[string]string{}
	}
	for _, answer := range e.Own.Inner {
		c.Inner[answer.Call] = answerText(answer)
	}
	return c
}

func answerText(a exercise.Answer) string {
	switch {
	case a.Raises != "":
		return raises + a.Raises
	case a.Value == nil:
		return a.Drawing.JSON()
	}
	return literal.Repr(a.Value)
}

func parseAnswer(call, text string, compared exercise.Compared) (a exercise.Answer, err error) {
	a.Call = call
	class, isException := strings.CutPrefix(text, raises)
	switch {
	case isException && isPythonName(class):
		a.Raises = class
	case compared == exercise.DrawnShapes:
		a.Drawing, err = sketch.ParseWanted(text)
	default:
		a.Value, err = literal.Parse(text)
	}
	if err != nil {
		return a, fmt.Errorf("the answer to %.60s cannot be read: %w", call, err)
	}
	return a, nil
}

// readAnswers reads what the students' copy has in place of a model solution.
func readAnswers(t table, calls []string, compared exercise.Compared) (exercise.Own, error) {
	own := exercise.Own{Compared: cmp.Or(compared, exercise.ReturnedValue)}
	var texts []string
	var inner map[string]string
	err := cmp.Or(
		read(t, parametersKey, &own.Params, "a list of names in quotes"),
		read(t, answersKey, &texts, `a list of Python values, each in quotes, such as ["1", "[2, 3]"]`),
		read(t, innerKey, &inner, "a table of calls and their answers"))
	switch {
	case err != nil:
		return own, err
	case len(texts) != len(calls):
		return own, t.errorAt(answersKey, fmt.Errorf("there must be one answer for each of the %d calls", len(calls)))
	}
	for i, param := range own.Params {
		own.Params[i] = plainParameter(param)
		if own.Params[i] == "" {
			return own, t.errorAt(parametersKey, fmt.Errorf("%.40q is not a parameter", param))
		}
	}

	for i, call := range calls {
		answer, err := parseAnswer(call, texts[i], own.Compared)
		if err != nil {
			return own, t.errorInItem(answersKey, texts[i], err)
		}
		own.Answers = append(own.Answers, answer)
	}
	for _, call := range slices.Sorted(maps.Keys(inner)) {
		answer, err := parseAnswer(call, inner[call], own.Compared)
		if err != nil {
			return own, t.errorInItem(innerKey, call, err)
		}
		own.Inner = append(own.Inner, answer)
	}
	return own, nil
}

var parameter = regexp.MustCompile(`^(\*{0,2}[\pL_][\pL\d_]*)(?:=(.*))?$`)

// plainParameter returns a parameter that is safe to write in a starter file, or "". A default value that is not a
// literal becomes None.
func plainParameter(text string) string {
	match := parameter.FindStringSubmatch(text)
	switch {
	case match == nil:
		return ""
	case match[2] == "":
		return match[1]
	}
	value, _ := literal.Parse(match[2])
	return match[1] + "=" + literal.Repr(value)
}
