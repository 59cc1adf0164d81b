package compose

// This file tiles a small region again, by backtracking. The first free cell in reading order must be
// the top-left corner of some tile, so the search tries each rectangle that starts there and holds
// one clue, mostly the better shapes first. It takes the first tiling that differs from the old one
// and costs little more.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// maxVisited limits the cells that one move may visit. Without it, a move among huge tiles would delay a stop.
const maxVisited = 50_000

// A retiler is the state of the backtracking. A draft keeps one, to save allocations.
type retiler struct {
	free      []bool       // by cell: it is in the region and has no new tile; all false between moves
	bounds    board.Rect   // around the region
	old       []board.Rect // the tiles that made up the region
	laid      []board.Rect // the tiles that replace them
	options   []option     // a stack, with the options for each corner that is being filled
	triesLeft int
}

// An option is a tile to try at a corner. Options of lower rank are tried first.
type option struct{ width, height, cost, rank int32 }

// retile replaces the tiles that overlap a window, and reports whether it found another tiling.
func (d *draft) retile(window board.Rect) bool {
	const maxTries = 150
	t := &d.retiler
	t.old = t.old[:0]
	t.laid = t.laid[:0]
	t.options = t.options[:0]
	t.bounds = window
	t.triesLeft = maxTries

	budget := d.slack()
	for cell := range window.Cells() {
		index := d.board.Index(cell)
		if t.free[index] {
			continue
		}
		old := &d.tiles[index]
		d.setFree(old.Rect, true)
		t.old = append(t.old, old.Rect)
		t.bounds = t.bounds.Union(old.Rect)
		budget += old.cost
	}

	found := d.cover(grid.Cell{Row: t.bounds.Row, Col: t.bounds.Col}, budget, false)
	if !found {
		for _, r := range t.old {
			d.setFree(r, false)
		}
	}
	for _, r := range t.laid {
		d.setTile(r)
	}
	return found
}

// slack returns how much a move may add to the cost. As in simulated annealing, it is seldom much.
func (d *draft) slack() int {
	slack := d.rng.IntN(4)
	for d.oneIn(2) {
		slack += 4
	}
	return slack
}

// cover tiles the free cells at a cost within the budget, and reports whether it could. No free cell
// comes before from. isNew says whether any tile that has been laid differs from the old ones.
func (d *draft) cover(from grid.Cell, budget int, isNew bool) bool {
	t := &d.retiler
	corner, found := d.firstFree(from)
	if !found {
		return isNew
	}

	start := len(t.options)
	d.pushOptions(corner, budget)
	for _, o := range t.options[start:] {
		if t.triesLeft == 0 || d.visited > maxVisited {
			break
		}
		t.triesLeft--
		r := board.Rect{Row: corner.Row, Col: corner.Col, Width: int(o.width), Height: int(o.height)}
		d.setFree(r, false)
		next := grid.Cell{Row: r.Row, Col: r.EndCol()}
		if d.cover(next, budget-int(o.cost), isNew || r != d.tileAt(corner).Rect) {
			t.laid = append(t.laid, r)
			return true
		}
		d.setFree(r, true)
	}
	t.options = t.options[:start]
	return false
}

// firstFree returns the first free cell in reading order, starting at from.
func (d *draft) firstFree(from grid.Cell) (grid.Cell, bool) {
	t := &d.retiler
	col, endCol := from.Col, t.bounds.EndCol()
	for row := from.Row; row < t.bounds.EndRow(); row++ {
		free := t.free[row*d.board.Cols:][:endCol]
		for ; col < endCol; col++ {
			if free[col] {
				return grid.Cell{Row: row, Col: col}, true
			}
		}
		col = t.bounds.Col
	}
	return grid.Cell{}, false
}

// pushOptions adds the tiles that could start at a corner, in the order in which to try them.
func (d *draft) pushOptions(corner grid.Cell, budget int) {
	const rankNoise = 12
	t := &d.retiler
	start := len(t.options)

	// As the rectangle grows down, it must end before endCol to stay free and hold at most one clue.
	// It must reach clueCol to hold one at all.
	endCol := t.bounds.EndCol()
	clueCol := endCol
	fixedArea := 0 // the number that the clue must keep, if this is positive
	for row := corner.Row; row < t.bounds.EndRow() && endCol > corner.Col; row++ {
		rowStart := row * d.board.Cols
		for col := corner.Col; col < endCol; col++ {
			switch index := rowStart + col; {
			case !t.free[index]:
				endCol = col
			case d.board.Cells[index] == 0:
			case col < clueCol:
				endCol = min(endCol, clueCol)
				clueCol = col
				fixedArea = d.fixedArea(index)
			default:
				endCol = col
			}
		}
		d.visited += endCol - corner.Col + 1

		height := row - corner.Row + 1
		for width := clueCol - corner.Col + 1; width <= endCol-corner.Col; width++ {
			cost := 0
			if fixedArea <= 0 {
				cost = d.style.cost(width, height)
			} else if fixedArea != width*height {
				continue
			}
			if cost <= budget {
				rank := cost + d.rng.IntN(rankNoise)
				t.insert(start, option{width: int32(width), height: int32(height), cost: int32(cost), rank: int32(rank)})
			}
		}
	}
}

// insert adds an option to those from start on, after every one whose rank is no higher.
func (t *retiler) insert(start int, o option) {
	t.options = append(t.options, o)
	options := t.options[start:]
	i := len(options) - 1
	for ; i > 0 && options[i-1].rank > o.rank; i-- {
		options[i] = options[i-1]
	}
	options[i] = o
}

func (d *draft) setFree(r board.Rect, free bool) {
	for row := r.Row; row < r.EndRow(); row++ {
		cells := d.retiler.free[row*d.board.Cols+r.Col:][:r.Width]
		for i := range cells {
			cells[i] = free
		}
	}
}
