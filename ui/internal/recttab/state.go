package recttab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/words"
)

// State is a puzzle and what the player has drawn on it. The rectangles never
// overlap or leave the board, but they may break any other rule.
type State struct {
	Board rectangula.Board  `json:"board"`
	Title string            `json:"title,omitempty"`
	Rects []rectangula.Rect `json:"rectangles,omitempty"`
}

// Validate implements history.State.
func (s State) Validate() error {
	if s.Board.Rows() == 0 {
		return errors.New("the board is missing")
	}
	covered := make([]bool, s.Board.Rows()*s.Board.Cols())
	for _, r := range s.Rects {
		if s.Board.Judge(r) == rectangula.OffBoard {
			return fmt.Errorf("the rectangle %v is off the board", r)
		}
		for row := r.Row; row < r.Row+r.Height; row++ {
			for i := row*s.Board.Cols() + r.Col; i < row*s.Board.Cols()+r.Col+r.Width; i++ {
				if covered[i] {
					return fmt.Errorf("the rectangle %v overlaps another", r)
				}
				covered[i] = true
			}
		}
	}
	return nil
}

// Won reports whether the rectangles solve the board, by the rules alone. A board with no clues is not a game.
func (s State) Won() bool { return len(s.Rects) > 0 && s.Board.Check(s.Rects) == nil }

func (s State) rectAt(cell grid.Cell) (rectangula.Rect, bool) {
	if i := slices.IndexFunc(s.Rects, func(r rectangula.Rect) bool { return r.Contains(cell) }); i >= 0 {
		return s.Rects[i], true
	}
	return rectangula.Rect{}, false
}

// without returns the rectangles for which gone is false.
func (s State) without(gone func(rectangula.Rect) bool) []rectangula.Rect {
	return slices.DeleteFunc(slices.Clone(s.Rects), gone)
}

// A Move is any of its parts, applied in this order.
type Move struct {
	// Resize is the new number of rows and columns. Clues and rectangles that fit stay.
	Resize *grid.Cell `json:"resize,omitempty"`
	// Erase removes every rectangle that it touches.
	Erase *rectangula.Rect `json:"erase,omitempty"`
	// Draw replaces the rectangles that it overlaps.
	Draw  *rectangula.Rect `json:"draw,omitempty"`
	Clues []clueChange     `json:"clues,omitempty"`
	// Set replaces all the rectangles.
	Set *[]rectangula.Rect `json:"set,omitempty"`
}

// A clueChange gives a cell an area, -1 for "?", or 0 to make it blank.
type clueChange struct {
	Cell grid.Cell `json:"cell"`
	Area int       `json:"area"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (_ State, err error) {
	if m.Resize != nil {
		if s.Board, err = s.Board.Resize(m.Resize.Row, m.Resize.Col); err != nil {
			return s, err
		}
		s.Rects = s.without(func(r rectangula.Rect) bool { return s.Board.Judge(r) == rectangula.OffBoard })
	}
	if m.Erase != nil {
		s.Rects = s.without(m.Erase.Overlaps)
	}
	if m.Draw != nil {
		if s.Board.Judge(*m.Draw) == rectangula.OffBoard {
			return s, fmt.Errorf("the rectangle %v is off the board", *m.Draw)
		}
		s.Rects = append(s.without(m.Draw.Overlaps), *m.Draw)
	}
	for _, change := range m.Clues {
		if s.Board, err = s.Board.With(change.Cell, change.Area); err != nil {
			return s, err
		}
	}
	if m.Set != nil {
		s.Rects = *m.Set
		return s, s.Validate()
	}
	return s, nil
}

// setTo returns the move that replaces all the rectangles, even by none.
func setTo(rects []rectangula.Rect) Move {
	return Move{Set: new(append([]rectangula.Rect{}, rects...))}
}

// Puzzle implements puzzletab.State.
func (s State) Puzzle() string {
	text, _ := s.Board.MarshalText() // it picks a notation that can hold the board
	return string(text)
}

// Name implements puzzletab.State.
func (s State) Name() string {
	return fmt.Sprintf("%.40s %d×%d", cmp.Or(s.Title, "Rectangula"), s.Board.Rows(), s.Board.Cols())
}

// Progress implements puzzletab.State. It counts rectangles without judging them, which would give mistakes away.
func (s State) Progress() string {
	return fmt.Sprintf("%s of %s", words.Thousands(len(s.Rects)), words.Count(len(s.Board.Clues()), "rectangle"))
}

// Item implements puzzletab.State.
func (s State) Item() input.Item {
	return input.Item{Rectangula: &rectangula.Game{Board: s.Board, Title: s.Title}}
}
