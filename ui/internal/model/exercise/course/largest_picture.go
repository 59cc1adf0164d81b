package course

// This file draws a tree of folders from left to right. Each file has a row, which ends with a bar for its size.

import (
	"unicode/utf8"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// The measures of the picture, in which a row is one unit high.
const (
	nameSize    = 0.48
	letterWidth = 0.26 // on average
	longestName = 22   // in characters
	branchWidth = 0.6
	barWidth    = 2.6
	sizeWidth   = 2.5
	boxHeight   = 0.76
)

// A folderPicture is a [canvas.Picture] of a tree, with the way to its largest file marked.
type folderPicture struct {
	boxes   []nameBox
	rows    float64
	barsAt  float64
	largest int64
}

type nameBox struct {
	entry
	label string
	rect  canvas.Rect
	// parent is the right end of its folder's box. It is the zero point for the outermost folder.
	parent canvas.Point
	marked bool
}

// newFolderPicture lays out a tree. way is the names that lead from it to the largest file, or nil.
func newFolderPicture(tree entry, way []string) *folderPicture {
	p := &folderPicture{}
	p.place(tree, 0, way, way != nil)
	return p
}

// place adds the boxes of an entry and of all that is in it, and returns the index of the entry's own.
func (p *folderPicture) place(e entry, left float64, way []string, marked bool) int {
	label := trace.Shorten(words.Printable(e.name), longestName)
	width := letterWidth*float64(utf8.RuneCountInString(label)) + 0.55
	middle := p.rows + 0.5
	var children []int
	for _, inner := range e.inside {
		if len(way) > 0 && inner.name == way[0] {
			children = append(children, p.place(inner, left+width+branchWidth, way[1:], true))
		} else {
			children = append(children, p.place(inner, left+width+branchWidth, nil, false))
		}
	}

	if len(children) == 0 {
		p.rows++
	} else {
		first, last := p.boxes[children[0]], p.boxes[children[len(children)-1]]
		middle = (first.rect.Center().Y + last.rect.Center().Y) / 2
	}
	for _, child := range children {
		p.boxes[child].parent = canvas.Pt(left+width, middle)
	}
	rect := canvas.Rect{X: left, Y: middle - boxHeight/2, W: width, H: boxHeight}
	p.boxes = append(p.boxes, nameBox{entry: e, label: label, rect: rect, marked: marked})
	p.barsAt = max(p.barsAt, rect.Max().X+0.3)
	p.largest = max(p.largest, e.size)
	return len(p.boxes) - 1
}

// Bounds implements [canvas.Picture].
func (p *folderPicture) Bounds() canvas.Rect {
	return canvas.Rect{W: p.barsAt + barWidth + sizeWidth, H: p.rows}.Inset(-0.1)
}

// Scene implements [canvas.Picture].
func (p *folderPicture) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	for _, marked := range []bool{false, true} { // a marked branch lies over the others
		for _, box := range p.boxes {
			if box.marked == marked {
				box.addBranch(&scene)
			}
		}
	}
	for _, box := range p.boxes {
		box.addName(&scene)
		if !box.isFolder {
			p.addBar(&scene, box)
		}
	}
	return scene
}

func (b nameBox) addBranch(scene *canvas.Scene) {
	if b.parent == (canvas.Point{}) {
		return
	}
	stroke := canvas.Stroke{Paint: canvas.Muted, Width: max(0.03, scene.View.Pixel())}
	if b.marked {
		stroke = canvas.Stroke{Paint: canvas.Accent, Width: 3 * stroke.Width}
	}
	end := canvas.Pt(b.rect.X, b.rect.Center().Y)
	bend := b.parent.X + branchWidth/2
	points := []canvas.Point{b.parent, canvas.Pt(bend, b.parent.Y), canvas.Pt(bend, end.Y), end}
	scene.Add(canvas.Line{Points: points, Stroke: stroke})
}

// addName draws a file as a plain box, and a folder as a box with a tab.
func (b nameBox) addName(scene *canvas.Scene) {
	edge := canvas.Stroke{Paint: canvas.Muted, Width: max(0.03, scene.View.Pixel())}
	box := canvas.Box{Rect: b.rect, Radius: 0.1, Fill: canvas.Paper, Stroke: edge}
	name := canvas.Text{At: b.rect.Center(), Text: b.label, Size: nameSize, Paint: canvas.Ink, MaxWidth: b.rect.W - 0.2}
	name.Bold = b.marked
	switch {
	case b.isFolder:
		box.Fill = canvas.Tint(1)
		tab := box
		tab.Rect = canvas.Rect{X: b.rect.X, Y: b.rect.Y - 0.14, W: 0.7, H: 0.4}
		scene.Add(tab)
	case b.marked:
		box.Fill = canvas.Accent
		box.Stroke = canvas.Stroke{}
		name.Paint = canvas.Paper
	}
	scene.Add(box, name)
}

func (p *folderPicture) addBar(scene *canvas.Scene, file nameBox) {
	const height, shortest = 0.4, 0.04
	middle := file.rect.Center().Y
	length := max(barWidth*float64(file.size)/float64(max(p.largest, 1)), shortest)
	bar := canvas.Box{Rect: canvas.Rect{X: p.barsAt, Y: middle - height/2, W: length, H: height}, Fill: canvas.Accent}
	if !file.marked {
		bar.Fill = canvas.Muted.Fade(0.45)
	}
	leader := canvas.Stroke{Paint: canvas.Faint, Width: scene.View.Pixel()}
	scene.Add(
		canvas.Rule{From: canvas.Pt(file.rect.Max().X+0.1, middle), To: canvas.Pt(p.barsAt, middle), Stroke: leader},
		bar,
		canvas.Text{
			At: canvas.Pt(p.barsAt+length+0.2, middle), Text: sizeText(file.size), Size: nameSize, Bold: file.marked,
			Align: canvas.Start, Paint: canvas.Ink,
		})
}
