package drawing

// This file has the Python functions of the two fractals that come from the course: Freddy and Sierpinski's
// triangle.

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/exercise/course"
)

// programOf returns the program that draws a fractal. name becomes the name of the Python function if the
// fractal is made of copies. The course's fractals keep the names that the course gives them.
func programOf(fractal figure.Fractal, name string) program {
	switch fractal := fractal.(type) {
	case figure.Freddy:
		return freddyProgram
	case figure.SelfSimilar:
		return copiesProgram(fractal, name)
	}
	return sierpinskiProgram
}

const (
	none        = "None"
	noMoreCalls = "The level is 0, so there are no more calls."
)

var freddyProgram = program{
	function: "fractalTeddy",
	code:     course.FractalTeddy.ModelLines(),
	base: []trace.Action{
		{Kind: trace.Draw, Line: 1, Text: "Each call draws one face, with no ears."},
		{Kind: trace.BaseCase, Line: 2, Text: "The level is 0, so this face gets no ears, and there are no more calls."},
		{Kind: trace.Return, Line: 3, Value: none},
	},
	recursive: []trace.Action{
		{Kind: trace.Draw, Line: 1, Text: "Each call draws one face. Its ears are left to two more calls."},
		{Kind: trace.Call, Line: 5, Text: "The left ear is a whole Freddy of half the size. Its caller waits at line 6."},
		{Kind: trace.Call, Line: 6, Text: "The left ear is finished, so its caller goes on to the right ear, at line 7."},
		{Kind: trace.Return, Line: 7, Value: none, Text: "Both ears are finished."},
	},
	arguments: func(c figure.Call) trace.Variables {
		return trace.Variables{
			numberVariable("xc", c.At.X), numberVariable("yc", c.At.Y), numberVariable("r", c.Size), levelVariable(c),
		}
	},
	locals: func(c figure.Call) trace.Variables {
		return trace.Variables{numberVariable("d", 1.5*c.Size/math.Sqrt2)}
	},
	area: func(c figure.Call) canvas.Rect { return canvas.Around(c.At, c.Size) },
}

var sierpinskiProgram = program{
	function: "sierpinski",
	code: []string{
		"def sierpinski(x, y, size, level):",
		"  if level == 0:",
		"    triangle(x, y, size)",
		"    return",
		"  s = size / 2",
		"  h = s * 3**0.5 / 2  # its height",
		"  sierpinski(x, y, s, level-1)",
		"  sierpinski(x+s, y, s, level-1)",
		"  sierpinski(x+s/2, y-h, s, level-1)",
		"  return",
	},
	base: []trace.Action{
		{Kind: trace.BaseCase, Line: 1, Text: noMoreCalls},
		{Kind: trace.Draw, Line: 2, Text: "Only the base case draws: one solid triangle."},
		{Kind: trace.Return, Line: 3, Value: none},
	},
	recursive: []trace.Action{
		{Kind: trace.Call, Line: 6, Text: "The bottom left third is a whole figure of half the size."},
		{Kind: trace.Call, Line: 7, Text: "The first third is finished, so its caller goes on to the bottom right."},
		{Kind: trace.Call, Line: 8, Text: "Two thirds are finished, so their caller goes on to the top."},
		{Kind: trace.Return, Line: 9, Value: none, Text: "All three thirds are finished."},
	},
	arguments: func(c figure.Call) trace.Variables {
		return trace.Variables{
			numberVariable("x", c.At.X), numberVariable("y", c.At.Y), numberVariable("size", c.Size), levelVariable(c),
		}
	},
	locals: func(c figure.Call) trace.Variables {
		half := c.Size / 2
		return trace.Variables{numberVariable("s", half), numberVariable("h", half*math.Sqrt(3)/2)}
	},
	area: func(c figure.Call) canvas.Rect {
		return canvas.Rect{X: c.At.X, Y: c.At.Y - c.Size, W: c.Size, H: c.Size}
	},
}
