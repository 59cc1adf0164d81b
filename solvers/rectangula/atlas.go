package rectangula

import (
	"iter"
	"math/bits"
)

// An atlas finds the clues whose extents overlap a box. An extent does so if it starts by the box's last row
// and ends on or after its first, and likewise across. Each of the four is a set of clues, a bit each, so 64 are tried at once.
type atlas struct {
	rows, cols axis
	// used[row] is the words that hold the clues on a row. Clues are in reading order, so those are few.
	used []span
}

// An axis has two sets for each row, or for each column.
type axis struct {
	words             int // in one set
	startBy, endAfter []uint64
}

func (a *atlas) reset(rows, cols int, clues []clue) {
	a.rows.reset(rows, len(clues))
	a.cols.reset(cols, len(clues))
	for i := range clues {
		extent := clues[i].extent
		a.rows.add(i, extent.top(), extent.bottom())
		a.cols.add(i, extent.left(), extent.right())
	}
	a.rows.accumulate()
	a.cols.accumulate()
	a.used = zeroed(a.used, rows)
	for row := range a.used {
		a.used[row] = a.rows.wordsOn(row)
	}
}

// over yields the clues whose extents overlap b, in reading order.
func (a *atlas) over(b box) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for word := int(a.used[b.top()].from); word < int(a.used[b.bottom()].to); word++ {
			set := a.rows.between(b.top(), b.bottom(), word) & a.cols.between(b.left(), b.right(), word)
			for ; set != 0; set &= set - 1 {
				if !yield(int32(64*word + bits.TrailingZeros64(set))) {
					return
				}
			}
		}
	}
}

func (x *axis) reset(lines, clues int) {
	x.words = (clues + 63) / 64
	x.startBy, x.endAfter = zeroed(x.startBy, lines*x.words), zeroed(x.endAfter, lines*x.words)
}

func (x *axis) add(clue, first, last int) {
	x.startBy[first*x.words+clue/64] |= 1 << (clue % 64)
	x.endAfter[last*x.words+clue/64] |= 1 << (clue % 64)
}

// accumulate carries what add has marked at one line on to the lines beyond it.
func (x *axis) accumulate() {
	for i := x.words; i < len(x.startBy); i++ {
		x.startBy[i] |= x.startBy[i-x.words]
	}
	for i := len(x.endAfter) - 1; i >= x.words; i-- {
		x.endAfter[i-x.words] |= x.endAfter[i]
	}
}

// wordsOn returns the words from the first with a clue that ends on or after a line to the last with one that starts by it.
func (x *axis) wordsOn(line int) span {
	from, to := 0, x.words
	for from < to && x.endAfter[line*x.words+from] == 0 {
		from++
	}
	for to > 0 && x.startBy[line*x.words+to-1] == 0 {
		to--
	}
	return span{int32(from), int32(to)}
}

// between returns one word of the set of clues that reach any line from first to last.
func (x *axis) between(first, last, word int) uint64 {
	return x.startBy[last*x.words+word] & x.endAfter[first*x.words+word]
}
