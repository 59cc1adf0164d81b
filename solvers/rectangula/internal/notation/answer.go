package notation

// This file tells the answer to a puzzle, or another copy of it, from the next puzzle.

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/rectangula/internal/board"
)

// answersLast reports whether p is no puzzle of its own, but belongs to the last one.
func (s *search) answersLast(p Passage) bool {
	if p.form == formOther || p.form == formCode && s.last.form != formGrid {
		return false
	}
	announced := s.heading.isAnswer && p.form != formCode
	if p.OneLine && s.last.OneLine && !announced {
		return false
	}

	if s.lastGame == nil {
		last, _ := s.last.Parse() // one that cannot be read has no board to match
		s.lastGame = &last
	}
	game, err := p.Parse()
	g, last := game.Board, s.lastGame.Board
	sameSize := err == nil && g.Rows == last.Rows && g.Cols == last.Cols
	if sameSize && slices.Equal(g.Cells, last.Cells) {
		return announced || s.repeatsLast(p)
	}

	// A drawing shows its clues, so one with other clues is another puzzle.
	isNoPuzzle := err != nil || !isWhole(g) && p.form != formDrawing
	if announced && isNoPuzzle || sameSize && p.form != formDrawing && isPainted(g, last) {
		s.last.doubt = fmt.Sprintf("what starts on line %d was taken as an answer, and left out", p.Line)
		return true
	}
	return false
}

// repeatsLast reports whether p, which has the clues of the last puzzle, only shows that one again.
func (s *search) repeatsLast(p Passage) bool {
	switch p.form {
	case formDrawing:
		return s.last.form != formDrawing || !s.parted
	case formCode:
		return true
	default:
		return p.form == formGrid && s.last.form == formCode
	}
}

// isOverfull reports whether the clues need more cells than the board has.
func isOverfull(g board.Grid) bool {
	total, _ := g.Sum()
	return total > len(g.Cells)
}

// isPainted reports whether every cell of answer holds the number or the area of its rectangle in a solution of g.
func isPainted(answer, g board.Grid) bool {
	if answer.AddsUp() || !g.AddsUp() {
		return false
	}

	// For each value, the cells that have it must be as many as their clues call for.
	excess := map[int32]int{}
	for i, value := range answer.Cells {
		excess[value] += 1 - int(g.Cells[i])
	}
	for _, cells := range excess {
		if cells != 0 {
			return false
		}
	}

	// On a tiny board that can be chance.
	const minCells = 6
	return len(g.Cells) >= minCells && (len(excess) > 1 || answer.Cells[0] == slices.Max(g.Cells))
}
