package abcpath_test

import (
	"context"
	"fmt"
	"log"

	"puzzlebench/solvers/abcpath"
)

func ExampleSolve() {
	p, err := abcpath.Parse("CHJXBOVLFNURGPEKWTSQDYMI 0 4")
	if err != nil {
		log.Fatal(err)
	}
	result, err := abcpath.Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Solutions[0].Rows())
	// Output: unique [IJKLA HGFBM TYCEN USXDO VWRQP]
}

func ExampleAdvise() {
	p, err := abcpath.Parse("CHJXBOVLFNURGPEKWTSQDYMI 0 4")
	if err != nil {
		log.Fatal(err)
	}
	marks := abcpath.Marks{}
	for {
		advice, err := abcpath.Advise(context.Background(), p, p.Start(), marks)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(advice.Text)
		if advice.Places {
			break
		}
		marks[advice.Letter] = advice.Cells
	}
	// Output:
	// B must touch A, which leaves it 2 cells.
	// C must touch one of the 2 cells where B can still go, which leaves it only row 3, column 3.
}
