package engine

// This file removes the placements that a player's rectangles, walls and joins rule out.

import (
	"puzzlebench/solvers/rectangula/internal/board"
)

// impose removes the placements that disagree with p. It reports false if that already shows that no solution
// agrees with p. Call it before the coverage is first counted.
func (s *state) impose(p board.Position) bool {
	for _, r := range p.Rects {
		id := s.findLive(r)
		if id == noPlacement {
			return false
		}
		s.choose(id)
	}
	for _, e := range p.Walls {
		if s.board.HasEdge(e) && !s.stopped() {
			s.separate(edgeBox(e))
		}
	}
	for _, e := range p.Joins {
		if !s.board.HasEdge(e) {
			return false
		}
		if !s.stopped() {
			s.keepTogether(edgeBox(e))
		}
	}

	if !s.mustCover && len(p.Joins) > 0 {
		s.mustCover = true
		s.coverImplied = false
		s.onlyCover = p.Joins
	}
	return !s.conflict.found
}

// findLive returns the live placement with the cells of r, or noPlacement.
func (s *state) findLive(r board.Rect) placementID {
	if !s.board.Holds(r) {
		return noPlacement
	}
	owner := s.clueIn(r)
	if owner == noClue {
		return noPlacement
	}
	for _, p := range s.live(&s.clues[owner]) {
		if p.box == boxOf(r) {
			return p.id
		}
	}
	return noPlacement
}

// separate removes the placements that hold both of two neighbouring cells.
func (s *state) separate(pair box) {
	s.removeNear(pair, func(b box) bool { return b.holds(pair) })
}

// keepTogether removes the placements that hold some of the cells, but not all.
func (s *state) keepTogether(cells box) {
	s.removeNear(cells, func(b box) bool { return b.overlaps(cells) && !b.holds(cells) })
}

// removeNear removes the placements for which remove returns true. They must all overlap area.
func (s *state) removeNear(area box, remove func(box) bool) {
	for _, id := range s.cluesNear(area) {
		s.removeFunc(id, func(p placementID) bool { return remove(s.placements[p].box) })
	}
}
