package board

import (
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// A Table is the picture of rows of cells. A row is one unit high, and a column is as wide as its texts need.
type Table struct{ Rows [][]TableCell }

// A TableCell holds a text, or the picture of a square.
type TableCell struct {
	Text   string
	Square grid.Square
	// Marked frames the cell as wrong, and Lit tints it.
	Marked, Lit bool
}

const tableTextSize = 0.5

// Wrapped returns a table of one long row as several shorter rows. It returns any other table as it is.
func (t Table) Wrapped() Table {
	const widest = 10
	if len(t.Rows) != 1 || len(t.Rows[0]) == 0 {
		return t
	}
	across := max(int(widest/slices.Max(t.columnWidths())), 1)
	return Table{Rows: slices.Collect(slices.Chunk(t.Rows[0], across))}
}

func (t Table) columnWidths() []float64 {
	const padding = 0.45
	var widths []float64
	for _, row := range t.Rows {
		for col, cell := range row {
			if col == len(widths) {
				widths = append(widths, 1)
			}
			widths[col] = max(widths[col], TextWidth(canvas.Text{Text: cell.Text, Size: tableTextSize})+padding)
		}
	}
	return widths
}

// Bounds implements [canvas.Picture].
func (t Table) Bounds() canvas.Rect {
	width := 0.0
	for _, column := range t.columnWidths() {
		width += column
	}
	return canvas.Rect{W: width, H: float64(len(t.Rows))}.Inset(-0.1)
}

// Scene implements [canvas.Picture].
func (t Table) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	widths := t.columnWidths()
	var marks []canvas.Shape // these go last, so that no neighbour covers their frames
	for y, row := range t.Rows {
		rect := canvas.Rect{Y: float64(y), H: 1}
		for col, cell := range row {
			rect.W = widths[col]
			scene.Add(canvas.Box{Rect: rect, Fill: canvas.Paper, Stroke: pen(view, canvas.Muted.Fade(0.6), 0.02)})
			if cell.Lit {
				scene.Add(canvas.Box{Rect: rect, Fill: highlight})
			}
			if cell.Marked {
				marks = append(marks, canvas.Box{Rect: rect, Fill: canvas.Bad.Fade(0.12), Stroke: pen(view, canvas.Bad, 0.08)})
			}
			scene.Add(
				canvas.Group{Offset: rect.Center(), Shapes: sprite(cell.Square)},
				canvas.Text{At: rect.Center(), Text: cell.Text, Size: tableTextSize, Paint: canvas.Ink})
			rect.X += rect.W
		}
	}
	scene.Add(marks...)
	return scene
}
