package rectgame

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/library"
)

func (p *player) think(seconds int) { p.UpdateQuietly(func(e *library.Entry) { e.Seconds += seconds }) }

func (p *player) solution() []rectangula.Rect {
	result, _ := rectangula.Solve(p.t.Context(), p.Now().Board)
	return result.Solution
}

// moments starts a review, and returns what it says at each of its stops.
func (p *player) moments() []string {
	p.settled(p.StartReview)
	var said []string
	for {
		said = append(said, p.Frame().Headline+". "+p.Frame().Detail)
		next := p.ReviewPlace().Next
		if next == nil {
			return said
		}
		next()
	}
}

func wantMoments(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("the review says\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestAReviewHasTheWrongTurnsThatWereUndoneEvenAfterARestartOfTheProgram(t *testing.T) {
	p := playing(t, smallPuzzle)
	solution := p.solution()
	p.draw(solution[7])
	p.think(1)
	p.draw(wrongRect)
	p.think(30)
	p.draw(solution[6])
	p.think(20)
	p.Undo()
	p.Undo()
	for i, r := range solution[:7] {
		p.think(map[int]int{3: 70}[i] + 1)
		p.draw(r)
	}
	if err := p.window.Save(p); err != nil {
		t.Fatal(err)
	}
	later := newPlayer(t, p.folder)
	later.window.Resume(later)

	wantMoments(t, later.moments(),
		"1 stall, 1 wrong turn. You stalled longest before move 7, for 1:11.",
		"A wrong turn. The move with the cross is wrong. The solution has the other outline. "+
			"You put it right 1 move and 0:51 later.",
		"What was there instead. A hint would have said: ",
		"You stalled for 1:11. A hint would have said: ")
	later.ReviewBeat(1)
	want := []board.Mark{{Rect: wrongRect, Kind: board.MarkFault}, {Rect: solution[0], Kind: board.MarkPossible}}
	if got := later.Frame().Picture.(board.Rectangula).Marks; !slices.Equal(got, want) {
		t.Errorf("the wrong turn has the marks %v", got)
	}
	later.ReviewBeat(2)
	if got := later.Frame().Message; got.Headline != "This move took 0:30" || !strings.Contains(got.Detail, "earlier") {
		t.Errorf("the move after it says %+v", got)
	}
	if later.Entry().Hints != 0 || later.Entry().Revealed {
		t.Errorf("the review has changed the score to %+v", later.Entry().Score)
	}
}

func TestAGameWithoutTimesIsReviewedByItsWrongTurns(t *testing.T) {
	p := playing(t, smallPuzzle)
	for _, r := range append([]rectangula.Rect{wrongRect}, p.solution()...) {
		if err := p.Make(Move{Draw: &r}); err != nil { // which takes no time from a clock that has not started
			t.Fatal(err)
		}
	}
	p.UpdateEntry(func(e *library.Entry) { e.Score = library.Score{Started: true, Seconds: 300} })
	wantMoments(t, p.moments(), "1 wrong turn. This game has no times", "A wrong turn.", "What was there instead.")
}

func TestAReviewIsOfTheLastAttempt(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(wrongRect)
	p.win()
	p.Restart()
	for _, r := range p.solution() {
		p.draw(r)
	}
	wantMoments(t, p.moments(), "No wrong turns. There is no long pause")
	if beats := p.ReviewPlace().Beats; !slices.Equal(beats, make([]game.Beat, 8)) {
		t.Errorf("the beats are %+v", beats)
	}
}

func TestTheTimeBeforeTheFirstMoveCanBeAStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playing(t, smallPuzzle)
		p.window.Pass(40500 * time.Millisecond)
		p.settled(p.win)
		if got := p.Entry().FirstWin.Seconds; got != 40 {
			t.Errorf("the win took %d seconds", got)
		}
		wantMoments(t, p.moments(), "1 stall, no wrong turns. You stalled longest before move 1, for 0:40.", "You stalled")
	})
}

func TestAReplayStopsAtEachMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playing(t, smallPuzzle)
		for i, r := range p.solution() {
			p.think(map[int]int{4: 70}[i])
			p.draw(r)
		}
		p.settled(p.StartReview)
		for _, want := range []string{"You stalled for 1:10", "This move took 0:00"} {
			p.Replay.Toggle()
			p.window.Pass(time.Minute)
			if got := p.Frame().Headline; got != want || p.Replay.Playing() {
				t.Errorf("the replay is at %q, want it stopped at %q", got, want)
			}
		}
	})
}

func TestOnlyTheWrongWallsAndJoinsAreBlamed(t *testing.T) {
	left, right := span(0, 0, 0, 1), span(0, 2, 0, 3)
	inside := rectangula.Edge{A: cellAt(0, 0), B: cellAt(0, 1)}
	between := rectangula.Edge{A: cellAt(0, 1), B: cellAt(0, 2)}
	edges := []rectangula.Edge{inside, between}
	solution := []rectangula.Rect{left, right}
	if got := mistakes(State{Walls: edges}, solution); !slices.Equal(got, []rectangula.Rect{left}) {
		t.Errorf("the wrong walls are in %v", got)
	}
	if got := mistakes(State{Joins: edges}, solution); !slices.Equal(got, []rectangula.Rect{span(0, 1, 0, 2)}) {
		t.Errorf("the wrong joins are in %v", got)
	}
}

func TestTheClockStopsDuringAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playing(t, smallPuzzle)
		p.draw(rightRect)
		p.window.Pass(2500 * time.Millisecond)
		p.TogglePause()
		p.window.Pass(time.Minute)
		p.TogglePause()
		p.window.Pass(1500 * time.Millisecond)
		if got := p.Seconds(); got != 3 {
			t.Errorf("the clock shows %d seconds", got)
		}
	})
}

func TestOnlyAFirstWinWithoutHintsIsABestTime(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.settled(p.Hint)
	p.think(50)
	p.settled(p.win)
	if got := p.Victory(); got.Headline != "Solved with 1 hint" || got.Figures[0].Value != "–" {
		t.Errorf("with a hint: %+v", got)
	}
	p.Restart()
	p.draw(rightRect)
	p.settled(p.win)
	if got := p.Victory(); got.Detail != "Only your first win counts, which took 0:50." {
		t.Errorf("the second time: %+v", got)
	}
}
