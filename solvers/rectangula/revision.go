package rectangula

// This file applies, compares and describes the changes that repair.go finds.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
)

// An edit either moves a clue or gives it a number.
type edit struct {
	clue Clue      // as it stands on the first board
	to   grid.Cell // its own cell, unless it moves
	area int       // 0, unless it gets a number
}

func (e edit) isMove() bool { return e.to != e.clue.Cell }

// A revision is a list of edits. It moves a clue at most once, and numbers it at most once.
type revision []edit

func (r revision) moves(clue Clue) bool {
	return slices.ContainsFunc(r, func(e edit) bool { return e.clue == clue && e.isMove() })
}

// includes reports whether r edits every clue that other does.
func (r revision) includes(other revision) bool {
	for _, theirs := range other {
		if !slices.ContainsFunc(r, func(e edit) bool { return e.clue == theirs.clue }) {
			return false
		}
	}
	return true
}

// distance returns how many steps along rows and columns the clues move in all.
func (r revision) distance() int {
	steps := 0
	for _, e := range r {
		rows, cols := e.to.Row-e.clue.Row, e.to.Col-e.clue.Col
		steps += max(rows, -rows) + max(cols, -cols)
	}
	return steps
}

func compareSizes(a, b revision) int { return cmp.Or(len(a)-len(b), a.distance()-b.distance()) }

// apply returns the revised board.
func (r revision) apply(b Board) Board {
	g := b.grid
	g.Cells = slices.Clone(g.Cells)
	for _, e := range r {
		if !e.isMove() {
			g.Cells[g.Index(e.to)] = int32(e.area)
		}
	}
	for _, e := range r {
		if e.isMove() {
			from, to := g.Index(e.clue.Cell), g.Index(e.to)
			g.Cells[from], g.Cells[to] = g.Cells[to], g.Cells[from]
		}
	}
	return Board{grid: g}
}

// repair returns the revision of b as a Repair, without its grade.
func (r revision) repair(b Board) Repair {
	repair := Repair{Board: r.apply(b), Text: r.text()}
	for i, area := range repair.Board.grid.Cells {
		if area != b.grid.Cells[i] {
			repair.Changed = append(repair.Changed, b.grid.Cell(i))
		}
	}
	return repair
}

// text describes one or two edits in full. It only counts a larger number, as in "Move 3 clues".
func (r revision) text() string {
	var phrases []string
	if len(r) <= 2 {
		for _, e := range r {
			phrases = append(phrases, e.phrase())
		}
	} else {
		phrases = r.summary()
	}
	text := strings.Join(phrases, ", and ")
	return strings.ToUpper(text[:1]) + text[1:]
}

func (r revision) summary() []string {
	moves := 0
	for _, e := range r {
		if e.isMove() {
			moves++
		}
	}

	var phrases []string
	if moves > 0 {
		phrases = append(phrases, "move "+oneOrMore(moves, "clue"))
	}
	switch numbered := len(r) - moves; {
	case numbered == 1:
		phrases = append(phrases, "replace one question mark with a number")
	case numbered > 1:
		phrases = append(phrases, fmt.Sprintf("replace %d question marks with numbers", numbered))
	}
	return phrases
}

func (e edit) phrase() string {
	if !e.isMove() {
		return fmt.Sprintf("change %v to %d", e.clue, e.area)
	}
	var legs []string
	legs = appendLeg(legs, e.to.Row-e.clue.Row, "up", "down")
	legs = appendLeg(legs, e.to.Col-e.clue.Col, "left", "right")
	return fmt.Sprintf("move %v %s", e.clue, strings.Join(legs, " and "))
}

// appendLeg appends the words for a move along one axis, such as "2 cells up", unless the distance is 0.
func appendLeg(legs []string, cells int, back, forth string) []string {
	switch {
	case cells < 0:
		return append(legs, oneOrMore(-cells, "cell")+" "+back)
	case cells > 0:
		return append(legs, oneOrMore(cells, "cell")+" "+forth)
	}
	return legs
}

func oneOrMore(n int, noun string) string {
	if n == 1 {
		return "one " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
