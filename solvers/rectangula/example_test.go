package rectangula_test

import (
	"context"
	"fmt"

	"puzzlebench/solvers/rectangula"
)

func ExampleSolve() {
	game, _ := rectangula.Parse("3x2:2a4c")
	result, _ := rectangula.Solve(context.Background(), game.Board)
	fmt.Println(result.Verdict, result.Solution)
	// Output: unique [{0 0 1 2} {0 1 2 2}]
}

func ExampleHint() {
	game, _ := rectangula.Parse("3x2:2a4c")
	steps, _ := rectangula.Hint(context.Background(), game.Board, nil)
	fmt.Println(steps[0].Text)
	// Output: The 4 at row 1, column 3 has room for only one rectangle: 2 wide and 2 high, over rows 1–2, columns 2–3.
}
