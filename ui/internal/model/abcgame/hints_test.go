package abcgame

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/game"
)

// followHints makes each hint's move until the puzzle is won, and returns all their steps.
func followHints(t *testing.T, s State) []step {
	t.Helper()
	var all []step
	seen := map[State]bool{s: true}
	for !s.Won() {
		steps, err := logic{}.Hint(t.Context(), s, nil)
		if err != nil || len(steps) == 0 || steps[0].Look == "" {
			t.Fatalf("at %v: got %v, %v", s, steps, err)
		}
		for _, step := range steps {
			if step.Why == "" || len(step.Why) >= 300 {
				t.Fatalf("at %v: a step says %q", s, step.Why)
			}
		}
		all = append(all, steps...)

		s = apply(t, s, steps[len(steps)-1].Move)
		if seen[s] {
			t.Fatalf("a hint leads back to %v", s)
		}
		seen[s] = true
	}
	return all
}

func TestHintsWinAndAreTheWalkThrough(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, grade := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard} {
		for range 30 {
			s, err := logic{}.Generate(t.Context(), game.Recipe{Difficulty: grade}, rng)
			if err != nil {
				t.Fatal(err)
			}
			walkThrough, err := logic{}.Explain(t.Context(), s)
			if err != nil || !reflect.DeepEqual(walkThrough, followHints(t, s)) {
				t.Fatalf("%v: the walk-through differs from the hints: %v", s.Clues, err)
			}

			for range 40 {
				i := rng.IntN(abcpath.Letters)
				s.Pencil[i] = withMark(s.Pencil[i], abcpath.First+abcpath.Letter(rng.IntN(abcpath.Letters)))
			}
			followHints(t, s)
		}
	}
}

func TestUnfinishedMarksAreNoMistake(t *testing.T) {
	s := start(t)
	s = apply(t, s, s.TogglePencil(at(0, 3), 'B')) // B belongs in the cell below

	isRight, err := logic{}.Judge(t.Context(), s)
	if err != nil || !isRight(s) {
		t.Fatalf("the position is judged wrong: %v", err)
	}
	steps, err := logic{}.Hint(t.Context(), s, nil)
	if err != nil || !strings.Contains(steps[0].Why, "does not rely on your marks for B") {
		t.Fatalf("got %v, %v", steps, err)
	}
	if got := apply(t, s, steps[0].Move).marks()['B']; len(got) != 2 {
		t.Errorf("the hint pencils B at %v, want both of its cells", got)
	}
}

func TestAMisplacedLetterIsBlamedBesideItsRightCell(t *testing.T) {
	solved := Definition().First
	finding, _ := logic{}.Examine(t.Context(), solved, false)
	solved, _ = finding.Solution.Apply(solved)
	rightCell, _ := solved.Letters.Find('C')
	wrongCell, _ := solved.Letters.Find('W')
	played, _ := Definition().First.Write(wrongCell, 'C').Apply(Definition().First)

	want := []board.LetterMark{
		{Cell: wrongCell, Kind: board.MarkFault},
		{Cell: rightCell, Kind: board.MarkPossible, Letter: 'C'},
	}
	if got := (logic{}).Blame(played, solved).cells; !slices.Equal(got, want) {
		t.Errorf("the marks are %v, want %v", got, want)
	}
}
