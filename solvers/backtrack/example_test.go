package backtrack_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"puzzlebench/solvers/backtrack"
)

// queens has a queen in each of the first rows of a board. A move is the column for the next.
type queens struct {
	size    int
	columns []int
}

var errAttacked = errors.New("another queen attacks that square")

func (q queens) Solved() bool { return len(q.columns) == q.size }

func (q queens) Moves() []int {
	var columns []int
	for col := range q.size {
		columns = append(columns, col)
	}
	return columns
}

func (q queens) Apply(col int) (queens, error) {
	for row, other := range q.columns {
		rowsApart := len(q.columns) - row
		if col == other || col == other+rowsApart || col == other-rowsApart {
			return q, errAttacked
		}
	}
	q.columns = append(slices.Clone(q.columns), col)
	return q, nil
}

// Eight queens can stand on a chessboard in 92 ways without attacking each other.
func Example() {
	var solver backtrack.Solver[queens, int]
	result, err := solver.Solve(context.Background(), queens{size: 8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(result.Solutions), "solutions in", result.Tries, "tries")
	fmt.Println("the first is", result.Solutions[0].columns)
	// Output:
	// 92 solutions in 15720 tries
	// the first is [0 4 7 5 2 6 1 3]
}
