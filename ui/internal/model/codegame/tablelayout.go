package codegame

// This file says where everything lies on the table. A unit is about a pixel in a small window.
//
//	the stack     checker A   checker B
//	the dial      checker C   checker D
//	the notes     the log

import (
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
)

const (
	leftWidth = 224
	gap       = 10

	dialTop    = 222
	dialStep   = 68
	dialWidth  = 56
	dialHeight = 42
	arrowSize  = 22

	notesTop    = 326
	headingRoom = 22
	noteSide    = 31

	rightEdge    = 656
	checkersLeft = leftWidth + 18
	checkerWidth = (rightEdge - checkersLeft - gap) / 2
	headerHeight = 32
	ruleHeight   = 21

	narrowLogColumns = 3
	wideLogColumns   = 5
	logRowHeight     = 28
)

var (
	stackRect = canvas.Rect{Y: -4, W: leftWidth, H: leftWidth}
	notesRect = canvas.Rect{Y: notesTop + headingRoom, W: leftWidth, H: codebreaker.Digits*noteSide + 12}
)

// An Action is what a click on the table does.
type Action int

// The actions.
const (
	Dial Action = iota
	Ask
	ToggleDigit
	ToggleRule
)

// A Target is a place that can be clicked. Its action says which of the other fields counts.
type Target struct {
	Rect    canvas.Rect
	Action  Action
	Code    codebreaker.Code
	Checker int
	Digit   codebreaker.Digit
	Rule    codebreaker.RuleIndex
}

func dialRect(color codebreaker.Color) canvas.Rect {
	left := (leftWidth - 2*dialStep - dialWidth) / 2.0
	return canvas.Rect{X: left + float64(color)*dialStep, Y: dialTop + arrowSize, W: dialWidth, H: dialHeight}
}

// arrowRect returns the place of the arrow over a digit if step is 1, and under it if step is -1.
func arrowRect(color codebreaker.Color, step int) canvas.Rect {
	digit := dialRect(color)
	arrow := canvas.Rect{X: digit.X, Y: digit.Max().Y, W: digit.W, H: arrowSize}
	if step > 0 {
		arrow.Y = digit.Y - arrowSize
	}
	return arrow
}

func noteRect(d codebreaker.Digit) canvas.Rect {
	return canvas.Rect{
		X: notesRect.Max().X - 6 - float64(codebreaker.Values+1-d.Value)*noteSide,
		Y: notesRect.Y + 6 + float64(d.Color)*noteSide,
		W: noteSide,
		H: noteSide,
	}
}

func checkerHeight(kind codebreaker.Kind) float64 {
	return headerHeight + float64(len(kind.Rules()))*ruleHeight + 8
}

// checkerRects puts the checkers two to a row. Those of a row are of one height.
func checkerRects(kinds []codebreaker.Kind) []canvas.Rect {
	var rects []canvas.Rect
	top := float64(headingRoom)
	for pair := range slices.Chunk(kinds, 2) {
		height := max(checkerHeight(pair[0]), checkerHeight(pair[len(pair)-1]))
		for col := range pair {
			left := checkersLeft + float64(col)*(checkerWidth+gap)
			rects = append(rects, canvas.Rect{X: left, Y: top, W: checkerWidth, H: height})
		}
		top += height + gap
	}
	return rects
}

func askRect(checker canvas.Rect) canvas.Rect {
	const width, inset = 42, 5
	return canvas.Rect{X: checker.Max().X - width - inset, Y: checker.Y + inset, W: width, H: headerHeight - 2*inset}
}

func ruleRect(checker canvas.Rect, rule int) canvas.Rect {
	inner := checker.Inset(4)
	return canvas.Rect{X: inner.X, Y: inner.Y + headerHeight + float64(rule)*ruleHeight, W: inner.W, H: ruleHeight}
}

// logTop returns where the log's heading starts.
func (t Table) logTop() float64 {
	rects := checkerRects(t.Kinds)
	return rects[len(rects)-1].Max().Y + gap/2
}

// roundRect returns the place of a round in the log, which takes the whole width if it lies under the notes.
func (t Table) roundRect(round int) canvas.Rect {
	left := float64(checkersLeft)
	columns := narrowLogColumns
	if t.logTop() >= notesRect.Max().Y {
		left = 0
		columns = wideLogColumns
	}
	step := (rightEdge - left + gap/2) / float64(columns)
	return canvas.Rect{
		X: left + float64(round%columns)*step,
		Y: t.logTop() + headingRoom + float64(round/columns)*logRowHeight,
		W: step - gap/2,
		H: logRowHeight - 4,
	}
}

// Bounds implements [canvas.Picture]. There is always room for a row of the log.
func (t Table) Bounds() canvas.Rect {
	lastRound := max(len(codebreaker.Rounds(t.Answers)), 1) - 1
	return canvas.Rect{W: rightEdge, H: max(notesRect.Max().Y, t.roundRect(lastRound).Max().Y)}
}

// Targets returns all that can be clicked.
func (t Table) Targets() []Target {
	var targets []Target
	for i, rect := range checkerRects(t.Kinds) {
		targets = append(targets, Target{Rect: askRect(rect), Action: Ask, Checker: i})
		for rule := range t.Kinds[i].Rules() {
			index := codebreaker.RuleIndex{Checker: i, Rule: rule}
			targets = append(targets, Target{Rect: ruleRect(rect, rule), Action: ToggleRule, Rule: index})
		}
	}
	for color := range codebreaker.Color(codebreaker.Digits) {
		for _, step := range []int{1, -1} {
			turned := t.Code
			turned[color] = (turned[color]-1+step+codebreaker.Values)%codebreaker.Values + 1
			targets = append(targets, Target{Rect: arrowRect(color, step), Action: Dial, Code: turned})
		}
		for value := 1; value <= codebreaker.Values; value++ {
			digit := codebreaker.Digit{Color: color, Value: value}
			targets = append(targets, Target{Rect: noteRect(digit), Action: ToggleDigit, Digit: digit})
		}
	}
	for i, round := range codebreaker.Rounds(t.Answers) {
		targets = append(targets, Target{Rect: t.roundRect(i), Action: Dial, Code: round[0].Code})
	}
	return targets
}

// TargetAt returns the target under a point, or nil.
func (t Table) TargetAt(point canvas.Point) *Target {
	for _, target := range t.Targets() {
		if target.Rect.Contains(point) {
			return &target
		}
	}
	return nil
}

// Start returns the place where the keyboard's cursor first appears: the first rule.
func (t Table) Start() canvas.Rect { return ruleRect(checkerRects(t.Kinds)[0], 0) }

// Next returns the place of the target that an arrow key leads to from another. At an edge it returns from.
func (t Table) Next(from canvas.Rect, step grid.Cell) canvas.Rect {
	const sidewaysCost = 3
	next := from
	nearest := math.Inf(1)
	for _, target := range t.Targets() {
		to := target.Rect
		// These are the distances between the two, which are negative if they overlap in that direction.
		across := max(to.X-from.Max().X, from.X-to.Max().X)
		down := max(to.Y-from.Max().Y, from.Y-to.Max().Y)
		ahead, aside := across, down
		if step.Row != 0 {
			ahead, aside = down, across
		}

		offset := to.Center().Sub(from.Center())
		isAhead := ahead > -1 && offset.X*float64(step.Col)+offset.Y*float64(step.Row) > 0
		distance := ahead + sidewaysCost*max(aside, 0) + math.Hypot(offset.X, offset.Y)/100
		if isAhead && distance < nearest {
			nearest = distance
			next = to
		}
	}
	return next
}
