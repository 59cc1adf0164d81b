package main

// This file measures a Rectangula puzzle: how much work it is for a person, and how pleasant that work is.

import (
	"context"
	"math"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

// A study is a puzzle with the hints that solve it, the simplest first.
type study struct {
	board rectangula.Board
	grade puzzle.Difficulty
	hints []rectangula.Suggestion
	// placements has the rectangles that each clue could take on the empty board.
	placements map[grid.Cell][]rectangula.Rect
}

// newStudy returns nil if the hints cannot solve the puzzle without a search.
func newStudy(ctx context.Context, b rectangula.Board) (*study, error) {
	explanation, err := rectangula.Explain(ctx, b)
	needsSearch := slices.ContainsFunc(explanation.Hints, rectangula.Suggestion.IsBySearch)
	if err != nil || explanation.Difficulty == puzzle.Ungraded || needsSearch {
		return nil, err
	}
	return &study{board: b, grade: explanation.Difficulty, hints: explanation.Hints, placements: placementsOf(b)}, nil
}

func placementsOf(b rectangula.Board) map[grid.Cell][]rectangula.Rect {
	placements := map[grid.Cell][]rectangula.Rect{}
	for _, clue := range b.Clues() {
		for height := 1; height <= clue.Area; height++ {
			width := clue.Area / height
			for offset := range width * height {
				r := rectangula.Rect{Row: clue.Row - offset/width, Col: clue.Col - offset%width, Width: width, Height: height}
				if b.Judge(r) == rectangula.Sound {
					placements[clue.Cell] = append(placements[clue.Cell], r)
				}
			}
		}
	}
	return placements
}

func (s *study) candidate(quality float64) *candidate {
	text, _ := s.board.MarshalText() // every board has a text
	return &candidate{text: string(text), grade: s.grade, effort: s.effort(), quality: quality}
}

// stepCosts are our estimates of how long each deduction takes to find, with drawing a forced rectangle as 1.
var stepCosts = map[rectangula.Deduction]float64{
	rectangula.OnlyPlacement: 1,
	rectangula.OnlyOwner:     3,
	rectangula.CommonCells:   4,
	rectangula.DeadEnd:       10,
	rectangula.Chain:         20,
}

// effort adds up the steps of the reasoning. A step costs more if its clue began with many placements to rule out,
// and more again for each rectangle that a chain must hold in mind.
func (s *study) effort() float64 {
	const forcedCost = 5
	total := 0.0
	for _, hint := range s.hints {
		for _, reason := range hint.Reasons {
			total += stepCosts[reason.Deduction] + forcedCost*float64(len(reason.Forced))
			if reason.Clue != nil {
				total += math.Log2(float64(len(s.placements[reason.Clue.Cell])))
			}
		}
	}
	return total
}

// appeal rewards a variety of numbers, rectangles that are more than one cell wide, a first move that is easy to find,
// and a grade that rests on more than one step. It penalises 1s and 2s, which are dull to place.
func (s *study) appeal() float64 {
	areas := map[int]bool{}
	var ones, twos, blocks float64
	for _, clue := range s.board.Clues() {
		areas[clue.Area] = true
		switch clue.Area {
		case 1:
			ones++
		case 2:
			twos++
		}
	}
	for _, hint := range s.hints {
		for _, r := range hint.Write.Rects {
			if min(r.Width, r.Height) > 1 {
				blocks++
			}
		}
	}

	clues := float64(len(s.placements))
	appeal := float64(len(areas))/math.Sqrt(clues) + (2*blocks-2*twos-8*ones)/clues
	if s.hints[0].Reasons[0].Deduction == rectangula.OnlyPlacement {
		appeal++
	}
	const enoughSteps = 3
	return appeal + float64(min(s.stepsOfItsGrade(), enoughSteps))/enoughSteps
}

func (s *study) stepsOfItsGrade() int {
	steps := 0
	for deduction := range stepCosts {
		if deduction.Difficulty() == s.grade {
			steps += s.uses(deduction)
		}
	}
	return steps
}

// uses counts the hints that use a deduction.
func (s *study) uses(deduction rectangula.Deduction) int {
	count := 0
	for _, hint := range s.hints {
		if hintUses(hint, deduction) {
			count++
		}
	}
	return count
}

func hintUses(hint rectangula.Suggestion, deduction rectangula.Deduction) bool {
	return slices.ContainsFunc(hint.Reasons, func(r rectangula.Reason) bool { return r.Deduction == deduction })
}

// drawnBefore returns how many rectangles some hints draw before they first use a deduction.
func drawnBefore(hints []rectangula.Suggestion, deduction rectangula.Deduction) int {
	drawn := 0
	for _, hint := range hints {
		if hintUses(hint, deduction) {
			break
		}
		drawn += len(hint.Write.Rects)
	}
	return drawn
}

// needsEarly reports whether the simpler deductions get stuck early, and this one is enough to go on. The study's hints
// settle that for all but the two medium deductions, between which they choose the shorter argument. The hints that a
// player asks for must use the deduction too.
func (s *study) needsEarly(ctx context.Context, deduction rectangula.Deduction) bool {
	var asked []rectangula.Suggestion
	for hint, err := range rectangula.Suggestions(ctx, s.board, rectangula.Position{}) {
		if err != nil {
			return false
		}
		asked = append(asked, hint)
	}
	early := int(earlyShare * float64(len(s.placements)))
	drawn := max(drawnBefore(s.hints, deduction), drawnBefore(asked, deduction))
	switch deduction {
	case rectangula.OnlyOwner:
		return drawn <= early && s.uses(rectangula.CommonCells) == 0
	case rectangula.CommonCells:
		return drawn <= early && s.settledWithoutCommonCells() <= early
	}
	return drawn <= early
}

// settledWithoutCommonCells returns how many clues the deductions Only placement and Only owner can settle.
func (s *study) settledWithoutCommonCells() int {
	live := placementsOf(s.board)
	for changed := true; changed; {
		changed = false
		for clue, rects := range live {
			kept := slices.DeleteFunc(slices.Clone(rects), func(r rectangula.Rect) bool { return isRuledOut(live, clue, r) })
			changed = changed || len(kept) < len(rects)
			live[clue] = kept
		}
	}

	settled := 0
	for _, rects := range live {
		if len(rects) == 1 {
			settled++
		}
	}
	return settled
}

// isRuledOut reports whether a clue's placement overlaps a settled clue, or misses a cell that only this clue reaches.
func isRuledOut(live map[grid.Cell][]rectangula.Rect, clue grid.Cell, placement rectangula.Rect) bool {
	var others []rectangula.Rect
	for other, rects := range live {
		if other == clue {
			continue
		}
		if len(rects) == 1 && rects[0].Overlaps(placement) {
			return true
		}
		others = append(others, rects...)
	}
	for _, r := range live[clue] {
		for i := range r.Area() {
			cell := grid.Cell{Row: r.Row + i/r.Width, Col: r.Col + i%r.Width}
			reaches := func(other rectangula.Rect) bool { return other.Contains(cell) }
			if !placement.Contains(cell) && !slices.ContainsFunc(others, reaches) {
				return true
			}
		}
	}
	return false
}
