package punchcard

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// A bitset is an immutable set of small numbers. It is a string so that a Card can be compared with ==.
// Its length is a whole number of 64-bit words, so that it can be read a word at a time.
type bitset string

const (
	wordBits  = 64
	wordBytes = 8
)

// A bitsetBuilder is a bitset that can still be changed. Convert it to finish.
type bitsetBuilder []byte

// newBitsetBuilder returns an empty set with room for the numbers below size.
func newBitsetBuilder(size int) bitsetBuilder {
	words := (size + wordBits - 1) / wordBits
	return make(bitsetBuilder, words*wordBytes)
}

func (b bitsetBuilder) add(i int)    { b[i/8] |= 1 << (i % 8) }
func (b bitsetBuilder) toggle(i int) { b[i/8] ^= 1 << (i % 8) }

func (s bitset) has(i int) bool { return s[i/8]&(1<<(i%8)) != 0 }

// word returns the word that starts at an offset in bytes.
func (s bitset) word(offset int) uint64 {
	return binary.LittleEndian.Uint64([]byte(s[offset : offset+wordBytes]))
}

func (s bitset) count() int {
	count := 0
	for offset := 0; offset < len(s); offset += wordBytes {
		count += bits.OnesCount64(s.word(offset))
	}
	return count
}

// all yields the members in rising order.
func (s bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for offset := 0; offset < len(s); offset += wordBytes {
			for rest := s.word(offset); rest != 0; rest &= rest - 1 {
				if !yield(offset*8 + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}

// toggled returns s with i added if it was absent, and removed if it was present.
func (s bitset) toggled(i int) bitset {
	b := bitsetBuilder(s)
	b.toggle(i)
	return bitset(b)
}

// intersection returns the members of both sets, which must be of one size.
func (s bitset) intersection(other bitset) bitset {
	b := make(bitsetBuilder, len(s))
	for offset := 0; offset < len(s); offset += wordBytes {
		binary.LittleEndian.PutUint64(b[offset:], s.word(offset)&other.word(offset))
	}
	return bitset(b)
}
