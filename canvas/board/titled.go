package board

import "puzzlebench/canvas"

// Titled is a picture under its title and its author. A nil Picture stands for [Nothing].
type Titled struct {
	canvas.Picture
	Title  string
	Author string // may be empty
}

// lineHeight returns the room for one line of the heading, which grows with the picture.
func (t Titled) lineHeight() float64 {
	inner := orNothing(t.Picture).Bounds()
	return max(inner.W, inner.H) / 14
}

// Bounds implements [canvas.Picture].
func (t Titled) Bounds() canvas.Rect {
	heading := 1.3 * t.lineHeight()
	if t.Author != "" {
		heading += 0.7 * t.lineHeight()
	}
	bounds := orNothing(t.Picture).Bounds()
	bounds.Y -= heading
	bounds.H += heading
	return bounds
}

// Scene implements [canvas.Picture].
func (t Titled) Scene(view canvas.View) canvas.Scene {
	scene := orNothing(t.Picture).Scene(view)
	bounds, height := t.Bounds(), t.lineHeight()
	at := canvas.Pt(bounds.Center().X, bounds.Y+0.75*height)
	width := 0.94 * bounds.W
	scene.Add(canvas.Text{At: at, Text: t.Title, Size: 0.65 * height, Bold: true, Paint: canvas.Ink, MaxWidth: width})
	if t.Author != "" {
		at.Y += 0.8 * height
		scene.Add(canvas.Text{At: at, Text: "by " + t.Author, Size: 0.42 * height, Paint: canvas.Muted, MaxWidth: width})
	}
	return scene
}
