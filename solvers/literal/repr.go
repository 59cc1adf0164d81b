package literal

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Repr returns what Python's repr prints for v. A nil Value, at any depth, is written as None.
func Repr(v Value) string {
	var out strings.Builder
	writeValue(&out, v)
	return out.String()
}

// Brief returns the start of [Repr], short enough for an error message.
func Brief(v Value) string {
	const maxBytes = 30
	text := Repr(v)
	if len(text) <= maxBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxBytes], "") + "…"
}

func writeValue(out *strings.Builder, v Value) {
	if v == nil {
		v = None{}
	}
	v.write(out)
}

func (None) write(out *strings.Builder)     { out.WriteString("None") }
func (v Int) write(out *strings.Builder)    { out.WriteString(strconv.FormatInt(int64(v), 10)) }
func (v BigInt) write(out *strings.Builder) { out.WriteString(v.String()) }
func (v List) write(out *strings.Builder)   { writeItems(out, "[", v, "]") }

func (v Object) write(out *strings.Builder) {
	if v.Instance == nil {
		None{}.write(out)
		return
	}
	out.WriteString(v.Instance.Repr())
}

func (v Bool) write(out *strings.Builder) {
	if v {
		out.WriteString("True")
	} else {
		out.WriteString("False")
	}
}

func (v Float) write(out *strings.Builder) {
	f := float64(v)
	magnitude := math.Abs(f)
	switch {
	case math.IsInf(f, 1):
		out.WriteString("inf")
	case math.IsInf(f, -1):
		out.WriteString("-inf")
	case magnitude != 0 && (magnitude < 1e-4 || magnitude >= 1e16):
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
		writeEscaped(out, r, quote)
	}
	out.WriteRune(quote)
}

// writeEscaped writes one character of a string that stands between the given quotes.
func writeEscaped(out *strings.Builder, r, quote rune) {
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
		writeValue(out, pair.Key)
		out.WriteString(": ")
		writeValue(out, pair.Value)
	}
	out.WriteByte('}')
}

func writeItems(out *strings.Builder, opener string, items []Value, closer string) {
	out.WriteString(opener)
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		writeValue(out, item)
	}
	out.WriteString(closer)
}
