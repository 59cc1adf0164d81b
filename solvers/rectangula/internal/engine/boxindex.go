package engine

import (
	"math/bits"
	"slices"

	"puzzlebench/solvers/grid"
)

// A boxIndex finds the boxes of a list that overlap a given box, 64 at a time.
//
// Two boxes overlap if one starts by the other's last row and ends on or after its first row, and likewise
// for columns. For every row and column, the index keeps a bit set of the boxes that pass each of those
// tests. A query is then the intersection of four sets.
type boxIndex struct {
	words []indexWord // word w covers the boxes from 64×w on
	// onRow has, for each row, the range of words that can have a box on that row.
	// The boxes are listed roughly from top to bottom, so that range is short.
	onRow []span
}

const wordBits = 64

// An indexWord is the index of up to 64 boxes.
type indexWord struct{ rows, cols axisSets }

// axisSets has two sets of boxes for each line, where a line is a row or a column.
type axisSets struct {
	startBy [grid.MaxSide]uint64 // the boxes that start on or before the line
	endFrom [grid.MaxSide]uint64 // the boxes that end on or after the line
}

// reset indexes a list of boxes on a board, in the memory that x already has.
func (x *boxIndex) reset(rows, cols int, boxes []box) {
	x.words = emptied(x.words, ceilDiv(len(boxes), wordBits))
	x.onRow = zeroed(x.onRow, rows)
	for chunk := range slices.Chunk(boxes, wordBits) {
		number := len(x.words)
		x.words = x.words[:number+1]
		word := &x.words[number]
		word.reset(rows, cols, chunk)

		for row := range x.onRow {
			if word.rows.endFrom[row] == 0 && int(x.onRow[row].from) == number {
				x.onRow[row].from++
			}
			if word.rows.startBy[row] != 0 {
				x.onRow[row].to = int32(number + 1)
			}
		}
	}
}

// wordsNear returns the range of words that can have a box that overlaps b.
func (x *boxIndex) wordsNear(b box) (from, to int) {
	return int(x.onRow[b.top()].from), int(x.onRow[b.bottom()].to)
}

func (w *indexWord) reset(rows, cols int, boxes []box) {
	w.rows.clear(rows)
	w.cols.clear(cols)
	bit := uint64(1)
	for _, b := range boxes {
		w.rows.startBy[b.top()] |= bit
		w.rows.endFrom[b.bottom()] |= bit
		w.cols.startBy[b.left()] |= bit
		w.cols.endFrom[b.right()] |= bit
		bit <<= 1
	}
	w.rows.accumulate(rows)
	w.cols.accumulate(cols)
}

// overlapping returns the set of the word's boxes that overlap b.
func (w *indexWord) overlapping(b box) uint64 {
	return w.rows.between(b.top(), b.bottom()) & w.cols.between(b.left(), b.right())
}

func (a *axisSets) clear(lines int) {
	clear(a.startBy[:lines])
	clear(a.endFrom[:lines])
}

// accumulate turns sets of the boxes that start or end at each line into sets of those that start by it or end from it.
func (a *axisSets) accumulate(lines int) {
	var started, ended uint64
	for line := range lines {
		started |= a.startBy[line]
		a.startBy[line] = started

		opposite := lines - 1 - line
		ended |= a.endFrom[opposite]
		a.endFrom[opposite] = ended
	}
}

// between returns the set of the boxes that include any line from first to last.
func (a *axisSets) between(first, last int) uint64 { return a.startBy[last] & a.endFrom[first] }

// firstBit returns the place in a bit set of the lowest bit of one of its words.
func firstBit(word int, set uint64) int { return wordBits*word + bits.TrailingZeros64(set) }
