package files

// When part of a text is parsed on its own, an error counts lines from the start of that part. The functions in
// this file make it count from the start of the whole text.

import (
	"errors"

	"puzzlebench/solvers/puzzle"
)

// AtLine attaches a line number to err, unless err already has one.
func AtLine(line int, err error) error {
	if _, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		return err
	}
	return &puzzle.SyntaxError{Line: line, Err: err}
}

// FromLine corrects the line number in err, which came from parsing a part of a text that starts at the given
// line. If line is 0 or err has no line number, it returns err unchanged.
func FromLine(line int, err error) error {
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok && line > 1 {
		return &puzzle.SyntaxError{Line: line + syntax.Line - 1, Column: syntax.Column, Err: syntax.Err}
	}
	return err
}
