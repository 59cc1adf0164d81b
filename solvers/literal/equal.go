package literal

// This file is Python's equality, under which 1, 1.0 and True are one value.

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// hashKey returns a text that is the same for two values exactly when they are equal.
// It reports false for a value that Python cannot hash, such as a list.
func hashKey(v Value) (key string, hashable bool) {
	var out strings.Builder
	hashable = writeKey(&out, v)
	return out.String(), hashable
}

func writeKey(out *strings.Builder, v Value) (hashable bool) {
	switch v := v.(type) {
	case nil, List, Set, Dict, Object:
		return false
	case Bool:
		out.WriteString(map[Bool]string{false: "0", true: "1"}[v])
	case Float:
		out.WriteString(floatKey(float64(v)))
	case Tuple:
		out.WriteByte('(')
		for _, item := range v {
			if !writeKey(out, item) {
				return false
			}
			out.WriteByte(',')
		}
		out.WriteByte(')')
	default:
		writeValue(out, v)
	}
	return true
}

// floatKey writes a whole number exactly, as the integer that it equals.
func floatKey(f float64) string {
	if f != math.Trunc(f) || math.IsInf(f, 0) {
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	whole, _ := big.NewFloat(f).Int(nil)
	return whole.String()
}

// Equal is Python's ==, so 1 equals 1.0 and True, and the order of a set or a dict does not matter.
// A nil value equals nothing, not even nil.
func Equal(a, b Value) bool {
	switch a := a.(type) {
	case List:
		b, ok := b.(List)
		return ok && slices.EqualFunc(a, b, Equal)
	case Tuple:
		b, ok := b.(Tuple)
		return ok && slices.EqualFunc(a, b, Equal)
	case Set:
		b, ok := b.(Set)
		return ok && equalDicts(keysOf(a), keysOf(b))
	case Dict:
		b, ok := b.(Dict)
		return ok && equalDicts(a, b)
	case Object:
		b, ok := b.(Object)
		return ok && Repr(a) == Repr(b)
	}
	keyA, isHashableA := hashKey(a)
	keyB, isHashableB := hashKey(b)
	return isHashableA && isHashableB && keyA == keyB
}

// AsInt returns the Int that v equals in Python, such as 1 for True or 1.0. If there is none, it returns v.
func AsInt(v Value) Value {
	switch v := v.(type) {
	case Bool:
		if v {
			return Int(1)
		}
		return Int(0)
	case Float:
		if math.Abs(float64(v)) < math.MaxInt64 && math.Trunc(float64(v)) == float64(v) {
			return Int(v)
		}
	}
	return v
}

// keysOf returns a dictionary with a set's items as its keys.
func keysOf(items []Value) Dict {
	dict := make(Dict, len(items))
	for i, item := range items {
		dict[i] = Pair{Key: item, Value: None{}}
	}
	return dict
}

func equalDicts(a, b Dict) bool {
	inA := map[string]Value{}
	for _, pair := range a {
		key, _ := hashKey(pair.Key)
		inA[key] = pair.Value
	}
	differs := func(pair Pair) bool {
		key, _ := hashKey(pair.Key)
		value, found := inA[key]
		return !found || !Equal(value, pair.Value)
	}
	return len(a) == len(b) && !slices.ContainsFunc(b, differs)
}

// isTrue is Python's bool.
func isTrue(v Value) bool {
	items, ok := Items(v)
	if ok {
		return len(items) > 0
	}
	falseValues := []Value{None{}, Int(0), Str(""), Dict{}}
	return !slices.ContainsFunc(falseValues, func(f Value) bool { return Equal(f, v) })
}

// newSet returns a set without repeats: {1, 1.0} is {1}. start is the offset of the set, for an error.
func (p *parser) newSet(items []Value, start int) (Value, error) {
	set := Set{}
	seen := map[string]bool{}
	for _, item := range items {
		key, hashable := hashKey(item)
		if !hashable {
			return nil, p.unhashable(item, start)
		}
		if !seen[key] {
			seen[key] = true
			set = append(set, item)
		}
	}
	return set, nil
}

// newDict returns a dictionary without repeated keys. As in Python, {1: "a", 1.0: "b"} is {1: "b"}.
func (p *parser) newDict(pairs Dict, start int) (Value, error) {
	dict := Dict{}
	indexes := map[string]int{}
	for _, pair := range pairs {
		key, hashable := hashKey(pair.Key)
		if !hashable {
			return nil, p.unhashable(pair.Key, start)
		}
		i, found := indexes[key]
		if found {
			dict[i].Value = pair.Value
			continue
		}
		indexes[key] = len(dict)
		dict = append(dict, pair)
	}
	return dict, nil
}

func (p *parser) unhashable(v Value, start int) error {
	return p.errorAt(start, "%s cannot be in a set or be a key, because it is unhashable", Brief(v))
}
