package trace

// This file draws a tree as an outline: a row for each call, indented under its caller. Unlike a tree that
// spreads sideways, it has room beside every call for a name and for the value returned.

import (
	"fmt"
	"unicode/utf8"

	"puzzlebench/canvas"
)

// A Row is how a call is written in an outline.
type Row struct {
	// Sign is written on a disc. A call that makes no further calls usually has none, and gets a box.
	Sign  string
	Label string
}

// An outlineRow is a Row with its place in the tree and in time.
type outlineRow struct {
	Row
	depth  int
	caller int // the index of the caller's row
	above  int // the index of the row of the caller's previous call, or else of the caller
	first  int // the number of the step that makes the call
	notes  []note
}

// A note is a text beside a row. It is shown from the step numbered from, until the row's next note replaces it.
type note struct {
	from int
	text string
}

// An outline is a [canvas.Picture] of rows at one step. A row is one unit high.
type outline struct {
	rows    []outlineRow
	deepest int // the greatest depth of a row
	step    int
	// present is the index of the row that the step is in, or noRow for a picture of the tree alone.
	present int
}

const noRow = -1

// The measures of an outline.
const (
	indent       = 0.9
	rowWidth     = 11
	discRadius   = 0.4
	textSize     = 0.46
	letterWidth  = 0.27 // on average
	longestLabel = 22   // in characters
	fewestRows   = 7    // a smaller tree is padded to this height, or it would be drawn huge
)

// rowArea returns the part of the picture that a row takes.
func (o outline) rowArea(index int) canvas.Rect {
	return canvas.Rect{X: float64(o.rows[index].depth) * indent, Y: float64(index), W: rowWidth, H: 1}
}

// focus returns the area to keep in view: the present row, its neighbours, and the lines to its nearest callers.
// The area is equally wide at every step, so the view never has to zoom. At step 0 it is taller, because
// otherwise the first row would be centred in the view with nothing above it.
func (o outline) focus() canvas.Rect {
	const callers, neighbours, openingRows = 2, 2, 14
	row := o.rowArea(o.present)
	area := canvas.Rect{
		X: max(row.X-callers*indent, 0),
		Y: max(row.Y-neighbours, 0),
		W: rowWidth + callers*indent,
		H: 2*neighbours + 1,
	}
	if o.step == 0 {
		area.H = float64(min(len(o.rows), openingRows))
	}
	return area.Inset(-0.2)
}

// head returns the centre of a row's disc.
func (o outline) head(index int) canvas.Point { return o.rowArea(index).Min().Add(canvas.Pt(0.5, 0.5)) }

// Bounds implements [canvas.Picture].
func (o outline) Bounds() canvas.Rect {
	width := float64(o.deepest)*indent + rowWidth
	if o.present == noRow { // a picture of the tree alone has no notes
		width = 0
		for i, row := range o.rows {
			width = max(width, o.rowArea(i).X+1+row.labelWidth())
		}
	}
	return canvas.Rect{W: width, H: float64(max(len(o.rows), fewestRows))}
}

// Scene implements [canvas.Picture].
func (o outline) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	thin := canvas.Stroke{Paint: canvas.Muted, Width: max(0.03, view.Pixel())}
	stride := max(int(view.Pixel()), 1) // far out, there are many rows to a pixel
	for i := max(int(view.Area.Y), 1); i < len(o.rows); i += stride {
		if float64(o.rows[i].above) < view.Area.Max().Y {
			o.addBranch(&scene, o.rows[i].above, i, thin)
		}
	}
	for i := o.present; i > 0; i = o.rows[i].caller {
		o.addBranch(&scene, o.rows[i].caller, i, canvas.Stroke{Paint: canvas.Accent, Width: 3 * thin.Width})
	}
	const leastRow = 2 // pixels
	for i := max(int(view.Area.Y)-1, 0); i < len(o.rows) && float64(i) <= view.Area.Max().Y; i++ {
		if view.Scale >= leastRow && view.Area.Overlaps(o.rowArea(i)) {
			o.addRow(&scene, i, thin)
		}
	}
	return scene
}

// addBranch draws the line that joins a row to its caller. The line starts at the height of the row above.
func (o outline) addBranch(scene *canvas.Scene, above, index int, stroke canvas.Stroke) {
	end := o.head(index)
	corner := end.Sub(canvas.Pt(indent, 0))
	start := canvas.Pt(corner.X, o.head(above).Y)
	scene.Add(canvas.Rule{From: start, To: corner, Stroke: stroke}, canvas.Rule{From: corner, To: end, Stroke: stroke})
}

// addRow draws a row. Colour is not the only sign of its state: a call that has yet to be made is in light
// type and has no note, and the present call is framed.
func (o outline) addRow(scene *canvas.Scene, index int, thin canvas.Stroke) {
	row := o.rows[index]
	area := o.rowArea(index)
	head := o.head(index)
	reached := o.present == noRow || o.step >= row.first
	ink, fill := canvas.Ink, canvas.Accent
	if !reached {
		ink, fill = canvas.Muted, canvas.Muted
	}
	if index == o.present {
		frame := canvas.Stroke{Paint: canvas.Notice, Width: 2 * thin.Width}
		scene.Add(canvas.Box{Rect: area, Radius: 0.2, Fill: canvas.Notice.Fade(0.2), Stroke: frame})
	}

	label := Shorten(row.Label, longestLabel)
	box := canvas.Rect{X: head.X - discRadius, Y: head.Y - discRadius, W: row.labelWidth(), H: 2 * discRadius}
	if row.Sign == "" {
		scene.Add(canvas.Box{Rect: box, Radius: 0.14, Fill: canvas.Paper, Stroke: thin})
	} else {
		box.X += 2 * discRadius
		sign := canvas.Text{At: head, Text: row.Sign, Size: textSize, Bold: true, Paint: canvas.Paper}
		sign.MaxWidth = 1.5 * discRadius
		scene.Add(canvas.Circle{Center: head, Radius: discRadius, Fill: fill}, sign)
	}
	scene.Add(canvas.Text{At: box.Center(), Text: label, Size: textSize, Bold: reached, Paint: ink, MaxWidth: box.W - 0.1})

	at := canvas.Pt(box.Max().X+0.25, head.Y)
	room := area.Max().X - at.X - 0.15
	text := Shorten(row.noteAt(o.step), int(1.4*room/letterWidth)) // up to 40% more fits in smaller type
	scene.Add(canvas.Text{At: at, Text: text, Size: textSize, Align: canvas.Start, Paint: canvas.Ink, MaxWidth: room})
}

func (r outlineRow) labelWidth() float64 {
	if r.Label == "" {
		return 0
	}
	letters := min(utf8.RuneCountInString(r.Label), longestLabel)
	return max(float64(letters)*letterWidth+0.4, 2*discRadius)
}

func (r outlineRow) noteAt(step int) string {
	text := ""
	for _, n := range r.notes {
		if n.from <= step {
			text = n.text
		}
	}
	return text
}

// Shorten returns the first longest characters of a text, followed by "…" if the text has more.
func Shorten(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	start := fmt.Sprintf("%.*s", longest, text)
	if start == text {
		return text
	}
	return start + "…"
}
