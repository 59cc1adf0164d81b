package abcpath

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// followAdvice writes each piece of advice down until there is no more, and returns it with the board.
// It fails if a deduction is untrue of a solution that is still possible, or if advice changes nothing.
func followAdvice(t rapid.TB, p Puzzle, marks Marks) ([]*Advice, Board) {
	t.Helper()
	solutions := allSolutions(p)
	b := p.Start()
	var followed []*Advice
	for range Letters * Side {
		advice, err := Advise(context.Background(), p, b, marks)
		if err != nil {
			t.Fatal(err)
		}
		if advice == nil {
			return followed, b
		}
		followed = append(followed, advice)

		solutions = checkStep(t, p, advice.Step, solutions)
		_, isPlaced := b.Find(advice.Letter)
		if isPlaced || !advice.Places && slices.Equal(marks[advice.Letter], advice.Cells) {
			t.Fatalf("%v: %q is known at %v with %v", p, advice.Text, b.Rows(), marks)
		}

		if advice.Places {
			b.set(advice.Cells[0], advice.Letter)
		} else {
			marks[advice.Letter] = advice.Cells
		}
	}
	t.Fatalf("%v: the advice never ends", p)
	return nil, b
}

func TestAdviceIsTrueAndNewWhateverTheMarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		if len(allSolutions(p)) == 0 {
			if _, err := Advise(context.Background(), p, p.Start(), nil); !errors.Is(err, ErrDeadPosition) {
				t.Fatalf("%v has no solution: got %v", p, err)
			}
			return
		}
		marks := Marks{}
		for letter, line := range p.candidates() {
			anywhere := cellSet(rapid.Uint32().Draw(t, "cells")) & allCells
			if rapid.Bool().Draw(t, "on its line") {
				anywhere &= line
			}
			marks[letterAt(letter)] = anywhere.cells()
		}
		if _, b := followAdvice(t, p, marks); !p.Solves(b) {
			t.Fatalf("%v: the advice stops at %v", p, b.Rows())
		}
	})
}

func TestAdviceFinishesPuzzlesAtTheirGrade(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 150 {
		grade := grades[i%len(grades)]
		p := mustGenerate(t, grade, rng)
		followed, b := followAdvice(t, p, Marks{})
		if !p.Solves(b) {
			t.Fatalf("%v: the advice stops at %v", p, b.Rows())
		}

		hardest := puzzle.Easy
		for _, advice := range followed {
			hardest = max(hardest, advice.Deduction.Difficulty())
			if len(advice.Unread) > 0 && grade != puzzle.Hard {
				t.Fatalf("%v: the marks of %v came from advice, and are unread", p, advice.Unread)
			}
			if advice.Deduction == WhatIf {
				checkRefutation(t, p, advice.Refutation)
			}
		}
		if hardest != grade {
			t.Fatalf("%v is %v, but its advice is %v", p, grade, hardest)
		}
	}
}

func TestTheStepsToTheNextLetterAreTrueAndEndByPlacingIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		solutions := allSolutions(p)
		for b := p.Start(); len(solutions) > 0 && !p.Solves(b); {
			steps, err := Hint(p, b)
			if err != nil {
				t.Fatal(err)
			}
			for i, step := range steps {
				solutions = checkStep(t, p, step, solutions)
				if step.Places != (i == len(steps)-1) {
					t.Fatalf("%v at %v: got %+v", p, b.Rows(), steps)
				}
			}
			last := steps[len(steps)-1]
			if b.At(last.Cells[0]) != 0 {
				t.Fatalf("%v: %q is known at %v", p, last.Text, b.Rows())
			}
			b.set(last.Cells[0], last.Letter)
		}
	})
}

func TestTheStepsToTheNextLetterLeaveOutNeedlessOnes(t *testing.T) {
	p := mustParse(t, "FECJPQYIMBUVSRTKHDNXWLGO 3 0")
	followed, _ := followAdvice(t, p, Marks{})
	all := 1 + slices.IndexFunc(followed, func(a *Advice) bool { return a.Places })
	needed, err := Hint(p, p.Start())
	if err != nil || len(needed) > all/2 {
		t.Errorf("%d of %d steps are kept: %v", len(needed), all, err)
	}
}

// checkStep fails unless a step is true of all the solutions or, if it is a Search, of one of them.
// It returns those of which it is true.
func checkStep(t rapid.TB, p Puzzle, step Step, solutions []Board) []Board {
	t.Helper()
	agreeing := slices.DeleteFunc(slices.Clone(solutions), func(solution Board) bool {
		at, _ := solution.Find(step.Letter)
		return !slices.Contains(step.Cells, at)
	})
	if len(agreeing) == 0 || step.Deduction != Search && len(agreeing) < len(solutions) {
		t.Fatalf("%v: %q is true of %d of %d solutions", p, step.Text, len(agreeing), len(solutions))
	}
	return agreeing
}

// checkRefutation checks that a refutation is short, and that its last step brings about its contradiction.
func checkRefutation(t *testing.T, p Puzzle, r *Refutation) {
	t.Helper()
	if len(r.Steps) == 0 || len(r.Steps) > 5 {
		t.Fatalf("%v: a refutation has %d steps", p, len(r.Steps))
	}
	last := r.Steps[len(r.Steps)-1]
	switch {
	case r.Stranded == 0 && slices.Contains(last.RuledOut, r.Unfilled):
	case r.Stranded == last.Letter && len(last.Cells) == 0:
	case r.Stranded != 0 && r.Stranded != last.Letter && last.Places:
	default:
		t.Fatalf("%v: %+v does not end in its contradiction", p, r)
	}
}

func TestMarksAreReadOnlyIfTheyFollow(t *testing.T) {
	p := mustParse(t, exampleLine)
	tests := []struct {
		name   string
		marks  Marks
		unread []Letter
	}{
		{"one right mark", Marks{'Y': {{Row: 2, Col: 1}}}, []Letter{'Y'}},
		{"one wrong mark", Marks{'Y': {{Row: 2, Col: 4}}}, []Letter{'Y'}},
		{"a lucky pair", Marks{'Y': {{Row: 2, Col: 1}, {Row: 2, Col: 2}}}, []Letter{'Y'}},
		{"the two cells that touch A", Marks{'B': {{Row: 0, Col: 3}, {Row: 1, Col: 3}}}, nil},
	}
	bare, _ := Advise(t.Context(), p, p.Start(), nil)
	for _, test := range tests {
		advice, err := Advise(t.Context(), p, p.Start(), test.marks)
		isBare := advice.Text == bare.Text
		if err != nil || !slices.Equal(advice.Unread, test.unread) || isBare != (test.unread != nil) {
			t.Errorf("%s: got %+v, %v", test.name, advice, err)
		}
	}
}

func TestOneCellsCandidatesDoNotChangeAHint(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for i := range 30 {
		p := mustGenerate(t, grades[i%len(grades)], rng)
		bare, _ := Advise(t.Context(), p, p.Start(), nil)
		for index := range Letters {
			marks := Marks{}
			for letter, line := range p.candidates() {
				if line&setOf(cellAt(index)) != 0 {
					marks[letterAt(letter)] = []grid.Cell{cellAt(index)}
				}
			}
			if advice, err := Advise(t.Context(), p, p.Start(), marks); err != nil || advice.Text != bare.Text {
				t.Fatalf("%v with %v: got %+v, %v; want %q", p, marks, advice, err, bare.Text)
			}
		}
	}
}

func TestAdviceCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := mustParse(t, exampleLine)
	if _, err := Advise(ctx, p, p.Start(), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}
