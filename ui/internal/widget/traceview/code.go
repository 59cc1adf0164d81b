package traceview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
)

// NoLine is the line number to pass to [Code.Set] when no line should be highlighted.
const NoLine = -1

// Code shows numbered lines of Python, as large as its space allows. If the lines do not all fit at a legible
// size, it shows those around the running line, and the wheel scrolls down and across.
type Code struct {
	widget.BaseWidget
	lines   []string
	spans   [][]span
	columns int // of the longest line

	present int // the line that is running
	caller  int // the line that called the running function
	// first is the line at the top, and firstColumn the column at the left.
	first, firstColumn int
	// wanted is the line to bring into view at the next drawing, or NoLine.
	wanted int
}

// NewCode returns an empty code view.
func NewCode() *Code {
	c := &Code{present: NoLine, caller: NoLine, wanted: NoLine}
	c.ExtendBaseWidget(c)
	return c
}

// Set shows lines of code. It highlights the line that is running and, more faintly, the line of its caller.
func (c *Code) Set(lines []string, present, caller int) {
	isSame := slices.Equal(lines, c.lines)
	if isSame && present == c.present && caller == c.caller {
		return
	}
	if !isSame {
		c.lines, c.spans, c.columns = lines, colored(lines), 0
		for _, line := range lines {
			c.columns = max(c.columns, columnsOf(line))
		}
	}
	c.present, c.caller, c.wanted = present, caller, present
	c.Refresh()
}

// ScrollTo puts a line at the top, as far as that leaves the running line in view.
func (c *Code) ScrollTo(line int) {
	c.first, c.firstColumn, c.wanted = line, 0, c.present
	c.Refresh()
}

const (
	lineSpacing   = 1.3  // the distance between lines, as a multiple of the text size
	widestSpacing = 1.7  // what that grows to where there is height to spare
	marginLines   = 0.5  // above and below together
	smallestText  = 0.85 // as a multiple of the ordinary text size
)

// gutterColumns returns the width of the mark of the running line, its number and a space.
func (c *Code) gutterColumns() int { return 2 + max(len(strconv.Itoa(len(c.lines))), 2) }

// textSize returns the size at which the lines fit a space, or else the smallest legible size that fits its width.
// A whole file has too many lines, and too long ones, for that: it is fitted as if it were a page of usual code.
func (c *Code) textSize(space fyne.Size) float32 {
	const (
		largest                 = 2 // as a multiple of the ordinary text size
		usualColumns, pageLines = 72, 30
		narrowColumns           = 56 // so many are always shown
	)
	fit := func(columns int) float32 {
		return sizeForColumns(c.gutterColumns()+min(c.columns, columns)+1, space.Width)
	}
	smallest := smallestText * theme.TextSize()
	byWidth := max(fit(usualColumns), min(fit(narrowColumns), smallest))
	byHeight := space.Height / (lineSpacing * (float32(min(len(c.lines), pageLines)) + marginLines))
	return roundedSize(min(byWidth, max(byHeight, smallest), largest*theme.TextSize()))
}

// countShown returns how many lines are on show in a space.
func (c *Code) countShown(space fyne.Size) int {
	const rounding = 0.01
	count := int(space.Height/(lineSpacing*c.textSize(space)) - marginLines + rounding)
	return min(max(count, 0), len(c.lines))
}

// heightFor returns the height of the code when it is fitted into space.
func (c *Code) heightFor(space fyne.Size) float32 {
	return c.textSize(space)*lineSpacing*(float32(c.countShown(space))+marginLines) + 1
}

// Resize implements [fyne.Widget]. It keeps the running line in view.
func (c *Code) Resize(size fyne.Size) {
	if size != c.Size() {
		c.wanted = c.present
	}
	c.BaseWidget.Resize(size)
}

// Scrolled implements [fyne.Scrollable].
func (c *Code) Scrolled(e *fyne.ScrollEvent) {
	const linesPerNotch, columnsPerNotch = 2, 6
	c.first -= linesPerNotch * notches(e.Scrolled.DY)
	c.firstColumn -= columnsPerNotch * notches(e.Scrolled.DX)
	c.Refresh()
}

// notches returns the direction of a turn of the wheel.
func notches(distance float32) int { return cmp.Compare(distance, 0) }

// CreateRenderer implements [fyne.Widget].
func (c *Code) CreateRenderer() fyne.WidgetRenderer { return &sheet{widget: c, draw: c.draw} }

// settle scrolls to the wanted line if it is out of view or at the very edge, and keeps the view within the code.
func (c *Code) settle(count, columns int) {
	margin := min(count/4, 1)
	if c.wanted != NoLine && (c.wanted < c.first+margin || c.wanted >= c.first+count-margin) {
		c.first = c.wanted - count/2
	}
	c.wanted = NoLine
	c.first = min(max(c.first, 0), len(c.lines)-count)
	c.firstColumn = max(min(c.firstColumn, c.columns-columns), 0)
}

func (c *Code) draw(s *sheet, space fyne.Size) {
	size := c.textSize(space)
	count := c.countShown(space)
	columns := int(space.Width/columnWidth(size)) - c.gutterColumns() - 1
	if count == 0 {
		return
	}
	c.settle(count, columns)
	pitch := min(space.Height/(float32(count)+marginLines), size*widestSpacing)
	background := boxStyle{fill: canvas.Paper, border: canvas.Faint, borderWidth: 1, radius: theme.InputRadiusSize()}
	s.box(fyne.Position{}, space, background)

	for row, line := range c.spans[c.first : c.first+count] {
		at := fyne.NewPos(0, pitch*(float32(row)+marginLines/2))
		mark := ' ' // the running line has a mark, so that colour is not its only sign
		switch c.first + row {
		case c.present:
			mark = '►'
			s.box(at, fyne.NewSize(space.Width, pitch), boxStyle{fill: canvas.Notice.Fade(0.28)})
		case c.caller:
			s.box(at, fyne.NewSize(space.Width, pitch), boxStyle{fill: canvas.Accent.Fade(0.13)})
		}
		gutter := span{fmt.Sprintf("%c%*d ", mark, c.gutterColumns()-2, c.first+row+1), canvas.Muted}
		s.spans(slices.Insert(clipped(line, c.firstColumn, columns), 0, gutter), at.AddXY(size/4, 0), pitch, size)
	}
	if count < len(c.lines) {
		c.drawScrollBar(s, space, count)
	}
}

func (c *Code) drawScrollBar(s *sheet, space fyne.Size, count int) {
	const width = 4
	perLine := space.Height / float32(len(c.lines))
	at := fyne.NewPos(space.Width-width-1, float32(c.first)*perLine)
	size := fyne.NewSize(width, max(float32(count)*perLine, width))
	s.box(at, size, boxStyle{fill: canvas.Ink.Fade(0.3), radius: width / 2})
}
