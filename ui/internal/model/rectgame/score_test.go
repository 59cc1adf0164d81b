package rectgame

import (
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// win draws the rest of the solution.
func (p *player) win() {
	result, err := rectangula.Solve(p.t.Context(), p.Now().Board)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Do(SetTo(result.Solution))
}

func (p *player) settled(action func()) {
	action()
	p.window.Settle()
}

func TestEveryKindOfHelpCountsOnce(t *testing.T) {
	tests := []struct {
		name string
		help func(p *player)
		want string
	}{
		{"none", func(*player) {}, "Solved with no hints"},
		{"a hint", func(p *player) { p.settled(p.Hint) }, "Solved with 1 hint"},
		{"a check", func(p *player) { p.settled(p.Check) }, "Solved with 1 hint"},
		{"a look at the walk-through", func(p *player) { p.settled(p.WalkThrough) }, "Solved with 1 hint"},
		{"the walk-through", func(p *player) {
			p.settled(p.WalkThrough)
			p.Replay.Step(1)
		}, "Answer shown"},
		{"Solve in Edit mode", func(p *player) {
			p.SetEditing(true)
			p.settled(p.Solve)
			p.Undo()
			p.SetEditing(false)
		}, "Answer shown"},
	}
	for _, test := range tests {
		synctest.Test(t, func(t *testing.T) {
			p := playing(t, smallPuzzle)
			p.draw(rightRect)
			for range 5 {
				test.help(p)
				p.CloseDemo()
			}
			p.win()
			isRecord := p.Entry().FirstWin != nil
			if got := p.Victory().Headline; got != test.want || isRecord == p.Entry().Revealed {
				t.Errorf("%s: %s, and a record is %v", test.name, got, isRecord)
			}
		})
	}
}

func TestAWinStandsWithItsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playing(t, smallPuzzle)
		p.draw(rightRect)
		p.SetCheckpoint()
		p.window.Pass(3500 * time.Millisecond)
		p.win()

		p.Do(*p.Now().Click(grid.Cell{Row: 3}))
		p.ReturnToCheckpoint()
		if !p.Won() {
			t.Fatal("a stray move has undone the win")
		}
		p.Undo()
		p.window.Pass(time.Minute)
		p.settled(p.Check)
		p.Redo()
		if got := p.Victory().Headline; got != "Solved with no hints" || p.Seconds() != 3 {
			t.Errorf("after Undo and Redo: %s in %d s", got, p.Seconds())
		}

		p.Restart()
		p.window.Pass(time.Minute)
		p.draw(rightRect)
		p.window.Pass(1500 * time.Millisecond)
		if p.Seconds() != 1 || p.Entry().FirstWin.Seconds != 3 {
			t.Errorf("after Restart the score is %+v", p.Entry().Score)
		}
	})
}

func TestTheClockStopsWhileTheWindowIsMinimised(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playing(t, smallPuzzle)
		p.draw(rightRect)
		p.window.Pass(2500 * time.Millisecond)
		p.window.Minimised = true
		p.window.Pass(time.Minute)
		p.window.Minimised = false
		p.window.Pass(time.Second)
		if got := p.Seconds(); got != 3 {
			t.Errorf("the clock shows %d seconds", got)
		}
	})
}

func TestOnlyRectanglesThatKeepTheRulesAreProgress(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(wrongRect) // it keeps the rules, though no solution has it
	p.draw(rectangula.Rect{Row: 3, Col: 0, Height: 1, Width: 5})
	if got := p.Now().Progress(); got != "1 of 8 rectangles" || p.Now().Describe().Done != 1 {
		t.Errorf("the progress is %s", got)
	}
}

func TestABlankBoardHasNoVerdict(t *testing.T) {
	p := playing(t, "2x2:d")
	p.SetEditing(true)
	if got := p.Verdict(); got.Headline != "No clues yet" || got.Tone != words.Plain {
		t.Errorf("got %+v", got)
	}
}

func TestADragFromACornerGoesByTheGridLines(t *testing.T) {
	s := playing(t, smallPuzzle).Now()
	misses := []float64{-0.15, 0, 0.15}
	want := rectangula.Rect{Row: 1, Col: 1, Height: 2, Width: 2}
	for _, ends := range [][2]canvas.Point{
		{canvas.Pt(1, 1), canvas.Pt(3, 3)}, {canvas.Pt(3, 3), canvas.Pt(1, 1)}, {canvas.Pt(3, 1), canvas.Pt(1.5, 2.5)},
	} {
		for _, x := range misses {
			for _, y := range misses {
				corner, found := s.CornerAt(ends[0].Add(canvas.Pt(x, y)))
				first, last, ok := s.SpanFrom(corner, ends[1].Add(canvas.Pt(y, x)))
				if got := rectangula.Span(first, last); !found || !ok || got != want {
					t.Errorf("%v, off by %v and %v, makes %v", ends, x, y, got)
				}
			}
		}
	}
	if _, _, ok := s.SpanFrom(grid.Cell{Row: 1, Col: 1}, canvas.Pt(4, 1.1)); ok {
		t.Error("a drag along a line makes a rectangle")
	}
}
