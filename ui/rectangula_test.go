package ui

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

const smallPuzzle = "5x4:2b3c3c2_2c2a3_3"

func playing(t *testing.T, puzzle string) *user {
	t.Helper()
	u := newUser(t, t.TempDir())
	u.pasteText(puzzle)
	return u
}

func (u *user) showAnswer() {
	u.t.Helper()
	u.pick("Solve…")
	u.press("Show the answer")
}

func TestRectanglesReplaceEraseAndNameTheirFlaws(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(0, 2))
	u.want("area 3, not 2", "0 of 8")
	u.drag(left, at(0, 2), at(1, 3))
	u.want("has 2 clues", "0 of 8")
	u.drag(left, at(3, 0), at(3, 1))
	u.want("1 of 8")
	u.drag(right, at(3, 1), at(1, 2))
	if rects := u.rectangula().Game.Now().Rects; len(rects) > 0 {
		t.Errorf("%v are left", rects)
	}
}

func TestADragBetweenCornersDrawsTheRectangleBetweenThem(t *testing.T) {
	tests := []struct {
		from, to canvas.Point
		want     rectangula.Rect
	}{
		{canvas.Pt(1.03, 0.96), canvas.Pt(3.04, 2.97), rectangula.Rect{Row: 1, Col: 1, Height: 2, Width: 2}},
		{canvas.Pt(10.05, 4.05), canvas.Pt(7.95, 3), rectangula.Rect{Row: 3, Col: 8, Height: 1, Width: 2}},
		{canvas.Pt(1, 0.98), canvas.Pt(9, 2), rectangula.Rect{Row: 1, Col: 1, Height: 1, Width: 8}},
		{canvas.Pt(2, 2), canvas.Pt(3, 3), rectangula.Rect{Row: 2, Col: 2, Height: 1, Width: 1}},
	}
	u := playing(t, "10x4:40zm")
	for _, test := range tests {
		u.dragThrough(left, test.from, test.to)
		if s := u.rectangula().Game.Now(); len(s.Rects) != 1 || s.Rects[0] != test.want || len(s.Walls) > 0 {
			t.Errorf("from %v to %v makes %v and the walls %v", test.from, test.to, s.Rects, s.Walls)
		}
		u.do(u.commands.undoAction)
	}
}

func TestAClickBesideTheBoardChangesNothing(t *testing.T) {
	u := playing(t, "10x4:40zm")
	beside := canvas.Pt(-0.1, 0.95)
	u.dragThrough(left, beside, canvas.Pt(2, 3))
	want := []rectangula.Rect{{Row: 1, Col: 0, Height: 2, Width: 2}}
	for _, button := range []desktop.MouseButton{left, right} {
		u.dragThrough(button, canvas.Pt(-0.1, 1.05))
		if got := u.rectangula().Game.Now().Rects; !slices.Equal(got, want) {
			t.Errorf("after a click of button %d the rectangles are %v", button, got)
		}
	}
}

func TestAClickAfterAWinChangesNothing(t *testing.T) {
	u := playing(t, "2x1:2a")
	u.drag(left, at(0, 0), at(0, 1))
	u.drag(left, at(0, 0))
	u.drag(right, at(0, 0), at(0, 1))
	u.pressKeys(fyne.KeyLeft, fyne.KeyDelete)
	if !u.rectangula().Game.Won() {
		t.Error("the win is gone")
	}
}

func TestAShownAnswerIsNotCountedAsSolved(t *testing.T) {
	u := playing(t, "2x1:2a\n3x1:3b")
	u.pressKeys(fyne.KeyReturn)
	u.showAnswer()
	u.browse()
	u.want("Answer shown")
	collections, err := u.env.Library.Collections(t.Context())
	if err != nil || collections[0].Solved != 0 {
		t.Errorf("got %+v, %v", collections, err)
	}
	for word, want := range map[string]int{"solved": 0, "shown": 1} {
		if found, err := u.env.Library.Search(t.Context(), library.Query{Text: word}); len(found) != want {
			t.Errorf("a search for %s finds %v, %v", word, found, err)
		}
	}
}

func TestHintsComeInStagesAndLeadToACountedWin(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.press("Hint")
	u.want("Where to look", "0 of 8")
	u.press("Tell me why")
	u.want("Only placement", "0 of 8")
	u.press("Make the move")
	u.want("1 of 8")
	for !u.rectangula().Game.Won() {
		u.pressKeys(fyne.KeyF2)
	}
	u.want("with 8 hints")
}

