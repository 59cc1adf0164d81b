package ui

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

const smallPuzzle = "5x4:2b3c3c2_2c2a3_3"

func playing(t *testing.T, puzzle string) *user {
	t.Helper()
	u := newUser(t, t.TempDir())
	u.pasteText(puzzle)
	return u
}

func TestRectanglesReplaceEraseAndNameTheirFlaws(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{0, 0}, [2]int{0, 2})
	u.want("area 3, not 2", "1 of 8")
	u.drag(left, [2]int{0, 2}, [2]int{1, 3})
	u.want("has 2 clues", "1 of 8")
	u.drag(left, [2]int{3, 0}, [2]int{3, 1})
	u.drag(right, [2]int{3, 1}, [2]int{1, 2})
	u.want("0 of 8")
}

func TestHintsComeInStagesAndLeadToACountedWin(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.press("Hint")
	u.want("Where to look", "0 of 8")
	u.press("Tell me why")
	u.want("Only placement", "0 of 8")
	u.press("Make the move")
	u.want("1 of 8")
	for !u.rectangula.Won() {
		u.keys(fyne.KeyF2)
	}
	u.want("with 8 hints")
}

func TestAHintGoesBackToJustBeforeTheFirstMistake(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{3, 0}, [2]int{3, 1})
	u.press("Right so far?")
	u.want("Right so far")
	u.drag(left, [2]int{0, 0}, [2]int{1, 0})
	u.drag(left, [2]int{2, 0}, [2]int{2, 1})
	u.press("Right so far?")
	u.want("Not right")
	u.press("Hint")
	u.want("2 moves ago")
	u.press("Go back to just before")
	u.want("1 of 8")
}

func TestCheckpointSolveRestartAndNewCanBeUndone(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{3, 0}, [2]int{3, 1})
	u.press("Checkpoint")
	u.drag(left, [2]int{0, 0}, [2]int{1, 0})
	for button, after := range map[string]string{"Go back": "1 of 8", "Solve": "with the answer shown", "Restart": "0 of 8", "New game": "7×7"} {
		u.press(button)
		u.want(after)
		u.do(host.Undo)
		u.want("2 of 8")
	}
}

func TestAnySolutionWins(t *testing.T) {
	for _, second := range [][2]int{{0, 1}, {1, 0}} {
		u := playing(t, "2x2:2b2")
		u.drag(left, [2]int{0, 0}, second)
		u.drag(left, [2]int{1, 1}, [2]int{second[1], second[0]})
		u.want("with no hints")
	}
}

func TestTheWalkThroughLeavesTheGameAlone(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{0, 0}, [2]int{1, 0})
	u.keys(fyne.KeyF5, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)
	u.want("Step 2 of")
	u.keys(fyne.KeyEnd)
	u.want("only solution")
	u.keys(fyne.KeyEscape)
	u.want("1 of 8")
}

func TestALongWalkThroughIsTheSameInBothDirections(t *testing.T) {
	b, _ := rectangula.Generate(t.Context(), 40, 40, puzzle.Medium, rand.New(rand.NewPCG(1, 0)))
	u := playing(t, b.String())
	u.keys(fyne.KeyF5)
	var forwards [][]rectangula.Rect
	drawn := func() []rectangula.Rect { return u.front.Page().View.Picture().(board.Rectangula).Rects }
	for ; !strings.Contains(u.host.StatusText(), "The end"); u.keys(fyne.KeyRight) {
		forwards = append(forwards, drawn())
	}
	if err := b.Check(drawn()); err != nil || len(forwards) < 200 {
		t.Fatalf("after %d steps: %v", len(forwards), err)
	}
	for step, want := range slices.Backward(forwards) {
		if u.keys(fyne.KeyLeft); !slices.Equal(drawn(), want) {
			t.Fatalf("step %d differs on the way back", step)
		}
	}
}

func TestAHintZoomsInOnlyWhereCellsAreTooSmallToRead(t *testing.T) {
	for side, want := range map[int]bool{10: false, 100: true} {
		b, _ := rectangula.Generate(t.Context(), side, side, puzzle.Easy, rand.New(rand.NewPCG(1, 0)))
		u := playing(t, b.String())
		if u.press("Hint"); u.front.Page().View.Camera().Zoomed() != want {
			t.Errorf("at %d×%[1]d the camera is %+v", side, u.front.Page().View.Camera())
		}
	}
}

func TestTheVerdictFollowsTheSetter(t *testing.T) {
	u := playing(t, "2x2:2b2")
	u.press("Edit")
	u.want("Several solutions", "differ in 2 rectangles", "add up to 4 of 4")
	u.typeText("12")
	u.want("No solution", "10 too many")
	u.keys(fyne.KeyBackspace, fyne.KeyDelete)
	u.drag(left, [2]int{0, 1}, [2]int{0, 0})
	u.want("One solution", "Difficulty: easy")
	u.typeText("+?")
	if got := u.copied(); got != "https://puzz.link/p?shikaku/3/3/g.h2j" {
		t.Errorf("got %s", got)
	}
}

func TestAFileOfManyOffersAChoice(t *testing.T) {
	u := playing(t, "Puzzles\n2x2:2b2\n2x2:oops!\n"+smallPuzzle)
	visible[*control.List](u)[0].Select(1)
	u.keys(fyne.KeyReturn)
	u.want("Line 3")
	visible[*control.List](u)[0].Select(2)
	u.settle()
	u.want("| Easy")
	u.keys(fyne.KeyReturn)
	if got := u.copied(); got != smallPuzzle {
		t.Errorf("got %s", got)
	}
}

func TestABookletIsPrinted(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.show(cli.RectangulaTab)
	u.do(host.Print)
	u.choose(u.folder + "/book")
	if pdf, err := os.ReadFile(u.folder + "/book.pdf"); err != nil || !bytes.Contains(pdf, []byte("/Count 4")) {
		t.Errorf("want 2 pages of puzzles and 2 of answers: %v", err)
	}
}
