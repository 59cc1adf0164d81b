package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

const pathPuzzle = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"

func TestAPathIsDraggedToTheWin(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.drag(left, [2]int{0, 4}, [2]int{1, 4})
	u.want("B must be in column 4")
	u.drag(left, [2]int{0, 4}, [2]int{1, 3}, [2]int{2, 3}, [2]int{1, 3}, [2]int{2, 2}, [2]int{3, 3}, [2]int{2, 3}, [2]int{1, 2}, [2]int{1, 0},
		[2]int{0, 0}, [2]int{0, 3}, [2]int{1, 4}, [2]int{4, 4}, [2]int{4, 2}, [2]int{3, 1}, [2]int{2, 0}, [2]int{4, 0}, [2]int{4, 1}, [2]int{3, 2})
	u.want("24 of 25")
	u.drag(left, [2]int{2, 1})
	u.keys(fyne.KeySpace)
	u.typeText("yb")
	u = u.reopen()
	if got := u.paths.Now().Pencil[11]; got != "BY" {
		t.Errorf("the pencil marks are %q", got)
	}
	u.drag(left, [2]int{2, 1})
	u.drag(left, [2]int{2, -1}) // the Y on the border
	u.want("with no hints")
}

func TestHintsFinishAPath(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.keys(fyne.KeyDown)
	u.typeText("m")
	u.keys(fyne.KeyDown)
	u.typeText("o")
	u.press("Hint")
	u.press("Go back to just before")
	for !u.paths.Won() {
		u.keys(fyne.KeyF2)
	}
	u.want("with 24 hints")
}

func TestAPathPuzzleIsTypedIn(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.press("Edit")
	u.press("Clear")
	u.typeText("chjxbovlfnurgpekwtsqdymm")
	u.drag(left, [2]int{0, 4})
	u.typeText("a")
	u.want("M is repeated")
	u.drag(left, [2]int{0, -1})
	u.typeText("i")
	if u.want("One solution"); u.copied() != pathPuzzle {
		t.Errorf("got %s", u.copied())
	}
}

func TestTheSearchCanBeWatchedBothWays(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.press("Watch the search")
	u.keys(fyne.KeyRight, fyne.KeyRight)
	u.want("Rejected", "it does not touch B", "Depth 2, 3 tries")
	u.keys(fyne.KeyLeft)
	u.want("Placed", "Depth 2, 2 tries")
	u.keys(fyne.KeySpace)
	u.until("playing", func() bool { return strings.Contains(u.says(), "3 tries") })
	u.keys(fyne.KeyEnd)
	u.want("Solved", "Depth 25")
}
