package rectgame

import (
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// A Move is any of its parts, applied in this order.
type Move struct {
	Title  *string `json:"title,omitempty"`
	Author *string `json:"author,omitempty"`
	// Board replaces the puzzle, and erases all that is written.
	Board   *rectangula.Board `json:"board,omitempty"`
	Arrange Arrangement       `json:"arrange,omitempty"`
	// Resize is the new number of rows and columns. Clues and rectangles that fit stay.
	Resize *grid.Cell `json:"resize,omitempty"`
	// Erase removes every rectangle, wall and join that it touches.
	Erase *rectangula.Rect `json:"erase,omitempty"`
	// Draw replaces the rectangles that it overlaps.
	Draw  *rectangula.Rect `json:"draw,omitempty"`
	Clues []ClueChange     `json:"clues,omitempty"`
	// Remove and Add change what is written, by the rules of [rectangula.Board.Add].
	Remove *rectangula.Position `json:"remove,omitempty"`
	Add    *rectangula.Position `json:"add,omitempty"`
	// Set replaces all that is written by some rectangles.
	Set *[]rectangula.Rect `json:"set,omitempty"`
}

// A ClueChange gives a cell an area, -1 for "?", or 0 to make it blank.
type ClueChange struct {
	Cell grid.Cell `json:"cell"`
	Area int       `json:"area"`
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	s, err := m.applyToWhole(s)
	if err != nil {
		return s, err
	}
	if m.Erase != nil {
		s = s.erased(*m.Erase)
	}
	if m.Draw != nil {
		if s.isOffBoard(*m.Draw) {
			return s, offBoardError(*m.Draw)
		}
		s = s.with(rectangula.Position{Rects: []rectangula.Rect{*m.Draw}})
	}
	for _, change := range m.Clues {
		s.Board, err = s.Board.With(change.Cell, change.Area)
		if err != nil {
			return s, err
		}
	}
	if m.Remove != nil {
		s = s.at(s.Board.Remove(s.Position(), *m.Remove))
	}
	if m.Add != nil {
		s = s.with(*m.Add)
	}
	if m.Set != nil {
		s = s.at(rectangula.Position{Rects: *m.Set})
		return s, s.Validate()
	}
	return s, nil
}

// applyToWhole applies the parts that are about the puzzle as a whole.
func (m Move) applyToWhole(s State) (State, error) {
	if m.Title != nil {
		s.Title = *m.Title
	}
	if m.Author != nil {
		s.Author = *m.Author
	}
	if m.Board != nil {
		s = State{Board: *m.Board, Title: s.Title, Author: s.Author}
	}

	var err error
	if m.Arrange != "" {
		s, err = s.arranged(m.Arrange)
	}
	if m.Resize != nil && err == nil {
		s.Board, err = s.Board.Resize(m.Resize.Row, m.Resize.Col)
		s = s.with(rectangula.Position{}) // which drops what is off the board
	}
	return s, err
}

func (s State) with(more rectangula.Position) State { return s.at(s.Board.Add(s.Position(), more)) }

func (s State) erased(area rectangula.Rect) State {
	touches := func(e rectangula.Edge) bool { return area.Contains(e.A) || area.Contains(e.B) }
	return s.at(rectangula.Position{
		Rects: slices.DeleteFunc(slices.Clone(s.Rects), area.Overlaps),
		Walls: slices.DeleteFunc(slices.Clone(s.Walls), touches),
		Joins: slices.DeleteFunc(slices.Clone(s.Joins), touches),
	})
}

// focus returns a cell at which the move was made, or nil.
func (m *Move) focus() *grid.Cell {
	if m == nil {
		return nil
	}
	var rects []rectangula.Rect
	var edges []rectangula.Edge
	for _, r := range []*rectangula.Rect{m.Draw, m.Erase} {
		if r != nil {
			rects = append(rects, *r)
		}
	}
	for _, p := range []*rectangula.Position{m.Add, m.Remove} {
		if p != nil {
			rects = append(rects, p.Rects...)
			edges = slices.Concat(edges, p.Walls, p.Joins)
		}
	}
	switch {
	case len(rects) > 0:
		return &grid.Cell{Row: rects[0].Row + rects[0].Height/2, Col: rects[0].Col + rects[0].Width/2}
	case len(edges) > 0:
		return &edges[len(edges)-1].A
	}
	return nil
}

// SetTo returns the move that replaces all that is written by some rectangles, or by none.
func SetTo(rects []rectangula.Rect) Move {
	notNil := append([]rectangula.Rect{}, rects...) // nil would be saved as null, and read as no move
	return Move{Set: &notNil}
}

// The methods below turn what the user did into a move. They return nil if it changes nothing.

// Click removes the rectangle at a cell. On a free cell it draws one only if that is right by itself,
// as on a 1, a ? or a gap that others close in, so that a stray click does no harm.
func (s State) Click(cell grid.Cell) *Move {
	if r, found := s.rectAt(cell); found {
		return &Move{Remove: &rectangula.Position{Rects: []rectangula.Rect{r}}}
	}
	if gap, found := s.gapAt(cell); found {
		return &Move{Draw: &gap}
	}
	r := rectangula.Span(cell, cell)
	if s.Board.Judge(r) != rectangula.Sound {
		return nil
	}
	return &Move{Draw: &r}
}

// Draw draws a rectangle.
func (s State) Draw(r rectangula.Rect) *Move {
	if slices.Contains(s.Rects, r) {
		return nil
	}
	return &Move{Draw: &r}
}

// DrawWithClue draws a rectangle with its area as its one clue: where a clue is already, or else at cell.
func (s State) DrawWithClue(r rectangula.Rect, cell grid.Cell) *Move {
	inside := s.Board.CluesIn(r)
	if len(inside) == 1 {
		cell = inside[0].Cell
	}
	clues := append(blankOut(inside), ClueChange{Cell: cell, Area: r.Area()})
	return &Move{Draw: &r, Clues: clues}
}

// Erase removes all that an area touches, and if withClues is set the clues in it too.
func (s State) Erase(area rectangula.Rect, withClues bool) *Move {
	move := Move{Erase: &area}
	if withClues {
		move.Clues = blankOut(s.Board.CluesIn(area))
	}
	if len(move.Clues) == 0 && s.erased(area).markCount() == s.markCount() {
		return nil
	}
	return &move
}

func blankOut(clues []rectangula.Clue) []ClueChange {
	changes := make([]ClueChange, len(clues))
	for i, clue := range clues {
		changes[i].Cell = clue.Cell
	}
	return changes
}

// SetClue changes one cell.
func (s State) SetClue(cell grid.Cell, area int) *Move {
	if s.Board.At(cell) == area {
		return nil
	}
	return &Move{Clues: []ClueChange{{Cell: cell, Area: area}}}
}

// Rename changes the title and the author.
func (s State) Rename(title, author string) *Move {
	title = words.Printable(strings.TrimSpace(title))
	author = words.Printable(strings.TrimSpace(author))
	if title == s.Title && author == s.Author {
		return nil
	}
	return &Move{Title: &title, Author: &author}
}

// After returns the state that a move, which may be nil, would lead to. If that fails it is s.
func (s State) After(move *Move) State {
	if move == nil {
		return s
	}
	next, err := move.Apply(s)
	if err != nil {
		return s
	}
	return next
}

// Resize changes the size of the board.
func (s State) Resize(rows, cols int) *Move {
	if rows == s.Board.Rows() && cols == s.Board.Cols() {
		return nil
	}
	return &Move{Resize: &grid.Cell{Row: rows, Col: cols}}
}
