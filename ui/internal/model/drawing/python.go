package drawing

// This file writes a figure as Python. A figure of the course is a call of its exercise, and its program is the
// exercise's model answer. The fractals of copies are in copiesprogram.go.

import (
	"fmt"
	"io/fs"
	"strings"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// A CourseCall is a figure as a call of one of the course's exercises.
type CourseCall struct {
	exercise.Exercise
	Args []literal.Value
}

// String returns the call in Python.
func (c CourseCall) String() string { return c.Code(c.Args) }

// CourseCall returns the call that draws the figure, and reports whether it is one of the course's. [Entry.Build]
// must accept values.
func (e Entry) CourseCall(values Values) (CourseCall, bool) {
	built, _ := e.Build(values)
	switch f := built.(type) {
	case figure.Freddy:
		return CourseCall{course.FractalTeddy, pythonNumbers(300, 400, 128, float64(f.Depth))}, true
	case figure.Bullseye:
		args := append(pythonNumbers(f.Width, f.Height), pythonNumbers(f.Radii...), pythonColors(e.Value(values, Colors)))
		return CourseCall{course.Bullseye, args}, true
	case figure.Snowman:
		return CourseCall{course.Snowman, append(pythonNumbers(f.Width, f.Height), pythonNumbers(f.Radii...))}, true
	case figure.FancyLines:
		return CourseCall{course.FancyLines, pythonNumbers(f.Left, f.Top, f.Width, f.Height, float64(f.N))}, true
	case figure.DiagonalLines:
		return CourseCall{course.DiagonalLines, pythonNumbers(f.Left, f.Top, f.Width, f.Height, float64(f.N))}, true
	case figure.Grid:
		rows := exercise.ListOfRows(f.Cells, func(text string, _, _ int) literal.Value { return literal.Str(text) })
		return CourseCall{course.VisualizeGrid, []literal.Value{rows}}, true
	}
	return CourseCall{}, false
}

// pythonNumbers writes a whole number as an integer.
func pythonNumbers(numbers ...float64) literal.List {
	var list literal.List
	for _, x := range numbers {
		list = append(list, literal.AsInt(literal.Float(x)))
	}
	return list
}

// pythonColors leaves out the spaces in names, because Tk allows them only in some places.
func pythonColors(text string) literal.List {
	var names literal.List
	for _, name := range splitColors(text) {
		names = append(names, literal.Str(strings.ReplaceAll(name, " ", "")))
	}
	return names
}

const sierpinskiFunction = `def sierpinski(canvas, x, y, size, level):
  height = size * 3**0.5 / 2
  if level == 0 or size < 3:  # smaller triangles could not be seen
    canvas.create_polygon(x, y, x + size, y, x + size / 2, y - height, fill='teal')
    return
  sierpinski(canvas, x, y, size / 2, level - 1)
  sierpinski(canvas, x + size / 2, y, size / 2, level - 1)
  sierpinski(canvas, x + size / 4, y - height / 2, size / 2, level - 1)`

// Python returns a program that draws the figure, and needs only Python's own library. [ReadCall] reads it back.
func (d *Drawing) Python() string {
	if d.IsMadeOfCopies() {
		return d.Script()
	}
	newCanvas := "canvas = DrawCanvas(600, 600)\n"
	if framed, ok := d.figure.(figure.Framed); ok {
		newCanvas = fmt.Sprintf("canvas = DrawCanvas(%g, %g)\n", framed.Frame().W, framed.Frame().H)
	}

	call := d.call
	definitions, main := strings.TrimSpace(call.Model), newCanvas+call.String()
	switch d.figure.(type) {
	case figure.Sierpinski:
		definitions = sierpinskiFunction
		main = newCanvas + fmt.Sprintf("sierpinski(canvas, 44, 522, 512, %d)", d.Count())
	case figure.Freddy:
		methods := strings.TrimRight(course.TeddyFace.Model+call.Model, "\n")
		methods = strings.Replace(methods, "level == 0:", "level == 0 or r < 1:  # smaller ears could not be seen", 1)
		definitions = "class FreddyFractalViewer:" + strings.ReplaceAll(methods, "\n", "\n  ")
		main = newCanvas + "FreddyFractalViewer()." + call.String()
	case figure.Snowman:
		definitions = "ARM_LENGTH = 100\n\n" + definitions
	case figure.Grid:
		_, gridClass, _ := strings.Cut(supplied("grid.py"), "import annotations\n\n\n")
		definitions = gridClass + "\n\nCELL_SIZE = 100\n\n" + definitions
		main = call.String()
	}
	return fmt.Sprintf("%s\n\n%s\n\n\n%s\nDrawCanvas.mainloop()\n", supplied("drawcanvas.py"), definitions, main)
}

func supplied(name string) string {
	source, _ := fs.ReadFile(check.Supplied(), name) // it is built in
	return string(source)
}
