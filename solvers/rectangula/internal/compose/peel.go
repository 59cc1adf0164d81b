package compose

// This file makes a large draft easy.
//
// An easy puzzle is solved by one deduction: a clue has room for only one rectangle. So it comes apart
// like an onion. Each tile that is settled takes room from its neighbours, until one of them is settled
// too. A random draft gets stuck almost at once, with its open clues in one mass, and a move anywhere
// can undo the progress far away.
//
// A peeler therefore solves the draft itself, and remembers the order in which it settled the tiles.
// Where it is stuck, it makes a move. The order tells it which tiles relied on those that changed, so
// it can judge the move by solving only those again.

import (
	"math"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A peeler is the state of peel.
type peeler struct {
	*search
	earliness int // of the next tile to be settled; it counts down

	// reach is how many cells from a tile to look for others that depend on it. A long strip can depend
	// on a tile that is further off. That is rare, and the next round of the repair finds it.
	reach int
}

// peel changes the draft until it seems to be easy, or until no move helps.
func (s *search) peel() {
	for i := range s.tiles {
		s.tiles[i].earliness = 0
	}
	s.settled = 0
	p := peeler{search: s, earliness: math.MaxInt, reach: max(s.lengthOfTiles(1), 2)}

	const maxIdle = 200 // passes without progress
	for idle := 0; idle < maxIdle && s.mayContinue(); idle++ {
		stuck := p.settle(slices.Collect(s.tilesIn(s.board.Bounds())))
		if len(stuck) == 0 {
			return
		}

		before := s.settled
		s.rng.Shuffle(len(stuck), func(i, j int) { stuck[i], stuck[j] = stuck[j], stuck[i] })
		for i := 0; i < len(stuck) && s.mayContinue(); i++ {
			stuck = append(stuck, p.moveAt(stuck[i])...)
		}
		if s.settled > before {
			idle = 0
		}
	}
}

// settle settles each of some tiles that has no other placement, and then its neighbours likewise.
// It returns a cell of each tile that it had to leave open.
func (p *peeler) settle(queue []board.Rect) (stuck []grid.Cell) {
	for i := 0; i < len(queue); i++ {
		corner := queue[i].Cell(0)
		t := p.tileAt(corner)
		switch {
		case t.isSettled():
		case p.hasOtherPlacement(t):
			stuck = append(stuck, corner)
		default:
			t.earliness = p.earliness
			p.earliness--
			p.lay(t)
			queue = slices.AppendSeq(queue, p.tilesIn(p.grown(t.Rect, p.reach)))
		}
	}
	return slices.DeleteFunc(stuck, func(cell grid.Cell) bool { return p.tileAt(cell).isSettled() })
}

// moveAt tries a move at an open tile, and keeps it unless it leaves fewer tiles settled.
// If it leaves more, moveAt returns the places nearby where the solving is now stuck.
func (p *peeler) moveAt(cell grid.Cell) []grid.Cell {
	if p.tileAt(cell).isSettled() || !p.try(p.changeLocally, cell) {
		return nil
	}

	// A move that settles none of its own tiles seldom helps, but it may prepare one that does.
	changed := p.changedTiles()
	canSettle := func(t tile) bool { return !t.isSettled() && !p.hasOtherPlacement(t) }
	if !slices.ContainsFunc(changed, canSettle) && !p.oneIn(8) {
		p.rollBack()
		return nil
	}

	affected, ok := p.reopenAround(changed)
	if !ok {
		p.rollBack()
		return nil
	}
	stuck := p.settle(affected)
	if p.settled > p.committed.settled {
		return stuck
	}
	if p.settled < p.committed.settled {
		p.rollBack()
	}
	return nil
}

// changedTiles returns the tiles to which the last move gave another shape or another clue.
func (p *peeler) changedTiles() []tile {
	var changed []tile
	for _, e := range p.journal {
		t := p.tiles[e.index]
		clue := p.board.Cells[e.index]
		if clue != 0 && (clue != e.clue || t.Rect != e.tile.Rect) {
			changed = append(changed, t)
		}
	}
	return changed
}

// reopenAround reopens the settled tiles that some changed ones have given another placement, and then
// those that relied on them. It returns every tile that it looked at, or false if too many would reopen.
func (p *peeler) reopenAround(changed []tile) (affected []board.Rect, ok bool) {
	const maxReopened = 60
	for _, t := range changed {
		for near := range p.tilesIn(p.grown(t.Rect, p.reach)) {
			if !slices.Contains(affected, near) {
				affected = append(affected, near)
			}
		}
	}

	reopened := 0
	for i := 0; i < len(affected); i++ {
		t := p.tileAt(affected[i].Cell(0))
		if !t.isSettled() || !p.hasOtherPlacement(t) {
			continue
		}
		reopened++
		if reopened > maxReopened {
			return nil, false
		}
		for near := range p.tilesIn(p.grown(t.Rect, p.reach)) {
			if p.tileAt(near.Cell(0)).earliness < t.earliness {
				affected = append(affected, near)
			}
		}
		t.earliness = 0
		p.lay(t)
	}
	return affected, true
}

// hasOtherPlacement reports whether the clue of a tile has room for another rectangle,
// among the other clues and the tiles that were settled earlier.
func (p *peeler) hasOtherPlacement(own tile) bool {
	clue, _ := p.clueOf(own.Rect)
	area := own.Area()
	isFree := func(cell grid.Cell) bool {
		index := p.board.Index(cell)
		return cell == clue || p.board.Cells[index] == 0 && p.tiles[index].earliness <= own.earliness
	}
	isAllFree := func(r board.Rect) bool {
		for cell := range r.Cells() {
			if !isFree(cell) {
				return false
			}
		}
		return true
	}
	lastFree := func(step grid.Cell) grid.Cell {
		last := clue
		for next := last.Add(step); next.In(p.board.Rows, p.board.Cols) && isFree(next); next = last.Add(step) {
			last = next
		}
		return last
	}

	// A rectangle cannot reach past the first obstacle in the clue's row or column.
	top, bottom := lastFree(grid.Cell{Row: -1}).Row, lastFree(grid.Cell{Row: 1}).Row
	left, right := lastFree(grid.Cell{Col: -1}).Col, lastFree(grid.Cell{Col: 1}).Col
	for height := 1; height <= bottom-top+1; height++ {
		if area%height != 0 {
			continue
		}
		width := area / height
		for row := max(top, clue.Row-height+1); row <= min(clue.Row, bottom-height+1); row++ {
			for col := max(left, clue.Col-width+1); col <= min(clue.Col, right-width+1); col++ {
				r := board.Rect{Row: row, Col: col, Width: width, Height: height}
				if r != own.Rect && isAllFree(r) {
					return true
				}
			}
		}
	}
	return false
}
