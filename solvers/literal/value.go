// Package literal reads and writes Python's spelling of plain values and of a
// call whose arguments are such values. Nothing is ever evaluated.
package literal

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
)

// A Value is one of [None], [Bool], [Int], [BigInt], [Float], [Str], [List], [Tuple], [Set] and [Dict].
type Value interface{ write(*strings.Builder) }

type (
	// None is Python's None.
	None struct{}
	// Bool is True or False.
	Bool bool
	// Int is an integer that fits 64 bits.
	Int int64
	// BigInt is an integer that does not.
	BigInt struct{ *big.Int }
	// Float is a floating-point number.
	Float float64
	// Str is a string.
	Str string
	// List is items in square brackets.
	List []Value
	// Tuple is items in round brackets.
	Tuple []Value
	// Set is items in braces, in the order written.
	Set []Value
	// Dict is pairs in braces, in the order written.
	Dict []Pair
)

// A Pair is one entry of a Dict.
type Pair struct{ Key, Value Value }

// Integer returns n as an Int if it fits one, and as a BigInt otherwise.
func Integer(n *big.Int) Value {
	if n.IsInt64() {
		return Int(n.Int64())
	}
	return BigInt{n}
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

// Repr returns what Python's repr prints for v.
func Repr(v Value) string {
	var out strings.Builder
	v.write(&out)
	return out.String()
}

// Brief is Repr cut short enough for an error message.
func Brief(v Value) string {
	const longest = 30
	text := Repr(v)
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}

func (None) write(out *strings.Builder)     { out.WriteString("None") }
func (v Int) write(out *strings.Builder)    { out.WriteString(strconv.FormatInt(int64(v), 10)) }
func (v BigInt) write(out *strings.Builder) { out.WriteString(v.String()) }
func (v List) write(out *strings.Builder)   { writeItems(out, "[", v, "]") }

func (v Bool) write(out *strings.Builder) {
	if v {
		out.WriteString("True")
	} else {
		out.WriteString("False")
	}
}

func (v Float) write(out *strings.Builder) {
	f := float64(v)
	switch size := math.Abs(f); {
	case math.IsInf(f, 1):
		out.WriteString("inf")
	case math.IsInf(f, -1):
		out.WriteString("-inf")
	case size != 0 && (size < 1e-4 || size >= 1e16):
		out.WriteString(strconv.FormatFloat(f, 'e', -1, 64))
	case f == math.Trunc(f):
		out.WriteString(strconv.FormatFloat(f, 'f', 1, 64))
	default:
		out.WriteString(strconv.FormatFloat(f, 'f', -1, 64))
	}
}

func (v Str) write(out *strings.Builder) {
	quote := '\''
	if strings.ContainsRune(string(v), '\'') && !strings.ContainsRune(string(v), '"') {
		quote = '"'
	}
	out.WriteRune(quote)
	for _, r := range v {
		switch {
		case r == quote || r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\r':
			out.WriteString(`\r`)
		case r == '\t':
			out.WriteString(`\t`)
		case unicode.IsPrint(r):
			out.WriteRune(r)
		case r <= 0xff:
			fmt.Fprintf(out, `\x%02x`, r)
		case r <= 0xffff:
			fmt.Fprintf(out, `\u%04x`, r)
		default:
			fmt.Fprintf(out, `\U%08x`, r)
		}
	}
	out.WriteRune(quote)
}

func (v Tuple) write(out *strings.Builder) {
	if len(v) == 1 {
		writeItems(out, "(", v, ",)")
	} else {
		writeItems(out, "(", v, ")")
	}
}

func (v Set) write(out *strings.Builder) {
	if len(v) == 0 {
		out.WriteString("set()")
	} else {
		writeItems(out, "{", v, "}")
	}
}

func (v Dict) write(out *strings.Builder) {
	out.WriteByte('{')
	for i, pair := range v {
		if i > 0 {
			out.WriteString(", ")
		}
		pair.Key.write(out)
		out.WriteString(": ")
		pair.Value.write(out)
	}
	out.WriteByte('}')
}

func writeItems(out *strings.Builder, opener string, items []Value, closer string) {
	out.WriteString(opener)
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		item.write(out)
	}
	out.WriteString(closer)
}
