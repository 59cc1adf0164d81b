package rectangula_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

func Example() {
	game, err := rectangula.Parse(`
		2 . 4
		. . .`)
	if err != nil {
		log.Fatal(err)
	}
	result, err := rectangula.Solve(context.Background(), game.Board)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(result.Verdict)
	for i, clue := range game.Board.Clues() {
		fmt.Printf("%v takes %+v\n", clue, result.Solution[i])
	}
	// Output:
	// unique
	// the 2 at row 1, column 1 takes {Row:0 Col:0 Width:1 Height:2}
	// the 4 at row 1, column 3 takes {Row:0 Col:1 Width:2 Height:2}
}

func ExampleSuggest() {
	game, err := rectangula.Parse(`
		. 4 4 .
		. . . .
		6 . . .
		. . . 2`)
	if err != nil {
		log.Fatal(err)
	}
	hint, err := rectangula.Suggest(context.Background(), game.Board, game.Position(), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Reasons[0].Text)
	fmt.Println(hint.Reasons[0].Clue, hint.Reasons[0].Cells, hint.Write.Rects)
	// Output:
	// Only this 4 can reach the shaded cell, and only with the outlined rectangle. Draw it.
	// the 4 at row 1, column 2 [(0, 0)] [{0 0 2 2}]
}

func ExampleCompose() {
	ctx := context.Background()
	recipe := rectangula.Recipe{Rows: 8, Cols: 10, Grade: puzzle.Hard, Symmetry: rectangula.HalfTurn}
	b, err := rectangula.Compose(ctx, recipe, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		log.Fatal(err)
	}
	grade, err := rectangula.Grade(ctx, b)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Rows(), b.Cols(), grade)
	// Output: 8 10 hard
}
