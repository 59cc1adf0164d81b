// Package rectgame is Rectangula as a [game.Definition]: its positions, its moves and its reasoning.
package rectgame

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// The kind's stored identifier, and its name for people.
const (
	ID   library.KindID = "rectangula"
	Name string         = "Rectangula"
)

// State is a puzzle and what the player has written on it. The rectangles never
// overlap and nothing leaves the board, but they may break any other rule.
type State struct {
	Board  rectangula.Board  `json:"board"`
	Title  string            `json:"title,omitempty"`
	Author string            `json:"author,omitempty"`
	Rects  []rectangula.Rect `json:"rectangles,omitempty"`
	Walls  []rectangula.Edge `json:"walls,omitempty"`
	Joins  []rectangula.Edge `json:"joins,omitempty"`
}

// StateOf returns the state of a game that has been read.
func StateOf(game rectangula.Game) State {
	s := State{Board: game.Board, Title: words.Title(game.Title), Author: words.Title(game.Author)}
	return s.at(game.Position())
}

// Position returns all that has been written.
func (s State) Position() rectangula.Position {
	return rectangula.Position{Rects: s.Rects, Walls: s.Walls, Joins: s.Joins}
}

// at returns the same puzzle at another position.
func (s State) at(p rectangula.Position) State {
	s.Rects = p.Rects
	s.Walls = p.Walls
	s.Joins = p.Joins
	return s
}

// Game returns the state as the notations write it.
func (s State) Game() rectangula.Game {
	return rectangula.Game{
		Board:  s.Board,
		Title:  s.Title,
		Author: s.Author,
		Rects:  s.Rects,
		Walls:  s.Walls,
		Joins:  s.Joins,
	}
}

// Validate implements [game.State].
func (s State) Validate() error {
	if s.Board.Rows() == 0 {
		return errors.New("the board is missing")
	}
	for _, e := range slices.Concat(s.Walls, s.Joins) {
		if !s.Board.HasEdge(e) {
			return fmt.Errorf("the wall or join between %v and %v is off the board", e.A, e.B)
		}
	}
	covered := make([]bool, s.Board.Rows()*s.Board.Cols())
	for _, r := range s.Rects {
		if s.isOffBoard(r) {
			return offBoardError(r)
		}
		for row := r.Row; row < r.Row+r.Height; row++ {
			for col := r.Col; col < r.Col+r.Width; col++ {
				i := row*s.Board.Cols() + col
				if covered[i] {
					return fmt.Errorf("the rectangle %v overlaps another", r)
				}
				covered[i] = true
			}
		}
	}
	return nil
}

func (s State) isOffBoard(r rectangula.Rect) bool {
	return s.Board.Judge(r) == rectangula.OffBoard
}

func offBoardError(r rectangula.Rect) error {
	return fmt.Errorf("the rectangle %v is off the board", r)
}

// Won implements [game.State], by the rules alone. A board with no clues is not a game.
func (s State) Won() bool {
	return len(s.Rects) > 0 && s.Board.Check(s.Rects) == nil
}

// Puzzle implements [game.State].
func (s State) Puzzle() string {
	text, _ := s.Board.MarshalText() // it picks a notation that can hold the board
	return string(text)
}

// Name implements [game.State].
func (s State) Name() string {
	name := fmt.Sprintf("%.40s %s", cmp.Or(s.Title, Name), words.Size(s.Board.Rows(), s.Board.Cols()))
	if s.Author != "" {
		name += fmt.Sprintf(", by %.30s", s.Author)
	}
	return name
}

// Progress implements [game.State].
func (s State) Progress() string {
	return words.Thousands(s.soundRects()) + " of " + words.Count(len(s.Board.Clues()), "rectangle")
}

// soundRects counts the rectangles that keep the rules. It does not ask whether they are in the solution,
// which would give mistakes away.
func (s State) soundRects() int {
	count := 0
	for _, r := range s.Rects {
		if s.Board.Judge(r) == rectangula.Sound {
			count++
		}
	}
	return count
}

// Describe implements [journal.State].
func (s State) Describe() library.Description {
	d := library.Description{
		Kind:     ID,
		KindName: Name,
		Text:     s.Puzzle(),
		Title:    s.Title,
		Author:   s.Author,
		Rows:     s.Board.Rows(),
		Cols:     s.Board.Cols(),
		Status:   library.New,
		Done:     s.soundRects(),
		Total:    len(s.Board.Clues()),
	}
	switch {
	case s.Won():
		d.Status = library.Solved
	case s.markCount() > 0:
		d.Status = library.Started
	}
	return d
}

// KindID returns [ID].
func (State) KindID() library.KindID { return ID }

// rectAt returns the rectangle that covers a cell.
func (s State) rectAt(cell grid.Cell) (r rectangula.Rect, found bool) {
	for _, r := range s.Rects {
		if r.Contains(cell) {
			return r, true
		}
	}
	return rectangula.Rect{}, false
}

func (s State) markCount() int { return len(s.Rects) + len(s.Walls) + len(s.Joins) }
