package drawing

// This file writes the Python code for a fractal that is made of copies.

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
)

// CodeColumns is the most characters on a line of a fractal's Python function.
const CodeColumns = 46

// copiesProgram returns the Python function that draws f. Its arguments are a level and a pen, which holds the
// place, size and angle at which to draw.
func copiesProgram(f figure.SelfSimilar, name string) program {
	p := program{function: name, arguments: penArguments}
	p.area = func(call figure.Call) canvas.Rect { return canvas.Around(middleOf(f.Outline(call)), 0.6*call.Size) }
	write := func(lines ...string) (first int) {
		p.code = append(p.code, lines...)
		return len(p.code) - len(lines)
	}
	shape := BaseNames[f.Base]

	write("def " + name + "(p, level):")
	if !f.LeavesOnly {
		draw := trace.Action{Kind: trace.Draw, Line: write("  " + shape + "(p)")}
		draw.Text = "Each call draws one " + shape + ", where its pen p is."
		p.base = append(p.base, draw)
		p.recursive = append(p.recursive, draw)
	}

	line := write("  if level == 0:")
	p.base = append(p.base, trace.Action{Kind: trace.BaseCase, Line: line, Text: noMoreCalls})
	if f.LeavesOnly {
		draw := trace.Action{Kind: trace.Draw, Line: write("    " + shape + "(p)")}
		draw.Text = "Only the base case draws: one " + shape + ", where its pen p is."
		p.base = append(p.base, draw)
	}
	p.base = append(p.base, trace.Action{Kind: trace.Return, Line: write("    return"), Value: none})

	write("  # p.at(right, up, turn, scale)")
	for i, c := range f.Copies {
		call := trace.Action{Kind: trace.Call, Line: write(callLines(name, c)...)}
		const format = "Copy %d is the whole figure again, at %s of the size. Its caller waits at line %d."
		call.Text = fmt.Sprintf(format, i+1, number(c.Scale), call.Line+1)
		p.recursive = append(p.recursive, call)
	}
	end := trace.Action{Kind: trace.Return, Line: write("  return"), Value: none, Text: "No copy is left to draw."}
	p.recursive = append(p.recursive, end)
	return p
}

// callLines writes the call for a copy on one line, or if that is too long on several.
func callLines(name string, c figure.Copy) []string {
	const start, indent = "(p.at(", "    "
	whole := "  " + name + start + formatCopy(c, ",") + "), level-1)"
	if len(whole) <= CodeColumns {
		return []string{whole}
	}

	lines := []string{"  " + name + start}
	for word := range strings.FieldsSeq(formatCopy(c, ", ") + "), level-1)") {
		last := &lines[len(lines)-1]
		if len(*last)+len(word) > CodeColumns {
			lines = append(lines, indent+word)
		} else {
			*last += word
		}
	}
	return lines
}

// penArguments writes a call's arguments with y pointing up, as Python's turtle has it.
func penArguments(c figure.Call) trace.Variables {
	// tidy writes a rounding error such as 1e-17 as 0. Adding 0 turns -0 into 0.
	tidy := func(x float64) string { return number(math.Round(x*1e9)/1e9 + 0) }
	pen := fmt.Sprintf("Pen(%s, %s, %s, %s)", tidy(c.At.X), tidy(-c.At.Y), number(c.Size), tidy(c.Angle))
	return trace.Variables{{Name: "p", Value: pen}, levelVariable(c)}
}

//go:embed pen.py
var penModule string

// shapeBodies are the bodies of the functions that draw the base shapes.
var shapeBodies = map[figure.Base]string{
	figure.Branch:   "polygon(p, [(-0.055, 0), (-0.04, 1), (0.04, 1), (0.055, 0)])",
	figure.Segment:  "polygon(p, [(0, 0), (1, 0)])",
	figure.Square:   "polygon(p, [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)])",
	figure.Triangle: "polygon(p, [(0, 3**0.5/3), (0.5, -3**0.5/6), (-0.5, -3**0.5/6)])",
	figure.Disc:     "turtle.penup()\n  turtle.goto(p.x, p.y)\n  turtle.dot(max(p.size, 1))",
}

// script returns a program that draws a figure in the middle of the turtle's window.
func script(f figure.SelfSimilar, name string) string {
	// Python makes every call, even for parts too small to see, so reduce the depth until there are few enough.
	const mostCalls, side = 20_000, 500
	remark := ""
	for f.Calls() > mostCalls {
		f.Depth--
		remark = "  # deeper is slow"
	}

	bounds := f.Bounds()
	scale := side / max(bounds.W, bounds.H)
	origin := bounds.Center().Mul(-scale)
	pen := fmt.Sprintf("Pen(%.0f, %.0f, %s, 0)", origin.X, -origin.Y, number(scale*f.Stack(1)[0].Size))
	return strings.Join([]string{
		strings.TrimSpace(penModule),
		fmt.Sprintf("def %s(p):\n  %s", BaseNames[f.Base], shapeBodies[f.Base]),
		strings.Join(copiesProgram(f, name).code, "\n"),
		fmt.Sprintf("turtle.hideturtle()\nturtle.tracer(0)\n%s(%s, %d)%s\nturtle.update()\nturtle.done()\n",
			name, pen, f.Depth, remark),
	}, "\n\n\n")
}

// Script returns a Python program that draws the figure, which must be made of copies.
func (d *Drawing) Script() string { return script(d.figure.(figure.SelfSimilar), d.entry.Name) }
