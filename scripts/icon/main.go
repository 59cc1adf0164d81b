// Icon draws the application's icon, Freddy on a rounded square, to standard output.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
)

// side is the icon's size in the units that it is drawn in.
const side = 512

func main() {
	pixels := flag.Float64("size", side, "the side in pixels")
	flag.Parse()

	if err := render.PNG(context.Background(), os.Stdout, iconScene(*pixels), canvas.Light()); err != nil {
		log.Fatal(err)
	}
}

func iconScene(pixels float64) canvas.Scene {
	square := canvas.Rect{W: side, H: side}
	background := canvas.Box{
		Rect:   square.Inset(20),
		Radius: 100,
		Fill:   canvas.RGB(0xF6E7C4),
		Stroke: canvas.Stroke{Paint: canvas.StockEdge, Width: 6},
	}

	freddy := figure.Freddy{Recursion: figure.Recursion{Depth: 2}}
	face := freddy.Scene(canvas.Fit(freddy.Bounds(), side, side))

	scene := canvas.Scene{View: canvas.View{Area: square, Scale: pixels / side}}
	scene.Add(background, face.Place(square.Inset(40)))
	return scene
}
