// Package abcgame is ABC Path as a [game.Definition]: its positions, its moves and its reasoning.
package abcgame

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/storage/library"
)

// The kind's stored identifier, and its name for people.
const (
	ID   library.KindID = "abc"
	Name string         = "ABC Path"
)

// State is a puzzle, which may be unfinished, and what the player has written on it.
type State struct {
	Clues   abcpath.Puzzle `json:"puzzle"`
	Title   string         `json:"title,omitempty"`
	Letters abcpath.Board  `json:"letters"`
	// Pencil has the pencil marks of each cell, in reading order.
	Pencil [abcpath.Letters]string `json:"pencil,omitzero"`
}

// StateOf returns a puzzle with nothing written on it.
func StateOf(p abcpath.Puzzle) State {
	return State{Clues: p, Letters: p.Start()}
}

// Inside reports whether a cell is on the board, rather than on its border or beyond.
func Inside(cell grid.Cell) bool {
	return cell.In(abcpath.Side, abcpath.Side)
}

// indexOf returns a cell's place in reading order.
func indexOf(cell grid.Cell) int {
	return cell.Row*abcpath.Side + cell.Col
}

// cellAt is the inverse of indexOf.
func cellAt(index int) grid.Cell {
	return grid.Cell{Row: index / abcpath.Side, Col: index % abcpath.Side}
}

func notALetter(r rune) bool { return r < 'A' || r > 'Y' }

// Validate implements [game.State].
func (s State) Validate() error {
	if s.Clues.Given != 0 && s.Letters.At(s.Clues.At) != s.Clues.Given {
		return errors.New("the given letter is not on the board")
	}
	for _, letters := range s.Pencil {
		if len(letters) > abcpath.Letters || strings.ContainsFunc(letters, notALetter) {
			return errors.New("pencil marks must be letters from A to Y")
		}
	}
	return nil
}

// Puzzle implements [game.State].
func (s State) Puzzle() string { return s.Clues.String() }

// Name implements [game.State].
func (s State) Name() string { return fmt.Sprintf("%.40s", cmp.Or(s.Title, Name)) }

// Progress implements [game.State].
func (s State) Progress() string {
	return fmt.Sprintf("%d of %d letters", s.lettersWritten(), abcpath.Letters)
}

func (s State) lettersWritten() int {
	written := 0
	for _, row := range s.Letters {
		for _, letter := range row {
			if letter != 0 {
				written++
			}
		}
	}
	return written
}

// NextLetter returns the missing letter that goes on from the path at a cell. That is the first gap after the cell's
// letter, or after the given letter if the cell is empty. If there is no gap that way, it is the nearest gap before.
func (s State) NextLetter(cell grid.Cell) (letter abcpath.Letter, found bool) {
	from := s.Clues.Given
	if Inside(cell) {
		from = cmp.Or(s.Letters.At(cell), from)
	}
	if from == 0 {
		return 0, false
	}
	for letter := from; letter <= abcpath.Last; letter++ {
		if _, placed := s.Letters.Find(letter); !placed {
			return letter, true
		}
	}
	for letter := from; letter >= abcpath.First; letter-- {
		if _, placed := s.Letters.Find(letter); !placed {
			return letter, true
		}
	}
	return 0, false
}

// WrittenSince returns the cells that have a letter which they did not have in an earlier position.
func (s State) WrittenSince(earlier State) []grid.Cell {
	var cells []grid.Cell
	for i := range abcpath.Letters {
		cell := cellAt(i)
		if letter := s.Letters.At(cell); letter != 0 && letter != earlier.Letters.At(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Describe implements [journal.State].
func (s State) Describe() library.Description {
	d := library.Description{
		Kind:     ID,
		KindName: Name,
		Text:     s.Puzzle(),
		Title:    s.Title,
		Rows:     abcpath.Side,
		Cols:     abcpath.Side,
		Status:   library.New,
		Done:     s.lettersWritten(),
		Total:    abcpath.Letters,
	}
	switch {
	case s.Won():
		d.Status = library.Solved
	case s != s.withClues(s.Clues):
		d.Status = library.Started
	}
	return d
}

// withClues returns a puzzle under the same title, with nothing written on it.
func (s State) withClues(p abcpath.Puzzle) State {
	return State{Clues: p, Title: s.Title, Letters: p.Start()}
}

// Won implements [game.State].
func (s State) Won() bool { return s.Clues.Solves(s.Letters) }

// KindID returns [ID].
func (State) KindID() library.KindID { return ID }
