package drawing

// This file writes a figure as a Python program. The course's figures keep the names and the parameters that the
// course gives their functions, and draw with tkinter. The fractals of copies are in copiesprogram.go.

import (
	"embed"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
)

// pythonFunctions has the functions that draw each of the course's figures, in a file of the figure's name.
//
//go:embed python/*.py
var pythonFunctions embed.FS

const tkinterProgram = `%s

canvas = Canvas(width=%g, height=%g, background='white', highlightthickness=0)
canvas.pack()
%s
canvas.mainloop()
`

// Python returns a program that draws the figure, and needs only Python's own library. [ReadCall] reads it back.
func (d *Drawing) Python() string {
	if d.IsMadeOfCopies() {
		return d.Script()
	}
	functions, _ := pythonFunctions.ReadFile("python/" + d.entry.Name + ".py") // a test reads every one
	frame := canvas.Rect{W: 600, H: 500}
	if framed, ok := d.figure.(figure.Framed); ok {
		frame = framed.Frame()
	}
	return fmt.Sprintf(tkinterProgram, functions, frame.W, frame.H, d.pythonCall())
}

func (d *Drawing) pythonCall() string {
	switch f := d.figure.(type) {
	case figure.Freddy:
		return fmt.Sprintf("fractalTeddy(canvas, 300, 320, 130, %d)", f.Depth)
	case figure.Sierpinski:
		return fmt.Sprintf("sierpinski(canvas, 44, 472, 512, %d)", f.Depth)
	case figure.Bullseye:
		colors := pythonColors(d.Value(Colors))
		return fmt.Sprintf("draw_bullseye(canvas, %g, %g, %s, %s)", f.Width, f.Height, pythonNumbers(f.Radii), colors)
	case figure.Snowman:
		return fmt.Sprintf("draw_snowman(canvas, %g, %g, %s)", f.Width, f.Height, pythonNumbers(f.Radii))
	case figure.FancyLines:
		return linesCall("fancy_lines", f.Lines)
	case figure.DiagonalLines:
		return linesCall("diagonal_lines", f.Lines)
	case figure.Grid:
		return "visualize_grid(canvas, [\n    " + strings.Join(rowLiterals(f.Cells), ",\n    ") + ",\n])"
	}
	panic("there is no Python for the figure " + d.entry.Name)
}

func linesCall(function string, l figure.Lines) string {
	return fmt.Sprintf("%s(canvas, %g, %g, %g, %g, %d)", function, l.Left, l.Top, l.Width, l.Height, l.N)
}

func pythonNumbers(numbers []float64) string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = strconv.FormatFloat(n, 'g', -1, 64)
	}
	return "[" + joinNumbers(items) + "]"
}

// pythonColors leaves out the spaces in names, because Tk allows them only in some places.
func pythonColors(text string) string {
	var names literal.List
	for _, name := range splitColors(text) {
		names = append(names, literal.Str(strings.ReplaceAll(name, " ", "")))
	}
	return literal.Repr(names)
}
