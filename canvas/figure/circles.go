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
	return cmp.Or(
		checkFrame(b.Width, b.Height),
		checkRadii(b.Radii),
		checkRange("the number of colours", len(b.Colors), 1, MaxParts),
	)
}

// Frame implements [Framed].
func (b Bullseye) Frame() canvas.Rect { return canvas.Rect{W: b.Width, H: b.Height} }

// Bounds implements [canvas.Picture].
func (b Bullseye) Bounds() canvas.Rect {
	frame := b.Frame()
	if len(b.Radii) == 0 {
		return frame
	}
	return frame.Union(canvas.Around(frame.Center(), slices.Max(b.Radii)))
}

// Scene implements [canvas.Picture].
func (b Bullseye) Scene(view canvas.View) canvas.Scene {
	frame := b.Frame()
	scene := blankScene(frame, view)
	if len(b.Colors) == 0 {
		return scene
	}
	for i, radius := range b.Radii {
		scene.Add(canvas.Circle{Center: frame.Center(), Radius: radius, Fill: b.Colors[i%len(b.Colors)]})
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
func (s Snowman) Validate() error {
	return cmp.Or(checkFrame(s.Width, s.Height), checkRadii(s.Radii))
}

// Frame implements [Framed].
func (s Snowman) Frame() canvas.Rect { return canvas.Rect{W: s.Width, H: s.Height} }

// Bounds implements [canvas.Picture].
func (s Snowman) Bounds() canvas.Rect {
	const outlineWidth = 1
	bounds := s.Frame()
	for i, ball := range s.balls() {
		around := canvas.Around(ball.Center, ball.Radius).Inset(-outlineWidth)
		if i == s.bodyIndex() {
			around.X -= armLength
			around.W += 2 * armLength
		}
		bounds = bounds.Union(around)
	}
	return bounds
}

// Scene implements [canvas.Picture].
func (s Snowman) Scene(view canvas.View) canvas.Scene {
	scene := blankScene(s.Frame(), view)
	balls := s.balls()
	if len(balls) == 0 {
		return scene
	}

	stroke := thinStroke(view)
	for _, ball := range slices.Backward(balls) {
		ball.Stroke = stroke
		scene.Add(ball)
	}

	body := balls[s.bodyIndex()]
	for _, side := range [...]float64{-1, 1} {
		shoulder := body.Center.Add(canvas.Pt(side*body.Radius, 0))
		hand := shoulder.Add(canvas.Pt(side*armLength, 0))
		scene.Add(canvas.Line{Points: []canvas.Point{shoulder, hand}, Stroke: stroke})
	}
	return scene
}

// balls returns the circles in the order of Radii.
func (s Snowman) balls() []canvas.Circle {
	balls := make([]canvas.Circle, len(s.Radii))
	bottom := s.Height
	for i, radius := range slices.Backward(s.Radii) {
		balls[i] = canvas.Circle{Center: canvas.Pt(s.Width/2, bottom-radius), Radius: radius}
		bottom -= 2 * radius
	}
	return balls
}

// bodyIndex returns the index of the ball that has the arms.
func (s Snowman) bodyIndex() int { return len(s.Radii) / 2 }
