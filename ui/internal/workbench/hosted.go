package workbench

// This file is what the window asks of the tab.

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

// Key implements host.Tab.
func (t *Tab) Key(key fyne.KeyName) {
	if e, in := t.history.Now().present(); key == fyne.KeyF4 {
		t.turn(1)
	} else if e.brushes != nil {
		t.paintKey(key, in.grid())
	}
}

// Rune implements host.Tab.
func (t *Tab) Rune(r rune) {
	e, _ := t.history.Now().present()
	switch brush := int(r - '1'); {
	case r == '[':
		t.turn(-1)
	case r == ']':
		t.turn(1)
	case e.brushes != nil && brush >= 0 && brush <= len(e.brushes):
		t.brush = brush
		t.form.brushes.Set(brush)
	}
}

// Status implements host.Tab.
func (t *Tab) Status() host.Status {
	e, _ := t.history.Now().present()
	if t.failure != nil {
		return host.Status{Tone: control.Bad, Summary: e.title, Line: e.title + ": " + t.failure.Error()}
	}
	return host.Status{Summary: e.title, Line: fmt.Sprintf("%s. %s with puzzlebench eval: %.300s", e.title, cmp.Or(t.outcome.callCovers, "The same"), t.outcome.call)}
}

// Commands implements host.Tab.
func (t *Tab) Commands() host.Commands {
	c := host.Commands{New: t.reset, Save: t.file}
	if t.failure == nil && t.outcome.answer != "" {
		c.Copy = []host.TextForm{host.Form("the answer", func() string { return t.outcome.answer }), host.Form("the call", func() string { return t.outcome.call })}
	}
	if t.outcome.picture != nil {
		c.Export = func() { t.host.ExportBoard(t.shown, t.outcome.picture) }
	}
	return t.history.WithSteps(c)
}

// Help implements host.Tab.
func (t *Tab) Help() host.Help {
	e, _ := t.history.Now().present()
	help := host.Help{
		Rules: []string{e.about, "The answer is spelt as Python would print it. Reset (Ctrl+N) brings back the example."},
		Keys:  [][2]string{{"[ and ], F4", "The exercise before, and the next"}, {"Tab", "Go to the boxes, to type in them"}},
	}
	if e.brushes != nil {
		help.Rules = append(help.Rules, "In a grid, x is the column and y the row, both from 0.")
		help.Keys = append(help.Keys,
			[2]string{"Click, drag, Space", "Paint a square with the brush, or empty one that has it already; the right button and Delete empty"},
			[2]string{"Digits", "Pick a brush"},
			[2]string{"Enter", "Take this step: the grid after becomes the grid before"})
	}
	return help
}
