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
	"puzzlebench/ui/internal/core/words"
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
	leavesOnly := f.LeavesOnly || f.Base == figure.Curve

	write("def " + name + "(p, level):")
	if !leavesOnly {
		draw := trace.Action{Kind: trace.Draw, Line: write("  " + shape + "(p)")}
		draw.Text = "Each call draws one " + shape + ", where its pen p is."
		p.base = append(p.base, draw)
		p.recursive = append(p.recursive, draw)
	}

	line := write("  " + baseCaseLine)
	p.base = append(p.base, trace.Action{Kind: trace.BaseCase, Line: line, Text: noMoreCalls})
	if leavesOnly {
		draw := trace.Action{Kind: trace.Draw, Line: write("    " + shape + "(p)")}
		draw.Text = "Only the base case draws: one " + shape + ", where its pen p is."
		if f.Base == figure.Curve {
			draw.Text = "Only the base case draws: it takes the curve on to where its pen p is."
		}
		p.base = append(p.base, draw)
	}
	p.base = append(p.base, trace.Action{Kind: trace.Return, Line: write("    return"), Value: none})

	write(argumentsComment(f.Copies)...)
	for i, c := range f.Copies {
		call := trace.Action{Kind: trace.Call, Line: write(callLines(name, c)...)}
		call.Text = fmt.Sprintf("Copy %d is the whole figure again, %s. Its caller waits at line %d.",
			i+1, describeCopy(c), call.Line+1)
		p.recursive = append(p.recursive, call)
	}
	end := trace.Action{Kind: trace.Return, Line: write("  return"), Value: none, Text: "No copy is left to draw."}
	p.recursive = append(p.recursive, end)
	return p
}

const baseCaseLine = "if level == 0:"

// argumentsComment names the numbers that the copies' calls give.
func argumentsComment(copies []figure.Copy) []string {
	var lines []string
	most := 0
	for _, c := range copies {
		if numbers, isMatrix := numbersOf(c); isMatrix {
			lines = []string{"  # p.matrix(a, b, c, d, e, f)"}
		} else {
			most = max(most, len(numbers))
		}
	}
	switch {
	case most > 4:
		return append(lines, "  # p.at(right,up,turn,scale,stretch,shear)")
	case most > 0 || lines == nil:
		return append(lines, "  # p.at(right, up, turn, scale)")
	}
	return lines
}

func describeCopy(c figure.Copy) string {
	size := "at " + number(c.Scale) + " of the size"
	switch {
	case c.Flat:
		return "flattened to a line " + size
	case c.Width() < 0:
		return "mirrored " + size
	}
	return size
}

// callLines writes the call for a copy on one line, or if that is too long on several.
func callLines(name string, c figure.Copy) []string {
	const end, indent = "), level-1)", "    "
	start := "  " + name + "(p.at("
	arguments, isMatrix := numbersOf(c)
	if isMatrix {
		start = "  " + name + "(p." + matrixWord + "("
	}
	if c.Color != (canvas.Paint{}) {
		arguments = append(arguments, "color='"+strings.ReplaceAll(colorName(c.Color), " ", "")+"'")
	}
	if whole := start + strings.Join(arguments, ",") + end; len(whole) <= CodeColumns {
		return []string{whole}
	}

	lines := []string{start}
	for word := range strings.FieldsSeq(strings.Join(arguments, ", ") + end) {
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
	angle := 180 - math.Mod(540-math.Round(c.Angle*1e6)/1e6, 360) // above -180, and at most 180
	pen := fmt.Sprintf("Pen(%s, %s, %s, %s)", tidy(c.At.X), tidy(-c.At.Y), number(c.Size), tidy(angle))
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
	figure.Disc: "sides = 3 + min(int(p.size), 45)\n  angles = [2 * math.pi * i / sides for i in range(sides)]\n" +
		"  polygon(p, [(math.cos(a) / 2, math.sin(a) / 2) for a in angles])",
	figure.Curve: "turtle.color(p.color or 'black')\n  turtle.goto(p.x, p.y)\n  turtle.pendown()",
}

// nameComment starts the line of a script that has the name of the user's own fractal.
const nameComment = "# Fractal: "

// script returns a program that draws a figure in the middle of the turtle's window.
func script(f figure.SelfSimilar, name string) string {
	const side = 500
	scale := func() float64 { return side / max(f.Bounds().W, f.Bounds().H) }
	size := func() float64 { return scale() * f.Stack(1)[0].Size }
	remark := ""
	least, found := leastSize(f, size())
	for !found {
		f.Depth--
		remark = "  # deeper is slow"
		least, found = leastSize(f, size())
	}

	function := strings.Join(copiesProgram(f, name).code, "\n")
	if least > 0 {
		limited := fmt.Sprintf("if level == 0 or p.size < %g:  # smaller is slow", least)
		function = strings.Replace(function, baseCaseLine, limited, 1)
	}
	origin := f.Bounds().Center().Mul(-scale())
	pen := fmt.Sprintf("Pen(%.0f, %.0f, %s, 0)", origin.X, -origin.Y, number(size()))
	return strings.Join([]string{
		strings.TrimSpace(penModule),
		fmt.Sprintf("def %s(p):\n  %s", BaseNames[f.Base], shapeBodies[f.Base]),
		function,
		fmt.Sprintf("turtle.hideturtle()\nturtle.tracer(0)\nturtle.penup()\n%s(%s, %d)%s\nturtle.update()\nturtle.done()\n",
			name, pen, f.Depth, remark),
	}, "\n\n\n")
}

// mostScriptCalls is how many calls a script may make. Python makes every call, even for parts too small to see.
const mostScriptCalls = 20_000

// leastSize returns the size of pen under which a script must stop to make few enough calls, or 0 if it need not stop.
// size is that of the first pen. It reports false if no size that leaves a picture will do.
func leastSize(f figure.SelfSimilar, size float64) (least float64, found bool) {
	if f.Calls() <= mostScriptCalls {
		return 0, true
	}
	growths := make([]float64, len(f.Copies))
	for i, c := range f.Copies {
		growths[i] = c.Growth()
	}
	var calls int
	var call func(size float64, level int)
	call = func(size float64, level int) {
		calls++
		for _, growth := range growths {
			if level > 0 && size >= least && calls <= mostScriptCalls {
				call(size*growth, level-1)
			}
		}
	}
	for least = 0.25; least < size/4; least = math.Ceil(least*11.5) / 10 {
		calls = 0
		call(size, f.Depth)
		if calls <= mostScriptCalls {
			return least, true
		}
	}
	return 0, false
}

// Script returns a Python program that draws the figure, which must be made of copies.
func (d *Drawing) Script() string {
	text := script(d.figure.(figure.SelfSimilar), d.entry.Name)
	if d.IsOwn() {
		name := strings.Join(strings.Fields(words.Printable(d.entry.Title)), " ")
		definition := "def " + own.Name + "("
		text = strings.Replace(text, definition, nameComment+name+"\n"+definition, 1)
	}
	return text
}
