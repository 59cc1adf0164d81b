package drawing

// This file has the editor of a fractal's copies. handles.go has the editor's handles, and how they are
// dragged.

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
)

// An Editor changes the copies that a fractal is made of, one chosen copy at a time. Each change is one move,
// and so one step of Undo. The first change to an example makes it a fractal of the user's own.
type Editor struct {
	drawing *Drawing
	chosen  int // the index of a copy, or -1 if there is none
	drag    *drag
	// frame is the picture's bounds. It stays fixed during a drag, and changes afterwards only if the figure
	// fits it badly. If it always followed the figure, the view would rescale and the copy would slip from
	// under the pointer.
	frame canvas.Rect
}

// IsMadeOfCopies reports whether the figure has copies to edit.
func (d *Drawing) IsMadeOfCopies() bool {
	_, ok := d.figure.(figure.SelfSimilar)
	return ok
}

// Editing reports whether the editor is open.
func (d *Drawing) Editing() bool { return d.Editor != nil }

// ToggleEditor opens the editor, if the figure is made of copies, or closes it.
func (d *Drawing) ToggleEditor() {
	switch {
	case d.Editing():
		d.Editor = nil
	case d.IsMadeOfCopies():
		d.Player.Close()
		d.growth.stop()
		d.Editor = &Editor{drawing: d}
		d.Editor.stateChanged()
	default:
		return
	}
	d.view.Moved()
	d.view.Stepped()
}

func (d *Drawing) closeEditor() {
	if d.Editing() {
		d.ToggleEditor()
	}
}

// stateChanged ends any drag, and resets the frame if the figure has outgrown it or shrunk well inside it.
func (e *Editor) stateChanged() {
	const room, leastShare = 0.08, 0.6
	e.drag = nil
	e.chosen = min(max(e.chosen, 0), len(e.Figure().Copies)-1)

	needed := editingBounds(e.Figure())
	fits := e.frame.Contains(needed.Min()) && e.frame.Contains(needed.Max())
	if !fits || max(needed.W/e.frame.W, needed.H/e.frame.H) < leastShare {
		e.frame = needed.Inset(-room * max(needed.W, needed.H))
	}
}

// Figure returns the figure in the present state, ignoring any drag that is under way.
func (e *Editor) Figure() figure.SelfSimilar { return e.drawing.figure.(figure.SelfSimilar) }

// shown returns the figure as it would be if the drag ended now.
func (e *Editor) shown() figure.SelfSimilar {
	f := e.Figure()
	if e.drag != nil {
		f.Copies = e.copiesWith(e.drag.result)
	}
	return f
}

// copiesWith returns the figure's copies, with c in place of the chosen one.
func (e *Editor) copiesWith(c figure.Copy) []figure.Copy {
	copies := slices.Clone(e.Figure().Copies)
	copies[e.chosen] = c
	return copies
}

// Code returns the figure's Python function, and the index of the line that calls the chosen copy, or -1.
func (e *Editor) Code() (lines []string, chosenLine int) {
	p := copiesProgram(e.shown(), e.drawing.entry.Name)
	if e.chosen < 0 {
		return p.code, -1
	}
	firstCall := slices.IndexFunc(p.recursive, func(a trace.Action) bool { return a.Kind == trace.Call })
	return p.code, p.recursive[firstCall+e.chosen].Line
}

// Chosen returns the index of the chosen copy, or -1 if there are no copies.
func (e *Editor) Chosen() int { return e.chosen }

// Choose chooses the copy with an index, if there is one.
func (e *Editor) Choose(index int) {
	if index >= 0 && index < len(e.Figure().Copies) {
		e.drag = nil
		e.chosen = index
		e.drawing.view.Previewed()
	}
}

// ChooseNext chooses the next copy, or the previous one if step is -1. It wraps round at the ends.
func (e *Editor) ChooseNext(step int) {
	if count := len(e.Figure().Copies); count > 0 {
		e.Choose((e.chosen + step + count) % count)
	}
}

// Copy returns the chosen copy as it is shown, or the zero copy if there is none.
func (e *Editor) Copy() figure.Copy {
	if e.chosen < 0 {
		return figure.Copy{}
	}
	return e.shown().Copies[e.chosen]
}

// Text returns all the chosen copy's numbers, and their names.
func (e *Editor) Text() (numbers, names string) {
	if e.chosen < 0 {
		return "", ""
	}
	c := e.Copy()
	if coefficients, isMatrix := numbersOf(c); isMatrix {
		return matrixWord + " " + strings.Join(coefficients, ", "), "matrix a, b, c, d, e, f"
	}
	return strings.Join(formatAll(c.Right, c.Up, c.Turn, c.Scale, c.Width(), c.Shear), ", "), CopyNumbers
}

