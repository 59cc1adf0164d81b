package game

import (
	"errors"
	"strings"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

func TestOpeningAPuzzleAgain(t *testing.T) {
	tests := []struct {
		name             string
		played, opened   int
		reached, undoing int // what is on the board afterwards, and after Undo
		said             string
	}{
		{name: "resumes the player's game", played: 2, reached: 2, said: "played this puzzle before"},
		{name: "at the same position adds no step", played: 2, opened: 2, reached: 2, said: "played this puzzle before"},
		{name: "at another position can be undone", played: 2, opened: 3, reached: 3, undoing: 2, said: "position differs"},
		{name: "with progress, if it was never played, says nothing", opened: 3, reached: 3},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			folder := t.TempDir()
			first := newPlayer(t, folder)
			first.openPuzzle(count{Target: 9})
			if test.played > 0 {
				first.countTo(test.played)
			}
			if err := first.window.Save(first); err != nil {
				t.Fatal(err)
			}

			p := newPlayer(t, folder)
			p.openPuzzle(count{Target: 9, Reached: test.opened})
			said := p.window.Said
			if p.Entry().ID != first.Entry().ID || p.Now().Reached != test.reached {
				t.Errorf("got %+v in document %d, want %d in %d", p.Now(), p.Entry().ID, test.reached, first.Entry().ID)
			}
			if !strings.Contains(said, test.said) || test.said == "" && said != "" {
				t.Errorf("it says %q, want %q", said, test.said)
			}
			p.Undo()
			if p.Now().Reached != test.undoing {
				t.Errorf("Undo leads to %+v, want %d", p.Now(), test.undoing)
			}
		})
	}
}

func TestAFileGivesItsScoreOnlyToAGameThatHasNone(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.openPuzzle(count{Target: 9})
	for _, seconds := range []int{40, 70} {
		entry := library.Entry{Score: library.Score{Started: true, Seconds: seconds}}
		p.settled(func() { p.BeginOrResume(count{Target: 9, Reached: 1}, entry, func() {}) })
		if p.Seconds() != 40 {
			t.Errorf("after a file with %d seconds the clock shows %d, want 40", seconds, p.Seconds())
		}
	}
}

func TestAGameWhoseMovesWereAllUndoneMentionsRedo(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.countTo(1)
	p.Undo()
	id := p.Entry().ID
	p.openPuzzle(count{Target: 9})
	p.settled(func() { p.PlayEntry(id) })
	if p.Now() != (count{Target: 5}) || !strings.Contains(p.window.Said, "Redo brings them back") {
		t.Errorf("got %+v, and it says %q", p.Now(), p.window.Said)
	}
}

func TestOpeningAPuzzleDropsOneThatIsBeingGenerated(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.Generate(p.Recipe())
	p.openPuzzle(count{Target: 9})
	if p.Now().Target != 9 {
		t.Errorf("got %+v", p.Now())
	}
}

func TestAFailureToGenerateLeavesTheGame(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.countTo(2)
	p.settled(func() { p.Generate(Recipe{Difficulty: puzzle.Expert}) })
	if p.Now().Reached != 2 || !errors.Is(p.window.Warning, errTooHard) {
		t.Errorf("got %+v, and the warning %v", p.Now(), p.window.Warning)
	}
}
