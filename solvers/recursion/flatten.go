package recursion

import "puzzlebench/solvers/literal"

// Flatten returns one list of all that is not a list within v, in order. If v itself is not a list, it returns v.
func Flatten(v literal.Value) literal.Value {
	if _, isList := v.(literal.List); !isList {
		return v
	}
	// Counting first lets a list of millions be made at its size, not grown to it.
	count := 0
	eachLeaf(v, func(literal.Value) { count++ })
	leaves := make(literal.List, 0, count)
	eachLeaf(v, func(leaf literal.Value) { leaves = append(leaves, leaf) })
	return leaves
}

func eachLeaf(v literal.Value, visit func(literal.Value)) {
	list, isList := v.(literal.List)
	if !isList {
		visit(v)
	}
	for _, item := range list {
		eachLeaf(item, visit)
	}
}
