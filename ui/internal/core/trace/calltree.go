package trace

// This file draws the part of the call tree that is near a step. Each of the innermost calls under way gets a
// row, which it shares with the other calls that its caller makes. The last row has the calls that the present
// call makes.

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// The measures of the tree, in units of its text's size.
const (
	treeWidth  = 36
	rowPitch   = 2.7
	boxHeight  = 1.8
	boxGap     = 0.4
	sideWidth  = 7  // the widest box of a call that is not under way
	stackWidth = 19 // the widest box of a call under way
)

// maxSiblings is the most calls that a row shows.
const maxSiblings = 5

// A CallTree is a [canvas.Picture] of where a step is among the calls.
type CallTree struct {
	rows   int
	hidden int // how many callers are above the first row
	boxes  []callBox
}

type progress int

const (
	toCome progress = iota
	waiting
	running
	returned
)

type callBox struct {
	rect     canvas.Rect
	parent   *canvas.Point // the foot of its caller's box
	label    string
	progress progress
	start    int64 // the number of its first step; it is -1 for a box that stands for several calls
}

// NewCallTree lays out the tree around a step in a number of rows, which must be at least 3.
func NewCallTree(step Step, rows int) CallTree {
	tree := CallTree{rows: rows}
	first := 0
	if len(step.Stack)+1 > rows {
		first = len(step.Stack) + 2 - rows // the top row counts those that are left out
		tree.hidden = first
	}

	row := min(first, 1)
	foot := tree.addRow(row, nil, []callBox{stackBox(step, first)}, 0)
	for depth := first; depth < len(step.Stack); depth++ {
		row++
		boxes, present := calleeBoxes(step, depth)
		foot = tree.addRow(row, new(foot), boxes, present)
	}
	return tree
}

func stackBox(step Step, depth int) callBox {
	frame := step.Stack[depth]
	box := callBox{label: frame.Heading().Arguments, progress: waiting, start: frame.Start}
	if depth == len(step.Stack)-1 {
		box.progress = running
	}
	return box
}

// calleeBoxes returns the boxes of the calls that a frame makes, and the index of the one under way or -1.
func calleeBoxes(step Step, depth int) (boxes []callBox, present int) {
	frame := step.Stack[depth]
	present = -1
	nearest := 0
	start := frame.Start + 1
	for i, action := range frame.Body() {
		switch {
		case action.Kind != Call:
		case i == frame.Index:
			present = len(boxes)
			nearest = present
			boxes = append(boxes, stackBox(step, depth+1))
		case i < frame.Index:
			nearest = len(boxes)
			boxes = append(boxes, callBox{label: action.Callee.Heading().Role, progress: returned, start: start})
		default:
			boxes = append(boxes, callBox{label: action.Callee.Heading().Role, progress: toCome, start: start})
		}
		start += action.Steps()
	}
	if len(boxes) <= maxSiblings {
		return boxes, present
	}

	from := min(max(nearest-maxSiblings/2, 0), len(boxes)-maxSiblings)
	after := len(boxes) - from - maxSiblings
	boxes = boxes[from : from+maxSiblings]
	if from > 0 {
		boxes[0] = callBox{label: fmt.Sprintf("%d more", from+1), progress: returned, start: -1}
	}
	if after > 0 {
		boxes[maxSiblings-1] = callBox{label: fmt.Sprintf("%d more", after+1), progress: toCome, start: -1}
	}
	return boxes, max(present-from, -1)
}

// addRow centres boxes in a row, and returns the foot of the one that is under way.
func (t *CallTree) addRow(row int, parent *canvas.Point, boxes []callBox, present int) (foot canvas.Point) {
	widths := make([]float64, len(boxes))
	total := 0.0
	for i := range boxes {
		widths[i] = sideWidth
		if i == present {
			widths[i] = stackWidth
		}
		total += widths[i]
	}
	scale := min(treeWidth/total, 1)

	x := (treeWidth - scale*total) / 2
	for i, box := range boxes {
		box.rect = canvas.Rect{X: x + boxGap/2, Y: float64(row) * rowPitch, W: scale*widths[i] - boxGap, H: boxHeight}
		box.parent = parent
		t.boxes = append(t.boxes, box)
		x += scale * widths[i]
		if i == present {
			foot = canvas.Pt(box.rect.Center().X, box.rect.Max().Y)
		}
	}
	return foot
}

// TreeRows returns how many rows suit a space of the given shape.
func TreeRows(width, height float64) int {
	const mostRows = 12
	return int(min(max(height/width*treeWidth/rowPitch, 3), mostRows))
}

// StepAt returns the number of the step that makes the call whose box is at a point.
func (t CallTree) StepAt(at canvas.Point) (number int64, found bool) {
	for _, box := range t.boxes {
		if box.rect.Contains(at) && box.start >= 0 {
			return box.start, true
		}
	}
	return 0, false
}

// Bounds implements [canvas.Picture].
func (t CallTree) Bounds() canvas.Rect {
	return canvas.Rect{W: treeWidth, H: float64(t.rows-1)*rowPitch + boxHeight}.Inset(-0.2)
}

// Scene implements [canvas.Picture].
func (t CallTree) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	if t.hidden > 0 {
		text := "under " + words.Count(t.hidden, "more caller")
		scene.Add(canvas.Text{At: canvas.Pt(treeWidth/2, boxHeight/2+0.6), Text: text, Size: 1, Paint: canvas.Muted})
	}
	for _, box := range t.boxes {
		box.addTo(&scene)
	}
	return scene
}

// addTo draws the box. Colour is not the only sign of its state: a call that has yet to be made has only an
// outline, one that has returned has only a fill, and one under way has both.
func (b callBox) addTo(scene *canvas.Scene) {
	pixel := scene.View.Pixel()
	box := canvas.Box{Rect: b.rect, Radius: 0.4}
	text := canvas.Text{At: b.rect.Center(), Text: b.label, Size: 1, Paint: canvas.Ink, MaxWidth: b.rect.W - 0.5}
	branch := canvas.Stroke{Paint: canvas.Muted, Width: pixel}
	switch b.progress {
	case toCome:
		box.Stroke = branch
		text.Paint = canvas.Muted
	case returned:
		box.Fill = canvas.Good.Fade(0.22)
	case waiting:
		branch = canvas.Stroke{Paint: canvas.Accent, Width: 2 * pixel}
		box.Fill = canvas.Accent.Fade(0.15)
		box.Stroke = branch
	case running:
		branch = canvas.Stroke{Paint: canvas.Accent, Width: 2 * pixel}
		box.Fill = canvas.Notice.Fade(0.25)
		box.Stroke = canvas.Stroke{Paint: canvas.Notice, Width: 3 * pixel}
		text.Bold = true
	}
	if b.parent != nil {
		head := canvas.Pt(b.rect.Center().X, b.rect.Y)
		scene.Add(canvas.Line{Points: []canvas.Point{*b.parent, head}, Stroke: branch})
	}
	scene.Add(box, text)
}
