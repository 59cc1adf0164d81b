package abcgame

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/words"
)

// A Move is any of its parts, applied in this order.
type Move struct {
	Title *string `json:"title,omitempty"`
	// Clues changes the puzzle, and wipes what has been written. So does Restart, to the same puzzle.
	Clues   *abcpath.Puzzle `json:"puzzle,omitempty"`
	Restart bool            `json:"restart,omitempty"`
	// Letters replaces all the letters.
	Letters *abcpath.Board `json:"letters,omitempty"`
	// Tidy makes each letter that Letters puts in a new cell lose its pencil marks in the others.
	Tidy   bool          `json:"tidy,omitempty"`
	Pencil *PencilChange `json:"pencil,omitempty"`
	Narrow *Narrowing    `json:"narrow,omitempty"`
	// AllPencil replaces the pencil marks of every cell.
	AllPencil *[abcpath.Letters]string `json:"allPencil,omitempty"`
}

// A Narrowing replaces one letter's pencil marks, in every cell.
type Narrowing struct {
	Letter string      `json:"letter"`
	Cells  []grid.Cell `json:"cells"`
}

// A PencilChange replaces one cell's pencil marks.
type PencilChange struct {
	Cell    grid.Cell `json:"cell"`
	Letters string    `json:"letters"`
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	if m.Title != nil {
		s.Title = *m.Title
	}
	if m.Clues != nil {
		s = s.withClues(*m.Clues)
	}
	if m.Restart {
		s = s.withClues(s.Clues)
	}
	if m.Letters != nil {
		if m.Tidy {
			s = s.tidiedFor(*m.Letters)
		}
		s.Letters = *m.Letters
	}
	if m.Pencil != nil {
		if !Inside(m.Pencil.Cell) {
			return s, fmt.Errorf("the cell %v is off the board", m.Pencil.Cell)
		}
		s.Pencil[indexOf(m.Pencil.Cell)] = m.Pencil.Letters
	}
	if m.Narrow != nil {
		if err := m.Narrow.validate(); err != nil {
			return s, err
		}
		s = s.withMarks(abcpath.Letter(m.Narrow.Letter[0]), m.Narrow.Cells)
	}
	if m.AllPencil != nil {
		s.Pencil = *m.AllPencil
	}
	return s, s.Validate()
}

func (n Narrowing) validate() error {
	if len(n.Letter) != 1 || notALetter(rune(n.Letter[0])) {
		return fmt.Errorf("the pencil mark %.10q is %w", n.Letter, abcpath.ErrNotALetter)
	}
	for _, cell := range n.Cells {
		if !Inside(cell) {
			return fmt.Errorf("the cell %v is off the board", cell)
		}
	}
	return nil
}

// placing returns the move that replaces all the letters, and tidies the marks of those that are new.
func placing(letters abcpath.Board) *Move { return &Move{Letters: &letters, Tidy: true} }

// withLetter returns a board with one cell changed.
func withLetter(b abcpath.Board, cell grid.Cell, letter abcpath.Letter) abcpath.Board {
	b[cell.Row][cell.Col] = letter
	return b
}

// Writable reports whether the player may change a cell.
func (s State) Writable(cell grid.Cell) bool {
	isGiven := cell == s.Clues.At && s.Clues.Given != 0
	return Inside(cell) && !isGiven
}

// The methods below turn what the user did into a move. They return nil if it changes nothing.

// SetLetters replaces all the letters.
func (s State) SetLetters(letters abcpath.Board) *Move {
	if letters == s.Letters {
		return nil
	}
	return placing(letters)
}

// Write puts a letter in a writable cell.
func (s State) Write(cell grid.Cell, letter abcpath.Letter) *Move {
	return s.SetLetters(withLetter(s.Letters, cell, letter))
}

// TogglePencil adds a pencil mark to a writable cell or takes it away. Any letter there goes.
func (s State) TogglePencil(cell grid.Cell, letter abcpath.Letter) *Move {
	marks := s.Pencil[indexOf(cell)]
	isShown := s.Letters.At(cell) == 0 && hasMark(marks, letter)
	if isShown {
		marks = withoutMark(marks, letter)
	} else {
		marks = withMark(marks, letter)
	}
	return &Move{
		Letters: new(withLetter(s.Letters, cell, 0)),
		Pencil:  &PencilChange{Cell: cell, Letters: marks},
	}
}

// PencilCandidates replaces all the pencil marks by the letters that the rules allow in each free cell.
func (s State) PencilCandidates() *Move {
	var marked State
	for letter, cells := range s.Clues.Candidates(s.Letters) {
		marked = marked.withMarks(letter, cells)
	}
	if marked.Pencil == s.Pencil {
		return nil
	}
	return &Move{AllPencil: &marked.Pencil}
}

// Rename changes the title.
func (s State) Rename(title string) *Move {
	title = words.Title(strings.TrimSpace(title))
	if title == s.Title {
		return nil
	}
	return &Move{Title: &title}
}

// Clear removes the letter in a cell, or else its pencil marks.
func (s State) Clear(cell grid.Cell) *Move {
	switch {
	case !s.Writable(cell):
		return nil
	case s.Letters.At(cell) != 0:
		return s.Write(cell, 0)
	case s.Pencil[indexOf(cell)] != "":
		return &Move{Pencil: &PencilChange{Cell: cell}}
	}
	return nil
}

// SetClue changes a letter of the border, or makes a cell of the board the given one. Letter 0 clears.
func (s State) SetClue(cell grid.Cell, letter abcpath.Letter) *Move {
	p := s.Clues
	i, onBorder := abcpath.BorderIndex(cell)
	switch {
	case onBorder:
		p.Border[i] = letter
	case letter != 0 || cell == p.At:
		p.Given = letter
		p.At = cell
	}
	if p == s.Clues {
		return nil
	}
	return &Move{Clues: &p}
}
