package traceview

// This file arranges the calls under way as cards. Widths are in columns of text, and heights in lines.

import (
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A card shows one frame.
type card struct {
	lines []cardLine
	// start is the step that made the call. It is noStep for the card that counts the frames left out.
	start trace.Number
}

// A cardLine has tags at its left end and at its right.
type cardLine struct{ left, right []tag }

const cardPadding, cardGap = 0.24, 0.18

func (c card) height() float32 { return float32(len(c.lines)) + cardPadding }

// A frameTags is all that there is to show of a frame.
type frameTags struct {
	frame     trace.Frame
	variables []tag // and the value, if the call is returning
}

// cardsOf returns the cards of a step, outermost first, to fit a room. If they cannot all be shown in full, the
// outer ones are folded to a line each. If that is not enough, the outermost are only counted.
func cardsOf(step trace.Step, columns int, lines float32) []card {
	const rounding = 0.001
	frames := tagsOf(step)
	foldedHeight := float32(1 + cardPadding + cardGap)
	room := lines + cardGap

	var cards []card
	unfolding := true
	for depth, frame := range slices.Backward(frames) {
		isPresent := len(cards) == 0
		if !isPresent && room < foldedHeight-rounding {
			break
		}
		if !isPresent && depth > 0 && room < 2*foldedHeight-rounding {
			cards = append(cards, countCard(depth+1))
			break
		}

		// The present call leaves a line for its callers. Any other leaves a line for each of them.
		callersHeight := foldedHeight * float32(depth)
		if isPresent {
			callersHeight = min(callersHeight, foldedHeight)
		}
		c := frame.folded(columns)
		if unfolding {
			full := frame.unfolded(columns)
			unfolding = full.height()+cardGap+callersHeight <= room
			if unfolding {
				c = full
			}
		}
		cards = append(cards, c)
		room -= c.height() + cardGap
	}
	slices.Reverse(cards)
	return cards
}

func tagsOf(step trace.Step) []frameTags {
	frames := make([]frameTags, len(step.Stack))
	for depth, bindings := range step.Bindings() {
		frames[depth].frame = step.Stack[depth]
		for _, binding := range bindings {
			frames[depth].variables = append(frames[depth].variables, variableTag(binding))
		}
	}
	if step.Kind == trace.Return && step.Value != "" {
		present := &frames[len(frames)-1]
		present.variables = append(present.variables, resultTag(step.Value))
	}
	return frames
}

func countCard(count int) card {
	text := tag{lead: span{words.Count(count, "more call") + " waiting", canvas.Muted}, target: noStep}
	return card{lines: []cardLine{{left: []tag{text}}}, start: noStep}
}

// folded returns a card of one line, with the function's name and as much of its variables as fits.
func (f frameTags) folded(columns int) card {
	tags := slices.Concat([]tag{titleTag(f.frame)}, f.variables)
	for i := range tags {
		tags[i].trail = span{}
		tags[i].style = boxStyle{}
		tags[i].lead.text = tightened.Replace(tags[i].lead.text)
	}
	return card{lines: []cardLine{{left: squeezed(tags, columns)}}, start: f.frame.Start}
}

var tightened = strings.NewReplacer(" = ", "=")

// unfolded returns a card with the title, all the variables, and the calls that the frame makes. The calls stand
// beside the title if they fit there, and otherwise on a last line.
func (f frameTags) unfolded(columns int) card {
	title := squeezed([]tag{titleTag(f.frame)}, columns)
	calls := calleeTags(f.frame.Callees(), columns)
	var lines []cardLine
	switch {
	case columnsOfTags(slices.Concat(title, f.variables, calls)) <= columns:
		lines = []cardLine{{left: slices.Concat(title, f.variables), right: calls}}
	case columnsOfTags(slices.Concat(title, calls)) <= columns:
		lines = slices.Insert(wrapped(f.variables, columns), 0, cardLine{left: title, right: calls})
	default:
		lines = append(wrapped(slices.Concat(title, f.variables), columns), cardLine{right: calls})
	}
	return card{lines: lines, start: f.frame.Start}
}

// wrapped fills lines with tags, as a paragraph is filled with words.
func wrapped(tags []tag, columns int) []cardLine {
	var lines []cardLine
	for _, t := range tags {
		last := len(lines) - 1
		if last >= 0 && columnsOfTags(lines[last].left)+t.columns() <= columns {
			lines[last].left = append(lines[last].left, t)
		} else {
			lines = append(lines, cardLine{left: squeezed([]tag{t}, columns)})
		}
	}
	return lines
}
