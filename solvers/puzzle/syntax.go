package puzzle

import "fmt"

// A SyntaxError is a mistake at a known place in the text of a puzzle, a card or a Python literal.
type SyntaxError struct {
	Line   int // from 1
	Column int // in characters from 1, or 0 if the error is about the whole line
	Err    error
}

func (e *SyntaxError) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// Unwrap returns the mistake without its place.
func (e *SyntaxError) Unwrap() error { return e.Err }
