package pack

import (
	"testing"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/rectgame"
)

func TestEveryPuzzleIsDistinctAndHasOneSolutionAndItsGrade(t *testing.T) {
	counts := map[*kind.Kind]int{}
	for _, pack := range All() {
		for i, p := range pack.Puzzles {
			counts[pack.Kind]++
			item := p.Item()
			sheet, err := pack.Kind.Puzzle.Sheet(t.Context(), item)
			if want := (kind.Rating{Verdict: puzzle.Unique, Grade: p.Grade}); err != nil || sheet.Rating != want {
				t.Errorf("%s claims %v, and is %v: %v", p.Title, p.Grade, sheet.Rating, err)
			}
			if d := item.Describe(); d.Text != p.Text || d.Title != p.Title || Find(d.Text) != p {
				t.Errorf("%s is read as %+v, or is a repeat", p.Title, d)
			}
			if i > 0 && p.Grade < pack.Puzzles[i-1].Grade {
				t.Errorf("%s is easier than the puzzle before it", p.Title)
			}
		}
	}
	if counts[kind.Rectangula] < 200 || counts[kind.ABCPath] < 60 {
		t.Errorf("there are %d Rectangula and %d ABC Path", counts[kind.Rectangula], counts[kind.ABCPath])
	}
}

// doneBefore follows the window's hints, and returns the share of the board that is done when they first use a
// deduction.
func doneBefore[S game.State, M interface{ Apply(S) (S, error) }, K any](
	t *testing.T, logic game.Logic[S, M, K], s S, deduction game.Deduction,
) float64 {
	steps, err := logic.Explain(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range steps {
		if step.Deduction == deduction {
			break
		}
		if step.Move != nil {
			s, _ = (*step.Move).Apply(s)
		}
	}
	return float64(s.Describe().Done) / float64(s.Describe().Total)
}

func TestEveryDeductionHasADrillWhoseHintsUseItEarly(t *testing.T) {
	const early = 0.25
	for deduction := rectangula.OnlyPlacement; deduction <= rectangula.Chain; deduction++ {
		for _, p := range DrillFor(kind.Rectangula, deduction.String()).Puzzles {
			done := doneBefore(t, rectgame.Definition().Logic, p.Item().(rectgame.State), deduction)
			if done > early || p.Grade != deduction.Difficulty() {
				t.Errorf("%s is %v, and %.2f of it is done first", p.Title, p.Grade, done)
			}
		}
	}
	for deduction := abcpath.OnlyCell; deduction <= abcpath.WhatIf; deduction++ {
		for _, p := range DrillFor(kind.ABCPath, deduction.String()).Puzzles {
			done := doneBefore(t, abcgame.Definition().Logic, p.Item().(abcgame.State), deduction)
			if done > early || p.Grade != deduction.Difficulty() {
				t.Errorf("%s is %v, and %.2f of it is done first", p.Title, p.Grade, done)
			}
		}
	}
}
