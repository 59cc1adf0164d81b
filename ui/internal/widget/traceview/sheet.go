package traceview

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"golang.org/x/text/width"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/widget/look"
)

var monospace = fyne.TextStyle{Monospace: true}

// columnWidth returns the width of a character of monospaced text of a size.
func columnWidth(size float32) float32 { return fyne.MeasureText("m", size, monospace).Width }

// sizeForColumns returns the text size at which some columns fill a width.
func sizeForColumns(columns int, width float32) float32 {
	const trialSize = 100
	return trialSize * width / (float32(columns) * columnWidth(trialSize))
}

// columnsOf returns how many columns a text takes. A Chinese character or an emoji takes two.
func columnsOf(text string) int {
	columns := 0
	for _, char := range text {
		columns++
		if kind := width.LookupRune(char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}

// A span is a stretch of text in one colour.
type span struct {
	text  string
	paint canvas.Paint
}

// roundedSize rounds a text size down to a whole point. Fyne spaces the characters of any other size as it does
// those of the next whole one, and it caches glyphs separately for every size.
func roundedSize(size float32) float32 { return max(float32(int(size)), 1) }

// A sheet is the renderer of a widget that consists of boxes and monospaced texts. The widget draws them all
// afresh whenever it changes, and the sheet reuses the objects of the last drawing. Texts lie over boxes.
type sheet struct {
	widget fyne.Widget
	draw   func(*sheet, fyne.Size)

	boxes               []*fynecanvas.Rectangle
	texts               []*fynecanvas.Text
	boxCount, textCount int // how many are on show
}

// A boxStyle is how a box is painted. A zero paint is not painted.
type boxStyle struct {
	fill, border canvas.Paint
	borderWidth  float32
	radius       float32
}

func (s *sheet) box(at fyne.Position, size fyne.Size, style boxStyle) {
	if s.boxCount == len(s.boxes) {
		s.boxes = append(s.boxes, &fynecanvas.Rectangle{})
	}
	box := s.boxes[s.boxCount]
	s.boxCount++

	box.FillColor = colorOf(style.fill)
	box.StrokeColor = colorOf(style.border)
	box.StrokeWidth = style.borderWidth
	box.CornerRadius = style.radius
	box.Move(at)
	box.Resize(size)
}

// text writes a text in the middle of a line that starts at a position and has a height.
func (s *sheet) text(content string, at fyne.Position, height, size float32, paint canvas.Paint) {
	if s.textCount == len(s.texts) {
		s.texts = append(s.texts, &fynecanvas.Text{TextStyle: monospace})
	}
	text := s.texts[s.textCount]
	s.textCount++

	text.Text = content
	text.TextSize = size
	text.Color = colorOf(paint)
	text.Move(at)
	text.Resize(fyne.NewSize(text.MinSize().Width, height))
}

// spans writes spans one after another, as [sheet.text] writes a text.
func (s *sheet) spans(spans []span, at fyne.Position, height, size float32) {
	for _, span := range spans {
		if strings.TrimSpace(span.text) != "" {
			s.text(span.text, at, height, size, span.paint)
		}
		at.X += float32(columnsOf(span.text)) * columnWidth(size)
	}
}

func colorOf(paint canvas.Paint) color.Color { return look.Palette().Color(paint) }

func (s *sheet) Objects() []fyne.CanvasObject {
	objects := make([]fyne.CanvasObject, 0, s.boxCount+s.textCount)
	for _, box := range s.boxes[:s.boxCount] {
		objects = append(objects, box)
	}
	for _, text := range s.texts[:s.textCount] {
		objects = append(objects, text)
	}
	return objects
}

func (s *sheet) Layout(size fyne.Size) {
	s.boxCount, s.textCount = 0, 0
	s.draw(s, size)
}

func (s *sheet) Refresh() {
	s.Layout(s.widget.Size())
	fynecanvas.Refresh(s.widget)
}

func (*sheet) MinSize() fyne.Size { return fyne.Size{} }

func (*sheet) Destroy() {}
