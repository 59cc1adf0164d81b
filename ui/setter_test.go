package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

func editing(t *testing.T, puzzle string) *user {
	t.Helper()
	u := playing(t, puzzle)
	u.press("Edit")
	return u
}

func (u *user) wantBoard(t *testing.T, rows ...string) {
	t.Helper()
	if got := u.rectangula().Game.Now().Board.String(); strings.TrimSpace(got) != strings.Join(rows, "\n") {
		t.Fatalf("the board is\n%s", got)
	}
}

func TestACluesPartnerFollowsItByMouseAndKeyboard(t *testing.T) {
	u := editing(t, ". . .\n. 1 .\n. . .")
	u.rectangula().Game.SetSymmetry(rectangula.HalfTurn)
	u.drag(left, at(0, 0))
	u.typeText("4")
	u.wantBoard(t, "4 . .", ". 1 .", ". . ?")
	u.drag(left, at(0, 0), at(0, 1))
	u.wantBoard(t, ". 4 .", ". 1 .", ". ? .")
	u.typeText("m")
	u.pressKeys(fyne.KeyRight)
	u.typeText("M")
	u.wantBoard(t, ". . 4", ". 1 .", "? . .")

	u.pickFrom("Arrange", "Turn right")
	u.wantBoard(t, "? . .", ". 1 .", ". . 4")
	u.drag(right, at(2, 2))
	u.wantBoard(t, ". . .", ". 1 .", ". . .")
}

func TestAPatternIsDrawnAndFilled(t *testing.T) {
	u := editing(t, smallPuzzle)
	u.press("Blank board")
	u.press("Fill a pattern…")
	u.wantCalmPanel()
	if symmetry := visible[*control.Choice](u)[0]; symmetry.Selected != "None" {
		t.Errorf("the first choice is %q, which is no symmetry", symmetry.Selected)
	}
	u.drag(left, at(0, 0), at(3, 3))
	u.want("4 question marks")
	u.press("Fill in the numbers")
	u.want("One solution", "20 of 20 cells")
	u.press("Edit the pattern")
	u.wantBoard(t, "? . . . .", ". ? . . .", ". . ? . .", ". . . ? .")
}

func TestAnAmbiguousBoardIsMadeUnique(t *testing.T) {
	u := editing(t, "2 . 1\n. 2 1")
	u.want("Several solutions", "the 2 outlined rectangles")
	u.press("Make it unique…")
	preview := u.rectangula().View.Picture().(board.Rectangula).Revised
	u.press("Make this change")
	if now := u.rectangula().Game.Now().Board; preview == nil || preview.String() != now.String() {
		t.Errorf("the preview was %v, and the board is %v", preview, now)
	}
	u.want("One solution")
	u.pickFrom("More", "Where it is hard…")
	u.want("Only placement (easy)")
}

func TestASettersRectanglesAreNeitherExportedNorPlayed(t *testing.T) {
	u := playing(t, "2x1:2a")
	u.pickFrom("New game", "Set a puzzle of your own")
	u.drag(left, at(0, 1), at(0, 0))
	u.want("One solution")

	path := filepath.Join(t.TempDir(), "mine.svg")
	u.do(exportAction)
	u.choose(path)
	svg, err := os.ReadFile(path)
	for i := range canvas.Tints {
		tint := canvas.Print().Color(canvas.Tint(i))
		if fill := fmt.Sprintf("#%02x%02x%02x", tint.R, tint.G, tint.B); err != nil || strings.Contains(string(svg), fill) {
			t.Errorf("the picture has the answer: %s, %v", svg, err)
		}
	}

	u.press("Play it")
	u.want("0 of 1 rectangle")
	u.drag(left, at(0, 0), at(0, 1))
	u.want("Solved with no hints")
}

func TestAPuzzleThatIsCopiedIsKeptInTheLibrary(t *testing.T) {
	u := showing(t, rectgame.ID)
	u.do(newAction)
	name := u.rectangula().Game.Name()
	u.copied()
	u.do(newAction)
	u.browse()
	found, err := u.env.Library.Search(t.Context(), library.Query{Text: name})
	if len(found) != 1 {
		t.Errorf("a search for %s finds %v, %v", name, found, err)
	}
}