func TestAHintGoesBackToJustBeforeTheFirstMistake(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(3, 0), at(3, 1))
	u.press("Right so far?")
	u.want("Right so far")
	u.drag(left, at(0, 0), at(1, 0))
	u.drag(left, at(2, 0), at(2, 1))
	u.press("Right so far?")
	u.want("Not right")
	u.press("Hint")
	u.want("2 moves ago")
	u.press("Take it back")
	u.want("1 of 8")
}

func TestCheckpointSolveRestartAndNewCanBeUndone(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(3, 0), at(3, 1))
	u.pickFrom("More", "Set a checkpoint")
	u.drag(left, at(0, 0), at(1, 0))
	outcomes := map[string]func(){
		"1 of 8":       func() { u.pickFrom("More", "Back to the checkpoint") },
		"Answer shown": u.showAnswer,
		"0 of 8":       func() { u.pickFrom("More", "Restart") },
		"7×7 · Easy":   func() { u.pickFrom("New game", "New easy 7×7") },
	}
	for after, act := range outcomes {
		act()
		u.want(after)
		u.wantCalmPanel()
		u.do(u.commands.undoAction)
		u.want("2 of 8")
	}
}

func TestSolveChangesNothingUntilItIsConfirmed(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.pick("Solve…")
	u.press("Keep trying")
	if g := u.rectangula().Game; g.Won() || g.Entry().Revealed {
		t.Errorf("the answer was shown: %s", u.says())
	}
}

func TestAWinHidesTheHintsAndEnterGoesOn(t *testing.T) {
	u := playing(t, "2x1:2a")
	u.drag(left, at(0, 0), at(0, 1))
	var labels []string
	for _, button := range visibleIn[*control.Button](u.tabs.front.Page().Side()) {
		labels = append(labels, button.Text)
	}
	if want := []string{"Next puzzle", "Review", "Copy", "Puzzles…", "New game", "More"}; !slices.Equal(labels, want) {
		t.Errorf("the buttons are %q", labels)
	}
	u.pressKeys(fyne.KeyReturn)
	u.want("7×7 · Easy", "0 of")
}

func TestAHintMovesNoControl(t *testing.T) {
	u := playing(t, smallPuzzle)
	places := func() (all []fyne.Position) {
		for _, c := range controlsIn(u.tabs.front.Page().Side()) {
			all = append(all, u.app.Driver().AbsolutePositionForObject(c))
		}
		return all
	}
	before := places()
	for range 3 {
		u.pressKeys(fyne.KeyF2)
		if got := places(); !slices.Equal(got, before) {
			t.Fatalf("the controls were at %v, and are at %v", before, got)
		}
	}
}

func TestTheFirstPuzzleIsEasyAndSymmetric(t *testing.T) {
	u := showing(t, rectgame.ID)
	u.want("7×7 · Easy", "Shikaku")
	if lack := u.rectangula().Game.Now().Asymmetry(rectangula.HalfTurn); lack != "" {
		t.Error(lack)
	}
}

func TestTheRulesSpeakOfBareCellsOnlyOnABoardThatHasThem(t *testing.T) {
	for id, want := range map[string]bool{"2x1:2a": false, "3x1:2b": true} {
		u := playing(t, id)
		u.pressKeys(fyne.KeyF1)
		if said := u.says(); strings.Contains(said, "bare") != want {
			t.Errorf("of %s the window says %s", id, said)
		}
		example := visible[*sceneview.View](u)[0].Picture().(board.Rectangula)
		if err := example.Board.Check(example.Rects); err != nil {
			t.Errorf("the example is not solved: %v", err)
		}
	}
}

func TestAnExportedPictureIsNamedAfterItsTitleAndCarriesIt(t *testing.T) {
	u := playing(t, "2x1:2a")
	u.rectangula().Do(u.rectangula().Game.Now().Rename("Two & Two", "Setter"))
	u.do(exportAction)
	if name := visible[*control.Field](u)[0].Text; filepath.Base(name) != "two-two.png" {
		t.Errorf("the name is %q", name)
	}
	path := filepath.Join(t.TempDir(), "picture.svg")
	u.choose(path)
	svg, err := os.ReadFile(path)
	if !bytes.Contains(svg, []byte("Two &amp; Two")) || !bytes.Contains(svg, []byte("by Setter")) {
		t.Errorf("got %s, %v", svg, err)
	}
}

func TestAnySolutionWins(t *testing.T) {
	for _, second := range []grid.Cell{at(0, 1), at(1, 0)} {
		u := playing(t, "2x2:2b2")
		u.drag(left, at(0, 0), second)
		u.drag(left, at(1, 1), at(second.Col, second.Row))
		u.want("with no hints")
	}
}

