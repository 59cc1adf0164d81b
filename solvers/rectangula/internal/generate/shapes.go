package generate

import "puzzlebench/solvers/rectangula/internal/board"

// maxSmallArea is the largest area of a small tile. A puzzle with many small tiles is dull.
const maxSmallArea = 3

// shapes says which rectangles suit a board, and how well.
type shapes struct{ maxArea int }

// shapesFor returns the shapes for a board with so many cells. The largest area grows with the
// board, quickly at first and then slowly, from 6 to 30.
func shapesFor(cells int) shapes {
	quickly := max(4+cells/8, 6)
	slowly := 16 + cells/60
	return shapes{maxArea: min(quickly, slowly, 30)}
}

// weight says how often a setter would use the shape of r, relative to others: mostly middling areas,
// some large and some small, and more blocks than strips. It is 0 for a shape that is not to be used.
func (s shapes) weight(r board.Rect) int {
	area := r.Area()
	long, short := max(r.Width, r.Height), min(r.Width, r.Height)
	tooThin := long > 10 && long > 4*short
	switch {
	case area < 2 || area > s.maxArea || tooThin:
		return 0
	case area <= maxSmallArea:
		return 60
	case short == 1:
		return 2400 / (area * area)
	case area <= 9:
		return 160
	}
	return 13000 / (area * area)
}
