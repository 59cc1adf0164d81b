// Package codebreaker is a deduction game that is played with a deck of punch cards.
//
// The secret is a [Code] of three digits. A [Challenge] has four to six checkers. Each shows the rules
// of its [Kind], and secretly tests one of them. Exactly one code passes every checker, and none is
// needless: without any one of them, several codes would pass. The player asks checkers about codes,
// and then names the secret one.
package codebreaker

import (
	"fmt"
	"math/bits"
	"strings"
)

// A code has Digits digits, each from 1 to Values.
const (
	Digits = 3
	Values = 5

	codeCount = Values * Values * Values
)

// A Color names a place in a code, as the labels of a deck's cards do.
type Color int

// The colours, from the first digit to the last.
const (
	Blue Color = iota
	Yellow
	Purple
)

var colors = [Digits]Color{Blue, Yellow, Purple}

// String returns the colour's name in lower case.
func (c Color) String() string {
	switch c {
	case Blue:
		return "blue"
	case Yellow:
		return "yellow"
	case Purple:
		return "purple"
	}
	return fmt.Sprintf("colour %d", int(c))
}

// Symbol returns the shape that stands for the colour in a rule's formula: ▲, ■ or ●.
func (c Color) Symbol() string {
	switch c {
	case Blue:
		return "▲"
	case Yellow:
		return "■"
	case Purple:
		return "●"
	}
	return "?"
}

// A Code has a digit for each [Color].
type Code [Digits]int

// Codes returns every code, from 111 to 555.
func Codes() []Code {
	codes := make([]Code, codeCount)
	for i := range codes {
		codes[i] = codeAt(i)
	}
	return codes
}

// codeAt returns the code at an index of [Codes].
func codeAt(index int) Code {
	return Code{index/(Values*Values) + 1, index/Values%Values + 1, index%Values + 1}
}

// index is the inverse of codeAt, for a valid code.
func (c Code) index() int { return ((c[Blue]-1)*Values+c[Yellow]-1)*Values + c[Purple] - 1 }

// Valid reports whether every digit is from 1 to [Values].
func (c Code) Valid() bool { return c.lowest() >= 1 && c.highest() <= Values }

func (c Code) lowest() int { return min(c[Blue], c[Yellow], c[Purple]) }

func (c Code) highest() int { return max(c[Blue], c[Yellow], c[Purple]) }

// String runs the digits together, as in 421.
func (c Code) String() string { return fmt.Sprintf("%d%d%d", c[Blue], c[Yellow], c[Purple]) }

// MarshalText writes the code as [Code.String] does.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads three digits, which may have spaces between them.
func (c *Code) UnmarshalText(text []byte) error {
	digits := strings.ReplaceAll(string(text), " ", "")
	var code Code
	if len(digits) == Digits {
		for i := range code {
			code[i] = int(digits[i]) - '0'
		}
	}
	if !code.Valid() {
		return fmt.Errorf("a code is three digits from 1 to %d, such as 421", Values)
	}
	*c = code
	return nil
}

// A codeSet has a bit for each index of [Codes].
type codeSet [2]uint64

var everyCode = codesWhere(func(Code) bool { return true })

func codesWhere(holds func(Code) bool) codeSet {
	var set codeSet
	for i := range codeCount {
		if holds(codeAt(i)) {
			set[i/64] |= 1 << (i % 64)
		}
	}
	return set
}

func (s codeSet) has(index int) bool { return s[index/64]&(1<<(index%64)) != 0 }

func (s codeSet) intersection(t codeSet) codeSet { return codeSet{s[0] & t[0], s[1] & t[1]} }

func (s codeSet) union(t codeSet) codeSet { return codeSet{s[0] | t[0], s[1] | t[1]} }

func (s codeSet) count() int { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// first returns the lowest code of a set that is not empty.
func (s codeSet) first() Code {
	if s[0] != 0 {
		return codeAt(bits.TrailingZeros64(s[0]))
	}
	return codeAt(64 + bits.TrailingZeros64(s[1]))
}
