package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

func export(c host.Commands) func() { return c.Export }

func TestCardsAreComparedAndStacked(t *testing.T) {
	u := playing(t, "O#O\n###")
	u.press("Duplicate")
	u.want("Card 2 copy is equal to Card 2")
	u.drag(left, [2]int{0, 0})
	u.press("Stack")
	u.want("not the same size", "Card 1 is 12×12")
	u.keys(fyne.KeyRight, fyne.KeySpace)
	u.want("A stack of 2 cards", "one hole, at (0, 2)")
	if got := u.reopen().copied(); got != "PunchCard(2, 3, [(0, 2)])" {
		t.Errorf("got %s", got)
	}
}

func TestReinforceIsPreviewedAndTheMostIsPunched(t *testing.T) {
	u := playing(t, "O##\n#O#\n##O")
	u.press("Reinforce")
	u.want("Not sturdy, 3 holes", "Fill 1 hole?", "best possible")
	u.press("Fill them")
	u.want("Sturdy, 2 holes")
	u.press("Punch the most")
	u.want("4 holes: the best possible")
}

func TestADeckIsDialledEditedAndExported(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Deck")
	u.typeText("421")
	u.want("A sound deck", "Code 421. Light shows through one hole")
	u.typeText("]")
	u.drag(right, [2]int{0, 0}, [2]int{0, 11}, [2]int{1, 11}, [2]int{1, 0}, [2]int{2, 0}, [2]int{2, 11})
	u.want("with no hole")
	u = u.reopen()
	u.want("with no hole")
	u.do(host.Undo)
	u.want("A sound deck")
	u.do(export)
	u.choose(filepath.Join(u.folder, "deck.svg"))
	if svg, _ := os.ReadFile(filepath.Join(u.folder, "deck.svg")); strings.Count(string(svg), "<circle") != 375 {
		t.Errorf("the SVG has %d holes", strings.Count(string(svg), "<circle"))
	}
}

func TestAFailedDesignOffersASizeThatWorks(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Deck")
	for i, text := range []string{"4", "4", "4", "2"} {
		visible[*control.Number](u)[i].Field().SetText(text)
	}
	u.press("Design a new deck")
	u.want("found no deck")
	u.press("Design it on 5×5")
	u.want("each of the 16 codes")
}

func TestUndoAndRedoShowWhatTheyChange(t *testing.T) {
	u := playing(t, "PunchCard(3, 4)")
	u.drag(left, [2]int{0, 0})
	u.typeText("[")
	u.press("Deck")
	u.press("Stack")
	u.do(host.Undo)
	u.want("No deck yet")
	u.do(host.Undo)
	u.want("Card 2, 3×4. Sturdy, 0 holes")
}
