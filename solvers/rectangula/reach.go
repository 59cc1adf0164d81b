package rectangula

// This file keeps count of the clues that reach each cell. No cell lists the
// placements that cover it: a few huge clues would need gigabytes. A clue's
// placements all hold its cell, so together they reach one span in each row.

// A tally counts the clues that reach a cell. When there is one, sum is its index.
type tally struct{ count, sum int32 }

// tallyCells makes the first count. It is put off until a deduction needs it,
// by when most placements have gone and there is much less to count.
func (f *field) tallyCells() {
	f.cells = zeroed(f.cells, len(f.board.cells))
	rows := 0
	for i := range f.clues {
		f.clues[i].reachFrom = int32(rows)
		rows += f.clues[i].extent.rect().Height
	}
	f.reach = zeroed(f.reach, rows+f.board.rows)
	for i := range f.clues {
		c := &f.clues[i]
		reach := f.reachOf(c)
		c.trace(reach, f.liveOf(c))
		for row, columns := range reach {
			gain(f.cells[(c.extent.top()+row)*f.board.cols:], int32(i), columns)
		}
	}
	f.findLonely()
}

func (f *field) findLonely() {
	cols := f.board.cols
	for row := 0; row*cols < len(f.cells); row++ {
		for col, t := range f.cells[row*cols:][:cols] {
			if t.count == 0 {
				f.fail(contradiction{cell: cellBox(row, col)})
			} else if t.count == 1 && !f.clues[t.sum].common.overlaps(cellBox(row, col)) {
				f.lonely = append(f.lonely, cellBox(row, col))
			}
		}
	}
}

// ownerOf returns the clue that reaches a cell, if only one does.
func (f *field) ownerOf(cell box) int32 { return f.cells[cell.top()*f.board.cols+cell.left()].sum }

// reachOf returns a span for each row of the clue's extent.
func (f *field) reachOf(c *clue) []span { return f.reach[c.reachFrom:][:c.extent.rect().Height] }

// retrace works out a clue's reach from its live placements, and updates the tallies.
func (f *field) retrace(index int32) {
	c := &f.clues[index]
	c.stale = false
	reach := f.reachOf(c)
	fresh := f.reach[len(f.reach)-len(reach):] // the room left at the end
	c.trace(fresh, f.liveOf(c))
	for i, now := range fresh {
		if was := reach[i]; now != was {
			reach[i] = now
			f.retally(index, c.extent.top()+i, was, now)
		}
	}
}

// trace fills in the span that placements reach in each row of the clue's extent. Each covers the same
// columns from its top to the clue's row and on to its bottom, so it marks those two ends and sweeps inwards.
func (c *clue) trace(rows []span, live []entry) {
	for i := range rows {
		rows[i] = span{int32(c.col), int32(c.col)} // empty, but placed so that joins need no special case
	}
	top := c.extent.top()
	for _, p := range live {
		columns := span{int32(p.left()), int32(p.right()) + 1}
		rows[p.top()-top] = rows[p.top()-top].join(columns)
		rows[p.bottom()-top] = rows[p.bottom()-top].join(columns)
	}
	middle := c.row - top
	for i := 1; i <= middle; i++ {
		rows[i] = rows[i].join(rows[i-1])
	}
	for i := len(rows) - 2; i >= middle; i-- {
		rows[i] = rows[i].join(rows[i+1])
	}
}

// retally updates a row of cells after a clue's reach in it has grown or shrunk.
func (f *field) retally(index int32, row int, was, now span) {
	cells := f.cells[row*f.board.cols:]
	gain(cells, index, span{now.from, was.from})
	gain(cells, index, span{was.to, now.to})
	for _, lost := range [2]span{{was.from, now.from}, {now.to, was.to}} {
		for col := lost.from; col < lost.to; col++ {
			t := &cells[col]
			t.count--
			t.sum -= index
			if cell := cellBox(row, int(col)); t.count == 0 {
				f.fail(contradiction{clue: index, cell: cell})
			} else if t.count == 1 {
				f.lonely = append(f.lonely, cell)
			}
		}
	}
}

func gain(cells []tally, index int32, gained span) {
	for col := gained.from; col < gained.to; col++ {
		cells[col].count++
		cells[col].sum += index
	}
}
