package abcpath

import "slices"

// candidates holds, for each letter's index, the cells where that letter may still go.
type candidates [Letters]cellSet

// candidates returns what the border and the given letter allow. The puzzle must be valid.
func (p Puzzle) candidates() candidates {
	var c candidates
	for i, letter := range p.Border {
		c[letter.index()] = lineSet(i)
	}
	c[p.Given.index()] = setOf(p.At)
	return c
}

// confine limits each letter on a board to its cell there.
func (c *candidates) confine(placed Board) {
	for i := range Letters {
		cell := cellAt(i)
		if letter := placed.At(cell); letter.valid() {
			c[letter.index()] &= setOf(cell)
		}
	}
}

// reserve removes cells from the candidates of every letter except the given one.
func (c *candidates) reserve(cells cellSet, letter int) {
	own := c[letter]
	for other := range c {
		c[other] &^= cells
	}
	c[letter] = own
}

// coverage returns the cells that some letter can take, and the hidden singles: those that only one letter can.
func (c *candidates) coverage() (covered, hiddenSingles cellSet) {
	var coveredTwice cellSet
	for _, cells := range c {
		coveredTwice |= covered & cells
		covered |= cells
	}
	return covered, covered &^ coveredTwice
}

// A contradiction is proof that there is no solution: a letter has no cell left, or a cell has no letter.
type contradiction struct {
	letter int     // the first letter that has no cell, or -1
	cells  cellSet // the cells that have no letter
}

func (c *candidates) contradiction() (contradiction, bool) {
	covered, _ := c.coverage()
	found := contradiction{letter: slices.Index(c[:], 0), cells: allCells &^ covered}
	return found, found.letter >= 0 || found.cells != 0
}

// propagated returns the candidates after one round of every deduction but WhatIf.
// The deductions of a round are all made from c, so none builds on another.
func (c *candidates) propagated() candidates {
	next := *c
	_, hiddenSingles := c.coverage()
	for letter, cells := range c {
		// OnlyCell.
		if cells.count() == 1 {
			next.reserve(cells, letter)
		}
		// MustTouch and MustReach.
		if letter > 0 {
			next[letter] &= c[letter-1].touching()
			next[letter-1] &= cells.touching()
		}
		// OnlyLetter. A letter that two cells both need is left with none.
		for cell := range (cells & hiddenSingles).singletons() {
			next[letter] &= cell
		}
	}
	return next
}
