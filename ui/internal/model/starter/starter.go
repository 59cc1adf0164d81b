// Package starter writes the folder in which a student does the exercises.
package starter

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// FileName is the name of the file that has the exercises.
const FileName = "answers.py"

// Write fills a folder with the starter file, the modules that it imports, and sampleFiles. It makes the folder if
// need be, and never changes a file that is there. It reports whether the starter file is new.
func Write(folder string) (isNew bool, err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return false, err
	}
	modules, _ := fs.Glob(check.Supplied(), "*.py") // they are built in, so neither call fails
	for _, name := range modules {
		source, _ := fs.ReadFile(check.Supplied(), name)
		if _, err := files.Create(filepath.Join(folder, name), source); err != nil {
			return false, err
		}
	}
	if err := check.MakeFiles(folder, course.SampleFiles()); err != nil {
		return false, err
	}
	return files.Create(filepath.Join(folder, FileName), []byte(Source(course.All)))
}

const heading = `"""The exercises of a first course in Python. Do them in any order.

Replace a "return 42" with your own code, and save. If this file is open under My code in Puzzlebench's
Workbench, each save checks it. In a terminal, run: puzzlebench check answers.py
"""

import os

from backtracking import BacktrackingPuzzleSolver, State
from cmu_112_graphics import ARC, App
from drawcanvas import DrawCanvas
from grid import Grid

ARM_LENGTH = 100
CELL_SIZE = 100
`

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

const ending = `def runFreddyFractalViewer():
    FreddyFractalViewer(width=600, height=600)


if __name__ == '__main__':
    # Try calls of your own here, such as runFreddyFractalViewer(). A check does not run this part.
    print(flatten([1, [2, [3]]]))
`

// Source returns the starter file for some exercises. The viewer's methods must be next to each other in the list.
func Source(exercises exercise.List) string {
	var parts []string
	for i, e := range exercises {
		switch {
		case e.Starter != "":
			parts = append(parts, indented(task(e), "# ")+"\n"+strings.TrimSpace(e.Starter)+"\n")
		case !e.IsMethod():
			parts = append(parts, placeholder(e, e.Signature(), ""))
		default:
			if i == 0 || !exercises[i-1].IsMethod() {
				parts = append(parts, viewerStart)
			}
			signature := strings.Replace(e.Signature(), "(", "(self, ", 1)
			parts[len(parts)-1] += "\n" + placeholder(e, signature, "    ")
		}
	}
	return strings.Join(slices.Concat([]string{heading}, parts, []string{ending}), "\n\n")
}

func placeholder(e exercise.Exercise, signature, indent string) string {
	inner := indent + "    "
	docstring := indented(slices.Concat([]string{`"""`}, task(e), []string{`"""`}), inner)
	return fmt.Sprintf("%sdef %s:\n%s\n%sreturn 42\n", indent, signature, docstring, inner)
}

// task returns the lines that tell the task and give its examples.
func task(e exercise.Exercise) []string {
	const lineLength = 70
	lines := append(words.Wrap(e.Task(), lineLength), "")
	for _, example := range e.Examples {
		switch {
		case example.Want != "":
			lines = append(lines, ">>> "+e.ExampleCode(example), example.Want)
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
