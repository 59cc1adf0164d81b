package course

import (
	"slices"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// Snowman is the exercise of circles that stand on each other.
var Snowman = exercise.Exercise{
	Name:   "draw_snowman",
	Params: []string{"width", "height", "radii"},
	Points: exercise.UsualPoints,
	Statement: "Draw a circle for each radius, one on top of another, standing on the middle of the canvas's bottom " +
		"edge, where y is height. The first radius is the head's. " +
		"The middle circle has a level arm on each side, ARM_LENGTH long.",
	Details: "ARM_LENGTH is 100. Use canvas.draw_oval(x, y, width, height), where x and y are the top-left corner of " +
		"its box, and canvas.draw_line(x1, y1, x2, y2).",
	Model: `
def draw_snowman(canvas, width, height, radii):
  x = width / 2
  top = height
  for i in reversed(range(len(radii))):
    r = radii[i]
    top -= 2 * r
    canvas.draw_oval(x - r, top, 2 * r, 2 * r)
    if i == len(radii) // 2:
      y = top + r
      canvas.draw_line(x - r, y, x - r - ARM_LENGTH, y)
      canvas.draw_line(x + r, y, x + r + ARM_LENGTH, y)
`,
	Examples: []exercise.Example{{Call: "draw_snowman(500, 400, [25, 50, 100])"}},
	// The course does not say which of an even number of circles is the middle one, so no case has that.
	EdgeCases: []string{
		"500, 300, [25, 50, 100]", "400, 500, [30, 45, 70]", "451, 333, [20, 35, 60]",
		"600, 480, [15, 25, 40, 55, 80]", "380, 260, [30, 40, 50]",
	},
	Drawing: &exercise.Drawing{Draw: drawSnowman},
	NoForm:  true, // the Drawings tab shows it
}

func drawSnowman(p *exercise.Pen, args *exercise.Args) {
	const armLength = 100
	width, top, radii := args.Number("width"), args.Number("height"), radiiOf(args)
	p.Canvas(width, top)
	x := width / 2
	p.Set(2, "x", x)
	p.Set(3, "top", top)
	for i, r := range slices.Backward(radii) {
		top -= 2 * r
		p.Set(4, "i", float64(i))
		p.Set(5, "r", r)
		p.Set(6, "top", top)
		p.Draw(7, sketch.NewBox(ballName(i, len(radii)), sketch.Oval, x-r, top, 2*r, 2*r))
		if i == len(radii)/2 {
			y := top + r
			p.Set(9, "y", y)
			p.Draw(10, sketch.NewLine("the left arm", x-r, y, x-r-armLength, y))
			p.Draw(11, sketch.NewLine("the right arm", x+r, y, x+r+armLength, y))
		}
	}
}

func ballName(i, count int) string {
	switch i {
	case count - 1:
		return "the bottom ball"
	case 0:
		return "the top ball"
	}
	return "the " + sketch.Ordinal(i+1) + " ball"
}
