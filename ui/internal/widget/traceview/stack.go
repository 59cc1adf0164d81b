package traceview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/widget/control"
)

// A Stack shows the calls under way, outermost first. Each has a card with its function, its variables and the
// calls that it makes. A click on a card, or on one of those calls, goes to the step that makes the call.
type Stack struct {
	widget.BaseWidget
	kit     *control.Kit
	goTo    func(step trace.Number)
	step    trace.Step
	targets []target // as last drawn; a tag comes after the card that it lies on
}

// A target is a part of the stack that a click takes to a step.
type target struct {
	area canvas.Rect
	step trace.Number
}

func newStack(kit *control.Kit, goTo func(step trace.Number)) *Stack {
	s := &Stack{kit: kit, goTo: goTo}
	s.ExtendBaseWidget(s)
	return s
}

func (s *Stack) set(step trace.Step) {
	s.step = step
	s.Refresh()
}

// Tapped implements [fyne.Tappable].
func (s *Stack) Tapped(e *fyne.PointEvent) {
	if !s.kit.GuardClick(control.Target{Widget: s}, e) {
		return
	}
	s.kit.Done()
	at := canvas.Pt(float64(e.Position.X), float64(e.Position.Y))
	for _, t := range slices.Backward(s.targets) {
		if t.area.Contains(at) {
			s.goTo(t.step)
			return
		}
	}
}

// CreateRenderer implements [fyne.Widget].
func (s *Stack) CreateRenderer() fyne.WidgetRenderer { return &sheet{widget: s, draw: s.draw} }

// A grid is the size of the stack's text, and of the columns and lines that it is written on.
type grid struct{ textSize, column, line float32 }

// gridFor returns the largest grid that leaves a space room for a few cards.
func gridFor(space fyne.Size) grid {
	const (
		columns, lines    = 54, 9
		linePitch         = 1.65      // as a multiple of the text's size
		smallest, largest = 0.85, 1.4 // as multiples of the ordinary text size
	)
	size := min(sizeForColumns(columns, space.Width), space.Height/(lines*linePitch))
	size = roundedSize(min(max(size, smallest*theme.TextSize()), largest*theme.TextSize()))
	return grid{textSize: size, column: columnWidth(size), line: size * linePitch}
}

func (s *Stack) draw(sheet *sheet, space fyne.Size) {
	s.targets = nil
	if s.step.Stack == nil {
		return
	}
	g := gridFor(space)
	margin := g.column / 3
	cards := cardsOf(s.step, int((space.Width-2*margin)/g.column), space.Height/g.line)

	top := float32(0)
	for i, c := range cards {
		style := boxStyle{fill: canvas.Paper, border: canvas.Faint, borderWidth: 1, radius: theme.InputRadiusSize()}
		switch {
		case c.start == noStep:
			style = boxStyle{}
		case i == len(cards)-1:
			style.border = canvas.Notice
			style.borderWidth = 2
		}
		s.drawBox(sheet, fyne.NewPos(0, top), fyne.NewSize(space.Width, c.height()*g.line), style, c.start)

		for row, line := range c.lines {
			y := top + (cardPadding/2+float32(row))*g.line
			rightStart := space.Width - margin - float32(columnsOfTags(line.right))*g.column
			s.drawTags(sheet, g, line.left, fyne.NewPos(margin, y))
			s.drawTags(sheet, g, line.right, fyne.NewPos(rightStart, y))
		}
		top += (c.height() + cardGap) * g.line
	}
}

func (s *Stack) drawTags(sheet *sheet, g grid, tags []tag, at fyne.Position) {
	const inset, radius = 0.07, 0.2 // in lines
	for _, t := range tags {
		textStart := at.AddXY(float32(t.columns()-t.textColumns())*g.column/2, 0)
		size := fyne.NewSize(float32(t.textColumns()+1)*g.column, (1-2*inset)*g.line)
		style := t.style
		style.radius = radius * g.line
		s.drawBox(sheet, textStart.AddXY(-g.column/2, inset*g.line), size, style, t.target)
		sheet.spans([]span{t.lead, t.value, t.trail}, textStart, g.line, g.textSize)
		at.X += float32(t.columns()) * g.column
	}
}

func (s *Stack) drawBox(sheet *sheet, at fyne.Position, size fyne.Size, style boxStyle, step trace.Number) {
	sheet.box(at, size, style)
	if step != noStep {
		area := canvas.Rect{X: float64(at.X), Y: float64(at.Y), W: float64(size.Width), H: float64(size.Height)}
		s.targets = append(s.targets, target{area: area, step: step})
	}
}
