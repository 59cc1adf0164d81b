package traceview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/widget/look"
)

// NoLine is the line number to pass to [Code.Set] when no line should be highlighted.
const NoLine = -1

// Code shows numbered lines of Python, as large as its space allows.
type Code struct {
	widget.BaseWidget
	lines   []string
	present int // the line that is running
	caller  int // the line that called the running function
}

// NewCode returns an empty code view.
func NewCode() *Code {
	c := &Code{present: NoLine, caller: NoLine}
	c.ExtendBaseWidget(c)
	return c
}

// Set shows lines of code. It highlights the line that is running and, more faintly, the line of its caller.
func (c *Code) Set(lines []string, present, caller int) {
	if slices.Equal(lines, c.lines) && present == c.present && caller == c.caller {
		return
	}
	c.lines = lines
	c.present = present
	c.caller = caller
	c.Refresh()
}

var monospace = fyne.TextStyle{Monospace: true}

// lineSpacing is the distance between lines, as a multiple of the text size.
const lineSpacing = 1.4

// numbered returns line i with its number. The running line is marked with >, so that colour is not the only
// sign.
func (c *Code) numbered(i int) string {
	mark := ' '
	if i == c.present {
		mark = '>'
	}
	return fmt.Sprintf("%c%2d  %s", mark, i+1, c.lines[i])
}

// textSize returns the size at which all the lines fit a space.
func (c *Code) textSize(space fyne.Size) float32 {
	const (
		trial   = 20  // the text size at which a character is measured
		largest = 1.7 // as a multiple of the ordinary text size
	)
	columns := 1
	for i := range c.lines {
		columns = max(columns, len(c.numbered(i))+1)
	}
	width := float32(columns) * fyne.MeasureText("m", trial, monospace).Width / trial
	height := lineSpacing * (float32(len(c.lines)) + 0.5)
	size := min(space.Width/width, space.Height/height, largest*theme.TextSize())
	// Round down to half a point, because Fyne caches glyphs separately for every size.
	return max(float32(int(2*size))/2, 1)
}

// heightFor returns the height of the code when it is fitted into space.
func (c *Code) heightFor(space fyne.Size) float32 {
	return c.textSize(space)*lineSpacing*(float32(len(c.lines))+0.5) + 1
}

// CreateRenderer implements [fyne.Widget].
func (c *Code) CreateRenderer() fyne.WidgetRenderer {
	r := &codeRenderer{code: c}
	r.Refresh()
	return r
}

type codeRenderer struct {
	code                        *Code
	background, present, caller fynecanvas.Rectangle
	texts                       []*fynecanvas.Text
}

func (r *codeRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r *codeRenderer) Destroy() {}

func (r *codeRenderer) Objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{&r.background, &r.caller, &r.present}
	for _, text := range r.texts {
		objects = append(objects, text)
	}
	return objects
}

func (r *codeRenderer) Layout(space fyne.Size) {
	size := r.code.textSize(space)
	pitch := size * lineSpacing
	place := func(object fyne.CanvasObject, line int) {
		object.Move(fyne.NewPos(0, pitch*(float32(line)+0.25)))
		object.Resize(fyne.NewSize(space.Width, pitch))
	}

	r.background.Resize(space)
	place(&r.present, r.code.present)
	place(&r.caller, r.code.caller)
	for i, text := range r.texts {
		if text.TextSize != size {
			text.TextSize = size
			text.Refresh()
		}
		place(text, i)
	}
}

func (r *codeRenderer) Refresh() {
	c := r.code
	r.background.FillColor = theme.Color(theme.ColorNameInputBackground)
	r.background.CornerRadius = theme.InputRadiusSize()
	r.present.FillColor = look.Palette().Color(canvas.Notice.Fade(0.35))
	r.present.Hidden = c.present == NoLine
	r.caller.FillColor = look.Palette().Color(canvas.Accent.Fade(0.15))
	r.caller.Hidden = c.caller == NoLine

	for len(r.texts) < len(c.lines) {
		r.texts = append(r.texts, &fynecanvas.Text{TextStyle: monospace})
	}
	r.texts = r.texts[:len(c.lines)]
	for i, text := range r.texts {
		text.Text = c.numbered(i)
		text.Color = theme.Color(theme.ColorNameForeground)
	}
	r.Layout(c.Size())
	for _, object := range r.Objects() {
		object.Refresh()
	}
}
