package abcgame

// This file has the tools of Edit mode, which give a drawn path its border and make a puzzle unique.

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
)

// A Setter changes the border of a game's puzzle. It is used only on the window's thread.
type Setter struct {
	// Grade is the grade that a new border aims for, or Ungraded for any.
	Grade puzzle.Difficulty

	game    *game.Game[State, Move, Marks]
	env     journal.Env
	working *job.Slot
	// replaced is the puzzle as it was before MakeUnique, until the board changes again.
	replaced *abcpath.Puzzle
}

// NewSetter returns the setter for a game.
func NewSetter(g *game.Game[State, Move, Marks], env journal.Env) *Setter {
	return &Setter{game: g, env: env, working: env.Jobs.NewSlot()}
}

// Stop drops any search for a border. Call it whenever the board changes.
func (s *Setter) Stop() {
	s.working.Drop()
	s.replaced = nil
}

// Draw puts a path on the board. A whole path then gets its border. A path that is not a redrawing of the one on
// the board starts another draft, so that a stray drag does not wipe a finished border.
func (s *Setter) Draw(path Path) {
	now := s.game.Now()
	if old := now.Path(); now.HasBorder() && (!old.IsWhole() || old[0] != path[0]) {
		s.game.BeginDraft(State{})
	}
	s.game.Do(path.Move())
	if path.IsWhole() {
		s.FitBorder()
	}
}

// solution returns the path that is drawn or, if there is none, a solution of the puzzle.
func (s *Setter) solution() (solution abcpath.Board, found bool) {
	now, finding := s.game.Now(), s.game.Finding()
	switch {
	case now.Path().IsWhole() && (now.Won() || !now.HasBorder()):
		return now.Letters, true
	case finding != nil && finding.Solution != nil:
		return *finding.Solution.Letters, true
	}
	return abcpath.Board{}, false
}

// HasPath reports whether there is a whole path to fit a border to.
func (s *Setter) HasPath() bool {
	_, found := s.solution()
	return found
}

// FitBorder gives the path a new border, with which it is the only solution.
func (s *Setter) FitBorder() {
	grade := s.Grade
	fit := func(ctx context.Context, solution abcpath.Board, rng *rand.Rand) (abcpath.Puzzle, error) {
		return abcpath.FitBorder(ctx, solution, grade, rng)
	}
	s.revise(fit, func() {})
}

// MakeUnique moves a few border letters, so that the path is the only solution.
func (s *Setter) MakeUnique() {
	old := s.game.Now().Clues
	mend := func(ctx context.Context, solution abcpath.Board, rng *rand.Rand) (abcpath.Puzzle, error) {
		return abcpath.MakeUnique(ctx, old, solution, rng)
	}
	s.revise(mend, func() { s.replaced = &old })
}

// showMoved marks the border letters that MakeUnique has moved.
func (s *Setter) showMoved() (detail string, marks Marks) {
	for i, letter := range s.game.Now().Clues.Border {
		if letter != s.replaced.Border[i] {
			marks.add(board.MarkChosen, 0, abcpath.BorderCell(i))
		}
	}
	return fmt.Sprintf("The %d marked letters have moved. Undo puts them back.", len(marks.cells)), marks
}

// revise searches for a border in the background, and puts it on the board together with its solution.
func (s *Setter) revise(search func(context.Context, abcpath.Board, *rand.Rand) (abcpath.Puzzle, error), done func()) {
	solution, found := s.solution()
	if !found {
		return
	}
	work := func(ctx context.Context, _ job.Progress) (abcpath.Puzzle, error) {
		return search(ctx, solution, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	}
	job.Start(s.working, "Finding a border", work, func(p abcpath.Puzzle, err error) {
		if err != nil {
			s.env.Warn(err)
			return
		}
		s.game.Do(Move{Clues: &p, Letters: &solution})
		done()
	})
}

// Shown returns what to say under the verdict, and what to point out on the board.
func (s *Setter) Shown() (detail string, marks Marks) {
	now, finding := s.game.Now(), s.game.Finding()
	switch path := now.Path(); {
	case finding == nil:
	case s.replaced != nil:
		return s.showMoved()
	case now.Won() && now.Clues.Given != abcpath.First && finding.Verdict == puzzle.Unique:
		detail = fmt.Sprintf("%v is the given letter here, in place of A.", now.Clues.Given)
	case now.HasBorder():
		return finding.Detail, finding.Marks
	case len(path) == 0:
		detail = "Drag a path through all 25 cells, and it gets a border. Or type the border yourself."
	case !path.IsWhole():
		last := abcpath.First + abcpath.Letter(len(path)-1)
		detail = fmt.Sprintf("The path has %d of its 25 letters. Drag on from %v, or from an earlier letter to redraw it.",
			len(path), last)
	}
	return detail, marks
}
