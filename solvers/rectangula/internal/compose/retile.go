package compose

// A region is tiled afresh by backtracking. The first free cell in reading order is the top-left
// corner of some tile, so each rectangle from there that holds one clue is tried, the better shapes
// mostly first. The first tiling is taken that is new, and costs little more than the old one.

import (
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// maxVisited ends a move among huge tiles soon enough for a search to be stopped.
const maxVisited = 50_000

// A retiler is the state of the backtracking. It is kept to save allocations.
type retiler struct {
	free      []bool     // by cell: it is in the region and has no new tile; all false between uses
	bounds    board.Rect // around the region
	old       []board.Rect
	laid      []board.Rect
	options   []option // a stack, with a run for each tile being chosen
	triesLeft int
}

// An option is a tile to try. Those of lower rank go first.
type option struct {
	tile
	rank int
}

// retile replaces the tiles that overlap a window, and reports whether it found a way.
func (d *draft) retile(window board.Rect) bool {
	const maxTries = 150
	t := &d.retiler
	t.old = t.old[:0]
	t.laid = t.laid[:0]
	t.bounds = window
	t.triesLeft = maxTries

	budget := d.slack()
	for cell := range window.Cells() {
		if index := d.board.Index(cell); !t.free[index] {
			old := d.tiles[index]
			d.setFree(old.Rect, true)
			t.old = append(t.old, old.Rect)
			t.bounds = t.bounds.Union(old.Rect)
			budget += old.cost
		}
	}

	found := d.cover(grid.Cell{Row: t.bounds.Row, Col: t.bounds.Col}, budget, false)
	for _, r := range t.old {
		d.setFree(r, false)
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

// cover tiles the free cells, of which none comes before from, at a cost within the budget.
// isNew says whether a tile so far differs from the old ones.
func (d *draft) cover(from grid.Cell, budget int, isNew bool) bool {
	t := &d.retiler
	corner, found := d.firstFree(from)
	if !found {
		return isNew
	}

	start := len(t.options)
	d.pushOptions(corner, budget)
	defer func() { t.options = t.options[:start] }()

	for _, o := range t.options[start:] {
		if t.triesLeft == 0 || d.visited > maxVisited {
			break
		}
		t.triesLeft--
		d.setFree(o.Rect, false)
		if d.cover(corner, budget-o.cost, isNew || o.Rect != d.tileAt(corner).Rect) {
			t.laid = append(t.laid, o.Rect)
			return true
		}
		d.setFree(o.Rect, true)
	}
	return false
}

func (d *draft) firstFree(from grid.Cell) (grid.Cell, bool) {
	t := &d.retiler
	for cell := from; cell.Row < t.bounds.EndRow(); cell.Row++ {
		for ; cell.Col < t.bounds.EndCol(); cell.Col++ {
			if t.free[d.board.Index(cell)] {
				return cell, true
			}
		}
		cell.Col = t.bounds.Col
	}
	return grid.Cell{}, false
}

// pushOptions adds the tiles that could start at a corner, in the order in which to try them.
func (d *draft) pushOptions(corner grid.Cell, budget int) {
	const rankNoise = 12
	t := &d.retiler
	start := len(t.options)

	// As the rectangle grows down, it must end before endCol to stay free and hold at most one clue.
	endCol := t.bounds.EndCol()
	var clue grid.Cell // the leftmost one so far, if its column is before endCol
	clue.Col = endCol
	for row := corner.Row; row < t.bounds.EndRow() && endCol > corner.Col; row++ {
		for col := corner.Col; col < endCol; col++ {
			d.visited++
			index := row*d.board.Cols + col
			switch {
			case !t.free[index]:
				endCol = col
			case d.board.Cells[index] == 0:
			case col < clue.Col:
				endCol = min(endCol, clue.Col)
				clue = grid.Cell{Row: row, Col: col}
			default:
				endCol = col
			}
		}

		for col := clue.Col; col < endCol; col++ {
			r := board.Span(corner, grid.Cell{Row: row, Col: col})
			if next, ok := d.newTile(r, d.board.Index(clue)); ok && next.cost <= budget {
				t.options = append(t.options, option{tile: next, rank: next.cost + d.rng.IntN(rankNoise)})
			}
		}
	}
	slices.SortStableFunc(t.options[start:], func(a, b option) int { return a.rank - b.rank })
}

func (d *draft) setFree(r board.Rect, free bool) {
	for row := r.Row; row < r.EndRow(); row++ {
		cells := d.retiler.free[row*d.board.Cols+r.Col:][:r.Width]
		for i := range cells {
			cells[i] = free
		}
	}
}
