package rectgame

// These tests play Rectangula through package game, and so test that too.

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

const smallPuzzle = "5x4:2b3c3c2_2c2a3_3"

var (
	rightRect = rectangula.Rect{Row: 3, Col: 0, Height: 1, Width: 2}
	wrongRect = rectangula.Rect{Row: 0, Col: 0, Height: 2, Width: 1}
)

// A player is a game's view, and counts its wins.
type player struct {
	*game.Game[State, Move, Marks]
	t      testing.TB
	folder string
	window *testkit.Window
	wins   int
	setter *Setter // or nil
}

type playerView struct{ *player }

func (playerView) Changed()            {}
func (playerView) Begun()              {}
func (playerView) Ticked()             {}
func (playerView) Stepped()            {}
func (playerView) PointAt(canvas.Rect) {}
func (playerView) Generated()          {}
func (v playerView) Won()              { v.wins++ }

func (v playerView) Moved() {
	if v.setter != nil {
		v.setter.Sync()
	}
}

func newPlayer(t testing.TB, folder string) *player {
	p := &player{t: t, folder: folder, window: testkit.NewWindowIn(t, folder)}
	p.Game = game.New(p.window.Env(), Definition(), playerView{p})
	p.StateChanged()
	p.SetShown(true)
	t.Cleanup(func() { p.SetShown(false) })
	return p
}

func playing(t *testing.T, text string) *player {
	p := newPlayer(t, t.TempDir())
	p.open(text)
	return p
}

func (p *player) open(text string) {
	parsed, err := rectangula.Parse(text)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Play(StateOf(parsed))
	p.window.Settle()
}

func (p *player) draw(r rectangula.Rect) { p.Do(*p.Now().Draw(r)) }

func (p *player) hint() {
	p.Hint()
	p.window.Settle()
}

func TestTheClockRunsFromOpeningAPuzzleWhileTheGameIsShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, t.TempDir())
		p.window.Pass(time.Minute)
		if got := p.Seconds(); got != 0 {
			t.Errorf("the puzzle that was found on the board has taken %d seconds", got)
		}
		p.open(smallPuzzle)
		p.window.Pass(10500 * time.Millisecond)
		if p.Seconds() != 10 || p.Entry().Score != (library.Score{}) {
			t.Errorf("before a move the clock shows %d, and the score is %+v", p.Seconds(), p.Entry().Score)
		}
		p.draw(rightRect)
		p.window.Pass(3 * time.Second)
		p.SetShown(false)
		p.window.Pass(time.Minute)
		if p.Seconds() != 13 || p.Entry().Seconds != 13 {
			t.Errorf("the clock shows %d, and the score is %+v", p.Seconds(), p.Entry().Score)
		}
	})
}

func TestHintsAloneWinOnceAndAreCounted(t *testing.T) {
	p := playing(t, smallPuzzle)
	for !p.Won() {
		p.hint()
	}
	if got := p.Victory().Headline; p.wins != 1 || !strings.HasSuffix(got, "with 8 hints") {
		t.Errorf("%d wins: %s", p.wins, got)
	}
}

func TestShowingTheAnswerIsNoWin(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.Solve()
	p.window.Settle()
	if !p.Won() || p.wins != 0 {
		t.Errorf("solved is %v, with %d wins", p.Won(), p.wins)
	}
}

func TestAHintGoesBackToJustBeforeTheMistake(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.draw(wrongRect)
	p.hint()
	p.Advice().Next()
	if rects := p.Now().Rects; len(rects) != 1 || rects[0] != rightRect {
		t.Errorf("it went back to %v", rects)
	}
}

func TestAClickDrawsOnlyWhatIsRightByItself(t *testing.T) {
	s := playing(t, "3x1:1a2").Now()
	if s.Click(grid.Cell{}) == nil {
		t.Error("a click on the 1 drew nothing")
	}
	if move := s.Click(grid.Cell{Col: 2}); move != nil {
		t.Errorf("a click on the 2 made %+v", move)
	}
}

func TestRectanglesThatOverlapOrLeaveTheBoardAreRefused(t *testing.T) {
	s := playing(t, smallPuzzle).Now()
	offBoard := rectangula.Rect{Row: 3, Height: 2, Width: 1}
	for _, move := range []Move{{Draw: &offBoard}, SetTo([]rectangula.Rect{rightRect, rightRect})} {
		if _, err := move.Apply(s); err == nil {
			t.Errorf("%+v was made", move)
		}
	}
}