// SetText sets the chosen copy's numbers from text, and its colour if the text has one. With no copy, it adds one.
// If it returns an error, nothing has changed.
func (e *Editor) SetText(text string) error {
	if shown, _ := e.Text(); text == shown {
		return nil
	}
	c, err := parseCopy(text)
	if err != nil {
		return err
	}
	if e.chosen < 0 {
		return e.setCopies([]figure.Copy{c})
	}
	c.Color = cmp.Or(c.Color, e.Copy().Color)
	return e.setCopies(e.copiesWith(c))
}

func (e *Editor) setCopies(copies []figure.Copy) error {
	if slices.Equal(copies, e.Figure().Copies) {
		return nil
	}
	return e.drawing.setRule(Copies, formatCopies(copies))
}

// setCopy replaces the chosen copy, if there is one.
func (e *Editor) setCopy(c figure.Copy) {
	if e.chosen >= 0 {
		e.report(e.setCopies(e.copiesWith(c)))
	}
}

func (e *Editor) report(err error) {
	if err != nil {
		e.drawing.reporter.Warn(err)
	}
}

// SetBase changes the base shape.
func (e *Editor) SetBase(base figure.Base) {
	if base != e.Figure().Base {
		e.report(e.drawing.setRule(Base, BaseNames[base]))
	}
}

// SetLeavesOnly sets whether only the base case draws.
func (e *Editor) SetLeavesOnly(only bool) {
	levels := allLevels
	if only {
		levels = lastLevel
	}
	e.report(e.drawing.setRule(Levels, levels))
}

// Add adds a small copy where its handle is clear of the others, and chooses it.
func (e *Editor) Add() {
	f := e.Figure()
	if len(f.Copies) == figure.MaxCopies {
		e.report(fmt.Errorf("a fractal has at most %d copies", figure.MaxCopies))
		return
	}
	e.report(e.setCopies(append(slices.Clone(f.Copies), clearestCopy(f))))
	e.Choose(len(f.Copies))
}

// Remove removes the chosen copy.
func (e *Editor) Remove() {
	if e.chosen >= 0 {
		e.report(e.setCopies(slices.Delete(slices.Clone(e.Figure().Copies), e.chosen, e.chosen+1)))
	}
}

// Mirror flips the chosen copy over, so that its base shape stays where it is.
func (e *Editor) Mirror() {
	c := e.Copy()
	c = c.WithWidth(-c.Width())
	if e.Figure().Base == figure.Segment { // a line is flipped about itself, and the rest from left to right
		c.Turn = math.Remainder(c.Turn+180, 360)
	}
	e.setCopy(c)
}

// ColorName returns the name of the chosen copy's colour, or "" if it has none.
func (e *Editor) ColorName() string {
	if e.Copy().Color == (canvas.Paint{}) {
		return ""
	}
	return colorName(e.Copy().Color)
}

// SetColor gives the chosen copy one of [CopyColors], or no colour if name is "".
func (e *Editor) SetColor(name string) {
	c := e.Copy()
	c.Color, _ = canvas.ParseColor(name)
	e.setCopy(c)
	if name != "" && e.drawing.ColorByDepth() {
		e.drawing.SetColorByDepth(false) // it would hide the colour
	}
}

// A Nudge is amounts to add to the numbers of a copy.
type Nudge struct{ Right, Up, Turn, Scale, Stretch, Shear float64 }

// Times returns a nudge that goes k times as far.
func (n Nudge) Times(k float64) Nudge {
	return Nudge{k * n.Right, k * n.Up, k * n.Turn, k * n.Scale, k * n.Stretch, k * n.Shear}
}

// Nudge changes the chosen copy, as far as its limits allow.
func (e *Editor) Nudge(by Nudge) { e.setCopy(nudged(e.Copy(), by)) }

// nudged returns c with the numbers of by added. It rounds those that change, to keep the Python code short. A copy
// that was given as a matrix has its other numbers rounded too.
func nudged(c figure.Copy, by Nudge) figure.Copy {
	hundredths := func(n, step, least, most float64) float64 {
		if step == 0 {
			return n
		}
		return min(max(math.Round(100*(n+step))/100, least), most)
	}
	onlyMoves := by == Nudge{Right: by.Right, Up: by.Up}
	if _, isMatrix := numbersOf(c); isMatrix && !onlyMoves {
		round := func(n float64) float64 { return math.Round(1000*n) / 1000 }
		c.Turn, c.Scale, c.Shear = round(c.Turn), round(c.Scale), round(c.Shear)
		c = c.WithWidth(round(c.Width()))
	}

	c.Right = hundredths(c.Right, by.Right, -figure.MaxOffset, figure.MaxOffset)
	c.Up = hundredths(c.Up, by.Up, -figure.MaxOffset, figure.MaxOffset)
	c.Scale = hundredths(c.Scale, by.Scale, figure.MinScale, figure.MaxScale)
	c.Shear = hundredths(c.Shear, by.Shear, -figure.MaxShear, figure.MaxShear)
	if by.Turn != 0 {
		c.Turn = math.Remainder(math.Round(c.Turn+by.Turn), 360)
	}
	return c.WithWidth(hundredths(c.Width(), by.Stretch, -figure.MaxStretch, figure.MaxStretch))
}
