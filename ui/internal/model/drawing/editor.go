package drawing

// This file changes the copies of a fractal. handles.go has what the mouse does, and what is drawn for it.

import (
	"fmt"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
)

// An Editor has a chosen copy, and perhaps a drag under way. Each change that it makes is one move.
type Editor struct {
	drawing *Drawing
	chosen  int // the index of a copy, or -1 if there is none
	drag    *drag
	// frame is the picture's bounds. It does not follow every change, or the copy would slip from the pointer.
	frame canvas.Rect
}

// IsMadeOfCopies reports whether the figure has copies to edit.
func (d *Drawing) IsMadeOfCopies() bool {
	_, ok := d.figure.(figure.SelfSimilar)
	return ok
}

// Editing reports whether the editor is on show.
func (d *Drawing) Editing() bool { return d.Editor != nil }

// ToggleEditor opens the editor, if the figure is made of copies, or closes it.
func (d *Drawing) ToggleEditor() {
	switch {
	case d.Editing():
		d.Editor = nil
	case d.IsMadeOfCopies():
		d.Player.Close()
		d.Editor = &Editor{drawing: d}
		d.Editor.stateChanged()
	default:
		return
	}
	d.view.Moved()
	d.view.Stepped()
}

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

// Figure returns the figure as the state has it.
func (e *Editor) Figure() figure.SelfSimilar { return e.drawing.figure.(figure.SelfSimilar) }

// shown returns the figure as it would be if the drag ended now.
func (e *Editor) shown() figure.SelfSimilar {
	f := e.Figure()
	if e.drag != nil {
		f.Copies = e.copiesWith(e.drag.result)
	}
	return f
}

// copiesWith returns the copies with another in place of the chosen one.
func (e *Editor) copiesWith(c figure.Copy) []figure.Copy {
	copies := slices.Clone(e.Figure().Copies)
	copies[e.chosen] = c
	return copies
}

// Code returns the figure's function, and the line that calls the chosen copy, or -1.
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

// ChooseNext chooses the next copy, or the one before if step is -1, going round.
func (e *Editor) ChooseNext(step int) {
	if count := len(e.Figure().Copies); count > 0 {
		e.Choose((e.chosen + step + count) % count)
	}
}

// Text returns the chosen copy's numbers.
func (e *Editor) Text() string {
	if e.chosen < 0 {
		return ""
	}
	return CopyText(e.shown().Copies[e.chosen], ", ")
}

// SetText gives the chosen copy the numbers in a text. If they are wrong nothing changes.
func (e *Editor) SetText(text string) error {
	c, err := ParseCopy(text)
	if err != nil || e.chosen < 0 {
		return err
	}
	return e.setCopies(e.copiesWith(c))
}

func (e *Editor) setCopies(copies []figure.Copy) error {
	if slices.Equal(copies, e.Figure().Copies) {
		return nil
	}
	return e.drawing.SetValue(Copies, CopiesText(copies))
}

func (e *Editor) report(err error) {
	if err != nil {
		e.drawing.reporter.Warn(err)
	}
}

// SetBase changes the base shape.
func (e *Editor) SetBase(base figure.Base) {
	if base != e.Figure().Base {
		e.report(e.drawing.SetValue(Base, BaseNames[base]))
	}
}

// SetLeavesOnly says whether only the base case draws.
func (e *Editor) SetLeavesOnly(only bool) {
	levels := AllLevels
	if only {
		levels = LastLevel
	}
	e.report(e.drawing.SetValue(Levels, levels))
}

// Add adds a small copy where its handle is clear of the others, and chooses it.
func (e *Editor) Add() {
	f := e.Figure()
	if len(f.Copies) == figure.MaxCopies {
		e.report(fmt.Errorf("a fractal has at most %d copies", figure.MaxCopies))
		return
	}
	e.chosen = len(f.Copies)
	e.report(e.setCopies(append(slices.Clone(f.Copies), clearestCopy(f))))
}

// Remove removes the chosen copy.
func (e *Editor) Remove() {
	if e.chosen >= 0 {
		e.report(e.setCopies(slices.Delete(slices.Clone(e.Figure().Copies), e.chosen, e.chosen+1)))
	}
}

// Nudge adds to each of the chosen copy's numbers, as far as the limits allow.
func (e *Editor) Nudge(by figure.Copy) {
	if e.chosen >= 0 {
		e.report(e.setCopies(e.copiesWith(nudged(e.Figure().Copies[e.chosen], by))))
	}
}

// nudged adds to a copy's numbers. Those that change are rounded, to keep the code short.
func nudged(c, by figure.Copy) figure.Copy {
	hundredths := func(n, step, least, most float64) float64 {
		if step == 0 {
			return n
		}
		return min(max(math.Round(100*(n+step))/100, least), most)
	}
	c.Right = hundredths(c.Right, by.Right, -figure.MaxOffset, figure.MaxOffset)
	c.Up = hundredths(c.Up, by.Up, -figure.MaxOffset, figure.MaxOffset)
	c.Scale = hundredths(c.Scale, by.Scale, figure.MinScale, figure.MaxScale)
	if by.Turn != 0 {
		c.Turn = math.Remainder(math.Round(c.Turn+by.Turn), 360)
	}
	return c
}