func TestTheWalkThroughLeavesTheGameAlone(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(1, 0))
	u.pressKeys(fyne.KeyF5, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	u.want("Step 2 of")
	u.pressKeys(fyne.KeyEnd)
	u.want("only solution")
	u.pressKeys(fyne.KeyEscape)
	u.want("1 of 8")
}

func TestALongWalkThroughIsTheSameInBothDirections(t *testing.T) {
	recipe := rectangula.Recipe{Rows: 40, Cols: 40, Grade: puzzle.Medium}
	b, _ := rectangula.Compose(t.Context(), recipe, rand.New(rand.NewPCG(1, 0)))
	u := playing(t, b.String())
	u.pressKeys(fyne.KeyF5)
	var forwards [][]rectangula.Rect
	drawn := func() []rectangula.Rect { return u.tabs.front.Page().View.Picture().(board.Rectangula).Rects }
	for !strings.Contains(u.says(), "The end") {
		forwards = append(forwards, drawn())
		u.pressKeys(fyne.KeyRight)
	}
	if err := b.Check(drawn()); err != nil || len(forwards) < 200 {
		t.Fatalf("after %d steps: %v", len(forwards), err)
	}
	for step, want := range slices.Backward(forwards) {
		u.pressKeys(fyne.KeyLeft)
		if !slices.Equal(drawn(), want) {
			t.Fatalf("step %d differs on the way back", step)
		}
	}
}

func TestAHintZoomsInOnlyWhereCellsAreTooSmallToRead(t *testing.T) {
	for side, want := range map[int]bool{10: false, 100: true} {
		recipe := rectangula.Recipe{Rows: side, Cols: side, Grade: puzzle.Easy}
		b, _ := rectangula.Compose(t.Context(), recipe, rand.New(rand.NewPCG(1, 0)))
		u := playing(t, b.String())
		u.press("Hint")
		area := u.tabs.front.Page().View.Shown().Area
		if zoomed := min(area.W, area.H) < float64(side); zoomed != want {
			t.Errorf("at %d×%[1]d the view shows %+v", side, area)
		}
	}
}

func TestTheVerdictFollowsTheSetter(t *testing.T) {
	u := playing(t, "2x2:2b2")
	u.press("Edit")
	u.want("Several solutions", "no rectangle in common", "add up to 4 of 4")
	u.typeText("12")
	u.want("No solution", "10 too many")
	u.pressKeys(fyne.KeyBackspace, fyne.KeyDelete)
	u.drag(left, at(0, 1), at(0, 0))
	u.want("One solution", "2×2 · Easy")
	u.typeText("+?")
	if got := u.copied(); got != "https://puzz.link/p?shikaku/3/3/g.h2j" {
		t.Errorf("got %s", got)
	}
}

func TestAPuzzleIsWonWithWallsFromTheKeyboard(t *testing.T) {
	u := playing(t, "3x2:2a4c")
	for range 2 {
		u.typeText("j")
		u.pressKeys(fyne.KeyRight)
	}
	u.want("have 2 clues")
	u.do(u.commands.undoAction)
	u.pressKeys(fyne.KeyLeft)
	u.typeText("w")
	u.want("Press an arrow")
	u.pressKeys(fyne.KeyLeft, fyne.KeyDown)
	u.typeText("W")
	u.pressKeys(fyne.KeyLeft)
	u.want("Your first best time")
}

func TestThePenDecidesWhatADragMakes(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.press("Joins")
	u.drag(left, at(0, 2), at(0, 4))
	u.press("Rectangles")
	u.drag(left, at(0, 0), at(0, 1))
	if s := u.rectangula().Game.Now(); len(s.Joins) != 2 || len(s.Rects) != 1 {
		t.Errorf("got %+v", s.Position())
	}
}

func TestALessonGuidesStageByStage(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.pickFrom("More", "Learn to play")
	u.want("Lesson 1 of", "Drag from the 4")
	u.drag(left, at(0, 0), at(0, 1))
	u.press("Take it back")
	u.drag(left, at(0, 2), at(1, 1))
	u.want("Now give the 2")
	u.drag(left, at(0, 0), at(1, 0))
	u.pressKeys(fyne.KeyReturn)
	u.want("Lesson 2 of")
	u.wantCalmPanel()
	u = u.reopen()
	u.want("0 of 8")
	u.pressKeys(fyne.KeyF9)
	u.want("Lesson 2 of")
}
