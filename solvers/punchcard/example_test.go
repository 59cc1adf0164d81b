package punchcard_test

import (
	"context"
	"fmt"
	"log"

	"puzzlebench/solvers/punchcard"
)

// A stack of cards shows only the holes that they all have.
func Example() {
	top, err := punchcard.Parse("O#O#\n###O")
	if err != nil {
		log.Fatal(err)
	}
	bottom, err := punchcard.Parse("PunchCard(2, 4, [(0, 0), (1, 2)])")
	if err != nil {
		log.Fatal(err)
	}
	stack, err := top.Stack(bottom)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(stack)
	fmt.Println(top.Sturdy(), bottom.Sturdy())
	// Output:
	// O###
	// ####
	// false true
}

func ExampleCard_Faults() {
	card, err := punchcard.Parse("OOO#\n###O")
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range card.Faults() {
		fmt.Println(fault)
	}
	// Output:
	// hole (0, 1) has 2 holes beside it, and only one is allowed
	// hole (0, 2) touches hole (1, 3) at a corner
	// hole (1, 3) touches hole (0, 2) at a corner
}

// The cards for the code 31 leave one hole, and no other code's cards leave the same one.
func ExampleDesign() {
	plan := punchcard.Plan{Rows: 4, Cols: 4, Digits: 2, Values: 3}
	deck, err := punchcard.Design(context.Background(), plan, 1)
	if err != nil {
		log.Fatal(err)
	}
	first := deck.Cards[plan.Index(0, 3)]
	second := deck.Cards[plan.Index(1, 1)]
	stack, err := first.Stack(second)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(deck.Cards), "cards; holes in the stack:", stack.Count())
	// Output: 6 cards; holes in the stack: 1
}
