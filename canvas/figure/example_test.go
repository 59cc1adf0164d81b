package figure_test

import (
	"fmt"
	"log"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
)

// A fractal draws only what its view can show, however deep it is.
func Example() {
	freddy := figure.Freddy{Recursion: figure.Recursion{Depth: 20}}
	if err := freddy.Validate(); err != nil {
		log.Fatal(err)
	}

	view := canvas.Fit(freddy.Bounds(), 800, 500)
	_, detail := freddy.Draw(view)
	fmt.Printf("%d of %d faces, down to depth %d\n", detail.Drawn, freddy.Parts(), detail.Deepest)
	// Output: 511 of 2097151 faces, down to depth 8
}

func ExampleFreddy_Stack() {
	freddy := figure.Freddy{Recursion: figure.Recursion{Depth: 2}}
	for _, call := range freddy.Stack(4) {
		fmt.Printf("%s, radius %g\n", call.Role, call.Size)
	}
	// Output:
	// Freddy, radius 100
	// left ear, radius 50
	// right ear, radius 25
}
