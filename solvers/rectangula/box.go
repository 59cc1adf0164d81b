package rectangula

// A box is a Rect packed into four bytes: its first and last row and column.
type box struct{ top, left, bottom, right uint8 }

func boxOf(r Rect) box {
	return box{uint8(r.Row), uint8(r.Col), uint8(r.Row + r.Height - 1), uint8(r.Col + r.Width - 1)}
}

func cellBox(row, col int) box { return box{uint8(row), uint8(col), uint8(row), uint8(col)} }

func (b box) rect() Rect {
	return Rect{int(b.top), int(b.left), int(b.right-b.left) + 1, int(b.bottom-b.top) + 1}
}

func (b box) overlaps(o box) bool {
	return b.left <= o.right && o.left <= b.right && b.top <= o.bottom && o.top <= b.bottom
}

// meet returns the cells in both boxes, which must overlap.
func (b box) meet(o box) box {
	return box{max(b.top, o.top), max(b.left, o.left), min(b.bottom, o.bottom), min(b.right, o.right)}
}

// join returns the smallest box around both.
func (b box) join(o box) box {
	return box{min(b.top, o.top), min(b.left, o.left), max(b.bottom, o.bottom), max(b.right, o.right)}
}

// A span is the columns from ≤ col < to of one row.
type span struct{ from, to int16 }

func (s span) join(o span) span { return span{min(s.from, o.from), max(s.to, o.to)} }
func (s span) meet(o span) span { return span{max(s.from, o.from), min(s.to, o.to)} }
