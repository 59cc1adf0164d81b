package drawing

// This file plays a figure's growth, from its least count up to its own. That changes only what is shown.

import (
	"time"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/job"
)

// A growth is the stage that is shown while a figure grows.
type growth struct {
	ticker *job.Ticker
	count  int
	figure figure.Figure // nil unless the figure is growing
}

func (g *growth) stop() {
	g.ticker.Stop()
	g.figure = nil
}

// Growing reports whether the figure's growth is being played.
func (d *Drawing) Growing() bool { return d.growth.figure != nil }

// CanGrow reports whether there is a smaller stage of the figure to grow from.
func (d *Drawing) CanGrow() bool {
	return d.Count() > d.entry.Counter.Min && !d.Walking() && !d.Editing() && !d.IsMine()
}

// ShownCount is [Drawing.Count], except while the figure grows.
func (d *Drawing) ShownCount() int {
	if d.Growing() {
		return d.growth.count
	}
	return d.Count()
}

// ToggleGrowth plays the figure's growth, or stops it. It takes a few seconds, however large the count is.
func (d *Drawing) ToggleGrowth() {
	const (
		longestStage = 500 * time.Millisecond
		longestWhole = 4 * time.Second
	)
	if d.Growing() || !d.CanGrow() {
		d.StopGrowing()
		return
	}
	stages := (d.Count() - d.entry.Counter.Min) / d.growthStep()
	d.showStage(d.entry.Counter.Min)
	d.growth.ticker.Start(min(longestStage, longestWhole/time.Duration(stages)), d.grow)
}

// StopGrowing shows the whole figure again.
func (d *Drawing) StopGrowing() {
	if d.Growing() {
		d.growth.stop()
		d.view.Previewed()
	}
}

func (d *Drawing) growthStep() int {
	const mostStages = 40
	return d.Count()/mostStages + 1
}

// grow shows the next stage, and reports whether another is to come.
func (d *Drawing) grow() bool {
	next := d.growth.count + d.growthStep()
	if next >= d.Count() {
		d.StopGrowing()
		return false
	}
	d.showStage(next)
	return true
}

func (d *Drawing) showStage(count int) {
	d.growth.count = count
	d.growth.figure, _ = d.entry.Build(d.entry.WithCount(d.values(), count)) // a part of a valid figure is valid
	d.view.Previewed()
}

func (d *Drawing) grownPicture() canvas.Picture {
	shown := d.growth.figure
	if fractal, ok := shown.(figure.Fractal); ok {
		shown = fractal.Shown(d.display())
	}
	return stage{Picture: shown, whole: d.figure.Bounds()}
}

// A stage is a picture with the bounds of the figure that it will grow into, so that the view keeps still.
type stage struct {
	canvas.Picture
	whole canvas.Rect
}

func (s stage) Bounds() canvas.Rect { return s.whole }
