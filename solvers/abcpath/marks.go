package abcpath

// Pencil marks can be unfinished: a player who notes all the letters of one cell has not said that
// those letters go nowhere else. So a hint reads a letter's marks as "it is in one of these cells" only
// if a deduction rules out each of its other cells. The marks then save the hint from saying that again.

import "puzzlebench/solvers/grid"

// Marks are pencil marks: the cells in which each letter is pencilled, even those that have been filled since.
type Marks map[Letter][]grid.Cell

// read confines each letter to its marks, where those follow from the puzzle and from the other marks
// that are read. It returns the letters whose marks are not read.
func (pos *position) read(marks Marks) (unread []Letter) {
	var marked candidates
	for letter := range Letters {
		for _, cell := range marks[letterAt(letter)] {
			if cell.In(Side, Side) && !pos.placed[letter] {
				marked[letter] |= setOf(cell)
			}
		}
	}

	claimed := marked
	for letter, cells := range claimed {
		if cells.count() == 1 { // a hint would have placed the letter, and has to say why it goes there
			claimed[letter] = 0
		}
	}
	needsWhatIf := pos.simpleChain() == nil
	for {
		narrowed := pos.narrowedTowards(claimed, needsWhatIf)
		proven := claimed
		for letter, cells := range claimed {
			if narrowed.candidates[letter]&^cells != 0 {
				proven[letter] = 0
			}
		}
		if proven == claimed {
			*pos = narrowed
			break
		}
		claimed = proven
	}

	for letter := range Letters {
		if marked[letter] != claimed[letter] {
			unread = append(unread, letterAt(letter))
		}
	}
	return unread
}

// narrowedTowards returns the position without each cell that a letter's claim leaves out and a deduction
// rules out. A letter with an empty claim keeps all its cells.
func (pos *position) narrowedTowards(claimed candidates, allowWhatIf bool) position {
	narrowed := *pos
	for {
		before := narrowed.candidates
		for letter, cells := range claimed {
			if cells == 0 {
				continue
			}
			for cell := range (narrowed.candidates[letter] &^ cells).singletons() {
				if narrowed.rulesOut(letter, cell, allowWhatIf) {
					narrowed.candidates[letter] &^= cell
				}
			}
		}
		if narrowed.candidates == before {
			return narrowed
		}
	}
}

// rulesOut reports whether one deduction shows that a letter is not in a cell.
func (pos *position) rulesOut(letter int, cell cellSet, allowWhatIf bool) bool {
	for _, neighbour := range [...]int{letter - 1, letter + 1} {
		if neighbour >= 0 && neighbour < Letters && pos.cellsTouching(letter, neighbour)&cell == 0 {
			return true
		}
	}
	if !allowWhatIf {
		return false
	}
	_, _, isRefuted := pos.whatIf(letter, cell, maxWhatIfRounds)
	return isRefuted
}
