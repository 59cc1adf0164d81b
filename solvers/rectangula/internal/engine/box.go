package engine

import (
	"math/bits"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A box is a rectangle packed into one word, so that the inner loops can compare all four sides at
// once and without a branch. Its four 16-bit lanes hold its distances from the top, left, bottom
// and right of the largest grid. Each distance fits in the low byte of its lane.
type box uint64

const (
	lastLine = grid.MaxSide - 1
	carries  = 0x0100_0100_0100_0100 // the bit above each lane's distance

	nowhere    box = carries // overlaps no box
	everywhere box = 0       // holds every box
)

// newBox returns the box with the given first and last rows and columns.
func newBox(top, left, bottom, right int) box {
	return box(top) | box(left)<<16 | box(lastLine-bottom)<<32 | box(lastLine-right)<<48
}

func boxOf(r board.Rect) box   { return newBox(r.Row, r.Col, r.EndRow()-1, r.EndCol()-1) }
func cellBox(row, col int) box { return newBox(row, col, row, col) }

// edgeBox returns the two cells of an edge.
func edgeBox(e board.Edge) box { return newBox(e.A.Row, e.A.Col, e.B.Row, e.B.Col) }

func (b box) top() int    { return int(uint8(b)) }
func (b box) left() int   { return int(uint8(b >> 16)) }
func (b box) bottom() int { return lastLine - int(uint8(b>>32)) }
func (b box) right() int  { return lastLine - int(uint8(b>>48)) }
func (b box) width() int  { return b.right() - b.left() + 1 }
func (b box) height() int { return b.bottom() - b.top() + 1 }
func (b box) area() int   { return b.width() * b.height() }

func (b box) topLeft() grid.Cell { return grid.Cell{Row: b.top(), Col: b.left()} }

func (b box) rect() board.Rect {
	return board.Rect{Row: b.top(), Col: b.left(), Width: b.width(), Height: b.height()}
}

// overlaps reports whether two boxes share a cell. It adds each distance of b to the opposite
// distance of other. The boxes are apart if any sum is more than the grid has room for, and so carries.
func (b box) overlaps(other box) bool {
	opposite := bits.RotateLeft64(uint64(other), 32)
	return (uint64(b)+opposite)&carries == 0
}

// holds reports whether every cell of other is in b.
func (b box) holds(other box) bool { return b.union(other) == b }

// distance returns how many steps along rows and columns it takes to get from b to other.
func (b box) distance(other box) int {
	rows := max(0, b.top()-other.bottom(), other.top()-b.bottom())
	cols := max(0, b.left()-other.right(), other.left()-b.right())
	return rows + cols
}

// intersect returns the cells in both boxes, which must overlap. It takes the greater of each distance.
func (b box) intersect(other box) box { return other ^ (b^other)&b.atLeast(other) }

// union returns the smallest box around both. It takes the lesser of each distance.
func (b box) union(other box) box { return b ^ (b^other)&b.atLeast(other) }

// atLeast returns a mask of the lanes in which b's distance is at least other's.
func (b box) atLeast(other box) box {
	notBorrowed := ((b | carries) - other) & carries
	return notBorrowed - notBorrowed>>8
}

// A span is the numbers from ≤ n < to. Most spans are the columns of a part of one row.
type span struct{ from, to int32 }

func newSpan(from, to int) span { return span{from: int32(from), to: int32(to)} }

func (s span) length() int { return int(s.to - s.from) }

func (s span) union(other span) span {
	return span{from: min(s.from, other.from), to: max(s.to, other.to)}
}

func (s span) intersect(other span) span {
	return span{from: max(s.from, other.from), to: min(s.to, other.to)}
}
