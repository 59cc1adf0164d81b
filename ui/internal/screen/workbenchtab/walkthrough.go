package workbenchtab

// This file shows the walk-through of a recursive exercise.

import (
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/widget/control"
)

// WalkChanged implements [workbench.View]. It hides the form and the answer to make room for the walk-through.
func (t *Tab) WalkChanged() {
	walking := t.bench.Walking()
	t.showMode()
	control.Show(!walking, t.top)
	t.view.MaxFit = largestUnit(t.picture())
	t.page.Advice.Set(t.bench.Advice())
	t.page.ShowSide(walking, t.trace)
	t.main.Refresh()
	t.view.Fit()
	if walking {
		const legibleRow = 1.9 // in sizes of ordinary text
		_, focus := t.bench.Player.Picture()
		t.view.Approach(focus, legibleRow*float64(theme.TextSize()))
		t.host.FocusView()
	}
	t.Stepped()
	t.host.RefreshCommands()
}

// Stepped implements [workbench.View]. It keeps the present call in view.
func (t *Tab) Stepped() {
	if t.bench.Walking() {
		_, focus := t.bench.Player.Picture()
		t.view.Reveal(focus)
	}
	if !t.bench.Player.Replay.AtStart() {
		t.page.Advice.MarkFollowed()
	}
	t.trace.Update()
	t.view.Refresh()
	t.host.RefreshStatus()
}
