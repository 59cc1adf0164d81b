package traceview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
)

const outputLines = 3

// Output shows the last lines that some code has printed. The wheel scrolls back.
type Output struct {
	widget.BaseWidget
	lines []string
	first int
}

// NewOutput returns a view of no output.
func NewOutput() *Output {
	o := &Output{}
	o.ExtendBaseWidget(o)
	return o
}

// Set changes the text, and shows its end.
func (o *Output) Set(text string) {
	if lines := strings.Split(text, "\n"); !slices.Equal(lines, o.lines) {
		o.lines = lines
		o.scrollTo(len(lines))
	}
}

func (o *Output) scrollTo(first int) {
	o.first = max(min(first, len(o.lines)-outputLines), 0)
	o.Refresh()
}

// Scrolled implements [fyne.Scrollable].
func (o *Output) Scrolled(e *fyne.ScrollEvent) { o.scrollTo(o.first - notches(e.Scrolled.DY)) }

func outputTextSize() float32 { return roundedSize(smallestText * theme.TextSize()) }

// MinSize implements [fyne.Widget].
func (*Output) MinSize() fyne.Size {
	return fyne.NewSize(0, outputTextSize()*lineSpacing*(outputLines+marginLines))
}

// CreateRenderer implements [fyne.Widget].
func (o *Output) CreateRenderer() fyne.WidgetRenderer { return &sheet{widget: o, draw: o.draw} }

func (o *Output) draw(s *sheet, space fyne.Size) {
	const label = "Printed "
	size := outputTextSize()
	pitch := size * lineSpacing
	s.box(fyne.Position{}, space, boxStyle{fill: canvas.Ink.Fade(0.06), radius: theme.InputRadiusSize()})
	s.text(label, fyne.NewPos(size/2, pitch*marginLines/2), pitch, size, canvas.Muted)

	columns := int(space.Width/columnWidth(size)) - len(label) - 2
	for row, line := range o.lines[o.first:min(o.first+outputLines, len(o.lines))] {
		at := fyne.NewPos(size/2+float32(len(label))*columnWidth(size), pitch*(float32(row)+marginLines/2))
		s.spans(clipped([]span{{line, canvas.Ink}}, 0, columns), at, pitch, size)
	}
}
