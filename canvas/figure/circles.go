package figure

import (
	"cmp"
	"slices"

	"puzzlebench/canvas"
)

// Bullseye is discs around the middle of a canvas, outermost first. Its colours repeat if there are too few.
type Bullseye struct {
	Width, Height float64
	Radii         []float64
	Colors        []canvas.Paint
}

// Validate implements [Figure].
func (b Bullseye) Validate() error {
	return cmp.Or(checkCanvas(b.Width, b.Height), checkRadii(b.Radii), checkRange("the number of colours", len(b.Colors), 1, MaxParts))
}

// Frame implements [Framed].
func (b Bullseye) Frame() canvas.Rect { return canvas.Rect{W: b.Width, H: b.Height} }

// Bounds implements [canvas.Picture].
func (b Bullseye) Bounds() canvas.Rect {
	return b.Frame().Union(canvas.Around(b.Frame().Center(), slices.Max(b.Radii)))
}

// Scene implements [canvas.Picture].
func (b Bullseye) Scene(view canvas.View) canvas.Scene {
	scene := onFrame(b.Frame(), view)
	for i, radius := range b.Radii {
		scene.Add(canvas.Circle{Center: b.Frame().Center(), Radius: radius, Fill: b.Colors[i%len(b.Colors)]})
	}
	return scene
}

// Snowman is circles stacked on the middle of a canvas's bottom edge, with arms on the middle one.
type Snowman struct {
	Width, Height float64
	Radii         []float64 // from the top down
}

const armLength = 100

// Validate implements [Figure].
func (s Snowman) Validate() error { return cmp.Or(checkCanvas(s.Width, s.Height), checkRadii(s.Radii)) }

// Frame implements [Framed].
func (s Snowman) Frame() canvas.Rect { return canvas.Rect{W: s.Width, H: s.Height} }

// balls returns the circles in the order of Radii.
func (s Snowman) balls() []canvas.Circle {
	balls, floor := make([]canvas.Circle, len(s.Radii)), s.Height
	for i, radius := range slices.Backward(s.Radii) {
		balls[i] = canvas.Circle{Center: canvas.Pt(s.Width/2, floor-radius), Radius: radius}
		floor -= 2 * radius
	}
	return balls
}

// Bounds implements [canvas.Picture].
func (s Snowman) Bounds() canvas.Rect {
	bounds := s.Frame()
	for i, ball := range s.balls() {
		around := canvas.Around(ball.Center, ball.Radius).Inset(-1)
		if i == len(s.Radii)/2 {
			around.X, around.W = around.X-armLength, around.W+2*armLength
		}
		bounds = bounds.Union(around)
	}
	return bounds
}

// Scene implements [canvas.Picture].
func (s Snowman) Scene(view canvas.View) canvas.Scene {
	scene, pen, balls := onFrame(s.Frame(), view), hairline(view, canvas.Ink), s.balls()
	for _, ball := range slices.Backward(balls) {
		ball.Stroke = pen
		scene.Add(ball)
	}
	body := balls[len(balls)/2]
	for _, side := range [...]float64{-1, 1} {
		shoulder := body.Center.Add(canvas.Pt(side*body.Radius, 0))
		scene.Add(canvas.Line{Points: []canvas.Point{shoulder, shoulder.Add(canvas.Pt(side*armLength, 0))}, Stroke: pen})
	}
	return scene
}
