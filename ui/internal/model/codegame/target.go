package codegame

// This file says what can be clicked on the table, and where the arrow keys lead.

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
)

// An Action is what a click on the table does.
type Action int

// The actions. Each comment names the fields of a [Target] that go with the action.
const (
	NoAction  Action = iota
	Turn             // the Color of Digit, and Step
	Redial           // Round and Code
	Ask              // Checker
	MarkDigit        // Digit
	MarkRule         // Rule
)

// A Target is something that can be clicked. It stays the same however the table is laid out. The zero Target is none.
type Target struct {
	Action  Action
	Step    int
	Round   int
	Code    codebreaker.Code
	Checker int
	Digit   codebreaker.Digit
	Rule    codebreaker.RuleIndex
}

// FirstTarget is where the keyboard's cursor first appears: on the first rule.
var FirstTarget = Target{Action: MarkRule}

type placedTarget struct {
	Target
	rect canvas.Rect
}

type placedTargets []placedTarget

func (targets placedTargets) placeOf(target Target) canvas.Rect {
	for _, placed := range targets {
		if placed.Target == target {
			return placed.rect
		}
	}
	return canvas.Rect{}
}

// targets lays out the whole table, so a caller that needs several places keeps the result.
func (t Table) targets() placedTargets {
	l := t.layout()
	var targets placedTargets
	add := func(target Target, rect canvas.Rect) { targets = append(targets, placedTarget{target, rect}) }
	for i := range t.Kinds {
		add(Target{Action: Ask, Checker: i}, l.checker(i).button())
		rects, _ := l.checker(i).rules()
		for rule, rect := range rects {
			add(Target{Action: MarkRule, Rule: codebreaker.RuleIndex{Checker: i, Rule: rule}}, rect)
		}
	}
	for color := range codebreaker.Color(codebreaker.Digits) {
		for _, step := range []int{1, -1} {
			add(Target{Action: Turn, Digit: codebreaker.Digit{Color: color}, Step: step}, l.wheel(color, step))
		}
	}
	for digit := range allDigits {
		add(Target{Action: MarkDigit, Digit: digit}, digitGrid{l.notes}.cell(digit))
	}
	for i, round := range codebreaker.Rounds(t.Answers) {
		add(Target{Action: Redial, Round: i, Code: round[0].Code}, l.round(i))
	}
	return targets
}

// TargetAt returns the target under a point, or the zero Target.
func (t Table) TargetAt(point canvas.Point) Target {
	for _, placed := range t.targets() {
		if placed.rect.Contains(point) {
			return placed.Target
		}
	}
	return Target{}
}

// PlaceOf returns where a target lies. It is empty if the table has no such target.
func (t Table) PlaceOf(target Target) canvas.Rect { return t.targets().placeOf(target) }

// Next returns the target that an arrow key leads to from another. At an edge it returns start.
func (t Table) Next(start Target, step grid.Cell) Target {
	// A target that is out of line costs more, so that Down leads from a rule to the rule under it, although a button
	// beside that rule may be nearer.
	const sidewaysCost, outOfLineCost = 3, 40
	targets := t.targets()
	from := targets.placeOf(start)
	next := start
	nearest := math.Inf(1)
	for _, placed := range targets {
		to := placed.rect
		// These are the distances between the two, which are negative if they overlap in that direction.
		across := max(to.X-from.Max().X, from.X-to.Max().X)
		down := max(to.Y-from.Max().Y, from.Y-to.Max().Y)
		ahead, aside := across, down
		if step.Row != 0 {
			ahead, aside = down, across
		}

		offset := to.Center().Sub(from.Center())
		isAhead := ahead > -1 && offset.X*float64(step.Col)+offset.Y*float64(step.Row) > 0
		distance := ahead + math.Hypot(offset.X, offset.Y)/100
		if aside > 0 {
			distance += outOfLineCost + sidewaysCost*aside
		}
		if isAhead && distance < nearest {
			nearest = distance
			next = placed.Target
		}
	}
	return next
}
