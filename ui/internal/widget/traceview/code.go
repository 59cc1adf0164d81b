package traceview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
)

// NoLine is the line number to pass to [Code.Set] when no line should be highlighted.
const NoLine = -1

// Code shows numbered lines of Python, as large as its space allows. If the lines do not all fit at a legible
// size, it shows those around the running line, and the wheel scrolls.
type Code struct {
	widget.BaseWidget
	lines   []string
	present int // the line that is running
	caller  int // the line that called the running function
	middle  int // the line to have in the middle, if not all fit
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
	c.middle = present
	c.Refresh()
}

const (
	lineSpacing   = 1.3 // the distance between lines, as a multiple of the text size
	widestSpacing = 1.7 // what that grows to where there is height to spare
	marginLines   = 0.5 // above and below together
	gutterColumns = 4   // the mark of the running line, two digits and a space
)

// textSize returns the size at which the lines fit a space, or else the smallest legible size that fits its width.
func (c *Code) textSize(space fyne.Size) float32 {
	const smallest, largest = 0.85, 2 // as multiples of the ordinary text size
	columns := 0
	for _, line := range c.lines {
		columns = max(columns, columnsOf(line))
	}
	byWidth := sizeForColumns(gutterColumns+columns+1, space.Width)
	byHeight := space.Height / (lineSpacing * (float32(len(c.lines)) + marginLines))
	return roundedSize(min(byWidth, max(byHeight, smallest*theme.TextSize()), largest*theme.TextSize()))
}

// shownLines returns the range of the lines that are on show in a space.
func (c *Code) shownLines(space fyne.Size) (first, count int) {
	const rounding = 0.01
	count = int(space.Height/(lineSpacing*c.textSize(space)) - marginLines + rounding)
	count = min(max(count, 0), len(c.lines))
	return min(max(c.middle-count/2, 0), len(c.lines)-count), count
}

// heightFor returns the height of the code when it is fitted into space.
func (c *Code) heightFor(space fyne.Size) float32 {
	_, count := c.shownLines(space)
	return c.textSize(space)*lineSpacing*(float32(count)+marginLines) + 1
}

// Scrolled implements [fyne.Scrollable].
func (c *Code) Scrolled(e *fyne.ScrollEvent) {
	first, count := c.shownLines(c.Size())
	switch {
	case e.Scrolled.DY > 0:
		c.middle = first + count/2 - 1
	case e.Scrolled.DY < 0:
		c.middle = first + count/2 + 1
	}
	c.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (c *Code) CreateRenderer() fyne.WidgetRenderer { return &sheet{widget: c, draw: c.draw} }

func (c *Code) draw(s *sheet, space fyne.Size) {
	size := c.textSize(space)
	first, count := c.shownLines(space)
	pitch := min(space.Height/(float32(count)+marginLines), size*widestSpacing)
	background := boxStyle{fill: canvas.Paper, border: canvas.Faint, borderWidth: 1, radius: theme.InputRadiusSize()}
	s.box(fyne.Position{}, space, background)

	for row, line := range c.lines[first : first+count] {
		at := fyne.NewPos(0, pitch*(float32(row)+marginLines/2))
		mark := ' ' // the running line has a mark, so that colour is not its only sign
		switch first + row {
		case c.present:
			mark = '►'
			s.box(at, fyne.NewSize(space.Width, pitch), boxStyle{fill: canvas.Notice.Fade(0.28)})
		case c.caller:
			s.box(at, fyne.NewSize(space.Width, pitch), boxStyle{fill: canvas.Accent.Fade(0.13)})
		}
		gutter := span{fmt.Sprintf("%c%2d ", mark, first+row+1), canvas.Muted}
		s.spans(slices.Insert(colored(line), 0, gutter), at.AddXY(size/4, 0), pitch, size)
	}
	if count < len(c.lines) {
		c.drawScrollBar(s, space)
	}
}

func (c *Code) drawScrollBar(s *sheet, space fyne.Size) {
	const width = 4
	first, count := c.shownLines(space)
	perLine := space.Height / float32(len(c.lines))
	at := fyne.NewPos(space.Width-width-1, float32(first)*perLine)
	s.box(at, fyne.NewSize(width, float32(count)*perLine), boxStyle{fill: canvas.Ink.Fade(0.3), radius: width / 2})
}
