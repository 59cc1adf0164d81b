package cards

// This file has the worked examples that the rules are shown with.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
)

// An example is small pictures, each over a caption, in a square whose side is 2.
type example []examplePart

type examplePart struct {
	picture canvas.Picture
	corner  canvas.Point // of the part's square, whose side is 1
	caption string
}

// CardExample returns the picture of a sturdy card, and of the two ways to make a weak one.
func CardExample() canvas.Picture {
	return example{
		{exampleCard("OO#\n###\nO#O"), canvas.Pt(0.5, 0), "Sturdy"},
		{exampleCard("O##\n#O#\n###"), canvas.Pt(0, 1), "Corners touch"},
		{exampleCard("###\nOOO\n###"), canvas.Pt(1, 1), "Three together"},
	}
}

// StackExample returns the picture of two cards and their stack.
func StackExample() canvas.Picture {
	first := exampleCard("O#O\n###\nO##")
	second := exampleCard("##O\n###\nO#O")
	return example{
		{first, canvas.Pt(0, 0), "This card"},
		{second, canvas.Pt(1, 0), "on this one"},
		{board.Stack{Cards: []board.Card{second, first}}, canvas.Pt(0.5, 1), "lights two holes"},
	}
}

func exampleCard(rows string) board.Card {
	card, _ := punchcard.Parse(rows) // the examples are well formed
	return board.Card{Card: card}
}

// Bounds implements [canvas.Picture].
func (example) Bounds() canvas.Rect { return canvas.Rect{W: 2, H: 2} }

// Scene implements [canvas.Picture].
func (e example) Scene(view canvas.View) canvas.Scene {
	const side = 0.82 // of a picture
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	for _, part := range e {
		frame := canvas.Rect{X: (1 - side) / 2, W: side, H: side}.Move(part.corner)
		inner := canvas.Fit(part.picture.Bounds(), side*view.Scale, side*view.Scale)
		scene.Add(
			part.picture.Scene(inner).Place(frame),
			canvas.Text{At: part.corner.Add(canvas.Pt(0.5, 0.89)), Text: part.caption, Size: 0.125, Paint: canvas.Ink})
	}
	return scene
}
