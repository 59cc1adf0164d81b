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

func main() {
	pixels := flag.Float64("size", 512, "the side in pixels")
	flag.Parse()
	const side = 512
	square := canvas.Rect{W: side, H: side}
	freddy := figure.Freddy{Recursion: figure.Recursion{Depth: 2}}
	scene := canvas.Scene{View: canvas.View{Area: square, Scale: *pixels / side}}
	scene.Add(
		canvas.Box{Rect: square.Inset(20), Radius: 100, Fill: canvas.RGB(0xF6E7C4), Stroke: canvas.Stroke{Paint: canvas.StockEdge, Width: 6}},
		freddy.Scene(canvas.Fit(freddy.Bounds(), side, side)).Place(square.Inset(40)))
	if err := render.PNG(context.Background(), os.Stdout, scene, canvas.Light()); err != nil {
		log.Fatal(err)
	}
}
