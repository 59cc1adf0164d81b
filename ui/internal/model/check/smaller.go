package check

// This file makes arguments one step simpler, to find the smallest call that fails.

import (
	"slices"

	"puzzlebench/solvers/literal"
)

func without[S ~[]T, T any](items S, index, count int) S {
	return slices.Delete(slices.Clone(items), index, index+count)
}

func with[S ~[]T, T any](items S, index int, item T) S {
	changed := slices.Clone(items)
	changed[index] = item
	return changed
}

// smallerGrids drops a row or a column, or empties a square. Any further arguments are numbers, which
// follow a dropped row or column by also being tried one less.
func smallerGrids(args []literal.Value) [][]literal.Value {
	rows := args[0].(literal.List)
	var grids []literal.List
	for y := range rows {
		grids = append(grids, without(rows, y, 1))
	}
	for x := range rows[0].(literal.List) {
		narrower := slices.Clone(rows)
		for y, row := range rows {
			narrower[y] = without(row.(literal.List), x, 1)
		}
		grids = append(grids, narrower)
	}
	grids = append(grids, emptierGrids(rows)...)

	var calls [][]literal.Value
	for _, g := range grids {
		call := with(args, 0, literal.Value(g))
		calls = append(calls, call)
		for i := 1; i < len(args); i++ {
			calls = append(calls, with(call, i, literal.Value(args[i].(literal.Int)-1)))
		}
	}
	return calls
}

func emptierGrids(rows literal.List) []literal.List {
	var grids []literal.List
	for y, row := range rows {
		squares := row.(literal.List)
		for x, square := range squares {
			if _, isEmpty := square.(literal.None); !isEmpty {
				emptier := with(squares, x, literal.Value(literal.None{}))
				grids = append(grids, with(rows, y, literal.Value(emptier)))
			}
		}
	}
	return grids
}

// shorterTexts drops one character, at the same place in every argument that is a string. All are ASCII.
func shorterTexts(args []literal.Value) [][]literal.Value {
	var calls [][]literal.Value
	for at := range len(args[0].(literal.Str)) {
		call := slices.Clone(args)
		for i, arg := range args {
			if text, ok := arg.(literal.Str); ok {
				call[i] = text[:at] + text[at+1:]
			}
		}
		calls = append(calls, call)
	}
	return calls
}

// shorterExpressions drops two neighbouring tokens, or makes a number 1.
func shorterExpressions(args []literal.Value) [][]literal.Value {
	tokens := args[0].(literal.List)
	var calls [][]literal.Value
	for i := range len(tokens) - 1 {
		calls = append(calls, []literal.Value{without(tokens, i, 2)})
	}
	for i, token := range tokens {
		if number, ok := token.(literal.Int); ok && number != 1 {
			calls = append(calls, []literal.Value{with(tokens, i, literal.Value(literal.Int(1)))})
		}
	}
	return calls
}

// smallerNests drops an item at any depth, or the brackets of an inner list.
func smallerNests(args []literal.Value) [][]literal.Value {
	items, _ := args[0].(literal.List)
	var calls [][]literal.Value
	for i, item := range items {
		calls = append(calls, []literal.Value{without(items, i, 1)})
		if inner, ok := item.(literal.List); ok {
			calls = append(calls, []literal.Value{slices.Concat(items[:i], inner, items[i+1:])})
		}
		for _, call := range smallerNests([]literal.Value{item}) {
			calls = append(calls, []literal.Value{with(items, i, call[0])})
		}
	}
	return calls
}
