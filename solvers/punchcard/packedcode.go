package punchcard

// The designer spends its time comparing codes. It packs each into a word, so that one subtraction
// compares all the digits at once. The technique is known as SWAR: SIMD within a register.
// With a loop over the digits instead, BenchmarkDesign takes two to six times as long.

import "math/bits"

// A packedCode has a field of bits for each digit. A field holds the digit's value minus one. Its highest bit is a
// guard bit, which is always set, and stops a subtraction from borrowing from the next field.
type packedCode uint32

// noCode is what an empty cell holds. It has no guard bits, so it shares no digit with any code.
const noCode packedCode = 0

// A digitSet has the guard bit of each digit that is in it.
type digitSet uint32

func (s digitSet) count() int { return bits.OnesCount32(uint32(s)) }

// A packing is the layout of the codes of one plan.
type packing struct {
	digits, values int
	fieldBits      int
	guards         packedCode
}

func newPacking(plan Plan) packing {
	valueBits := bits.Len(uint(plan.Values - 1))
	p := packing{digits: plan.Digits, values: plan.Values, fieldBits: valueBits + 1}
	for position := range p.digits {
		p.guards |= 1 << (position*p.fieldBits + valueBits)
	}
	return p
}

// nthCode numbers the codes: it writes n in base p.values, with the lowest digit in position 0.
func (p *packing) nthCode(n int) packedCode {
	code := p.guards
	for position := range p.digits {
		code |= packedCode(n%p.values) << (position * p.fieldBits)
		n /= p.values
	}
	return code
}

// value returns the value, from 1, of one digit of a code.
func (p *packing) value(code packedCode, position int) int {
	field := code >> (position * p.fieldBits)
	valueMask := packedCode(1)<<(p.fieldBits-1) - 1
	return int(field&valueMask) + 1
}

// sharedDigits returns the digits in which two codes have the same value.
func (p *packing) sharedDigits(a, b packedCode) digitSet {
	differences := (a ^ b) &^ p.guards
	// Subtracting borrows the guard bit of each field in which there is a difference.
	equal := (p.guards - differences) & p.guards
	return digitSet(equal & a & b)
}
