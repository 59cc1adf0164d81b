package course

// This file has the two drawings of lines, both of which the course calls draw.

import (
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// FancyLines is the exercise whose lines cross in the middle.
var FancyLines = exercise.Exercise{
	Name:   "fancy_lines",
	Params: lineParams,
	Points: exercise.UsualPoints,
	Statement: "Draw n lines from the left edge of the figure to its right edge, clear of a margin of 10 pixels " +
		"above and below. Their left ends are evenly spaced from the top down, and their right ends from the bottom up.",
	Details: lineDetails,
	Model: `
def fancy_lines(canvas, left, top, width, height, n):
  right = left + width - 1
  highest = top + 10
  lowest = top + height - 1 - 10
  for i in range(n):
    drop = (lowest - highest) * i / (n - 1)
    canvas.draw_line(left, highest + drop,
                     right, lowest - drop)
`,
	Examples:  []exercise.Example{{Call: "fancy_lines(0, 0, 500, 300, 4)"}},
	EdgeCases: lineCases,
	Rules:     exercise.Rules{Alias: "draw"},
	Drawing:   &exercise.Drawing{Draw: drawFancyLines},
	NoForm:    true, // the Drawings tab shows it
}

// DiagonalLines is the exercise whose lines meet in a corner.
var DiagonalLines = exercise.Exercise{
	Name:   "diagonal_lines",
	Params: lineParams,
	Points: exercise.UsualPoints,
	Statement: "Draw n lines to the bottom-right corner of the figure. " +
		"They start on its left edge, evenly spaced from the top corner to the bottom one.",
	Details: lineDetails,
	Model: `
def diagonal_lines(canvas, left, top, width, height, n):
  right = left + width - 1
  bottom = top + height - 1
  for i in range(n):
    drop = (bottom - top) * i / (n - 1)
    canvas.draw_line(left, top + drop, right, bottom)
`,
	Examples:  []exercise.Example{{Call: "diagonal_lines(0, 0, 500, 300, 4)"}},
	EdgeCases: lineCases,
	Rules:     exercise.Rules{Alias: "draw"},
	Drawing:   &exercise.Drawing{Draw: drawDiagonalLines},
	NoForm:    true, // the Drawings tab shows it
}

var lineParams = []string{"left", "top", "width", "height", "n"}

const lineDetails = "n is 2 or more. The figure's last pixels are at left + width - 1 and top + height - 1. " +
	"Use canvas.draw_line(x1, y1, x2, y2). The function may also be called draw."

// In lineCases, n - 1 is a power of two, so that the fractions are exact. Otherwise a right answer could work out
// 92.999… for 93, and int would make that an off-by-one.
var lineCases = []string{
	"0, 0, 400, 200, 2", "0, 0, 300, 221, 3", "40, 0, 300, 200, 5", "0, 30, 300, 200, 5", "25, 60, 201, 341, 9",
	"70, 15, 120, 90, 3", "10, 20, 450, 277, 17",
}

// linesOf reads the arguments, and gives the canvas as much room after the figure as before it.
func linesOf(p *exercise.Pen, args *exercise.Args) figure.Lines {
	l := figure.Lines{
		Left: args.Number("left"), Top: args.Number("top"), Width: args.Number("width"), Height: args.Number("height"),
		N: args.Int("n"),
	}
	if l.N < 2 || l.N > figure.MaxParts {
		args.Reject("n", "from 2 to 1000")
		l.N = 0
	}
	p.Canvas(l.Frame().W, l.Frame().H)
	return l
}

func lineName(i int) string { return "the " + sketch.Ordinal(i+1) + " stroke" }

func drawFancyLines(p *exercise.Pen, args *exercise.Args) {
	const margin = 10
	l := linesOf(p, args)
	right, highest, lowest := l.Left+l.Width-1, l.Top+margin, l.Top+l.Height-1-margin
	p.Set(2, "right", right)
	p.Set(3, "highest", highest)
	p.Set(4, "lowest", lowest)
	for i := range l.N {
		drop := (lowest - highest) * float64(i) / float64(l.N-1)
		p.Set(5, "i", float64(i))
		p.Set(6, "drop", drop)
		p.Draw(7, sketch.NewLine(lineName(i), l.Left, highest+drop, right, lowest-drop))
	}
}

func drawDiagonalLines(p *exercise.Pen, args *exercise.Args) {
	l := linesOf(p, args)
	right, bottom := l.Left+l.Width-1, l.Top+l.Height-1
	p.Set(2, "right", right)
	p.Set(3, "bottom", bottom)
	for i := range l.N {
		drop := (bottom - l.Top) * float64(i) / float64(l.N-1)
		p.Set(4, "i", float64(i))
		p.Set(5, "drop", drop)
		p.Draw(6, sketch.NewLine(lineName(i), l.Left, l.Top+drop, right, bottom))
	}
}
