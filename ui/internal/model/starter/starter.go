// Package starter writes the folder in which a student does the exercises.
package starter

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// FileName is the name of the file that has the exercises.
const FileName = "answers.py"

// Write fills a folder with the starter file for an assignment, and with what that needs: the modules that it
// imports, sampleFiles, and the students' copy of the assignment. It makes the folder if need be, and never changes a
// file that is there. It reports whether the starter file is new.
func Write(folder string, a assignment.Assignment) (isNew bool, err error) {
	path := filepath.Join(folder, FileName)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return false, err
	}
	if err := writeAssignment(assignment.Beside(path), a); err != nil {
		return false, err
	}
	starter := Source(a.List())
	modules, _ := fs.Glob(check.Supplied(), "*.py") // they are built in, so neither call fails
	for _, name := range modules {
		if !strings.Contains(starter, "from "+strings.TrimSuffix(name, ".py")+" import") {
			continue
		}
		source, _ := fs.ReadFile(check.Supplied(), name)
		if _, err := files.Create(filepath.Join(folder, name), source); err != nil {
			return false, err
		}
	}
	if slices.ContainsFunc(a.List(), searchesFolders) {
		if err := check.MakeFiles(folder, course.SampleFiles()); err != nil {
			return false, err
		}
	}
	return files.Create(path, []byte(starter))
}

// writeAssignment refuses a folder that was started for other exercises, whose file would then be checked wrongly.
func writeAssignment(path string, a assignment.Assignment) error {
	if a.Path == "" {
		return nil
	}
	text, err := a.StudentsCopy()
	if err != nil {
		return err
	}
	isNew, err := files.Create(path, text)
	if err != nil || isNew {
		return err
	}
	old, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(old, text) {
		return fmt.Errorf("%s has another assignment already: start a new folder", filepath.Dir(path))
	}
	return err
}

const heading = `"""The exercises of a first course in Python. Do them in any order.

Replace a "return 42" with your own code, and save. If this file is open under My code in Puzzlebench's
Workbench, each save checks it. In a terminal, run: puzzlebench check answers.py
"""
`

func searchesFolders(e exercise.Exercise) bool { return e.Rules.SearchesByHand }

// preamble returns the imports and the constants that some exercises need.
func preamble(exercises exercise.List) string {
	var text strings.Builder
	add := func(lines string, isNeeded func(exercise.Exercise) bool) {
		if slices.ContainsFunc(exercises, isNeeded) {
			text.WriteString(lines)
		}
	}
	uses := func(name string) func(exercise.Exercise) bool {
		return func(e exercise.Exercise) bool { return e.Own == nil && strings.Contains(e.Model, name) }
	}
	add("import os\n\n", searchesFolders)
	add("from backtracking import BacktrackingPuzzleSolver, State\n", uses("BacktrackingPuzzleSolver"))
	add("from cmu_112_graphics import ARC, App\n", exercise.Exercise.IsMethod)
	add("from drawcanvas import DrawCanvas\n", func(e exercise.Exercise) bool { return e.Drawing != nil })
	add("from grid import Grid\n", func(e exercise.Exercise) bool { return e.Rules.TakesGrid })
	text.WriteString("\n")
	add("ARM_LENGTH = 100\n", uses("ARM_LENGTH"))
	add("CELL_SIZE = 100\n", uses("CELL_SIZE"))
	return strings.TrimSpace(text.String())
}

const viewerStart = `class FreddyFractalViewer(App):
    def appStarted(self):
        self.level = 2

    def keyPressed(self, event):
        if event.key in ('Up', 'Right'):
            self.level += 1
        elif event.key in ('Down', 'Left') and self.level > 0:
            self.level -= 1

    def redrawAll(self, canvas):
        self.fractalTeddy(canvas, self.width / 2, 2 * self.height / 3, self.width / 5, self.level)
`

const viewerRunner = `def runFreddyFractalViewer():
    FreddyFractalViewer(width=600, height=600)
`

// Source returns the starter file for some exercises.
func Source(exercises exercise.List) string {
	parts := []string{strings.TrimSpace(heading+"\n"+preamble(exercises)) + "\n"}
	firstMethod := slices.IndexFunc(exercises, exercise.Exercise.IsMethod)
	for i, e := range exercises {
		switch {
		case e.Starter != "":
			parts = append(parts, indented(task(e), "# ")+"\n"+strings.TrimSpace(e.Starter)+"\n")
		case !e.IsMethod():
			parts = append(parts, placeholder(e, e.Signature(), ""))
		case i == firstMethod:
			parts = append(parts, viewer(exercises), viewerRunner)
		}
	}
	return strings.Join(append(parts, ending(exercises)), "\n\n")
}

// viewer returns the class with both of Freddy's methods, since it needs both even if only one is set.
func viewer(exercises exercise.List) string {
	text := viewerStart
	for _, e := range course.All {
		if !e.IsMethod() {
			continue
		}
		if set, isSet := exercises.Find(e.Name); isSet {
			e = set
		}
		text += "\n" + placeholder(e, strings.Replace(e.Signature(), "(", "(self, ", 1), "    ")
	}
	return text
}

func ending(exercises exercise.List) string {
	call := "pass"
	isPlain := func(e exercise.Exercise) bool {
		return e.Own == nil && e.Drawing == nil && !e.IsClass() && !e.Rules.TakesGrid
	}
	if i := slices.IndexFunc(exercises, isPlain); i >= 0 {
		call = "print(" + exercises[i].FirstCall() + ")"
	}
	const main = "if __name__ == '__main__':\n    # Try calls of your own here. A check does not run this part.\n    %s\n"
	return fmt.Sprintf(main, call)
}

func placeholder(e exercise.Exercise, signature, indent string) string {
	inner := indent + "    "
	text := strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(indented(task(e), inner))
	quotes := inner + `"""`
	return strings.Join([]string{indent + "def " + signature + ":", quotes, text, quotes, inner + "return 42\n"}, "\n")
}

// task returns the lines that tell the task and give its examples.
func task(e exercise.Exercise) []string {
	const lineLength, mostExamples = 70, 10
	var lines []string
	for paragraph := range strings.Lines(e.Task()) {
		lines = append(lines, words.Wrap(paragraph, lineLength)...)
	}
	lines = append(lines, "")
	for i, example := range e.Examples[:min(len(e.Examples), mostExamples)] {
		switch {
		case example.Want != "":
			lines = append(lines, ">>> "+e.ExampleCode(example), example.Want)
		case e.Own != nil:
			lines = append(lines, e.Own.Describe(e.Own.Answers[i]))
		case e.Drawing != nil:
			lines = append(lines, "For example: "+e.ExampleCode(example))
		}
	}
	return lines
}

func indented(lines []string, indent string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(indent+line, " ") + "\n")
	}
	return strings.TrimSuffix(text.String(), "\n")
}
