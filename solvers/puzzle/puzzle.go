// Package puzzle holds the types that Rectangula and ABC Path share: what a search
// concluded, how hard a puzzle is for a person, and where a text has a mistake.
package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// A Verdict says how many solutions a puzzle has.
type Verdict int

// The verdicts. A search that was stopped is Unknown even if it had found a solution.
const (
	Unknown Verdict = iota
	None
	Unique
	Multiple
)

// String returns the verdict's name. A value out of range is "unknown".
func (v Verdict) String() string {
	switch v {
	case None:
		return "none"
	case Unique:
		return "unique"
	case Multiple:
		return "multiple"
	}
	return "unknown"
}

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// A Difficulty grades a puzzle by the hardest deduction that it needs.
type Difficulty int

// The grades, in rising order. A puzzle that the deductions cannot finish is Ungraded.
const (
	Ungraded Difficulty = iota
	Easy
	Medium
	Hard
	Expert
)

var difficultyNames = []string{
	Ungraded: "ungraded",
	Easy:     "easy",
	Medium:   "medium",
	Hard:     "hard",
	Expert:   "expert",
}

// String returns the grade's name. A value out of range is "ungraded".
func (d Difficulty) String() string {
	if d < Ungraded || d > Expert {
		d = Ungraded
	}
	return difficultyNames[d]
}

// MarshalText writes the grade's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a grade's name, in either case.
func (d *Difficulty) UnmarshalText(text []byte) error {
	i := slices.Index(difficultyNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not a difficulty: use easy, medium, hard or expert", text)
	}
	*d = Difficulty(i)
	return nil
}
