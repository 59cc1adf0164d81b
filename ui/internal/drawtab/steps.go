package drawtab

// This file shows a fractal's recursion: call by call, by colour, and in how much of it can be seen.

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/words"
)

// steps is the part of the panel that only fractals have.
type steps struct {
	on      bool
	byDepth *control.Check
	player  *host.Player
	present *control.Badge
	callers *control.Note

	offer, watching *fyne.Container
}

func (t *Tab) laySteps() {
	s, kit := &t.steps, t.host.Kit
	s.byDepth = kit.Check("Colour by depth", func(on bool) { t.ColorByDepth = on; t.refresh() })
	s.offer = control.Section("Recursion", s.byDepth, kit.Button("Walk-through", nil, t.toggleSteps))
	s.player, s.present, s.callers = t.host.NewPlayer(t.stepped), control.NewBadge(), control.NewNote("")
	s.watching = container.NewVBox(s.player, kit.Button("Back to the whole figure", nil, t.toggleSteps), s.present, s.callers)
}

// fractal returns the figure as it is displayed, if it is a fractal.
func (t *Tab) fractal() (figure.Fractal, bool) {
	f, ok := t.figure.(figure.Fractal)
	if !ok {
		return nil, false
	}
	display := figure.Display{ColorByDepth: t.ColorByDepth}
	if t.steps.on {
		display.StopAt = t.steps.player.Step() + 1
	}
	return f.Shown(display), true
}

func (t *Tab) toggleSteps() {
	if f, ok := t.fractal(); ok {
		t.steps.on = !t.steps.on
		t.steps.player.Load(0, f.Calls()-1)
		t.refresh()
	}
}

// stepped keeps the present call in view.
func (t *Tab) stepped() {
	if f, ok := t.fractal(); ok {
		stack := f.Stack(t.steps.player.Step() + 1)
		t.view.Reveal(canvas.Around(stack[len(stack)-1].At, stack[len(stack)-1].Size))
	}
	t.glance()
}

func (t *Tab) updateSteps() {
	s := &t.steps
	f, isFractal := t.fractal()
	control.Show(isFractal && !s.on, s.offer)
	control.Show(s.on, s.watching)
	if s.byDepth.Set(t.ColorByDepth); !s.on {
		return
	}
	var lines []string
	stack := f.Stack(s.player.Step() + 1)
	for _, call := range slices.Backward(stack) {
		lines = append(lines, t.callText(call))
	}
	s.present.Set(control.Notice, "Call "+words.Thousands(s.player.Step()+1)+": "+stack[len(stack)-1].Role, lines[0])
	if s.callers.Set("This is the first call."); len(lines) > 1 {
		s.callers.Set("Called from\n" + strings.Join(lines[1:], "\n"))
	}
}

func (t *Tab) callText(call figure.Call) string {
	name, size := "triangle", "side"
	if _, isFreddy := t.figure.(figure.Freddy); isFreddy {
		name, size = "teddy", "r"
	}
	return fmt.Sprintf("%s(x=%.0f, y=%.0f, %s=%.3g, level=%d)", name, call.At.X, call.At.Y, size, call.Size, call.Level)
}

// fractalFacts says how many parts a fractal has and how many of them are drawn, and whether any are too small to see.
func (t *Tab) fractalFacts(f figure.Fractal) (counts, advice string) {
	noun := "triangle"
	if _, isFreddy := f.(figure.Freddy); isFreddy {
		noun = "face"
	}
	_, detail := f.Draw(t.view.Shown())
	counts = fmt.Sprintf("%s, %s drawn.", words.Count(f.Parts(), noun), words.Thousands(detail.Drawn))
	if detail.Cut {
		advice = fmt.Sprintf("Levels past %d are too small to see here: zoom in for more.", detail.Deepest)
	} else if detail.Drawn == 0 && !t.steps.on {
		advice = "No part of the figure is here. Zoom out, or press Home to fit it again."
	}
	return counts, advice
}
