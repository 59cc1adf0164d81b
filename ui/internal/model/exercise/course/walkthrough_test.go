package course

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/test/tracetest"
)

// firstInput returns the inputs of an exercise that has one field.
func firstInput(e exercise.Exercise, text string) exercise.Inputs {
	return exercise.Inputs{e.Form.Fields[0].Key: text}
}

func recordOf(t *testing.T, e exercise.Exercise, input string) trace.Trace {
	t.Helper()
	recorded, err := e.WalkThrough(t.Context(), firstInput(e, input), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

var shortInPython = fmt.Sprintf("def short(v):\n  return repr(v)[:%d] + '…' * (len(repr(v)) > %[1]d)",
	trace.LongestValue)

func TestPythonMakesTheCallsOfFlatten(t *testing.T) {
	long := "[" + strings.Repeat("['abc', [[], 1.5]], ", 8) + "]"
	for _, list := range []string{flatten.Form.Fields[0].Example, "3", "[]", "[[]]", "[(1, [2]), None, {'a': []}]", long} {
		tracetest.Check(t, recordOf(t, flatten, list), tracetest.Program{
			Setup: shortInPython, Call: "flatten(" + list + ")", Show: "short(value)",
		})
	}
}

func TestPythonMakesTheCallsOfAPrefixExpression(t *testing.T) {
	large := strings.Repeat("* 99999999999 ", 8) + "-7"
	for _, text := range []string{prefixNotation.Form.Fields[0].Example, "42", "['-', '-', 1, 2, '+', 3, -4]", large} {
		tokens, _ := recursion.PrefixTokens(text)
		tracetest.Check(t, recordOf(t, prefixNotation, text), tracetest.Program{
			Setup: shortInPython,
			Call:  exercise.CallText("evalPrefixNotation", []literal.Value{literal.List(tokens)}),
			Show:  "short(value)",
		})
	}
}

// folderOf makes a folder with files of some sizes. A name that ends in a slash is an empty folder.
func folderOf(t *testing.T, sizes map[string]int) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "top")
	for name, size := range sizes {
		inner, file := filepath.Split(name)
		err := os.MkdirAll(filepath.Join(folder, inner), 0o700)
		if file != "" {
			err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), make([]byte, size), 0o600))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

const pathsInPython = `
import os
os.chdir(%q)
def pathsIn(path):
  paths = [path + '/' + name for name in os.listdir(path)]
  return sorted((p for p in paths if not os.path.islink(p)), key=lambda p: p + '/' * os.path.isdir(p))
`

func TestPythonMakesTheCallsOfLargestFile(t *testing.T) {
	for _, sizes := range []map[string]int{
		{"a/x": 5, "a.txt": 5, "b/c/it's": 9, "b/c/é": 2, "b/empty/": 0, "z": 0},
		{"nothing/": 0},
		{"zero": 0},
	} {
		folder := folderOf(t, sizes)
		_ = os.Symlink(folder, filepath.Join(folder, "loop")) // Windows may refuse, and the rest still holds
		tracetest.Check(t, recordOf(t, findLargestFile, folder), tracetest.Program{
			Setup: fmt.Sprintf(pathsInPython, filepath.Dir(folder)),
			Call:  "findLargestFile('top')",
		})
	}
}

func TestTheWalkThroughFindsTheSolversFileAmongEquals(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	folders := []string{"", "a/", "a/a/", "a-/", "b/"}
	files := []string{"a.txt", "a0", "a!", "c"}
	for range 30 {
		sizes := map[string]int{}
		for range 6 {
			sizes[folders[rng.IntN(len(folders))]+files[rng.IntN(len(files))]] = rng.IntN(2)
		}
		folder := folderOf(t, sizes)
		survey, _ := recursion.LargestFile(t.Context(), folder, nil)
		want, _ := filepath.Rel(filepath.Dir(folder), survey.Path)
		recorded := recordOf(t, findLargestFile, folder)
		if got := recorded.At(recorded.Last()).Value; got != pathRepr(filepath.ToSlash(want)) {
			t.Fatalf("got %s, want %s, of %v", got, want, sizes)
		}
	}
}

