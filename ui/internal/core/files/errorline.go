package files

// This file gives an error about part of a text its place in the whole.

import (
	"errors"

	"puzzlebench/solvers/puzzle"
)

// AtLine gives an error that has no place the line on which its part of the text starts.
func AtLine(line int, err error) error {
	if _, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		return err
	}
	return &puzzle.SyntaxError{Line: line, Err: err}
}

// FromLine corrects the place in the error of a reader that was given the text from a line on, which may be 0.
func FromLine(line int, err error) error {
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok && line > 1 {
		return &puzzle.SyntaxError{Line: line + syntax.Line - 1, Column: syntax.Column, Err: syntax.Err}
	}
	return err
}
