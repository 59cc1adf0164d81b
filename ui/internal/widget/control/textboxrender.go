package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// CreateRenderer implements [fyne.Widget].
func (b *textBox) CreateRenderer() fyne.WidgetRenderer {
	r := &textBoxRenderer{box: b}
	r.applyTheme()
	return r
}

// A textBoxRenderer draws a frame, with the scrolling text in it.
type textBoxRenderer struct {
	box   *textBox
	frame canvas.Rectangle
}

func (r *textBoxRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{&r.frame, r.box.scroller()}
}

func (*textBoxRenderer) Destroy() {}

func (r *textBoxRenderer) MinSize() fyne.Size {
	f := r.box.layout().font
	rows := float32(max(r.box.lines, 1))
	return fyne.NewSize(f.width('M')+3*theme.InnerPadding(), rows*f.height+2*theme.InnerPadding())
}

func (r *textBoxRenderer) Layout(size fyne.Size) {
	border := theme.InputBorderSize()
	r.frame.Move(fyne.NewSquareOffsetPos(border / 2))
	r.frame.Resize(size.Subtract(fyne.NewSquareSize(border)))

	// Resize the content first. Otherwise the scroll container would clamp its offset to the content's old
	// size.
	scroll := r.box.scroller()
	scroll.Content.Resize(scroll.Content.MinSize().Max(r.box.viewSize()))
	scroll.Move(fyne.NewSquareOffsetPos(border))
	scroll.Resize(r.box.viewSize())
	scroll.Refresh()
}

func (r *textBoxRenderer) applyTheme() {
	r.frame.FillColor = theme.Color(theme.ColorNameInputBackground)
	r.frame.CornerRadius = theme.InputRadiusSize()
	r.frame.StrokeWidth = theme.InputBorderSize()
	r.frame.StrokeColor = theme.Color(theme.ColorNameInputBorder)
	if r.box.focused {
		r.frame.StrokeColor = theme.Color(theme.ColorNamePrimary)
	}
}

func (r *textBoxRenderer) Refresh() {
	r.applyTheme()
	r.Layout(r.box.Size())
	r.frame.Refresh()
}

// A textContent is the widget inside a text box's scroll container. It is as large as the whole text, but draws
// only what is in view.
type textContent struct {
	widget.BaseWidget
	box *textBox
}

func newTextContent(b *textBox) *textContent {
	c := &textContent{box: b}
	c.ExtendBaseWidget(c)
	return c
}

// Dragged implements [fyne.Draggable] by forwarding to the box. Without it, the scroll container would take
// every drag.
func (c *textContent) Dragged(e *fyne.DragEvent) {
	inBox := *e
	inBox.Position = e.Position.Add(c.box.scroll.Position()).Subtract(c.box.scroll.Offset)
	c.box.Dragged(&inBox)
}

// DragEnd implements [fyne.Draggable].
func (c *textContent) DragEnd() { c.box.DragEnd() }

func (c *textContent) CreateRenderer() fyne.WidgetRenderer {
	r := &textContentRenderer{box: c.box}
	r.draw()
	return r
}

type textContentRenderer struct {
	box     *textBox
	rows    []*shownRow // kept for reuse
	caret   canvas.Rectangle
	objects []fyne.CanvasObject
}

// A shownRow holds the objects that draw one row.
type shownRow struct {
	selection canvas.Rectangle
	text      canvas.Text
}

func (r *textContentRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (*textContentRenderer) Destroy() {}

func (*textContentRenderer) Layout(fyne.Size) {}

func (r *textContentRenderer) MinSize() fyne.Size {
	l := r.box.layout()
	return fyne.NewSize(l.width+2*padding(), float32(len(l.rows))*l.font.height+2*padding())
}

func (r *textContentRenderer) Refresh() {
	r.draw()
	for _, object := range r.objects {
		object.Refresh()
	}
}

func (r *textContentRenderer) draw() {
	b := r.box
	l := b.layout()
	top := b.scroller().Offset.Y - padding()
	first := l.rowAt(top)
	last := l.rowAt(top + b.viewSize().Height)
	for len(r.rows) <= last-first {
		r.rows = append(r.rows, &shownRow{})
	}

	r.objects = nil
	for index := first; index <= last; index++ {
		shown := r.rows[index-first]
		e := l.excerpt(index, b.left(), b.viewSize().Width)
		y := float32(index) * l.font.height
		if b.focused {
			r.drawSelection(&shown.selection, e, y)
		}
		r.drawText(&shown.text, e, y)
		if b.focused && index == l.rowOf(b.buffer.caret) {
			r.drawCaret(e, y)
		}
	}
}

func (r *textContentRenderer) drawSelection(rect *canvas.Rectangle, e excerpt, y float32) {
	start, end := r.box.buffer.selection()
	if width := e.xOf(end) - e.xOf(start); width > 0 {
		rect.FillColor = theme.Color(theme.ColorNameSelection)
		r.place(rect, e.xOf(start), y, width)
	}
}

func (r *textContentRenderer) drawText(text *canvas.Text, e excerpt, y float32) {
	text.Text = printable(e.text)
	text.Color = theme.Color(theme.ColorNameForeground)
	if r.box.Text == "" {
		text.Text = r.box.placeHolder
		text.Color = theme.Color(theme.ColorNamePlaceHolder)
	}
	text.TextSize = e.font.size
	text.TextStyle = e.font.style
	r.place(text, e.x, y, text.MinSize().Width)
}

func (r *textContentRenderer) drawCaret(e excerpt, y float32) {
	const width = 1.5
	if caret := r.box.buffer.caret; e.start <= caret && caret <= e.start+len(e.text) {
		r.caret.FillColor = theme.Color(theme.ColorNamePrimary)
		r.place(&r.caret, e.xOf(caret)-width/2, y, width)
	}
}

// place shows an object that is one row high, at a position in the text.
func (r *textContentRenderer) place(object fyne.CanvasObject, x, y, width float32) {
	object.Move(fyne.NewPos(x+padding(), y+padding()))
	object.Resize(fyne.NewSize(width, r.box.font.height))
	r.objects = append(r.objects, object)
}
