package figure_test

import (
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/solvertest"
)

func TestNothingPanics(t *testing.T) {
	recursion := figure.Recursion{Depth: 3, Display: figure.Display{ColorByDepth: true, StopAt: 5}}
	lines := figure.Lines{Width: 100, Height: 80, N: 3}
	node := figure.Node{Label: "parent", Children: []figure.Node{{Label: "leaf"}}}
	branch := figure.Copy{Up: 1, Turn: 30, Scale: 0.5}
	view := canvas.View{Area: canvas.Rect{W: 20, H: 20}, Scale: 1}

	solvertest.CheckAPI(t, ".",
		view, recursion, recursion.Display, figure.Call{}, figure.Detail{}, figure.Returned,
		figure.Freddy{Recursion: recursion},
		figure.Sierpinski{Recursion: recursion},
		figure.SelfSimilar{Recursion: recursion, Copies: []figure.Copy{branch, branch}}, branch, figure.Disc,
		branch.Matrix(), figure.Route{}.Then(1),
		figure.Bullseye{Width: 100, Height: 80, Radii: []float64{30}, Colors: []canvas.Paint{canvas.Ink}},
		figure.Snowman{Width: 100, Height: 80, Radii: []float64{10, 20}},
		figure.Grid{Cells: [][]string{{"a", "b"}}},
		lines, figure.FancyLines{Lines: lines}, figure.DiagonalLines{Lines: lines},
		node, figure.NewTree(node), figure.NewTree,
	)
}
