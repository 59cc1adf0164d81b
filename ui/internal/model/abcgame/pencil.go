package abcgame

// A cell's pencil marks are a string of letters in alphabetical order. A letter written in the cell
// hides them, and they come back if it is cleared.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

func hasMark(marks string, letter abcpath.Letter) bool {
	return strings.Contains(marks, letter.String())
}

func withoutMark(marks string, letter abcpath.Letter) string {
	return strings.ReplaceAll(marks, letter.String(), "")
}

func withMark(marks string, letter abcpath.Letter) string {
	letters := append([]byte(marks), byte(letter))
	slices.Sort(letters)
	return string(slices.Compact(letters))
}

// withMarks returns the position with a letter pencilled in some cells, and in no others.
func (s State) withMarks(letter abcpath.Letter, cells []grid.Cell) State {
	for i, marks := range s.Pencil {
		if slices.Contains(cells, cellAt(i)) {
			s.Pencil[i] = withMark(marks, letter)
		} else {
			s.Pencil[i] = withoutMark(marks, letter)
		}
	}
	return s
}

// tidiedFor returns the position without the marks, in other cells, of each letter that a board has in a new one.
func (s State) tidiedFor(letters abcpath.Board) State {
	for _, cell := range (State{Letters: letters}).WrittenSince(s) {
		letter := letters.At(cell)
		for i, marks := range s.Pencil {
			if i != indexOf(cell) {
				s.Pencil[i] = withoutMark(marks, letter)
			}
		}
	}
	return s
}

// marks returns the cells in which each letter is pencilled, in reading order, even where a letter hides them.
func (s State) marks() abcpath.Marks {
	cells := abcpath.Marks{}
	for i, letters := range s.Pencil {
		for _, r := range letters {
			letter := abcpath.Letter(r)
			cells[letter] = append(cells[letter], cellAt(i))
		}
	}
	return cells
}

func (s State) pencilByCell() map[grid.Cell]string {
	marks := map[grid.Cell]string{}
	for i, letters := range s.Pencil {
		marks[cellAt(i)] = letters
	}
	return marks
}
