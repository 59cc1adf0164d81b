package drawing

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// A sheet is a whole figure on a piece of paper, over a caption. Its units are millimetres.
type sheet struct {
	figure  canvas.Picture
	caption string
	paper   board.Paper
}

// Sheet returns the figure as it is printed, in millimetres. The paper is turned if the figure is wide.
func (d *Drawing) Sheet(paper board.Paper) canvas.Picture {
	figure := d.Export()
	if bounds := figure.Bounds(); bounds.W > bounds.H {
		paper = board.Paper{X: paper.Y, Y: paper.X}
	}
	return sheet{figure: figure, caption: d.Caption(), paper: paper}
}

func (s sheet) Bounds() canvas.Rect { return canvas.Rect{W: s.paper.X, H: s.paper.Y} }

func (s sheet) Scene(view canvas.View) canvas.Scene {
	const (
		margin            = 20
		captionSize       = 4
		dotsPerMillimetre = 8 // how much detail a fractal is given
	)
	frame := s.Bounds().Inset(margin)
	figureView := canvas.Fit(s.figure.Bounds(), frame.W*dotsPerMillimetre, frame.H*dotsPerMillimetre)
	captionAt := canvas.Pt(s.paper.X/2, s.paper.Y-0.65*margin)

	scene := canvas.Scene{View: view, TrueSize: true}
	scene.Add(
		s.figure.Scene(figureView).Place(frame),
		canvas.Text{At: captionAt, Text: s.caption, Size: captionSize, Paint: canvas.Muted})
	return scene
}
