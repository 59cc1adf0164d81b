package traceview

// This file makes the tags of a frame: its title, its variables and the calls that it makes.

import (
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
)

// noStep is the target of a tag that leads nowhere.
var noStep = trace.NumberOf(-1)

// A tag is a few words on a card. Only its value is ever shortened.
type tag struct {
	lead, value, trail span
	style              boxStyle
	// target is the step that a click goes to.
	target trace.Number
}

// columns includes the space around the text: a column on each side, or half of one for a tag with no box.
func (t tag) columns() int {
	space := 2
	if t.style == (boxStyle{}) {
		space = 1
	}
	return t.textColumns() + space
}

func (t tag) textColumns() int {
	return columnsOf(t.lead.text) + columnsOf(t.value.text) + columnsOf(t.trail.text)
}

// columnsOfTags returns the width of tags that stand in a line.
func columnsOfTags(tags []tag) int {
	columns := 0
	for _, t := range tags {
		columns += t.columns()
	}
	return columns
}

// squeezed returns as many of some tags as fit a line, once their longest values have been shortened.
func squeezed(tags []tag, columns int) []tag {
	const shortestValue = 8
	for count := len(tags); count > 0; count-- {
		line := slices.Clone(tags[:count])
		for columnsOfTags(line) > columns {
			value := longestValue(line)
			if columnsOf(*value) <= shortestValue {
				break
			}
			*value = oneShorter(*value)
		}
		if columnsOfTags(line) <= columns {
			return line
		}
	}
	return nil
}

func longestValue(tags []tag) *string {
	longest := &tags[0].value.text
	for i := range tags {
		if value := &tags[i].value.text; columnsOf(*value) > columnsOf(*longest) {
			longest = value
		}
	}
	return longest
}

// oneShorter shortens a text by a character, with an ellipsis a third of the way along. More of its end is kept
// than of its start, since a list grows at its end and a path ends with the file's name.
func oneShorter(text string) string {
	chars := []rune(text)
	kept := len(chars) - 2
	head := kept / 3
	return string(chars[:head]) + "…" + string(chars[len(chars)-(kept-head):])
}

func titleTag(frame trace.Frame) tag {
	return tag{
		lead:   span{frame.Heading().Function, canvas.Accent},
		trail:  span{fmt.Sprintf(" line %d", frame.Line()+1), canvas.Muted},
		target: frame.Start,
	}
}

func variableTag(binding trace.Binding) tag {
	t := tag{
		lead:   span{binding.Name + " = ", canvas.Muted},
		value:  span{binding.Value, canvas.Ink},
		style:  boxStyle{fill: canvas.Ink.Fade(0.06)},
		target: noStep,
	}
	if binding.Shared {
		t.trail = span{" shared", canvas.Accent}
	}
	if binding.Changed {
		t.style = boxStyle{fill: canvas.Notice.Fade(0.25), border: canvas.Notice, borderWidth: 1}
	}
	return t
}

func resultTag(value string) tag {
	return tag{
		lead:   span{"returns ", canvas.Good},
		value:  span{value, canvas.Ink},
		style:  boxStyle{fill: canvas.Good.Fade(0.18), border: canvas.Good, borderWidth: 1},
		target: noStep,
	}
}

// calleeTag shows how far a call has got by more than colour: one under way points down at its card, and one that
// has returned points at its value.
func calleeTag(callee trace.Callee) tag {
	t := tag{lead: span{callee.Role, canvas.Ink}, target: callee.Start}
	switch callee.Progress {
	case trace.ToCome:
		t.lead.paint = canvas.Muted
		t.style = boxStyle{border: canvas.Muted.Fade(0.45), borderWidth: 1}
	case trace.UnderWay:
		t.lead.text += " ↓"
		t.style = boxStyle{fill: canvas.Accent.Fade(0.15), border: canvas.Accent, borderWidth: 1}
	case trace.Returned:
		t.lead.text += " → "
		t.value = span{callee.Value, canvas.Ink}
		t.style = boxStyle{fill: canvas.Good.Fade(0.18)}
	}
	return t
}

// calleeTags returns a line with the tags of the calls around the latest, and counts of those that do not fit.
func calleeTags(callees []trace.Callee, columns int) []tag {
	const most, longestTag = 5, 28
	made := slices.IndexFunc(callees, func(c trace.Callee) bool { return c.Progress == trace.ToCome })
	if made < 0 {
		made = len(callees)
	}
	for count := min(most, len(callees)); count > 0; count-- {
		first := min(max(made-1-count/2, 0), len(callees)-count)
		line := moreTag(first)
		for _, callee := range callees[first : first+count] {
			line = append(line, squeezed([]tag{calleeTag(callee)}, longestTag)...)
		}
		line = append(line, moreTag(len(callees)-first-count)...)
		if columnsOfTags(line) <= columns || count == 1 {
			return squeezed(line, columns)
		}
	}
	return nil
}

// moreTag returns a tag that counts the calls left out, if there are any.
func moreTag(count int) []tag {
	if count == 0 {
		return nil
	}
	return []tag{{lead: span{fmt.Sprintf("%d more", count), canvas.Muted}, target: noStep}}
}
