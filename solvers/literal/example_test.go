package literal_test

import (
	"fmt"
	"log"

	"puzzlebench/solvers/literal"
)

func ExampleParse() {
	value, err := literal.Parse(`row = [0x10, "two", (3.0,), null]`)
	if err != nil {
		log.Fatal(err)
	}
	items, _ := literal.Items(value)
	for _, item := range items {
		fmt.Printf("%T %s\n", item, literal.Repr(item))
	}
	// Output:
	// literal.Int 16
	// literal.Str 'two'
	// literal.Tuple (3.0,)
	// literal.None None
}

func ExampleParseCall() {
	call, err := literal.ParseCall(`jumpdown([["s"], [None]], 0, n=1)`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(call.Name, literal.Repr(literal.Tuple(call.Args)), call.Keywords)
	// Output: jumpdown ([['s'], [None]], 0) [{n 1}]
}
