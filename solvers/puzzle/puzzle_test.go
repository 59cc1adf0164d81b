package puzzle_test

import (
	"encoding"
	"errors"
	"fmt"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/solvertest"
)

func TestNames(t *testing.T) {
	tests := map[encoding.TextMarshaler]string{
		puzzle.Unknown:        "unknown",
		puzzle.None:           "none",
		puzzle.Unique:         "unique",
		puzzle.Multiple:       "multiple",
		puzzle.Verdict(9):     "unknown",
		puzzle.Ungraded:       "ungraded",
		puzzle.Easy:           "easy",
		puzzle.Medium:         "medium",
		puzzle.Hard:           "hard",
		puzzle.Expert:         "expert",
		puzzle.Difficulty(-1): "ungraded",
		puzzle.Difficulty(9):  "ungraded",
	}
	for value, want := range tests {
		if got, err := value.MarshalText(); string(got) != want || err != nil {
			t.Errorf("%T(%[1]d): got %q, %v, want %q", value, got, err, want)
		}
	}
}

func TestDifficultyReadsItsName(t *testing.T) {
	var got puzzle.Difficulty
	for want := range puzzle.Expert + 1 {
		if err := got.UnmarshalText([]byte(want.String())); got != want || err != nil {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}

	err := got.UnmarshalText([]byte("tricky"))
	if want := `"tricky" is not a difficulty: use easy, medium, hard or expert`; fmt.Sprint(err) != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}

func TestSyntaxErrorWrapsItsCause(t *testing.T) {
	cause := errors.New("too long")
	tests := map[string]*puzzle.SyntaxError{
		"line 3: too long":           {Line: 3, Err: cause},
		"line 3, column 7: too long": {Line: 3, Column: 7, Err: cause},
	}
	for want, err := range tests {
		if err.Error() != want || !errors.Is(err, cause) {
			t.Errorf("got %q around %v, want %q", err, err.Unwrap(), want)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".", puzzle.Unique, puzzle.Easy, puzzle.SyntaxError{})
}
