package board

import "puzzlebench/canvas"

// A Paper is a sheet's width and height in millimetres.
type Paper canvas.Point

// The usual sheets.
var (
	A4     = Paper{X: 210, Y: 297}
	Letter = Paper{X: 215.9, Y: 279.4}
)

// turned returns the sheet after a quarter turn.
func (p Paper) turned() Paper { return Paper{X: p.Y, Y: p.X} }

// blankPage returns an empty sheet, as a scene in millimetres.
func (p Paper) blankPage() canvas.Scene {
	view := canvas.View{Area: canvas.Rect{W: p.X, H: p.Y}, Scale: canvas.PixelsPerMillimetre}
	return canvas.Scene{View: view, TrueSize: true}
}
