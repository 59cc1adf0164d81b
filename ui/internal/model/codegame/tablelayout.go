package codegame

// This file says where everything lies on the table. A unit is about a pixel in a window of 900×600. Each checker
// is a row, and the log goes on from that row with a column for each round. The table is wide if there is room:
//
//	wide:  stack   checker A   log        narrow:  stack  dial  notes
//	       dial    checker B   log                 checker A            log
//	       notes   checker C   log                 checker B            log

import (
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

const (
	gap           = 6
	rowGap        = 4
	captionHeight = 16
	checkerWidth  = 330 // at the least
)

// LargestScale is the most pixels to a unit at which the table should be shown, unless the user zooms in.
const LargestScale = 1.7

// A layout has the places of the table's parts.
type layout struct {
	wide               bool
	kinds              []codebreaker.Kind
	stack, dial, notes canvas.Rect
	checkers, log      canvas.Rect // without their headings
	rows, columns      int         // of the log
}

func (t Table) layout() layout {
	const leastWideScale = 0.85 // below this, the wide table's text is hard to read
	leastWide := canvas.Pt(620, 380)
	leastNarrow := canvas.Pt(410, 84+41*float64(len(t.Kinds)))

	var l layout
	switch {
	case t.Room == canvas.Point{}:
		l = wideLayout(leastWide)
	case scaleToFit(leastWide, t.Room) >= min(leastWideScale, scaleToFit(leastNarrow, t.Room)):
		l = wideLayout(stretched(leastWide, canvas.Pt(880, 500), t.Room))
	default:
		l = narrowLayout(stretched(leastNarrow, leastNarrow.Add(canvas.Pt(120, 150)), t.Room))
	}
	l.kinds = t.Kinds
	l.rows = len(t.Kinds)
	l.divideLog(len(codebreaker.Rounds(t.Answers)))
	return l
}

func scaleToFit(size, room canvas.Point) float64 { return min(room.X/size.X, room.Y/size.Y) }

// stretched returns the size between least and most that fills as much of the room as it can.
func stretched(least, most, room canvas.Point) canvas.Point {
	scale := min(scaleToFit(least, room), LargestScale)
	return canvas.Pt(min(room.X/scale, most.X), min(room.Y/scale, most.Y))
}

func wideLayout(size canvas.Point) layout {
	const dialHeight, notesHeight, top = 76, 86, 2*captionHeight + 2
	side := 0.26 * size.X
	logWidth := 0.18*size.X + 0.2*(size.X-620)

	l := layout{wide: true}
	l.notes = canvas.Rect{Y: size.Y - notesHeight, W: side, H: notesHeight}
	l.dial = canvas.Rect{Y: l.notes.Y - captionHeight - gap - dialHeight, W: side, H: dialHeight}
	l.stack = canvas.Rect{W: side, H: l.dial.Y - 2}
	l.log = canvas.Rect{X: size.X - logWidth, Y: top, W: logWidth, H: size.Y - top}
	l.checkers = canvas.Rect{X: side + 2*gap, Y: top, W: l.log.X - side - 3*gap, H: l.log.H}
	return l
}

func narrowLayout(size canvas.Point) layout {
	const strip, top = 66, 66 + captionHeight + 2
	var l layout
	l.stack = canvas.Rect{W: strip, H: strip}
	l.dial = canvas.Rect{X: strip + 2, W: 124, H: strip}
	l.notes = canvas.Rect{X: l.dial.Max().X + gap, W: checkerWidth - l.dial.Max().X - gap, H: strip}
	l.checkers = canvas.Rect{Y: top, W: checkerWidth, H: size.Y - top}
	l.log = canvas.Rect{X: checkerWidth + rowGap, Y: top, W: size.X - checkerWidth - rowGap, H: size.Y - top}
	return l
}

// divideLog gives each round a column. When the columns run out they get narrower, and then the log gets wider.
func (l *layout) divideLog(rounds int) {
	const usualWidth, leastWidth = 25, 22
	l.columns = max(min(int(l.log.W/usualWidth), 6), rounds)
	l.log.W = max(l.log.W, float64(l.columns)*leastWidth)
}

func (l layout) bounds() canvas.Rect { return canvas.Rect{W: l.log.Max().X, H: l.log.Max().Y} }

// rowOf returns one of count equal rows of rect, with spacing between them.
func rowOf(rect canvas.Rect, index, count int, spacing float64) canvas.Rect {
	step := (rect.H + spacing) / float64(count)
	return canvas.Rect{X: rect.X, Y: rect.Y + float64(index)*step, W: rect.W, H: step - spacing}
}

// columnOf returns one of count equal columns of rect, with spacing between them.
func columnOf(rect canvas.Rect, index, count int, spacing float64) canvas.Rect {
	step := (rect.W + spacing) / float64(count)
	return canvas.Rect{X: rect.X + float64(index)*step, Y: rect.Y, W: step - spacing, H: rect.H}
}

func (l layout) checker(index int) checkerPlace {
	return checkerPlace{rowOf(l.checkers, index, l.rows, rowGap), l.kinds[index]}
}

// round returns a column of the log, with the code at its head.
func (l layout) round(index int) canvas.Rect {
	column := columnOf(l.log, index, l.columns, 0)
	column.Y -= captionHeight + 2
	column.H += captionHeight + 2
	return column
}

func (l layout) answer(round, checker int) canvas.Rect {
	return rowOf(columnOf(l.log, round, l.columns, 0), checker, l.rows, rowGap)
}

// wheel returns the place of one digit of the dial if step is 0, of the arrow over it if step is 1, and of the
// arrow under it if step is -1.
func (l layout) wheel(color codebreaker.Color, step int) canvas.Rect {
	column := columnOf(l.dial.Inset(2), int(color), codebreaker.Digits, rowGap)
	switch step {
	case 1:
		return rowOf(column, 0, 4, 0)
	case -1:
		return rowOf(column, 3, 4, 0)
	}
	return rowOf(column, 1, 4, 0).Union(rowOf(column, 2, 4, 0))
}

// A checkerPlace is a checker's row. Its button is at the left, and beside that is its topic over its rules.
type checkerPlace struct {
	canvas.Rect
	kind codebreaker.Kind
}

func (c checkerPlace) button() canvas.Rect {
	const width = 36
	body := c.body()
	return canvas.Rect{X: c.X + c.padding(), Y: body.Y, W: width, H: body.H}
}

func (c checkerPlace) padding() float64 { return min(0.07*c.H, 7) }

// body returns the place of the topic and the rules.
func (c checkerPlace) body() canvas.Rect {
	const buttonRoom, tallestRules = 41, 38
	inner := c.Inset(c.padding())
	height := min(inner.H, c.topicHeight()+tallestRules*float64(len(c.kind.Parts())))
	return canvas.Rect{X: inner.X + buttonRoom, Y: inner.Center().Y - height/2, W: inner.W - buttonRoom, H: height}
}

// topicHeight is 0 for a double checker whose two lines of rules leave no room.
func (c checkerPlace) topicHeight() float64 {
	const leastForDouble = 64
	switch {
	case len(c.kind.Parts()) == 1:
		return min(0.36*c.H, 21)
	case c.H >= leastForDouble:
		return 17
	}
	return 0
}

func (c checkerPlace) topic() canvas.Rect {
	topic := c.body()
	topic.H = c.topicHeight()
	return topic
}

// rules returns the places of the rules, with a line for each part of the kind, and the size of text that fits all.
func (c checkerPlace) rules() (rects []canvas.Rect, textSize float64) {
	area := c.body()
	area.Y += c.topicHeight()
	area.H -= c.topicHeight()
	textSize = math.Inf(1)
	for i, part := range c.kind.Parts() {
		line, size := rulesAlong(rowOf(area, i, len(c.kind.Parts()), 2), part)
		rects = append(rects, line...)
		textSize = min(textSize, size)
	}
	return rects, textSize
}

// rulesAlong returns the places of a kind's rules, side by side, and the size of text that fits them all. They are of
// one width if the longest formula allows that.
func rulesAlong(strip canvas.Rect, kind codebreaker.Kind) (rects []canvas.Rect, textSize float64) {
	const spacing, padding = 3, 0.5 // the padding is in ems
	var widths []float64            // in ems
	var total float64
	for _, rule := range kind.Rules() {
		width := formulaWidth(rule.Formula, 1) + padding
		widths = append(widths, width)
		total += width
	}
	room := strip.W - spacing*float64(len(widths)-1)
	textSize = min(7+0.33*strip.H, 16, room/total)
	areEven := slices.Max(widths)*textSize <= room/float64(len(widths))

	rect := strip
	for _, width := range widths {
		rect.W = room * width / total
		if areEven {
			rect.W = room / float64(len(widths))
		}
		rects = append(rects, rect)
		rect.X += rect.W + spacing
	}
	return rects, textSize
}
