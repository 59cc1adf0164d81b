package canvas_test

import (
	"fmt"

	"puzzlebench/canvas"
)

// A coin is a picture of one circle.
type coin struct{ radius float64 }

func (c coin) Bounds() canvas.Rect { return canvas.Around(canvas.Point{}, c.radius) }

func (c coin) Scene(view canvas.View) canvas.Scene {
	outline := canvas.Stroke{Paint: canvas.Ink, Width: 2 * view.Pixel()}
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	scene.Add(canvas.Circle{Radius: c.radius, Fill: canvas.Notice, Stroke: outline})
	return scene
}

// A picture draws itself for a view, and a palette gives its paints their colours.
func Example() {
	var picture canvas.Picture = coin{radius: 5}
	view := canvas.Fit(picture.Bounds(), 200, 100)
	scene := picture.Scene(view)

	fmt.Printf("%+v\n", scene.View)
	fmt.Println("light:", canvas.Light().Color(scene.Background))
	fmt.Println("dark:", canvas.Dark().Color(scene.Background))
	// Output:
	// {Area:{X:-10 Y:-5 W:20 H:10} Scale:10}
	// light: {255 253 248 255}
	// dark: {36 39 45 255}
}
