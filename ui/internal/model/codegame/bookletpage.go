package codegame

// This file has what the kit's pages share.

import (
	"iter"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

const (
	margin      = 11
	kitTextSize = 3.7
)

var thinLine = canvas.Stroke{Paint: canvas.Faint, Width: 0.2}

func blankPage(paper board.Paper) canvas.Scene {
	view := canvas.View{Area: canvas.Rect{W: paper.X, H: paper.Y}, Scale: canvas.PixelsPerMillimetre}
	return canvas.Scene{View: view, TrueSize: true}
}

// tile yields as many pages as it takes to draw each item in a place of a given size, in rows and columns.
func tile[T any](
	paper board.Paper, items []T, size canvas.Point, draw func(*canvas.Scene, T, canvas.Rect),
) iter.Seq[canvas.Scene] {
	cols := int((paper.X - 2*margin) / size.X)
	rows := int((paper.Y - 2*margin) / size.Y)
	left := (paper.X - float64(cols)*size.X) / 2
	return func(yield func(canvas.Scene) bool) {
		for onPage := range slices.Chunk(items, cols*rows) {
			page := blankPage(paper)
			for i, item := range onPage {
				place := canvas.Rect{X: left + float64(i%cols)*size.X, Y: margin + float64(i/cols)*size.Y, W: size.X, H: size.Y}
				draw(&page, item, place)
			}
			if !yield(page) {
				return
			}
		}
	}
}

func addPicture(page *canvas.Scene, picture canvas.Picture, frame canvas.Rect) {
	view := canvas.Fit(picture.Bounds(), frame.W*page.View.Scale, frame.H*page.View.Scale)
	page.Add(picture.Scene(view).Place(frame))
}

// plain returns ordinary text that starts at a point.
func plain(at canvas.Point, text string) canvas.Text {
	return canvas.Text{At: at, Text: text, Size: kitTextSize, Align: canvas.Start, Paint: canvas.Ink}
}

func bold(at canvas.Point, text string) canvas.Text {
	t := plain(at, text)
	t.Bold = true
	return t
}

func small(at canvas.Point, text string) canvas.Text {
	return canvas.Text{At: at, Text: text, Size: 2.8, Align: canvas.Start, Paint: canvas.Muted}
}
