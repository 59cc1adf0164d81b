package course

import (
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// Bullseye is the exercise of discs around one centre.
var Bullseye = exercise.Exercise{
	Name:   "draw_bullseye",
	Params: []string{"width", "height", "radii", "colors"},
	Points: exercise.UsualPoints,
	Statement: "Draw a filled circle for each radius around the middle of the canvas, the outermost first. " +
		"They take the colours in turn, and start again when those run out.",
	Details: "Use canvas.fill_oval(x, y, width, height, color), where x and y are the top-left corner of its box.",
	Model: `
def draw_bullseye(canvas, width, height, radii, colors):
  for i in range(len(radii)):
    r = radii[i]
    color = colors[i % len(colors)]
    x = width / 2 - r
    y = height / 2 - r
    canvas.fill_oval(x, y, 2 * r, 2 * r, color)
`,
	Examples: []exercise.Example{
		{Call: "draw_bullseye(500, 300, [200, 125, 100, 50, 20, 5], ['red', 'green', 'blue', 'yellow', 'orange'])"},
	},
	EdgeCases: []string{
		"200, 200, [80], ['blue']", "300, 400, [140, 70], ['black', 'orange', 'red']",
		"401, 251, [120, 95, 70, 45, 20], ['purple', 'yellow']",
		"360, 360, [170, 150, 130, 110, 90, 70, 50, 30], ['red', 'gray', 'blue']",
	},
	Drawing: &exercise.Drawing{Draw: drawBullseye},
	NoForm:  true, // the Drawings tab shows it
}

func drawBullseye(p *exercise.Pen, args *exercise.Args) {
	width, height, colors := args.Number("width"), args.Number("height"), args.List("colors")
	if len(colors) == 0 {
		args.Reject("colors", "a list of names")
		return
	}
	p.Canvas(width, height)
	for i, r := range radiiOf(args) {
		color, isName := colors[i%len(colors)].(literal.Str)
		if !isName {
			args.Reject("colors", "a list of names")
		}
		x, y := width/2-r, height/2-r
		p.Set(2, "i", float64(i))
		p.Set(3, "r", r)
		p.SetText(4, "color", literal.Repr(color))
		p.Set(5, "x", x)
		p.Set(6, "y", y)
		ring := sketch.NewBox("the "+sketch.Ordinal(i+1)+" ring", sketch.Oval, x, y, 2*r, 2*r)
		ring.Fill = sketch.Named(string(color))
		ring.Outline = ring.Fill
		p.Draw(7, ring)
	}
}

func radiiOf(args *exercise.Args) []float64 {
	var radii []float64
	for _, item := range args.List("radii") {
		r, _ := exercise.NumberOf(item)
		if r <= 0 {
			args.Reject("radii", "a list of numbers above 0")
		}
		radii = append(radii, r)
	}
	return radii
}
