package course

// This file helps the exercises to make random cases and smaller ones.

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/literal"
)

// pick returns one of the choices.
func pick[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }

// withoutItems returns a copy of items that lacks count of them, from an index on.
func withoutItems[S ~[]T, T any](items S, index, count int) S {
	return slices.Delete(slices.Clone(items), index, index+count)
}

// withItem returns a copy of items that has another value at an index.
func withItem[S ~[]literal.Value](items S, index int, item literal.Value) S {
	changed := slices.Clone(items)
	changed[index] = item
	return changed
}
