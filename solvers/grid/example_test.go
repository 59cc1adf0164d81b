package grid_test

import (
	"fmt"
	"log"

	"puzzlebench/solvers/grid"
)

func ExampleMineCounts() {
	counts, err := grid.MineCounts(grid.Grid{
		{grid.Mine, grid.Empty, grid.Empty},
		{grid.Empty, grid.Empty, grid.Mine},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(counts)
	// Output: [[-1 2 1] [1 2 -1]]
}

func ExampleCell() {
	cell := grid.Cell{Row: 2, Col: 3}
	below := cell.Add(grid.Cell{Row: 1})
	fmt.Println(cell, cell.In(3, 4))
	fmt.Println(below, below.In(3, 4))
	// Output:
	// (2, 3) true
	// (3, 3) false
}
