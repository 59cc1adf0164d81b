package abcgame

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

func solutionOf(t *testing.T, l lesson) abcpath.Board {
	t.Helper()
	result, err := abcpath.Solve(t.Context(), l.Start.Clues)
	if err != nil || result.Verdict != puzzle.Unique {
		t.Fatalf("%s: the verdict is %v, %v", l.Title, result.Verdict, err)
	}
	return result.Solutions[0]
}

func TestEachLessonIsPartOfItsOnlySolution(t *testing.T) {
	for _, l := range course() {
		wrong := l.Start.WrittenSince(State{Letters: solutionOf(t, l)})
		if err := l.Start.Validate(); err != nil || len(wrong) > 0 {
			t.Errorf("%s: wrong at %v, %v", l.Title, wrong, err)
		}
	}
}

// Explain always takes the simplest deduction, so it uses one only where those before it are stuck.
func TestEachDeductionHasALessonThatTurnsOnIt(t *testing.T) {
	lessons := course()
	for deduction := abcpath.OnlyCell; deduction <= abcpath.WhatIf; deduction++ {
		i := slices.IndexFunc(lessons, func(l lesson) bool { return strings.EqualFold(l.Title, deduction.String()) })
		if i < 0 {
			t.Fatalf("%v has no lesson", deduction)
		}
		explanation, err := abcpath.Explain(lessons[i].Start.Clues, lessons[i].Start.Letters)
		if err != nil {
			t.Fatal(err)
		}
		isUsed := slices.ContainsFunc(explanation.Steps, func(s abcpath.Step) bool { return s.Deduction == deduction })
		if !isUsed || explanation.Difficulty != deduction.Difficulty() {
			t.Errorf("the lesson on %v is %v, by the steps %v", deduction, explanation.Difficulty, explanation.Steps)
		}
	}
	if grade := abcpath.Grade(wholePuzzleLesson().Start.Clues); grade != puzzle.Medium {
		t.Errorf("the whole puzzle is %v", grade)
	}
}

// asked has, for each stage of a lesson but the last, the letters that its words ask for. A small letter
// is to be pencilled in the outlined cells, and a capital written.
var asked = map[string][]string{
	"The rules":      {"B", "C", "DEF", "HG"},
	"Pencil marks":   {"k", "w", "K"},
	"Only cell":      {"U", "V"},
	"Only letter":    {"B", "S"},
	"Must touch":     {"B", "g", "F"},
	"Must reach":     {"t", "T", "Q"},
	"What if":        {"r", "R"},
	"A whole puzzle": {"B", "C", "V", "WXY", "T"},
}

func TestFollowingItsStagesSolvesEachLesson(t *testing.T) {
	for _, l := range course() {
		t.Run(l.Title, func(t *testing.T) {
			solution := solutionOf(t, l)
			s := l.Start
			for i, stage := range l.Stages {
				if shown := stageOnShow(l, s); shown != i {
					t.Fatalf("stage %d is on show, want %d", shown, i)
				}
				if stage.Done != nil {
					s = obey(t, s, solution, stage, asked[l.Title][i])
				}
			}

			rest, err := abcpath.Explain(s.Clues, s.Letters)
			if err != nil || rest.Difficulty != puzzle.Easy || s.Won() {
				t.Errorf("what is left for the last stage is %v, %v, at %v", rest.Difficulty, err, s.Letters.Rows())
			}
		})
	}
}

func stageOnShow(l lesson, s State) int {
	return slices.IndexFunc(l.Stages, func(st stage) bool { return st.Done == nil || !st.Done(s) })
}

// obey writes and pencils the letters that a stage asks for. It fails if they are not where the stage points.
func obey(t *testing.T, s State, solution abcpath.Board, st stage, letters string) State {
	t.Helper()
	var outlined []grid.Cell
	for _, mark := range st.Marks.cells {
		if mark.Kind == board.MarkPossible {
			outlined = append(outlined, mark.Cell)
		}
	}

	for _, r := range letters {
		letter, _ := abcpath.LetterOf(r)
		own, _ := solution.Find(letter)
		if len(outlined) > 0 && !slices.Contains(outlined, own) {
			t.Fatalf("%v belongs at %v, but %v are outlined", letter, own, outlined)
		}
		if r == rune(letter) {
			s = apply(t, s, s.Write(own, letter))
			continue
		}
		for _, cell := range outlined {
			s = apply(t, s, s.TogglePencil(cell, letter))
		}
	}
	return s
}

func TestGuidanceIsShort(t *testing.T) {
	for _, l := range course() {
		texts := []string{l.Moral}
		for _, stage := range l.Stages {
			texts = append(texts, stage.Text)
		}
		for _, text := range texts {
			if text == "" || len(text) > 200 {
				t.Errorf("%s: %q has %d characters", l.Title, text, len(text))
			}
		}
	}
}
