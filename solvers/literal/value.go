// Package literal reads and writes Python's spelling of plain values and of a
// call whose arguments are such values. [Parse] and [ParseCall] evaluate nothing.
// An [Interpreter] runs simple statements, which can call only the functions that it is given.
package literal

import (
	"math/big"
	"strings"
)

// A Value is one of [None], [Bool], [Int], [BigInt], [Float], [Str], [List], [Tuple], [Set] and [Dict].
// Only an [Interpreter] also has [Object].
type Value interface {
	// write writes the value as Python's repr does.
	write(*strings.Builder)
}

type (
	// None is Python's None.
	None struct{}
	// Bool is True or False.
	Bool bool
	// Int is an integer that fits 64 bits.
	Int int64
	// BigInt is an integer that does not fit 64 bits.
	BigInt struct{ *big.Int }
	// Float is a floating-point number.
	Float float64
	// Str is a string.
	Str string
	// List is items in square brackets.
	List []Value
	// Tuple is items in round brackets.
	Tuple []Value
	// Set is distinct items in braces, in the order written.
	Set []Value
	// Dict is pairs in braces, in the order written.
	Dict []Pair
)

// An Object is an instance of a class that an [Interpreter]'s functions define. Two are equal if their reprs are.
type Object struct {
	Instance interface{ Repr() string }
}

// A Pair is one entry of a Dict.
type Pair struct{ Key, Value Value }

// Integer returns n as an Int if it fits one, and as a BigInt otherwise.
func Integer(n *big.Int) Value {
	if n.IsInt64() {
		return Int(n.Int64())
	}
	return BigInt{Int: n}
}

// Items returns the items of a List, Tuple or Set.
func Items(v Value) (items []Value, ok bool) {
	switch v := v.(type) {
	case List:
		return v, true
	case Tuple:
		return v, true
	case Set:
		return v, true
	}
	return nil, false
}
