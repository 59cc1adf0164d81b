package engine

import (
	"iter"
	"math/bits"
)

// A clueIndex is a spatial index that finds the clues whose extents overlap a box.
//
// An extent overlaps a box if it starts by the box's last row and ends on or after its first row,
// and likewise for columns. For every row and column, the index keeps the clues that pass each of
// those tests as a bit set. A query intersects four sets, and so tries 64 clues at once.
type clueIndex struct {
	rows, cols axisIndex
	// words has, for each row, the words of a set that can hold a clue on that row.
	// Clues are numbered in reading order, so those words are few.
	words []span
}

// An axisIndex has two bit sets of clues for each line, where a line is a row or a column.
type axisIndex struct {
	setWords int      // the length of one set
	startBy  []uint64 // by line: the clues whose extents start on or before it
	endFrom  []uint64 // by line: the clues whose extents end on or after it
}

const wordBits = 64

// reset indexes the clues of a board, in the memory that x already has.
func (x *clueIndex) reset(rows, cols int, clues []clue) {
	x.rows.reset(rows, len(clues))
	x.cols.reset(cols, len(clues))
	for i := range clues {
		extent := clues[i].extent
		x.rows.add(i, extent.top(), extent.bottom())
		x.cols.add(i, extent.left(), extent.right())
	}
	x.rows.accumulate()
	x.cols.accumulate()

	x.words = zeroed(x.words, rows)
	for row := range x.words {
		x.words[row] = x.rows.wordsOn(row)
	}
}

// overlapping yields the clues whose extents overlap b, in reading order.
func (x *clueIndex) overlapping(b box) iter.Seq[clueID] {
	return func(yield func(clueID) bool) {
		for word := int(x.words[b.top()].from); word < int(x.words[b.bottom()].to); word++ {
			set := x.rows.between(b.top(), b.bottom(), word) & x.cols.between(b.left(), b.right(), word)
			for set != 0 {
				if !yield(clueID(wordBits*word + bits.TrailingZeros64(set))) {
					return
				}
				set &= set - 1 // clear the lowest bit
			}
		}
	}
}

func (a *axisIndex) reset(lines, clues int) {
	a.setWords = ceilDiv(clues, wordBits)
	a.startBy = zeroed(a.startBy, lines*a.setWords)
	a.endFrom = zeroed(a.endFrom, lines*a.setWords)
}

// add puts a clue in the sets of its first and last lines.
func (a *axisIndex) add(clue, first, last int) {
	word := clue / wordBits
	bit := uint64(1) << (clue % wordBits)
	a.startBy[first*a.setWords+word] |= bit
	a.endFrom[last*a.setWords+word] |= bit
}

// accumulate carries the clues that were added at one line on to the lines beyond it.
func (a *axisIndex) accumulate() {
	for i := a.setWords; i < len(a.startBy); i++ {
		a.startBy[i] |= a.startBy[i-a.setWords]
	}
	for i := len(a.endFrom) - 1; i >= a.setWords; i-- {
		a.endFrom[i-a.setWords] |= a.endFrom[i]
	}
}

// wordsOn returns the words from the first with a clue that ends on or after a line, to the last
// with a clue that starts by it.
func (a *axisIndex) wordsOn(line int) span {
	from := 0
	for from < a.setWords && a.endFrom[line*a.setWords+from] == 0 {
		from++
	}
	to := a.setWords
	for to > 0 && a.startBy[line*a.setWords+to-1] == 0 {
		to--
	}
	return newSpan(from, to)
}

// between returns one word of the set of clues whose extents include any line from first to last.
func (a *axisIndex) between(first, last, word int) uint64 {
	return a.startBy[last*a.setWords+word] & a.endFrom[first*a.setWords+word]
}
