package recursion_test

import (
	"fmt"
	"log"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
)

func ExamplePrefixTree() {
	tokens, err := recursion.PrefixTokens("+ * 2 3 * 4 -5")
	if err != nil {
		log.Fatal(err)
	}
	tree, err := recursion.PrefixTree(tokens)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tree, "=", tree.Value)
	// Output: ((2 * 3) + (4 * -5)) = -14
}

func ExampleFlatten() {
	nested, err := literal.Parse("[1, [2, ['three']], [], 4]")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(literal.Repr(recursion.Flatten(nested)))
	// Output: [1, 2, 'three', 4]
}
