package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/widget/control"
)

// A scoreboard is the top of the panel: the puzzle's name, its clock and the player's progress.
type scoreboard struct {
	content *fyne.Container
	// measures holds the meter and the words under it.
	measures *fyne.Container

	name, about, clock, progress *widget.Label
	meter                        *control.Meter
}

// newScoreboard returns a scoreboard that has a button beside its clock.
func newScoreboard(pause fyne.CanvasObject) *scoreboard {
	s := &scoreboard{
		name:     control.NewHeading(""),
		about:    widget.NewLabel(""),
		clock:    control.NewHeading(""),
		progress: widget.NewLabel(""),
		meter:    control.NewMeter(),
	}
	s.name.SizeName = theme.SizeNameSubHeadingText
	s.clock.SizeName = theme.SizeNameHeadingText
	for _, label := range []*widget.Label{s.name, s.about, s.progress} {
		label.Truncation = fyne.TextTruncateEllipsis
	}
	// The insets put the clock's digits and the progress beside them on one baseline.
	progress := container.NewVBox(control.Inset(s.progress, 8, 0, 0, 0))
	clock := container.NewHBox(control.Inset(s.clock, -6, 0, 0, -6), container.NewCenter(pause))
	count := control.Trailing(progress, clock)
	s.measures = control.Column(-2, count, control.Inset(s.meter, 0, 8, 6, 6))
	s.content = control.Column(-10, s.name, s.about, s.measures)
	return s
}

func (s *scoreboard) set(standing game.Standing) {
	control.SetText(s.name, standing.Name)
	control.SetText(s.about, standing.About)
	control.SetText(s.progress, standing.Progress)
	s.meter.Set(standing.Share)
}
