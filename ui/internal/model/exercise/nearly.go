package exercise

// This file compares values that may hold floats. Two right answers can differ in their last digits, because they
// add in different orders.

import (
	"math"
	"slices"

	"puzzlebench/solvers/literal"
)

// noise is how far from zero rounding may leave a float, as it does the sine of π.
type noise float64

// noiseIn returns less for an exercise whose answers are all tiny, as in physics.
func noiseIn(answers []Answer) noise {
	most := 0.0
	for _, a := range answers {
		most = max(most, largestNumber(a.Value))
	}
	return noise(1e-12 * min(most, 1))
}

func largestNumber(v literal.Value) float64 {
	x, _ := floatOf(v)
	most := math.Abs(x)
	items, _ := literal.Items(v)
	pairs, _ := v.(literal.Dict)
	for _, item := range items {
		most = max(most, largestNumber(item))
	}
	for _, pair := range pairs {
		most = max(most, largestNumber(pair.Value))
	}
	return most
}

func floatOf(v literal.Value) (x float64, isNumber bool) {
	switch v := v.(type) {
	case literal.Int:
		return float64(v), true
	case literal.Float:
		return float64(v), true
	}
	return 0, false
}

// isNearly is Python's ==, except that a wanted float need be matched to only nine digits.
func (n noise) isNearly(got, want literal.Value) bool {
	if literal.Equal(got, want) {
		return true
	}
	switch want := want.(type) {
	case literal.Float:
		x, isNumber := floatOf(got)
		return isNumber && math.Abs(x-float64(want)) <= 1e-9*math.Abs(float64(want))+float64(n)
	case literal.List:
		items, isList := got.(literal.List)
		return isList && slices.EqualFunc(items, want, n.isNearly)
	case literal.Tuple:
		items, isTuple := got.(literal.Tuple)
		return isTuple && slices.EqualFunc(items, want, n.isNearly)
	case literal.Dict:
		pairs, isDict := got.(literal.Dict)
		isMissing := func(w literal.Pair) bool {
			matches := func(p literal.Pair) bool { return literal.Equal(p.Key, w.Key) && n.isNearly(p.Value, w.Value) }
			return !slices.ContainsFunc(pairs, matches)
		}
		return isDict && len(pairs) == len(want) && !slices.ContainsFunc(want, isMissing)
	}
	return false
}
