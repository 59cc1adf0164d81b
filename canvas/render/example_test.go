package render_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
)

// A scene is painted into an image with the colours of a palette.
func Example() {
	disc := canvas.Circle{Radius: 1, Fill: canvas.RGB(0xFF0000)}
	view := canvas.Fit(canvas.Around(disc.Center, 2), 40, 40)
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	scene.Add(disc)

	img := image.NewRGBA(image.Rect(0, 0, 40, 40))
	render.Image(img, scene, canvas.Print())
	fmt.Println("corner:", img.At(0, 0))
	fmt.Println("middle:", img.At(20, 20))
	// Output:
	// corner: {255 255 255 255}
	// middle: {255 0 0 255}
}

func ExampleFormat_Write() {
	scene := canvas.Scene{View: canvas.View{Area: canvas.Rect{W: 4, H: 4}, Scale: 10}}
	scene.Add(canvas.Circle{Center: canvas.Pt(2, 2), Radius: 1, Fill: canvas.Ink})

	format, err := render.FormatOf("disc.svg")
	if err != nil {
		log.Fatal(err)
	}
	var file strings.Builder
	if err := format.Write(context.Background(), &file, scene, canvas.Print()); err != nil {
		log.Fatal(err)
	}

	for line := range strings.Lines(file.String()) {
		if strings.HasPrefix(line, "<circle") {
			fmt.Print(line)
		}
	}
	// Output: <circle cx="20" cy="20" r="10" fill="#000000"/>
}
