package course

// This file has the two methods of FreddyFractalViewer. The face is the student's to design, so ours is shown only
// as one right answer, and theirs is judged by the rules in package sketch.

import (
	"math"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// TeddyFace is the exercise of one face.
var TeddyFace = exercise.Exercise{
	Name:   "teddyFace",
	Params: []string{"xc", "yc", "r"},
	Points: 5, // the course gives 10 for the face and the fractal together
	Statement: "Draw the round face of Freddy the teddy, without ears, with radius r about (xc, yc). " +
		"The design is yours, but all of it must scale with r.",
	Details: "The canvas is Tk's. canvas.create_oval(x1, y1, x2, y2, fill='brown') takes two opposite corners, and " +
		"create_arc(x1, y1, x2, y2, start=180, extent=180, style=ARC) draws a smile.",
	Model: `
def teddyFace(self, canvas, xc, yc, r):
  def circle(x, y, radius, fill, width):
    canvas.create_oval(x - radius, y - radius, x + radius, y + radius, fill=fill, width=width)
  circle(xc, yc, r, 'brown', r / 10)
  circle(xc, yc + r / 3, r / 2, 'tan', r / 15)
  circle(xc, yc + 0.18 * r, r / 6, 'black', 0)
  for side in (-1, 1):
    circle(xc + side * r / 3, yc - r / 3, r / 6, 'black', 0)
    canvas.create_arc(xc, yc + 3 * r / 8, xc + side * r / 4, yc + 5 * r / 8,
                      start=180, extent=180, style='arc', width=r / 15)
`,
	Examples:  []exercise.Example{{Call: "teddyFace(300, 300, 180)"}},
	EdgeCases: []string{"200, 350, 120", "450, 150, 60", "261, 303, 240"},
	Drawing: &exercise.Drawing{
		IsMethod: true,
		Draw:     func(p *exercise.Pen, args *exercise.Args) { drawFreddy(p, faceOf(args), 0) },
		Baseline: "500, 600, 480",
		Judge: func(args *exercise.Args, r exercise.Reply) *sketch.Difference {
			return sketch.JudgeFace(r.Drawn, faceOf(args), r.Baseline, sketch.Face{X: 500, Y: 600, Radius: 480})
		},
	},
	NoForm: true, // the Drawings tab shows it
}

// FractalTeddy is the exercise of a face whose ears are faces.
var FractalTeddy = exercise.Exercise{
	Name:   "fractalTeddy",
	Params: []string{"xc", "yc", "r", "level"},
	Points: 5,
	Statement: "Draw a face with teddyFace, and give it two ears that are whole Freddies of one level less. " +
		"The ears have half its radius, are above it, and mirror each other.",
	Details: "Level 0 is one face or none, as you choose. On a canvas, y grows downwards. " + exercise.MustRecurse,
	Model: `
def fractalTeddy(self, canvas, xc, yc, r, level):
  self.teddyFace(canvas, xc, yc, r)
  if level == 0:
    return
  d = 1.5 * r / 2**0.5  # to an ear
  self.fractalTeddy(canvas, xc-d, yc-d, r/2, level-1)
  self.fractalTeddy(canvas, xc+d, yc-d, r/2, level-1)
  return
`,
	Examples:  []exercise.Example{{Call: "fractalTeddy(300, 400, 128, 2)"}},
	EdgeCases: []string{"300, 400, 128, 1", "260, 350, 96, 3", "300, 400, 128, 4", "411, 203, 64, 2"},
	Rules:     exercise.Rules{MustRecurse: true},
	Drawing: &exercise.Drawing{
		IsMethod: true,
		Draw:     func(p *exercise.Pen, args *exercise.Args) { drawFreddy(p, faceOf(args), args.Int("level")) },
		Baseline: "300, 400, 128, 1",
		Adapt: func(args *exercise.Args, levelOne sketch.Sketch) {
			if levelOne.CountFaces() == 1 { // their level 0 is no face, where ours is one
				args.Set("level", literal.Int(args.Int("level")-1))
			}
		},
		Judge: func(args *exercise.Args, r exercise.Reply) *sketch.Difference {
			return sketch.JudgeFreddy(r.Drawn, faceOf(args), args.Int("level"))
		},
	},
	NoForm: true, // the Drawings tab shows it
}

func faceOf(args *exercise.Args) sketch.Face {
	face := sketch.Face{X: args.Number("xc"), Y: args.Number("yc"), Radius: args.Number("r")}
	if face.Radius <= 0 || face.Radius > figure.MaxLength {
		args.Reject("r", "a radius that fits a canvas")
		face.Radius = 0
	}
	return face
}

// drawFreddy draws what the two models do, down to faces of one pixel. Its walk-through is in package drawing.
func drawFreddy(p *exercise.Pen, face sketch.Face, level int) {
	if level < 0 || face.Radius < 0.5 {
		return
	}
	x, y, r := face.X, face.Y, face.Radius
	circle := func(x, y, radius float64, fill string, width float64) {
		coords := []float64{x - radius, y - radius, x + radius, y + radius}
		color := sketch.Named(fill)
		p.Draw(0, sketch.Shape{Kind: sketch.Oval, Coords: coords, Fill: color, Outline: sketch.Black, Width: width})
	}
	circle(x, y, r, "brown", r/10)
	circle(x, y+r/3, r/2, "tan", r/15)
	circle(x, y+0.18*r, r/6, "black", 0)
	for _, side := range []float64{-1, 1} {
		circle(x+side*r/3, y-r/3, r/6, "black", 0)
		p.Draw(0, sketch.Shape{
			Kind: sketch.Arc, Coords: []float64{x, y + 3*r/8, x + side*r/4, y + 5*r/8},
			Start: 180, Extent: 180, Style: "arc", Outline: sketch.Black, Width: r / 15,
		})
	}
	d := 1.5 * r / math.Sqrt2
	drawFreddy(p, sketch.Face{X: x - d, Y: y - d, Radius: r / 2}, level-1)
	drawFreddy(p, sketch.Face{X: x + d, Y: y - d, Radius: r / 2}, level-1)
}
