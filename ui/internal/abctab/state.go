package abctab

import (
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/input"
)

// State is a puzzle, which may be unfinished, and what the player has written on it.
type State struct {
	Clues   abcpath.Puzzle `json:"puzzle"`
	Letters abcpath.Board  `json:"letters"`
	// Pencil has the pencil marks of each cell, in reading order.
	Pencil [abcpath.Letters]string `json:"pencil,omitzero"`
}

func stateOf(p abcpath.Puzzle) State { return State{Clues: p, Letters: p.Start()} }

func indexOf(cell grid.Cell) int { return cell.Row*abcpath.Side + cell.Col }

func (s State) pencil() map[grid.Cell]string {
	marks := map[grid.Cell]string{}
	for i, letters := range s.Pencil {
		marks[grid.Cell{Row: i / abcpath.Side, Col: i % abcpath.Side}] = letters
	}
	return marks
}

// Validate implements history.State.
func (s State) Validate() error {
	if s.Letters.At(s.Clues.At) != s.Clues.Given && s.Clues.Given != 0 {
		return errors.New("the given letter is not on the board")
	}
	for _, letters := range s.Pencil {
		if len(letters) > abcpath.Letters || strings.ContainsFunc(letters, func(r rune) bool { return r < 'A' || r > 'Y' }) {
			return errors.New("pencil marks must be letters from A to Y")
		}
	}
	return nil
}

// Puzzle implements puzzletab.State.
func (s State) Puzzle() string { return s.Clues.String() }

// Name implements puzzletab.State.
func (State) Name() string { return "ABC Path" }

// Progress implements puzzletab.State.
func (s State) Progress() string {
	return fmt.Sprintf("%d of %d letters", abcpath.Letters-strings.Count(strings.Join(s.Letters.Rows(), ""), "."), abcpath.Letters)
}

// Won implements puzzletab.State.
func (s State) Won() bool { return s.Clues.Solves(s.Letters) }

// Item implements puzzletab.State.
func (s State) Item() input.Item { return input.Item{ABC: &s.Clues} }

// A Move is any of its parts, applied in this order.
type Move struct {
	// Clues changes the puzzle, and wipes what has been written. So does Restart, to the same puzzle.
	Clues   *abcpath.Puzzle `json:"puzzle,omitempty"`
	Restart bool            `json:"restart,omitempty"`
	// Letters replaces all the letters.
	Letters *abcpath.Board `json:"letters,omitempty"`
	Pencil  *pencilling    `json:"pencil,omitempty"`
}

// A pencilling replaces one cell's pencil marks.
type pencilling struct {
	Cell    grid.Cell `json:"cell"`
	Letters string    `json:"letters"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (State, error) {
	if m.Clues != nil {
		s = stateOf(*m.Clues)
	}
	if m.Restart {
		s = stateOf(s.Clues)
	}
	if m.Letters != nil {
		s.Letters = *m.Letters
	}
	if m.Pencil != nil {
		if !m.Pencil.Cell.In(abcpath.Side, abcpath.Side) {
			return s, fmt.Errorf("the cell %v is off the board", m.Pencil.Cell)
		}
		s.Pencil[indexOf(m.Pencil.Cell)] = m.Pencil.Letters
	}
	return s, s.Validate()
}

// with returns a board with one cell changed.
func with(b abcpath.Board, cell grid.Cell, letter abcpath.Letter) abcpath.Board {
	b[cell.Row][cell.Col] = letter
	return b
}
