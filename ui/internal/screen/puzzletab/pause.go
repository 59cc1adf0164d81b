package puzzletab

import "puzzlebench/canvas"

// A cover hides the board during a pause. It implements [canvas.Picture], and [sceneview.Pointer] so that a click on it
// goes back to the game.
type cover struct {
	bounds canvas.Rect
	resume func()
}

func (c cover) Bounds() canvas.Rect { return c.bounds }

func (c cover) Scene(view canvas.View) canvas.Scene {
	pixel := view.Pixel()
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	scene.Add(
		canvas.Box{Rect: c.bounds, Radius: 10 * pixel, Fill: canvas.Paper},
		canvas.Text{At: view.Area.Center(), Text: "Paused", Size: 36 * pixel, Bold: true, Paint: canvas.Muted})
	return scene
}

func (cover) Press(canvas.Point, bool) {}
func (cover) Drag(canvas.Point)        {}
func (cover) Hover(*canvas.Point)      {}
func (c cover) Release()               { c.resume() }
