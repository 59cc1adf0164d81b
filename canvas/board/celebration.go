package board

import (
	"math"

	"puzzlebench/canvas"
)

// Celebration is a picture with confetti falling over it. A nil Picture stands for [Nothing].
type Celebration struct {
	canvas.Picture
	// Progress runs from 0 to 1, by when all of the confetti has fallen out of view.
	Progress float64
}

const confettiCount = 120

var confettiColors = [...]uint32{0xE5533D, 0xF2A922, 0x4FAE5B, 0x3B8FD4, 0x9B6BD6}

// Bounds implements [canvas.Picture].
func (c Celebration) Bounds() canvas.Rect { return orNothing(c.Picture).Bounds() }

// Scene implements [canvas.Picture].
func (c Celebration) Scene(view canvas.View) canvas.Scene {
	scene := orNothing(c.Picture).Scene(view)
	for i := range confettiCount {
		scene.Add(c.confetti(i, view.Area))
	}
	return scene
}

// confetti returns the ith piece as it falls through an area.
func (c Celebration) confetti(i int, area canvas.Rect) canvas.Line {
	// In heights of the area.
	const (
		minFall        = 1.7 // over the whole celebration
		minStartHeight = 0.05
		startSpread    = 0.6
	)
	// In radians.
	const (
		totalSway   = 9
		phaseSpread = 7
	)

	// The multiples of an irrational number scatter evenly from 0 to 1, and the same way in every frame.
	scatter := func(irrational float64) float64 { return math.Mod(float64(i+1)*irrational, 1) }
	across := scatter(math.Phi)
	down := c.Progress*(minFall+scatter(math.Sqrt2)) - startSpread*scatter(math.Pi) - minStartHeight
	phase := totalSway*c.Progress + phaseSpread*scatter(math.E)

	// A piece sways from side to side, and turns twice with each sway.
	size := min(area.W, area.H) / 70
	sway := 2 * size * math.Sin(phase)
	center := canvas.Pt(area.X+area.W*across+sway, area.Y+area.H*down)
	halfLength := unitStep(2 * phase).Mul(0.6 * size)

	stroke := canvas.Stroke{Paint: canvas.RGB(confettiColors[i%len(confettiColors)]), Width: 0.8 * size}
	return line(stroke, center.Sub(halfLength), center.Add(halfLength))
}
