package codegame

// This file has what a booklet's pages share. Lengths are in millimetres.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

const margin = 12

func blankPage(paper board.Paper) canvas.Scene {
	view := canvas.View{Area: canvas.Rect{W: paper.X, H: paper.Y}, Scale: canvas.PixelsPerMillimetre}
	return canvas.Scene{View: view, TrueSize: true}
}

// flow puts pictures under each other, each as wide as the margins allow, on as many pages as they need.
func flow(paper board.Paper, pictures []canvas.Picture) []canvas.Scene {
	const spacing = 4
	var pages []canvas.Scene
	frame := canvas.Rect{X: margin, Y: paper.Y, W: paper.X - 2*margin}
	for _, picture := range pictures {
		frame.H = frame.W * picture.Bounds().H / picture.Bounds().W
		if frame.Max().Y > paper.Y-margin {
			pages = append(pages, blankPage(paper))
			frame.Y = margin
		}
		addPicture(&pages[len(pages)-1], picture, frame)
		frame.Y += frame.H + spacing
	}
	return pages
}

func addPicture(page *canvas.Scene, picture canvas.Picture, frame canvas.Rect) {
	view := canvas.Fit(picture.Bounds(), frame.W*page.View.Scale, frame.H*page.View.Scale)
	page.Add(picture.Scene(view).Place(frame))
}

// boldFrom returns a bold text that starts at a point.
func boldFrom(at canvas.Point, text string, size float64) canvas.Text {
	t := textFrom(at, text, size, canvas.Ink)
	t.Bold = true
	return t
}
