package rectgame

// This file is the setter's tool that gives each ? of a pattern its number.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/game"
)

// A fill is a pattern, and the puzzles that have been made from it.
type fill struct {
	pattern rectangula.Board
	results []string
}

// Refills reports whether the board is one that Fill made, so that it would make another from the same pattern.
func (s *Setter) Refills() bool { return slices.Contains(s.fill.results, s.puzzle) }

// CanFill reports whether there is a pattern to fill.
func (s *Setter) CanFill() bool {
	_, open := s.game.Now().Board.Sum()
	return open > 0 || s.Refills()
}

// Fill gives each ? a number, so that the puzzle has one solution. The grade may be Ungraded, for any.
func (s *Setter) Fill(grade puzzle.Difficulty, areas rectangula.Areas) {
	if !s.CanFill() {
		return
	}
	if !s.Refills() {
		s.fill = fill{pattern: s.game.Now().Board}
	}
	pattern := s.fill.pattern
	seen := slices.Clone(s.fill.results)
	work := func(ctx context.Context, _ job.Progress) (rectangula.Board, error) {
		return fillAfresh(ctx, pattern, grade, areas, seen)
	}
	s.message = "Filling the pattern…"
	job.Start(s.working, "Filling the pattern", work, func(filled rectangula.Board, err error) {
		s.showFilled(filled, grade, err)
		s.changed()
	})
	s.changed()
}

// RestorePattern brings back the pattern that the board was filled from.
func (s *Setter) RestorePattern() {
	if s.Refills() {
		s.game.Do(Move{Board: new(s.fill.pattern)})
	}
}

var errNoOtherFill = errors.New("every try gave a puzzle that you have seen: this pattern has few")

// fillAfresh tries a few times for a puzzle that has not been seen.
func fillAfresh(
	ctx context.Context, pattern rectangula.Board, grade puzzle.Difficulty, areas rectangula.Areas, seen []string,
) (rectangula.Board, error) {
	const tries = 12
	rng := rand.New(rand.NewPCG(rand.Uint64(), 0))
	for range tries {
		filled, err := rectangula.FillPattern(ctx, pattern, grade, areas, rng)
		if err != nil || !slices.Contains(seen, State{Board: filled}.Puzzle()) {
			return filled, err
		}
	}
	return rectangula.Board{}, errNoOtherFill
}

// showFilled also takes a puzzle that came with an error, for being of another grade.
func (s *Setter) showFilled(filled rectangula.Board, grade puzzle.Difficulty, err error) {
	if filled.Rows() == 0 {
		s.message = game.WhyStopped(err)
		return
	}
	s.fill.results = append(s.fill.results, State{Board: filled}.Puzzle())
	s.game.Do(Move{Board: &filled})
	s.message = "Fill it again for another puzzle of the same pattern. Undo brings back the last."
	if err != nil {
		s.message = fmt.Sprintf("No %v puzzle was found in this pattern, so here is one of another grade.", grade)
	}
}
