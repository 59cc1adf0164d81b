package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/widget/control"
)

func TestCardsAreComparedAndStacked(t *testing.T) {
	u := playing(t, "O#O\n###")
	u.press("Duplicate")
	u.want("Card 2 copy is equal to Card 2")
	u.drag(left, at(0, 0))
	u.press("Stack")
	u.want("not the same size", "Card 1 is 12×12")
	u.pressKeys(fyne.KeyRight, fyne.KeySpace)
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
	u.drag(right, at(0, 0), at(0, 11), at(1, 11), at(1, 0), at(2, 0), at(2, 11))
	u.want("with no hole")
	u = u.reopen()
	u.want("with no hole")
	u.do(u.commands.undoAction)
	u.want("A sound deck")

	u.do(exportAction)
	visible[*control.Choice](u)[1].SetSelected("SVG for a cutter")
	visible[*control.Field](u)[3].SetText("300x200")
	u.settle()
	u.want("15 cards of 84×90 mm on 3 sheets")
	u.do(exportAction)
	u.choose(filepath.Join(u.folder, "deck.svg"))
	holes := 0
	for _, name := range []string{"deck-1.svg", "deck-2.svg", "deck-3.svg"} {
		svg, _ := os.ReadFile(filepath.Join(u.folder, name))
		holes += strings.Count(string(svg), "<circle")
	}
	if holes != 375 {
		t.Errorf("the files have %d holes", holes)
	}

	u = u.reopen()
	u.do(exportAction)
	u.want("on 3 sheets of 300×200 mm")
}

// tinyDeck has a fault: its first card has no hole.
const tinyDeck = `# digit 1, value 1
PunchCard(2, 3, [])
# digit 1, value 2
PunchCard(2, 3, [(0, 2)])
# Seed 8, edited
`

func TestAPastedDeckOpensAsThatDeckAndIsCopiedBack(t *testing.T) {
	u := playing(t, tinyDeck)
	u.want("The deck has faults", "1 code with no hole")
	if got := u.copied(); got != tinyDeck {
		t.Errorf("the copy is\n%s", got)
	}
}

func TestADeckWithFaultsIsExportedOnlyAfterAQuestion(t *testing.T) {
	u := playing(t, tinyDeck)
	u.do(exportAction)
	u.want("1 sheet, with faults")
	u.do(exportAction)
	u.press("Export anyway…")
	u.choose(filepath.Join(u.folder, "deck.pdf"))
	u.want("Wrote")
}

func TestOneCardOfADeckIsExportedWithTheDecksFaults(t *testing.T) {
	u := playing(t, tinyDeck)
	u.do(exportAction)
	visible[*control.Choice](u)[0].SetSelected("Digit 1, value 2")
	u.settle()
	u.want("1 card of", "with faults")
}

func TestATypedSeedIsUsedOnce(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Deck")
	fields := visible[*control.Field](u)
	fields[len(fields)-1].SetText("-42")
	for _, want := range []bool{true, false} {
		u.press("Design a new deck")
		if got := strings.HasSuffix(u.copied(), "# Seed -42\n"); got != want {
			t.Errorf("the seed is used: %v", got)
		}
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
	u.drag(left, at(0, 0))
	u.typeText("[")
	u.press("Deck")
	u.press("Stack")
	u.do(u.commands.undoAction)
	u.want("No deck yet")
	u.do(u.commands.undoAction)
	u.want("Card 2, 3×4. Sturdy, 0 holes")
}

func TestAFileOfCardsOffersAChoice(t *testing.T) {
	u := playing(t, "PunchCard(2, 2)\nPunchCard(1, 1)\nPunchCard(3, 4)")
	visible[*control.List](u)[0].Select(1)
	u.pressKeys(fyne.KeyReturn)
	u.want("Line 2")
	visible[*control.List](u)[0].Select(2)
	u.pressKeys(fyne.KeyReturn)
	u.want("3×4")
}

func TestExportIsGreyedOutWhileTheCardsCannotBeCut(t *testing.T) {
	u := playing(t, "O#O\n###")
	u.do(exportAction)
	hole := visible[*control.Field](u)[1]
	for _, typed := range []string{"7", "3"} {
		hole.SetText(typed)
		u.settle()
		buttons := visible[*control.Button](u)
		if disabled := buttons[len(buttons)-1].Disabled(); disabled != (typed == "7") {
			t.Errorf("with a hole of %s mm, disabled is %v: %s", typed, disabled, u.says())
		}
	}
}
