package recursion

import "puzzlebench/solvers/literal"

// Flatten returns one list of all that is not a list within v, in order. If v itself is not a list, it returns v.
func Flatten(v literal.Value) literal.Value {
	if _, isList := v.(literal.List); !isList {
		return v
	}
	return appendLeaves(literal.List{}, v)
}

func appendLeaves(leaves literal.List, v literal.Value) literal.List {
	list, isList := v.(literal.List)
	if !isList {
		return append(leaves, v)
	}
	for _, item := range list {
		leaves = appendLeaves(leaves, item)
	}
	return leaves
}
