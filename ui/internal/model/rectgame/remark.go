package rectgame

// This file is what the status line says of a board.

import (
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// ClueSum says how the clues add up against the board, for a setter.
func (s State) ClueSum() string {
	total, open := s.Board.Sum()
	area := s.Board.Rows() * s.Board.Cols()
	text := fmt.Sprintf("The clues add up to %s of %s", words.Thousands(total), words.Count(area, "cell"))
	switch {
	case total > area:
		return fmt.Sprintf("%s: %s too many.", text, words.Thousands(total-area))
	case open > 0:
		return fmt.Sprintf("%s, leaving %s for %s.", text, words.Thousands(area-total), words.Count(open, "question mark"))
	case total < area:
		return fmt.Sprintf("%s: %s will stay bare.", text, words.Thousands(area-total))
	}
	return text + "."
}

// Asymmetry says that the clues do not have a symmetry, or returns "" if they do.
func (s State) Asymmetry(symmetry rectangula.Symmetry) string {
	rows, cols := s.Board.Rows(), s.Board.Cols()
	if err := symmetry.Check(rows, cols); err != nil {
		return words.Sentence(err.Error())
	}
	isBlank := func(cell grid.Cell) bool { return s.Board.At(cell) == 0 }
	for _, clue := range s.Board.Clues() {
		if slices.ContainsFunc(symmetry.Partners(clue.Cell, rows, cols), isBlank) {
			return fmt.Sprintf("The clues lack %v symmetry.", symmetry)
		}
	}
	return ""
}

// LatestFlaw describes the newest rectangle that breaks a rule, or else some joins that do, or returns "".
func (s State) LatestFlaw() string {
	for _, r := range slices.Backward(s.Rects) {
		flaw := s.Board.Judge(r)
		if flaw != rectangula.Sound {
			text := board.FlawText(s.Board, r, flaw)
			return fmt.Sprintf("The rectangle at row %d, column %d has %s.", r.Row+1, r.Col+1, text)
		}
	}
	for _, g := range s.Board.Groups(s.Position()) {
		if g.Flaw != "" {
			return fmt.Sprintf("The joined cells at row %d, column %d have %s.", g.Bounds.Row+1, g.Bounds.Col+1, g.Flaw)
		}
	}
	return ""
}

// Coverage says whether the solution leaves cells bare.
func (s State) Coverage(won bool) string {
	switch {
	case !s.Board.MustCover():
		total, _ := s.Board.Sum()
		bare := s.Board.Rows()*s.Board.Cols() - total
		return "The solution leaves " + words.Count(bare, "cell") + " bare."
	case won:
		return "Every cell is covered."
	}
	return "Rectangula is Shikaku: the rectangles must cover every cell."
}
