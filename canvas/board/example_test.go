package board_test

import (
	"fmt"
	"log"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
)

// A picture is a plain value that holds a game's state. The view that draws it also finds the cell under a pixel.
func Example() {
	game, err := rectangula.Parse("2 . .\n. 4 .")
	if err != nil {
		log.Fatal(err)
	}
	picture := board.Rectangula{
		Board:     game.Board,
		Rects:     []rectangula.Rect{{Row: 0, Col: 0, Width: 3, Height: 1}},
		ShowFlaws: true,
	}

	view := canvas.Fit(picture.Bounds(), 340, 240)
	for _, shape := range picture.Scene(view).Shapes {
		if text, ok := shape.(canvas.Text); ok {
			fmt.Printf("%q in cell %v\n", text.Text, board.CellAt(text.At))
		}
	}

	click := canvas.Pt(300, 200)
	fmt.Println("a click in cell", board.CellAt(view.ToScene(click)))
	// Output:
	// "2" in cell (0, 0)
	// "4" in cell (1, 1)
	// "area 3, not 2" in cell (0, 1)
	// a click in cell (1, 2)
}
