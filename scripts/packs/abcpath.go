package main

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
)

func abcPlans() []plan {
	return []plan{
		abcLadder("Footpaths", "Each letter follows from a neighbour that is placed, or nearly so.", puzzle.Easy),
		abcLadder("Winding roads", "Pencil in where letters can go, and work from both ends.", puzzle.Medium),
		abcLadder("Labyrinths", "Try a letter in a cell, and see what goes wrong.", puzzle.Hard),
		abcDrill(abcpath.OnlyCell, "Find a letter that has one cell left."),
		abcDrill(abcpath.OnlyLetter, "Find a cell that has one letter left."),
		abcDrill(abcpath.MustTouch, "Keep the cells that touch the letter before or after."),
		abcDrill(abcpath.MustReach, "Keep the cells that touch any place where a neighbour can still go."),
		abcDrill(abcpath.WhatIf, "Suppose a letter in a cell, and follow it to a contradiction."),
	}
}

// abcLadder returns a pack of 20 puzzles of one grade. All boards have one size, so it spreads their efforts instead:
// it takes five from each of four bands.
func abcLadder(name, about string, grade puzzle.Difficulty) plan {
	limits := map[puzzle.Difficulty][]float64{
		puzzle.Easy:   {0, 42, 50, 58, 70},
		puzzle.Medium: {70, 82, 96, 112, 140},
		puzzle.Hard:   {140, 155, 175, 200, 300},
	}[grade]
	p := plan{kind: "abc", name: name, about: about}
	for band := range len(limits) - 1 {
		generate := func(ctx context.Context, rng *rand.Rand) (*candidate, error) {
			w, err := newWalk(ctx, grade, rng)
			if err != nil || w.effort() < limits[band] || w.effort() >= limits[band+1] {
				return nil, err
			}
			return w.candidate(w.appeal()), nil
		}
		p.groups = append(p.groups, group{keep: 5, tries: 600, generate: generate})
	}
	return p
}

// abcDrill returns a pack of puzzles whose hints use a deduction early and often, among few other steps.
func abcDrill(deduction abcpath.Deduction, about string) plan {
	generate := func(ctx context.Context, rng *rand.Rand) (*candidate, error) {
		w, err := newWalk(ctx, deduction.Difficulty(), rng)
		if err != nil || float64(w.placedBefore(deduction)) > earlyShare*abcpath.Letters {
			return nil, err
		}
		const mostUses = 4
		return w.candidate(float64(min(w.uses(deduction), mostUses)) / w.effort()), nil
	}
	name := deduction.String()
	groups := []group{{keep: 6, tries: 3000, generate: generate}}
	return plan{kind: "abc", name: capital(name) + " drill", drill: name, about: about, groups: groups}
}

// A walk is an ABC Path puzzle with the hints that solve it.
type walk struct {
	puzzle   abcpath.Puzzle
	grade    puzzle.Difficulty
	hints    []*abcpath.Advice
	solution abcpath.Board
}

// newWalk generates a puzzle, and follows its hints as a player would.
func newWalk(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (*walk, error) {
	p, err := abcpath.Generate(ctx, grade, rng)
	if err != nil {
		return nil, err
	}
	w := &walk{puzzle: p, grade: grade, solution: p.Start()}
	marks := abcpath.Marks{}
	for {
		hint, err := abcpath.Advise(ctx, p, w.solution, marks)
		if hint == nil {
			return w, err
		}
		w.hints = append(w.hints, hint)
		marks[hint.Letter] = hint.Cells
		if hint.Places {
			w.solution[hint.Cells[0].Row][hint.Cells[0].Col] = hint.Letter
		}
	}
}

func (w *walk) candidate(quality float64) *candidate {
	return &candidate{text: w.puzzle.String(), grade: w.grade, effort: w.effort(), quality: quality}
}

// abcCosts are our estimates of how long each deduction takes to find, with following the path by one letter as 1.
var abcCosts = map[abcpath.Deduction]float64{
	abcpath.MustTouch:  1,
	abcpath.OnlyCell:   2,
	abcpath.MustReach:  3,
	abcpath.OnlyLetter: 4,
	abcpath.WhatIf:     15,
}

// effort adds up the hints. One that places no letter costs more, since the player must note it and search on.
func (w *walk) effort() float64 {
	const pencilCost, supposedCost = 2, 3
	total := 0.0
	for _, hint := range w.hints {
		total += abcCosts[hint.Deduction]
		if !hint.Places {
			total += pencilCost
		}
		if hint.Refutation != nil {
			total += supposedCost * float64(len(hint.Refutation.Steps))
		}
	}
	return total
}

// appeal rewards a path that turns often, since a straight run can be guessed, and a first letter that is easy to find.
func (w *walk) appeal() float64 {
	appeal := 0.0
	for letter := abcpath.First + 1; letter < abcpath.Last; letter++ {
		before, _ := w.solution.Find(letter - 1)
		at, _ := w.solution.Find(letter)
		after, _ := w.solution.Find(letter + 1)
		if before.Add(after) != at.Add(at) {
			appeal++
		}
	}
	if w.hints[0].Places {
		appeal += 3
	}
	return appeal
}

func (w *walk) uses(deduction abcpath.Deduction) int {
	count := 0
	for _, hint := range w.hints {
		if hint.Deduction == deduction {
			count++
		}
	}
	return count
}

// placedBefore returns how many letters are on the board when the hints first use a deduction, or all if they never do.
func (w *walk) placedBefore(deduction abcpath.Deduction) int {
	placed := 1
	for _, hint := range w.hints {
		if hint.Deduction == deduction {
			break
		}
		if hint.Places {
			placed++
		}
	}
	return placed
}