func TestAHugeFolderIsWalkedThroughInPartAndSaysSo(t *testing.T) {
	sizes := map[string]int{}
	for i := range mostEntries {
		sizes[fmt.Sprint(i)] = 0
	}
	folder := folderOf(t, sizes)
	if limit := recordOf(t, findLargestFile, folder).Omitted; limit != "" {
		t.Errorf("all of it fits, but: %s", limit)
	}

	recorded := recordOf(t, findLargestFile, filepath.Dir(folder))
	picture, _ := recorded.Picture(recorded.At(trace.Number{}))
	if rows := int(picture.Bounds().H); rows != mostEntries+2 || !strings.Contains(recorded.Omitted, "first 2,000") {
		t.Errorf("there are %d rows, under %q", rows, recorded.Omitted)
	}
}

func TestTheRecordingOfAFolderStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	visits := 0
	in := firstInput(findLargestFile, folderOf(t, map[string]int{"a/b": 1, "a/c": 1, "d": 1}))
	_, err := findLargestFile.WalkThrough(ctx, in, func(string) {
		visits++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || visits != 1 {
		t.Errorf("got %v after %d visits", err, visits)
	}
}

func textsOf(picture canvas.Picture) string {
	var texts []string
	for _, shape := range picture.Scene(canvas.Fit(picture.Bounds(), 500, 500)).Shapes {
		if text, isText := shape.(canvas.Text); isText && text.Text != "" {
			texts = append(texts, text.Text)
		}
	}
	return strings.Join(texts, " | ")
}

func TestThePictureFollowsTheStep(t *testing.T) {
	recorded := recordOf(t, flatten, "[1, [2]]")
	for number, want := range map[int]string{
		0:                     "[…] | 1 | […] | 2",
		3:                     "[…] | 1 | → 1 | […] | 2",
		9:                     "[…] | flat = [1] | 1 | → 1 | […] | flat = [2] | 2 | → 2",
		recorded.Last().Int(): "[…] | → [1, 2] | 1 | → 1 | […] | → [2] | 2 | → 2",
	} {
		picture, _ := recorded.Picture(recorded.At(trace.NumberOf(number)))
		if got := textsOf(picture); got != want {
			t.Errorf("step %d shows %s, want %s", number, got, want)
		}
	}
	if kind := recordOf(t, flatten, "[]").At(trace.NumberOf(1)).Kind; kind != trace.BaseCase {
		t.Errorf("an empty list is of kind %d", kind)
	}
}

func TestThePictureOfAListHasItsLeavesInOrder(t *testing.T) {
	for text, want := range map[string]string{
		"[]":                 "[ ] | empty",
		"[[], [[]]]":         "[…] | [ ] | empty | […] | [ ] | empty",
		"[1, [], [(), [2]]]": "[…] | 1 | [ ] | empty | […] | () | […] | 2",
	} {
		out := showInputs(t, flatten, firstInput(flatten, text))
		if got := textsOf(out.Picture); got != want {
			t.Errorf("%s is drawn as %s", text, got)
		}
	}
}

func TestTheCodeFitsAProjector(t *testing.T) {
	for _, code := range []string{flattenModel, prefixModel, largestModel} {
		for i, line := range strings.Split(code, "\n") {
			if len(line) > 46 || i >= 14 {
				t.Errorf("line %d is %q", i+1, line)
			}
		}
	}
}

// drawingSetup makes a canvas that does nothing, and writes numbers as a walk-through of a drawing does.
const drawingSetup = `
import unittest.mock
canvas = unittest.mock.Mock()
DrawCanvas, ARM_LENGTH, CELL_SIZE = lambda *size: canvas, 100, 100
class Grid(list):
  width, height, get = property(lambda g: len(g[0])), property(len), lambda g, x, y: g[y][x]
Grid.build = Grid
def show(value):
  return f'{round(value, 2):g}' if isinstance(value, float) else short(value)
`

func TestPythonTakesTheStepsOfTheDrawings(t *testing.T) {
	for _, e := range []exercise.Exercise{FancyLines, DiagonalLines, Bullseye, Snowman, VisualizeGrid} {
		cases, err := e.AllCases(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases[:3] {
			recorded, err := e.TraceDrawing(c.Args)
			if err != nil {
				t.Fatal(err)
			}
			program := tracetest.Program{Setup: shortInPython + drawingSetup, Call: c.Code, Show: "show(value)"}
			tracetest.Check(t, recorded, program)
		}
	}
}
