package course

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// VisualizeGrid is the exercise of a box for each cell of a grid.
var VisualizeGrid = exercise.Exercise{
	Name:      "visualize_grid",
	Params:    []string{"grid"},
	Points:    exercise.UsualPoints,
	Statement: "Make a canvas, and draw a square box of CELL_SIZE for each cell of the grid, with the cell's text in it.",
	Details: "CELL_SIZE is 100. Use DrawCanvas(width, height), canvas.draw_rect(x, y, width, height) and " +
		"canvas.draw_string(x, y, text). The grid has width, height and get(x, y), where x is the column.",
	Model: `
def visualize_grid(grid):
  size = CELL_SIZE
  canvas = DrawCanvas(size * grid.width, size * grid.height)
  for y in range(grid.height):
    for x in range(grid.width):
      canvas.draw_rect(size * x, size * y, size, size)
      canvas.draw_string(size * x, size * y, grid.get(x, y))
`,
	Examples: []exercise.Example{
		{Call: "visualize_grid([['1', '2', '3'], ['4', '5', '6'], ['7', '8', '9'], ['10', '11', '12']])"},
	},
	EdgeCases: []string{
		"[['a']]", "[['a', 'b'], ['c', 'd']]", "[['one', 'two', 'three', 'four']]", "[['x'], ['x'], ['y']]",
	},
	Rules:   exercise.Rules{TakesGrid: true},
	Drawing: &exercise.Drawing{Draw: drawGrid, MakesCanvas: true},
	NoForm:  true, // the Drawings tab shows it
}

func drawGrid(p *exercise.Pen, args *exercise.Args) {
	const size, textSize = 100, 13
	if args.Grid("grid").Validate() != nil {
		args.Reject("grid", "rows of one length")
		return
	}
	rows := args.List("grid")
	p.Set(2, "size", size)
	for y, row := range rows {
		cells, _ := literal.Items(row)
		p.Canvas(float64(size*len(cells)), float64(size*len(rows)))
		p.Set(4, "y", float64(y))
		for x, cell := range cells {
			text, isText := cell.(literal.Str)
			if !isText {
				text = literal.Str(literal.Repr(cell))
			}
			box := canvas.Rect{X: float64(size * x), Y: float64(size * y), W: size, H: size}
			place := fmt.Sprintf(" for x = %d, y = %d", x, y)
			p.Set(5, "x", float64(x))
			p.Draw(6, sketch.NewBox("the box"+place, sketch.Rectangle, box.X, box.Y, size, size))
			p.Draw(7, sketch.Shape{
				Name: "the text" + place, Kind: sketch.Text, Coords: []float64{box.X, box.Y}, Room: box,
				Text: string(text), Anchor: "nw", Size: textSize, Fill: sketch.Black,
			})
		}
	}
}
