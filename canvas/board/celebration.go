package board

import (
	"math"

	"puzzlebench/canvas"
)

// Celebration is a picture with confetti falling over it.
type Celebration struct {
	canvas.Picture
	// Progress runs from 0 to 1, by when all of the confetti has fallen out of view.
	Progress float64
	Text     string
}

// Scene implements [canvas.Picture].
func (c Celebration) Scene(view canvas.View) canvas.Scene {
	scene, area := c.Picture.Scene(view), view.Area
	colors := [...]uint32{0xE5533D, 0xF2A922, 0x4FAE5B, 0x3B8FD4, 0x9B6BD6}
	size := min(area.W, area.H) / 70
	for i := range 120 {
		// Multiples of irrational numbers scatter evenly, and the same way in every frame.
		scatter := func(step float64) float64 { return math.Mod(float64(i+1)*step, 1) }
		fallen := c.Progress*(1.7+scatter(math.Sqrt2)) - 0.6*scatter(math.Pi) - 0.05
		spin := 9*c.Progress + 7*scatter(math.E)
		center := canvas.Pt(area.X+area.W*scatter(math.Phi)+2*size*math.Sin(spin), area.Y+area.H*fallen)
		arm := canvas.Pt(math.Cos(2*spin), math.Sin(2*spin)).Mul(size * 0.6)
		scene.Add(canvas.Line{
			Points: []canvas.Point{center.Sub(arm), center.Add(arm)},
			Stroke: canvas.Stroke{Paint: canvas.RGB(colors[i%len(colors)]), Width: size * 0.8},
		})
	}
	addTag(&scene, area.Center(), c.Text, canvas.Good, 2)
	return scene
}
