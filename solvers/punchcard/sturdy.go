package punchcard

import (
	"fmt"

	"puzzlebench/solvers/grid"
)

// The steps from a cell to those that share a side with it, and to those that share only a corner.
var (
	sideSteps   = []grid.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}
	cornerSteps = []grid.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
)

// A Fault is a hole that weakens a card, because it is too close to the holes in With.
type Fault struct {
	Hole grid.Cell
	With []grid.Cell
	// crowded is true if the hole shares sides with several others, and false if it shares a corner with any.
	crowded bool
}

// String gives the reason in words.
func (f Fault) String() string {
	if f.crowded {
		return fmt.Sprintf("hole %v has %d holes beside it, and only one is allowed", f.Hole, len(f.With))
	}
	if len(f.With) == 0 {
		return fmt.Sprintf("hole %v touches another at a corner", f.Hole)
	}
	return fmt.Sprintf("hole %v touches hole %v at a corner", f.Hole, f.With[0])
}

// Sturdy reports whether no hole shares a corner with another, or sides with more than one.
func (c Card) Sturdy() bool {
	for _, hole := range c.Holes() {
		if c.countAround(hole, cornerSteps) > 0 || c.countAround(hole, sideSteps) > 1 {
			return false
		}
	}
	return true
}

// Faults returns every reason why c is not sturdy, in reading order.
func (c Card) Faults() []Fault {
	var faults []Fault
	for _, hole := range c.Holes() {
		faults = append(faults, c.FaultsAt(hole)...)
	}
	return faults
}

// FaultsAt returns the rules that the hole at cell breaks, or none if there is no hole.
func (c Card) FaultsAt(cell grid.Cell) []Fault {
	if !c.Punched(cell) {
		return nil
	}
	var faults []Fault
	if corners := c.holesAround(cell, cornerSteps); len(corners) > 0 {
		faults = append(faults, Fault{Hole: cell, With: corners})
	}
	if sides := c.holesAround(cell, sideSteps); len(sides) > 1 {
		faults = append(faults, Fault{Hole: cell, With: sides, crowded: true})
	}
	return faults
}

// Risk returns a fault that punching cell would cause, if there is one.
func (c Card) Risk(cell grid.Cell) (fault Fault, risky bool) {
	punched, err := c.Punch(cell.Row, cell.Col)
	if err != nil {
		return Fault{}, false
	}
	if faults := punched.FaultsAt(cell); len(faults) > 0 {
		return faults[0], true
	}

	// The new hole breaks no rule itself, but it may crowd the hole beside it.
	for _, neighbour := range punched.holesAround(cell, sideSteps) {
		if sides := punched.holesAround(neighbour, sideSteps); len(sides) > 1 {
			return Fault{Hole: neighbour, With: sides, crowded: true}, true
		}
	}
	return Fault{}, false
}

// countAround counts the holes that are one of the given steps from a cell.
func (c Card) countAround(cell grid.Cell, steps []grid.Cell) int {
	count := 0
	for _, step := range steps {
		if c.Punched(cell.Add(step)) {
			count++
		}
	}
	return count
}

// holesAround returns the holes that are one of the given steps from a cell.
func (c Card) holesAround(cell grid.Cell, steps []grid.Cell) []grid.Cell {
	var holes []grid.Cell
	for _, step := range steps {
		if next := cell.Add(step); c.Punched(next) {
			holes = append(holes, next)
		}
	}
	return holes
}
