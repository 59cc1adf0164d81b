package engine

// This file keeps count of the clues that reach each cell, to find singles and cells that no clue reaches.
//
// No cell lists the placements that cover it, because a few huge clues would need gigabytes.
// Instead each clue keeps its reach. Its placements all hold its own cell, so together they reach
// one span of columns in each row.

// A coverage counts the clues that reach a cell.
type coverage struct {
	count int32
	sum   clueID // the sum of their IDs, which for a single is the ID of its owner
}

// exemptCount is added to the count of a cell that may stay bare. It is more than any board has clues.
const exemptCount = 1 << 20

// countCoverage makes the first count. It is put off until a deduction needs it, by when most
// placements have gone and there is much less to count.
func (s *state) countCoverage() {
	spans := 0
	for i := range s.clues {
		s.clues[i].reachStart = int32(spans)
		spans += s.clues[i].extent.height()
	}
	s.reach = zeroed(s.reach, spans+s.board.Rows) // the spans at the end are scratch space for updateReach
	s.coverage = zeroed(s.coverage, len(s.board.Cells))
	if s.onlyCover != nil {
		s.exemptUnjoined()
	}

	for i := range s.clues {
		c := &s.clues[i]
		reach := s.reachOf(c)
		c.computeReach(reach, s.live(c))
		for offset, columns := range reach {
			addCoverage(s.coverageOfRow(c.extent.top()+offset), clueID(i), columns)
		}
	}
	s.findSingles()
}

// exemptUnjoined marks every cell outside the joins of onlyCover as one that may stay bare. Its count starts so
// high that it never looks like a single or a conflict.
func (s *state) exemptUnjoined() {
	for i := range s.coverage {
		s.coverage[i].count = exemptCount
	}
	for _, e := range s.onlyCover {
		s.coverage[s.board.Index(e.A)].count = 0
		s.coverage[s.board.Index(e.B)].count = 0
	}
}

// findSingles looks at every cell. It queues the singles that are not yet common cells of their owners, and
// records a conflict if no clue reaches some cell.
func (s *state) findSingles() {
	if len(s.coverage) == 0 {
		return
	}
	for row := range s.board.Rows {
		for col, cover := range s.coverageOfRow(row) {
			switch cover.count {
			case 0:
				s.fail(conflict{cell: cellBox(row, col)})
			case 1:
				if cell := cellBox(row, col); !s.clues[cover.sum].common.overlaps(cell) {
					s.singles = append(s.singles, cell)
				}
			}
		}
	}
}

func (s *state) coverageOfRow(row int) []coverage {
	return s.coverage[row*s.board.Cols:][:s.board.Cols]
}

// ownerOfSingle returns the only clue that reaches a cell.
func (s *state) ownerOfSingle(cell box) clueID { return s.coverageOfRow(cell.top())[cell.left()].sum }

// reachOf returns a span for each row of the clue's extent.
func (s *state) reachOf(c *clue) []span { return s.reach[c.reachStart:][:c.extent.height()] }

// updateReach works out a clue's reach from its live placements, and updates the coverage to match.
func (s *state) updateReach(id clueID) {
	c := &s.clues[id]
	c.stale = false
	reach := s.reachOf(c)
	fresh := s.reach[len(s.reach)-len(reach):]
	c.computeReach(fresh, s.live(c))

	for offset, now := range fresh {
		was := reach[offset]
		if now == was {
			continue
		}
		reach[offset] = now
		s.updateCoverage(id, c.extent.top()+offset, was, now)
	}
}

// computeReach fills in the span that the placements reach in each row of the clue's extent.
//
// A placement covers the same columns in every row from its top, through the clue's row, to its
// bottom. So it is enough to mark its top and bottom rows, and then to sweep in towards the clue.
func (c *clue) computeReach(reach []span, live []candidate) {
	for i := range reach {
		reach[i] = newSpan(c.Col, c.Col) // empty, but placed so that a union needs no special case
	}

	top := c.extent.top()
	for _, p := range live {
		columns := newSpan(p.left(), p.right()+1)
		first, last := p.top()-top, p.bottom()-top
		reach[first] = reach[first].union(columns)
		reach[last] = reach[last].union(columns)
	}

	middle := c.Row - top
	for i := 1; i <= middle; i++ {
		reach[i] = reach[i].union(reach[i-1])
	}
	for i := len(reach) - 2; i >= middle; i-- {
		reach[i] = reach[i].union(reach[i+1])
	}
}

// updateCoverage updates a row after a clue's reach in it has grown or shrunk, at either end.
func (s *state) updateCoverage(id clueID, row int, was, now span) {
	cells := s.coverageOfRow(row)
	addCoverage(cells, id, span{from: now.from, to: was.from})
	addCoverage(cells, id, span{from: was.to, to: now.to})

	lostLeft := span{from: was.from, to: now.from}
	lostRight := span{from: now.to, to: was.to}
	for _, lost := range [...]span{lostLeft, lostRight} {
		for col := int(lost.from); col < int(lost.to); col++ {
			cover := &cells[col]
			cover.count--
			cover.sum -= id

			switch cover.count {
			case 0:
				s.fail(conflict{clue: id, cell: cellBox(row, col)})
			case 1:
				s.singles = append(s.singles, cellBox(row, col))
			}
		}
	}
}

// addCoverage records that a clue reaches some more columns of a row.
func addCoverage(row []coverage, id clueID, columns span) {
	for col := columns.from; col < columns.to; col++ {
		row[col].count++
		row[col].sum += id
	}
}
