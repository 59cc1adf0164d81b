package rectangula

// edges is progress as other programs store it: walls between cells, not rectangles.
type edges struct {
	rows, cols int
	left, top  []bool // by cell; the board's own border is not stored
}

func newEdges(b Board) edges {
	return edges{b.rows, b.cols, make([]bool, len(b.cells)), make([]bool, len(b.cells))}
}

func (e edges) wallLeftOf(row, col int) bool {
	return col == 0 || col == e.cols || e.left[row*e.cols+col]
}
func (e edges) wallAbove(row, col int) bool {
	return row == 0 || row == e.rows || e.top[row*e.cols+col]
}

// clear removes the walls inside r.
func (e edges) clear(r Rect) {
	for row := r.Row; row < r.Row+r.Height; row++ {
		start := row*e.cols + r.Col
		clear(e.left[start+1 : start+r.Width])
		if row > r.Row {
			clear(e.top[start : start+r.Width])
		}
	}
}

// outline puts walls around r.
func (e edges) outline(r Rect) {
	for row := r.Row; row < r.Row+r.Height; row++ {
		for _, col := range [2]int{r.Col, r.Col + r.Width} {
			if col > 0 && col < e.cols {
				e.left[row*e.cols+col] = true
			}
		}
	}
	for col := r.Col; col < r.Col+r.Width; col++ {
		for _, row := range [2]int{r.Row, r.Row + r.Height} {
			if row > 0 && row < e.rows {
				e.top[row*e.cols+col] = true
			}
		}
	}
}

// closedAt returns the rectangle with this top-left cell that has walls all round and none inside.
func (e edges) closedAt(row, col int) (Rect, bool) {
	if !e.wallLeftOf(row, col) || !e.wallAbove(row, col) {
		return Rect{}, false
	}
	r := Rect{row, col, 1, 1}
	for !e.wallLeftOf(row, col+r.Width) {
		r.Width++
	}
	for !e.wallAbove(row+r.Height, col) {
		r.Height++
	}
	for y := 0; y <= r.Height; y++ {
		for x := 0; x <= r.Width; x++ {
			if y < r.Height && e.wallLeftOf(row+y, col+x) != (x == 0 || x == r.Width) ||
				x < r.Width && e.wallAbove(row+y, col+x) != (y == 0 || y == r.Height) {
				return Rect{}, false
			}
		}
	}
	return r, true
}

// game returns b with the rectangles that the walls close, and a count of the walls that close none.
func (e edges) game(b Board) Game {
	game, used := Game{Board: b}, newEdges(b)
	for i := range b.cells {
		r, closed := e.closedAt(i/b.cols, i%b.cols)
		// The untouched board is closed by its border, but nobody drew it.
		if closed && r.Area() < len(b.cells) {
			game.Rects = append(game.Rects, r)
			used.outline(r)
		}
	}
	for i := range b.cells {
		if e.left[i] && !used.left[i] {
			game.LooseEdges++
		}
		if e.top[i] && !used.top[i] {
			game.LooseEdges++
		}
	}
	return game
}
