package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

const pathPuzzle = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"

func TestAPathIsDraggedToTheWin(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.drag(left, at(0, 4), at(1, 4))
	u.want("B must be in column 4")
	u.drag(left,
		at(0, 4), at(1, 3), at(2, 3), at(1, 3), at(2, 2), at(3, 3), at(2, 3), at(1, 2), at(1, 0),
		at(0, 0), at(0, 3), at(1, 4), at(4, 4), at(4, 2), at(3, 1), at(2, 0), at(4, 0), at(4, 1), at(3, 2))
	u.want("24 of 25")
	u.drag(left, at(2, 1))
	u.pressKeys(fyne.KeySpace)
	u.typeText("yb")
	u = u.reopen()
	if got := u.abcPath().Game.Now().Pencil[11]; got != "BY" {
		t.Errorf("the pencil marks are %q", got)
	}
	u.drag(left, at(2, 1))
	u.drag(left, at(2, -1)) // the Y on the border
	u.want("with no hints")
}

func TestTheNextLettersLineIsLit(t *testing.T) {
	u := playing(t, pathPuzzle)
	wantLit := func(want abcpath.Letter) {
		t.Helper()
		if lit := u.abcPath().View.Picture().(board.ABC).Lit; len(lit) != 1 || lit[0] != want {
			t.Errorf("%v is lit, want %v", lit, want)
		}
	}
	wantLit('B')
	u.drag(left, at(0, 4), at(1, 3), at(2, 2))
	wantLit('D')
	u.drag(left, at(2, 1))
	u.typeText("y")
	wantLit('X') // nothing follows Y, so the path goes on backwards
}

func TestHintsFinishAPath(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.pressKeys(fyne.KeyDown)
	u.typeText("m")
	u.pressKeys(fyne.KeyDown)
	u.typeText("o")
	u.press("Hint")
	u.press("Take it back")
	for !u.abcPath().Game.Won() {
		u.pressKeys(fyne.KeyF2)
	}
	u.want("Solved with", "hints")
}

func TestAHintIsPencilledInAndALetterClearsItsMarks(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.press("Hint")
	u.press("Tell me why")
	u.want("B must touch A")
	u.press("Make the move")
	marked := u.abcPath().Game.Now()
	if marked.Pencil[3] != "B" || marked.Pencil[8] != "B" {
		t.Fatalf("the pencil marks are %q", marked.Pencil)
	}
	u.press("Hint")
	u.want("Look at C")

	u.drag(left, at(0, 4), at(1, 3))
	if got := u.abcPath().Game.Now().Pencil[3]; got != "" {
		t.Errorf("%q is left after B is placed", got)
	}
	u.abcPath().Game.Undo()
	if got := u.abcPath().Game.Now(); got != marked {
		t.Errorf("Undo gives %v, want %v", got, marked)
	}
}

func TestLettersSinceACheckpointAreTentative(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.drag(left, at(0, 4), at(1, 3))
	u.pick("Set a checkpoint")
	u.drag(left, at(1, 3), at(2, 2))
	got := u.abcPath().View.Picture().(board.ABC).Tentative
	if len(got) != 1 || got[0] != at(2, 2) {
		t.Errorf("the tentative cells are %v, want only C's", got)
	}
}

func TestTheFirstPathLessonsArePlayedAsTheySay(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.pressKeys(fyne.KeySpace)
	u.pick("Learn to play")
	u.want("Lesson 1 of", "type B")
	u.drag(left, at(1, 3))
	u.typeText("b")
	u.drag(left, at(2, 2))
	u.drag(left, at(-1, -1))
	u.drag(left, at(2, 2), at(3, 3), at(2, 3), at(1, 2))
	u.want("right button")
	u.drag(right, at(0, 0), at(1, 0), at(1, 1))
	u.drag(left, at(4, 1), at(3, 2), at(2, 1))
	u.want("Well done")

	u.press("Next lesson")
	u.pressKeys(fyne.KeySpace)
	for _, cell := range []grid.Cell{at(1, 0), at(3, 0)} {
		u.drag(left, cell)
		u.typeText("kw")
	}
	u.want("must touch J")
	u.pressKeys(fyne.KeySpace)
	u.typeText("k")
	u.drag(left, at(1, 0))
	u.typeText("w")
	u.want("Well done")
}

func TestAPathPuzzleIsTypedIn(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.pickFrom("New game", "Set a puzzle of your own")
	u.typeText("chjxbovlfnurgpekwtsqdymm")
	u.drag(left, at(0, 4))
	u.typeText("a")
	u.want("M is repeated")
	u.drag(left, at(0, -1))
	u.typeText("i")
	u.want("One solution")
	if u.copied() != pathPuzzle {
		t.Errorf("got %s", u.copied())
	}
}

func TestTheSearchCanBeWatchedBothWays(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.pickFrom("More", "Watch a computer search")
	u.want("Call solveABC(constraints='CHJXBOVLFNURGPEKWTSQDYMI', aLocation=(0, 4))")
	u.pressKeys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.want("C is not legal at (0, 0), because it does not touch B")
	u.pressKeys(fyne.KeyLeft)
	u.want("Call solveFromState(state=<A…B>)", "B is legal at (0, 3)")
	u.typeText("u") // steps out, and writes no letter
	u.want("Return None", "Every cell for C has failed")
	u.pressKeys(fyne.KeySpace)
	u.until("playing", func() bool { return strings.Contains(u.says(), "B is taken back") })
	u.pressKeys(fyne.KeyEnd)
	u.want("Return [['I', 'J', 'K', 'L', 'A'], ", "the run is over")

	u.pressKeys(fyne.KeyF8)
	if u.tabs.front.Page().HasSide() || u.abcPath().Game.Now().Letters != u.abcPath().Game.Now().Clues.Start() {
		t.Errorf("the game is not as it was left: %s", u.says())
	}
	if !u.abcPath().Game.Entry().Revealed {
		t.Error("the search has shown the answer, and that is not recorded")
	}
}
