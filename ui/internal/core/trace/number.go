package trace

import (
	"math"
	"math/big"
	"math/bits"

	"puzzlebench/ui/internal/core/words"
)

// A Number is the number of a step, or a count of steps. It is a signed integer of 128 bits, because a fractal of
// twelve copies takes 10^33 steps at depth 30. Numbers can be compared with ==.
type Number struct {
	high int64
	low  uint64
}

// NumberOf converts an int.
func NumberOf(n int) Number { return Number{high: int64(n) >> 63, low: uint64(n)} }

// Int converts a number that fits an int.
func (n Number) Int() int { return int(n.low) }

// Add returns n + m.
func (n Number) Add(m Number) Number {
	low, carry := bits.Add64(n.low, m.low, 0)
	return Number{high: n.high + m.high + int64(carry), low: low}
}

// Plus returns n + k.
func (n Number) Plus(k int) Number { return n.Add(NumberOf(k)) }

// Less reports whether n < m.
func (n Number) Less(m Number) bool { return n.high < m.high || n.high == m.high && n.low < m.low }

// within returns the number from 0 to last that is nearest to n.
func (n Number) within(last Number) Number {
	switch {
	case n.high < 0:
		return Number{}
	case last.Less(n):
		return last
	}
	return n
}

// String writes the number with commas between its thousands.
func (n Number) String() string {
	whole := big.NewInt(n.high)
	whole.Lsh(whole, 64)
	whole.Add(whole, new(big.Int).SetUint64(n.low))
	return words.GroupDigits(whole.String())
}

func (n Number) float() float64 { return math.Ldexp(float64(n.high), 64) + float64(n.low) }

// nearestNumber rounds a float that is not negative.
func nearestNumber(x float64) Number {
	x = math.Round(x)
	high := math.Floor(math.Ldexp(x, -64))
	return Number{high: int64(high), low: uint64(x - math.Ldexp(high, 64))}
}
