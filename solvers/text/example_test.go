package text_test

import (
	"fmt"

	"puzzlebench/solvers/text"
)

func ExampleBackwardHashtags() {
	for tag := range text.BackwardHashtags("Check out how hip# I am!!#.") {
		fmt.Println(tag.Start, tag.Text)
	}
	// Output:
	// 14 hip#
	// 21 am!!#
}

func ExampleCensor() {
	fmt.Println(text.Censor(
		"My name is Karel, and I live in Wilbur Hall!",
		"           xxxxx                xxxxxxxxxxx ",
	))
	// Output: My name is xxxxx, and I live in xxxxxxxxxxx! <nil>
}
