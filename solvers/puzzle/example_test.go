package puzzle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
)

// Verdicts and grades are written and read by name.
func Example() {
	var grade puzzle.Difficulty
	if err := grade.UnmarshalText([]byte("Hard")); err != nil {
		log.Fatal(err)
	}
	fmt.Println(grade > puzzle.Medium)

	report, err := json.Marshal(map[string]any{"verdict": puzzle.Unique, "difficulty": grade})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(report))
	// Output:
	// true
	// {"difficulty":"hard","verdict":"unique"}
}

func ExampleSyntaxError() {
	_, err := literal.Parse("[1,\n 2 3]")
	if mistake, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		fmt.Println(mistake.Line, mistake.Column, mistake.Err)
	}
	// Output: 2 4 expected a comma or ], found "3"
}
