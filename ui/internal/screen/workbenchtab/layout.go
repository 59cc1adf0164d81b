package workbenchtab

// This file has the layouts that fit the tab to windows of any size.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/page"
)

// overPicture lays out the form with its result, and under them the picture, which takes what room is left.
// The picture is the first object, so that Tab goes from it to the form.
type overPicture struct{}

// MinSize does not depend on the exercise, so that none of them can make the window grow.
func (overPicture) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(240, 200) }

func (overPicture) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const margin, widest = 8, 720
	picture, top := objects[0], objects[1]
	height := float32(0)
	if top.Visible() {
		width := min(size.Width-2*margin, widest*look.TextScale())
		top.Resize(fyne.NewSize(width, top.Size().Height)) // it wraps, so set its width before asking its height
		height = top.MinSize().Height + theme.Padding()
		top.Resize(fyne.NewSize(width, top.MinSize().Height))
		top.Move(fyne.NewPos((size.Width-width)/2, theme.Padding()))
	}
	picture.Move(fyne.NewPos(0, height))
	picture.Resize(fyne.NewSize(size.Width, max(size.Height-height, 0)))
}

// A flow fills lines with the controls of a form, and stretches them to the ends of each line.
type flow struct {
	// shares has, for each control, the least part of a line that it takes.
	shares []float32
	width  float32 // at the last layout
}

// lines returns the widths of the controls on each line, before they are stretched.
func (f *flow) lines(objects []fyne.CanvasObject) [][]float32 {
	var lines [][]float32
	room := float32(0)
	for i, object := range objects {
		width := max(object.MinSize().Width, f.shares[i]*f.width-theme.Padding())
		if i == 0 || width > room {
			lines = append(lines, nil)
			room = f.width
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], width)
		room -= width + theme.Padding()
	}
	return lines
}

func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	height := -theme.Padding()
	for _, widths := range f.lines(objects) {
		height += tallest(objects[:len(widths)]) + theme.Padding()
		objects = objects[len(widths):]
	}
	return fyne.NewSize(0, height)
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	y := float32(0)
	for _, widths := range f.lines(objects) {
		line := objects[:len(widths)]
		objects = objects[len(widths):]
		spare := size.Width + theme.Padding()
		for _, width := range widths {
			spare -= width + theme.Padding()
		}

		x := float32(0)
		for i, object := range line {
			object.Move(fyne.NewPos(x, y))
			object.Resize(fyne.NewSize(widths[i]+spare/float32(len(line)), object.MinSize().Height))
			x += object.Size().Width + theme.Padding()
		}
		y += tallest(line) + theme.Padding()
	}
}

func tallest(objects []fyne.CanvasObject) float32 {
	height := float32(0)
	for _, object := range objects {
		height = max(height, object.MinSize().Height)
	}
	return height
}

// listRoom gives the list of exercises the height of all its rows. In a short window it gives less, so that the
// task stays in sight under the list.
type listRoom struct {
	rows       func() int
	others     float32 // the height of the rest of the panel
	pageHeight func() float32
}

func (r listRoom) MinSize([]fyne.CanvasObject) fyne.Size {
	const fewestRows = 3.5
	row := fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{}).Height + 2*theme.InnerPadding()
	free := r.pageHeight() - r.others*look.TextScale()
	return fyne.NewSize(0, min(max(free, fewestRows*row), float32(r.rows())*row))
}

// heightOf returns 0 for a page that has yet to be made.
func heightOf(p *page.Page) float32 {
	if p == nil {
		return 0
	}
	return p.Content.Size().Height
}

func (listRoom) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
