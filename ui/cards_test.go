package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/widget/control"
)

// wantCard fails unless the panel has a card's name as its title, and says what is wanted of it.
func (u *user) wantCard(name, summary string) {
	u.t.Helper()
	if said := textIn(u.tabs.front.Page().Side()); !strings.HasPrefix(said, name+". ") {
		u.t.Fatalf("want the title %q in: %s", name, said)
	}
	u.want(summary)
}

func (u *user) wantCardSize(rows, cols int) {
	u.t.Helper()
	card := u.tabs.front.Page().View.Picture().(board.Card).Card
	if card.Rows() != rows || card.Cols() != cols {
		u.t.Fatalf("the card is %d×%d, want %d×%d", card.Rows(), card.Cols(), rows, cols)
	}
}

func TestEveryModeOfPunchCardIsCalmAndHasItsOwnHelp(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, mode := range []string{"Punch a card", "Stack", "Deck", "Play Codebreaker"} {
		u.press(mode)
		u.wantCalmPanel()
		if u.tabs.front.Help().Example == nil {
			t.Errorf("%s has no example", mode)
		}
		for _, button := range visibleIn[*control.Button](u.tabs.front.Page().Side()) {
			if button.Text != "" && button.Text != "More" {
				u.menuItem(button.Text)
			}
		}
		if width := u.tabs.front.Page().Content.MinSize().Width; width > 640 {
			t.Errorf("%s needs a width of %g", mode, width)
		}
	}
}

func TestAdviceGoesOnceACardHasBeenPunched(t *testing.T) {
	u := newUser(t, t.TempDir())
	const advice = "Click the card to punch"
	u.want(advice)
	u.drag(left, at(0, 0))
	if said := u.reopen().says(); strings.Contains(said, advice) {
		t.Errorf("the window says %s", said)
	}
}

func TestFilesOfCardsAreNamedAfterWhatIsShown(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.pick("Rename…")
	visible[*control.Field](u)[0].SetText("Front door")
	u.press("Rename")
	for _, test := range []struct{ mode, want string }{
		{"Punch a card", "front-door"},
		{"Deck", "deck-cjctt-seed-1"},
	} {
		u.press(test.mode)
		u.pick("Export the picture…")
		u.wantFileName(test.want + ".png")
		u.do(printAction)
		u.press("Export…")
		u.wantFileName(test.want + ".pdf")
		u.pressKeys(fyne.KeyEscape)
	}
}

// wantFileName checks the name that the file dialog suggests, and closes the dialog.
func (u *user) wantFileName(want string) {
	u.t.Helper()
	if got := visible[*control.Field](u)[0].Text; got != want {
		u.t.Errorf("the file is called %q, want %q", got, want)
	}
	u.pressKeys(fyne.KeyEscape)
}

func TestCardsAreComparedAndStacked(t *testing.T) {
	u := playing(t, "O#O\n###")
	u.pick("Duplicate")
	u.want("Card 2 copy is equal to Card 2")
	u.drag(left, at(0, 0))
	u.press("Stack")
	u.want("not the same size", "Card 1 is 12×12")
	u.pressKeys(fyne.KeyRight, fyne.KeySpace)
	u.wantCalmPanel()
	u.want("A stack of 2 cards", "one hole, at (0, 2)")
	if got := u.reopen().copied(); got != "PunchCard(2, 3, [(0, 2)])" {
		t.Errorf("got %s", got)
	}
}

func TestReinforceIsPreviewedAndTheMostIsPunched(t *testing.T) {
	u := playing(t, "O##\n#O#\n##O")
	u.press("Reinforce")
	u.want("Not sturdy, 3 holes", "Fill 1 hole?", "best possible")
	u.wantCalmPanel()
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
	u.press("Export…")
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
	u.pressKeys(fyne.KeyEscape)
	u.do(printAction)
	u.want("on 3 sheets of 210×297 mm")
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
	u.want("The cards have faults", "on 1 sheet")
	u.press("Export…")
	u.press("Export anyway…")
	u.choose(filepath.Join(u.folder, "deck.pdf"))
	u.want("Wrote")
}

func TestOneCardOfADeckIsExportedWithTheDecksFaults(t *testing.T) {
	u := playing(t, tinyDeck)
	u.do(exportAction)
	visible[*control.Choice](u)[0].SetSelected("Digit 1, value 2")
	u.settle()
	u.want("1 card of", "The cards have faults")
}

func TestATypedSeedIsUsedOnce(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Deck")
	u.press("New deck…")
	seed := visible[*control.Field](u)[4]
	seed.SetText("4.2")
	u.press("Design")
	u.want("A seed is a whole number")
	seed.SetText("-42")
	for _, want := range []bool{true, false} {
		u.press("Design")
		if got := strings.HasSuffix(u.copied(), "# Seed -42\n"); got != want {
			t.Errorf("the seed is used: %v", got)
		}
		u.press("New deck…")
	}
}

func TestAFailedDesignOffersASizeThatWorks(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Deck")
	u.press("New deck…")
	for i, text := range []string{"4", "4", "4", "2"} {
		visible[*control.Number](u)[i].Field().SetText(text)
	}
	u.press("Design")
	u.want("found no deck")
	u.wantCalmPanel()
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
	u.wantCalmPanel()
	u.do(u.commands.undoAction)
	u.wantCard("Card 2", "Sturdy, 0 holes")
}

func TestAFileOfCardsOffersAChoice(t *testing.T) {
	u := playing(t, "PunchCard(2, 2)\nPunchCard(1, 1)\nPunchCard(3, 4)")
	visible[*control.List](u)[0].Select(1)
	u.pressKeys(fyne.KeyReturn)
	u.want("Line 2")
	visible[*control.List](u)[0].Select(2)
	u.pressKeys(fyne.KeyReturn)
	u.wantCardSize(3, 4)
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
