package codebreaker_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
)

func Example() {
	challenge, err := codebreaker.Generate(context.Background(), 4, puzzle.Easy, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range challenge.Solve() {
		topic := challenge[answer.Checker].Kind.Topic()
		fmt.Printf("%s, about %v: %t\n", topic, answer.Code, answer.Passed)
	}
	fmt.Println("The code is", challenge.Code())
	// Output:
	// Purple vs 3, about 113: true
	// Yellow vs purple, about 113: true
	// Yellow, odd or even, about 113: true
	// The code is 313
}
