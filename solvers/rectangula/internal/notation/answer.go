package notation

// A puzzle is often followed by its answer, or by a copy of itself in another notation.
// This file tells those from the next puzzle.

import (
	"slices"

	"puzzlebench/solvers/rectangula/internal/board"
)

// answersLast reports whether c is the answer to the last puzzle, or a copy of it.
func (s *search) answersLast(c *candidate) bool {
	isAnnounced := c.form != formCode && s.heading.announcesAnswer()
	switch {
	case c.form == formFile, c.form == formIDCells, c.form == formCode && s.last.form != formGrid:
		return false
	case c.OneLine && s.last.OneLine && !isAnnounced:
		return false
	}

	game, err := c.game()
	lastGame, _ := s.last.game() // a puzzle that cannot be read has no board to match
	g, last := game.Board, lastGame.Board
	isSameSize := err == nil && sizeOf(g) == sizeOf(last)
	if isSameSize && slices.Equal(g.Cells, last.Cells) {
		return isAnnounced || s.showsLastAgain(c.form)
	}

	// A drawing shows its clues, so a drawing with other clues is another puzzle.
	isDrawn := err == nil && c.form == formDrawing
	isAnswer := !isDrawn && (isAnnounced && (err != nil || !isFilled(g)) || isSameSize && isPainted(g, last))
	if isAnswer && !s.heading.followsAnswer {
		s.last.addDoubt("what starts on line %d was taken as an answer, and left out", c.Line)
	}
	return isAnswer
}

// showsLastAgain reports whether a candidate that has the clues of the last puzzle is only another view of
// that puzzle, as a link under its grid is. The same puzzle twice in one notation counts twice.
func (s *search) showsLastAgain(f form) bool {
	if f == formDrawing {
		return s.last.form != formDrawing || s.heading.touchesPuzzle
	}
	return f == formCode || f == formGrid && s.last.form == formCode
}

// isPainted reports whether every cell of answer holds the number or the area of its rectangle in a solution of g.
func isPainted(answer, g board.Grid) bool {
	const minCells = 6 // a smaller board can pass by chance
	if len(g.Cells) < minCells || answer.AddsUp() || !g.AddsUp() {
		return false
	}

	// The cells that share a value must be as many as the clues under them add up to.
	excess := map[int32]int{}
	for i, value := range answer.Cells {
		excess[value] += 1 - int(g.Cells[i])
	}
	for _, cells := range excess {
		if cells != 0 {
			return false
		}
	}
	return len(excess) > 1 || answer.Cells[0] == slices.Max(g.Cells)
}
