package game

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

func TestAPuzzleIsGradedInTheBackground(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	if grade := p.Entry().Grade; grade == nil || *grade != puzzle.Medium || p.Standing().About != "Medium" {
		t.Errorf("the grade is %v, and the standing %+v", grade, p.Standing())
	}
}

func TestAHintHasThreeStagesAndCountsOnce(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.settled(p.Hint)
	p.CloseAdvice()
	for _, want := range []string{"Look on", "1 is next", ""} {
		p.settled(p.Hint)
		if got := p.Advice().Detail; got != want {
			t.Errorf("the hint says %q, want %q", got, want)
		}
	}
	if p.Now().Reached != 1 || p.Entry().Hints != 1 {
		t.Errorf("got %+v after %d hints", p.Now(), p.Entry().Hints)
	}
}

func TestAHintAfterAMistakeOffersToGoBackToJustBeforeIt(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.countTo(1, 2, 7, 8)
	p.settled(p.Hint)
	if !strings.Contains(p.Advice().Detail, "2 moves ago") {
		t.Fatalf("the hint says %q", p.Advice().Detail)
	}
	p.Advice().Next()
	if p.Now().Reached != 2 || !p.CanRedo() {
		t.Errorf("got %+v, and Redo is %v", p.Now(), p.CanRedo())
	}
}

func TestAWinIsRecordedOnceAndTakesNoMoreMoves(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.settled(p.Hint)
	p.countTo(5, 3)
	if !p.Won() || p.wins != 1 {
		t.Fatalf("got %+v after %d wins", p.Now(), p.wins)
	}
	p.Restart()
	p.countTo(5)
	if e := p.Entry(); e.Hints != 0 || *e.FirstWin != (library.Win{Hints: 1}) {
		t.Errorf("the second win has %d hints, and the first is %+v", e.Hints, e.FirstWin)
	}
}

func TestAnAnswerThatWasShownNeverSetsARecord(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.settled(p.Solve)
	if p.Victory().Headline != "Answer shown" || p.wins != 0 {
		t.Errorf("the victory is %+v after %d wins", p.Victory(), p.wins)
	}
	p.Restart()
	p.countTo(5)
	if p.wins != 1 || p.Entry().FirstWin != nil {
		t.Errorf("after %d wins the record is %+v", p.wins, p.Entry().FirstWin)
	}
}

func TestEditingStartsOneDraftAndUndoLeadsBackToTheGame(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.countTo(2)
	p.SetEditing(true)
	p.Do(countMove{Target: 6})
	draft := p.Entry()
	p.Do(countMove{Target: 7})
	if !draft.Draft || p.Entry().ID != draft.ID {
		t.Errorf("the first edit is in %+v, and the second in %+v", draft, p.Entry())
	}
	p.settled(p.Undo)
	p.settled(p.Undo)
	if p.Now() != (count{Target: 5, Reached: 2}) || p.Entry().Draft {
		t.Errorf("got %+v in %+v", p.Now(), p.Entry())
	}
}

func TestAFileBringsThePositionTheHintsAndTheCheckpoint(t *testing.T) {
	saver := newPlayer(t, t.TempDir())
	saver.openPuzzle(count{Target: 9})
	saver.countTo(1)
	saver.SetCheckpoint()
	saver.countTo(4)
	saver.settled(saver.Check)
	section, err := saver.Present()()
	if err != nil {
		t.Fatal(err)
	}

	p := newPlayer(t, t.TempDir())
	open, err := p.Decode(section)
	if err != nil {
		t.Fatal(err)
	}
	p.settled(open)
	if p.Now() != saver.Now() || p.Entry().Hints != 1 {
		t.Errorf("got %+v with %d hints", p.Now(), p.Entry().Hints)
	}
	p.ReturnToCheckpoint()
	if p.Now().Reached != 1 {
		t.Errorf("the checkpoint is %+v", p.Now())
	}
}

func TestALongWalkThroughShowsAnyStepInAnyOrder(t *testing.T) {
	const steps = 1234
	p := newPlayer(t, t.TempDir())
	p.openPuzzle(count{Target: steps, Reached: 7})
	p.settled(p.WalkThrough)
	if p.Entry().Revealed || p.Entry().Hints != 1 {
		t.Errorf("at the first frame the score is %+v", p.Entry().Score)
	}
	for _, step := range rand.New(rand.NewPCG(1, 0)).Perm(steps + 1) {
		p.Replay.Step(step - p.Replay.Position().Int())
		if got := p.Frame().Picture.(countPicture).Reached; got != step {
			t.Fatalf("step %d shows %d", step, got)
		}
	}
	p.CloseDemo()
	if p.Now().Reached != 7 || !p.Entry().Revealed {
		t.Errorf("afterwards got %+v with the score %+v", p.Now(), p.Entry().Score)
	}
}

func TestTheCourseGuidesPointsOutMistakesAndLeavesTheGame(t *testing.T) {
	p := newPlayer(t, t.TempDir())
	p.countTo(3)
	p.StartCourse()
	p.countTo(4)
	if p.Advice().Headline != "Not quite" {
		t.Fatalf("after a mistake the advice is %+v", p.Advice().Message)
	}
	p.Advice().Next()
	for next, want := range []string{"Say one", "Say two", "That is all"} {
		if guidance, _ := p.Guidance(); guidance.Detail != want {
			t.Errorf("the guidance is %q, want %q", guidance.Detail, want)
		}
		p.countTo(next + 1)
	}
	p.LeaveCourse()
	if p.Now() != (count{Target: 5, Reached: 3}) {
		t.Errorf("the game is now %+v", p.Now())
	}
}
