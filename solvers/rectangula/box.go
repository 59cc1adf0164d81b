package rectangula

import (
	"math/bits"

	"puzzlebench/solvers/grid"
)

// A box is a Rect packed so that the solver's inner loops need no branches. Its
// four 16-bit lanes hold its distances from the top, left, bottom and right of a 256×256 grid.
type box uint64

const (
	lastLine = 255
	carries  = 0x0100_0100_0100_0100 // the bit above each lane's value

	// nowhere overlaps no box.
	nowhere box = carries
	// everywhere holds every box.
	everywhere box = 0
)

func newBox(top, left, bottom, right int) box {
	return box(top) | box(left)<<16 | box(lastLine-bottom)<<32 | box(lastLine-right)<<48
}

func boxOf(r Rect) box         { return newBox(r.Row, r.Col, r.Row+r.Height-1, r.Col+r.Width-1) }
func cellBox(row, col int) box { return newBox(row, col, row, col) }

func (b box) top() int    { return int(uint8(b)) }
func (b box) left() int   { return int(uint8(b >> 16)) }
func (b box) bottom() int { return lastLine - int(uint8(b>>32)) }
func (b box) right() int  { return lastLine - int(uint8(b>>48)) }

func (b box) rect() Rect {
	return Rect{b.top(), b.left(), b.right() - b.left() + 1, b.bottom() - b.top() + 1}
}

func (b box) corner() grid.Cell { return grid.Cell{Row: b.top(), Col: b.left()} }

// overlaps adds each distance of b to the opposite one of o. They are apart if any sum passes the grid.
func (b box) overlaps(o box) bool { return (uint64(b)+bits.RotateLeft64(uint64(o), 32))&carries == 0 }

// farther returns a mask of the lanes in which b's distance is at least o's.
func (b box) farther(o box) box {
	kept := ((b | carries) - o) & carries
	return kept - kept>>8
}

// meet returns the cells in both boxes, which must overlap.
func (b box) meet(o box) box { return o ^ (b^o)&b.farther(o) }

// join returns the smallest box around both.
func (b box) join(o box) box { return b ^ (b^o)&b.farther(o) }

// A span is the columns from ≤ col < to of one row.
type span struct{ from, to int32 }

func (s span) join(o span) span { return span{min(s.from, o.from), max(s.to, o.to)} }
func (s span) meet(o span) span { return span{max(s.from, o.from), min(s.to, o.to)} }
