package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/widget/look"
)

// A Meter is a thin bar that is filled from the left.
type Meter struct {
	Compound
	bars *fyne.Container
}

// NewMeter returns an empty meter.
func NewMeter() *Meter {
	const radius = 3
	track := newBackground(look.ColorTrack, radius)
	m := &Meter{bars: container.New(filledTo(0), track, newBackground(theme.ColorNamePrimary, radius))}
	m.Compose(m, m.bars)
	return m
}

// Set fills a share of the bar, from 0 to 1.
func (m *Meter) Set(share float32) {
	if m.bars.Layout != filledTo(share) {
		m.bars.Layout = filledTo(share)
		m.bars.Refresh()
	}
}

// filledTo gives its first object the whole width, and its second a share of it.
type filledTo float32

func (filledTo) MinSize([]fyne.CanvasObject) fyne.Size { return look.Scaled(fyne.NewSize(0, 6)) }

func (share filledTo) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	Show(share > 0, objects[1])
	objects[1].Resize(fyne.NewSize(float32(share)*size.Width, size.Height))
}
