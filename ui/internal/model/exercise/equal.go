package exercise

import (
	"math"
	"slices"

	"puzzlebench/solvers/literal"
)

// equal is Python's ==, so 1 equals 1.0 and True, and the order of a set or a dict does not matter.
// A nil got equals nothing.
func equal(want, got literal.Value) bool {
	switch want := want.(type) {
	case literal.List:
		items, ok := got.(literal.List)
		return ok && slices.EqualFunc(want, items, equal)
	case literal.Tuple:
		items, ok := got.(literal.Tuple)
		return ok && slices.EqualFunc(want, items, equal)
	case literal.Set:
		items, ok := got.(literal.Set)
		return ok && equalInAnyOrder(want, items, equal)
	case literal.Dict:
		pairs, ok := got.(literal.Dict)
		return ok && equalInAnyOrder(want, pairs, equalPairs)
	}
	return got != nil && literal.Repr(AsInt(want)) == literal.Repr(AsInt(got))
}

func equalPairs(want, got literal.Pair) bool {
	return equal(want.Key, got.Key) && equal(want.Value, got.Value)
}

// equalInAnyOrder compares two collections, neither of which holds an item twice.
func equalInAnyOrder[S ~[]T, T any](want, got S, same func(want, got T) bool) bool {
	for _, wanted := range want {
		if !slices.ContainsFunc(got, func(item T) bool { return same(wanted, item) }) {
			return false
		}
	}
	return len(want) == len(got)
}

// AsInt returns the Int that v equals in Python, such as 1 for True or 1.0. If there is none, it returns v.
func AsInt(v literal.Value) literal.Value {
	switch v := v.(type) {
	case literal.Bool:
		if v {
			return literal.Int(1)
		}
		return literal.Int(0)
	case literal.Float:
		if math.Abs(float64(v)) < math.MaxInt64 && math.Trunc(float64(v)) == float64(v) {
			return literal.Int(v)
		}
	}
	return v
}
