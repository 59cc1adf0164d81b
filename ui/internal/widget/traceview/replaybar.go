package traceview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/widget/control"
)

// A ReplayBar has the buttons that play, pause and step through a replay, and a slider for its speed.
type ReplayBar struct {
	control.Compound
	replay *trace.Replay

	first, previous, play, next, last *control.Button
}

// NewReplayBar returns the bar for a replay. Call [ReplayBar.Update] whenever the replay changes.
func NewReplayBar(kit *control.Kit, r *trace.Replay) *ReplayBar {
	b := &ReplayBar{
		replay:   r,
		first:    kit.Button("", theme.MediaSkipPreviousIcon(), r.Rewind),
		previous: kit.Button("", theme.NavigateBackIcon(), func() { r.Step(-1) }).Repeating(),
		play:     kit.Button("", theme.MediaPlayIcon(), r.Toggle).Primary(),
		next:     kit.Button("", theme.NavigateNextIcon(), func() { r.Step(1) }).Repeating(),
		last:     kit.Button("", theme.MediaSkipNextIcon(), func() { r.GoTo(r.Last()) }),
	}
	speed := kit.Slider(0, trace.TopSpeed, r.SetSpeed)
	speed.Set(0, trace.TopSpeed, r.Speed())
	buttons := control.Row(b.first, b.previous, b.play, b.next, b.last)
	b.Compose(b, container.NewVBox(buttons, control.Labelled("Speed", speed)))
	return b
}

// Update shows where the replay is, and whether it is playing.
func (b *ReplayBar) Update() {
	control.Enable(!b.replay.AtStart(), b.first, b.previous)
	control.Enable(!b.replay.AtEnd(), b.next, b.last)
	if b.replay.Playing() {
		b.play.Set("", theme.MediaPauseIcon())
	} else {
		b.play.Set("", theme.MediaPlayIcon())
	}
}

// Key plays or pauses on Space, steps on Page Up and Page Down, and jumps to the end on End.
func (b *ReplayBar) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeySpace:
		b.replay.Toggle()
	case fyne.KeyPageUp:
		b.replay.Step(-1)
	case fyne.KeyPageDown:
		b.replay.Step(1)
	case fyne.KeyEnd:
		b.replay.GoTo(b.replay.Last())
	}
}

// Rune steps back on a comma, and forward on a full stop.
func (b *ReplayBar) Rune(r rune) {
	switch r {
	case ',':
		b.replay.Step(-1)
	case '.':
		b.replay.Step(1)
	}
}
