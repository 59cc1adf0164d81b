package abcpath

// This file lets a hint build on the player's pencil marks, so that it does not repeat what they show.
//
// Marks cannot simply be believed, because they may be unfinished. A player who pencils B in one cell has not said
// that B goes nowhere else. So the marks of B count as "B is in one of these cells" only if a deduction rules out
// each of the other cells of B.

import "puzzlebench/solvers/grid"

// Marks holds the cells in which each letter is pencilled. It includes cells that have since been filled.
type Marks map[Letter][]grid.Cell

// applyMarks limits each letter to its marked cells, if the puzzle and the other accepted marks justify that. It
// returns the letters whose marks it ignored.
func (pos *position) applyMarks(marks Marks) (unread []Letter) {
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
		if cells.count() == 1 { // ignore a single mark, so that a hint explains why the letter goes there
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

// narrowedTowards tries to prove the claimed cells of each letter. It returns the position without every unclaimed
// cell that a deduction rules out. A letter with no claimed cells is left alone.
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
