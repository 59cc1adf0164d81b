package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// challengeID is a medium challenge whose code is 423.
const challengeID = "codebreaker:3-7-14-32:674644"

func TestAGameIsPlayedByKeysAndOutlastsTheWindow(t *testing.T) {
	u := playing(t, challengeID)
	u.typeText("123ab")
	u.want("Round 1. Ask 1 more about 123", "checker B tests")
	u = u.reopen()
	u.want("Round 1. Ask 1 more about 123", "2 questions so far")

	u.pressKeys(fyne.KeyReturn)
	pad := visible[*sceneview.View](u)[0]
	for _, r := range "4925" { // there is no 9
		pad.TypedRune(r)
	}
	u.pressKeys(fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft)
	u.press("It is 423")
	u.want("Guessed after 2 questions", "You were lucky")
	u.wantCalmPanel()
	u.press("Review")
	u.wantInDialog("1. A about 123", "A lucky guess")
	u.pressKeys(fyne.KeyEscape)
	if got := u.copied(); got != challengeID {
		t.Errorf("the copy is %q", got)
	}
	u.pressKeys(fyne.KeyReturn)
	u.want("0 questions so far")
}

func TestARuleIsCircledByMouseOrKeyAndStaysCircled(t *testing.T) {
	u := playing(t, challengeID)
	clicked := codebreaker.RuleIndex{Checker: 1, Rule: 2}
	table := u.tabs.front.Page().View.Picture().(codegame.Table)
	u.dragThrough(right, table.PlaceOf(codegame.Target{Action: codegame.MarkRule, Rule: clicked}).Center())
	u.pressKeys(fyne.KeyDown)
	u.want("“Purple is less than 3” is true of 421")
	u.typeText("o")

	got := u.reopen().tabs.cards().Game.Now().Circled
	if want := []codebreaker.RuleIndex{clicked, {}}; !slices.Equal(got, want) {
		t.Errorf("%v are circled, want %v", got, want)
	}
}

func TestANewGameIsChosenAndSoIsTodays(t *testing.T) {
	u := playing(t, challengeID)
	for _, label := range []string{"New game…", "Hard", "6 checkers", "Start"} {
		u.press(label)
	}
	game := u.tabs.cards().Game
	if got := game.Title(); got != "Hard, 6 checkers" {
		t.Errorf("the new game is %q", got)
	}
	u.press("Hint")
	u.wantCalmPanel()
	u.pick("Today's challenge")
	if got := game.Title(); !strings.HasPrefix(got, "Daily") {
		t.Errorf("today's game is %q", got)
	}
}

func TestTwoWindowsPlayOneGameOfCodebreaker(t *testing.T) {
	first := playing(t, challengeID)
	first.typeText("123a")
	first.save()
	second := newUser(t, first.folder)
	second.pasteText(challengeID)
	second.typeText("123b")
	second.save()

	first.until("the other window's question", func() bool { return len(first.tabs.cards().Game.Now().Asked) == 2 })
	first.typeText("c")
	first.save()
	if got := first.listed(codegame.ID); len(got) != 1 || got[0].Done != 3 {
		t.Errorf("the library has %+v", got)
	}
}

func TestABookletIsPrintedFromTheFirstGame(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Play Codebreaker")
	u.want("Find the secret code")
	u.do(printAction)
	path := filepath.Join(u.folder, "booklet.pdf")
	u.choose(path)
	if pdf, err := os.ReadFile(path); !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("there is no booklet: %v", err)
	}
}

func TestTheWholeGameIsCutForAMatThatIsChosenByName(t *testing.T) {
	u := playing(t, tinyDeck)
	u.press("Play Codebreaker")
	u.pick("Cut the whole game…")
	u.wantInDialog("14 sheets of 304.8×304.8 mm")
	u.pickFrom("", "Cricut, 12-inch mat")
	u.wantInDialog("14 sheets of 292.1×292.1 mm", "answer cards: 10", "It has the standard deck, CJCTT, since")
	u.press("Export…")
	u.choose(filepath.Join(u.folder, "game.svg"))
	if sheets, _ := filepath.Glob(filepath.Join(u.folder, "game-*.svg")); len(sheets) != 14 {
		t.Errorf("got %q", sheets)
	}
}

func TestCheckersThatMakeNoGameCanBeChangedAndTriedAgain(t *testing.T) {
	u := playing(t, challengeID)
	for _, parities := range [][]int{{12, 13, 14, 15}, {15}} { // the second time, one is unticked
		u.press("New game…")
		u.press("Choose the checkers…")
		for _, i := range parities {
			check := visible[*control.Check](u)[i]
			check.SetChecked(!check.Checked)
		}
		u.press("Use these")
		u.press("5 checkers")
		u.press("Start")
		if failed := strings.Contains(u.says(), "No challenge was found"); failed != (len(parities) > 1) {
			t.Errorf("the window says %s", u.says())
		}
	}
	if kinds := u.tabs.cards().Game.Now().Challenge.Kinds(); !slices.Contains(kinds, 13) || !slices.Contains(kinds, 15) {
		t.Errorf("the kinds are %v", kinds)
	}
}

func TestCheckersAreChosenForADoubleGameThatOutlastsTheWindow(t *testing.T) {
	u := playing(t, challengeID)
	for _, label := range []string{"New game…", "Double", "Choose the checkers…"} {
		u.press(label)
	}
	visible[*control.Check](u)[21].SetChecked(true)
	u.press("Use these")
	u.wantInDialog("With: Repeated digits")
	u.press("Start")
	u.pressKeys(fyne.KeyF3)
	u.wantInDialog("codes left")
	u.pressKeys(fyne.KeyEscape)

	u = u.reopen()
	game := u.tabs.cards().Game
	hasRepeats := func(k codebreaker.Kind) bool { return slices.Contains(k.Parts(), 22) }
	if game.Title() != "Double, 4 checkers" || !slices.ContainsFunc(game.Now().Challenge.Kinds(), hasRepeats) {
		t.Errorf("the game is %q, %v", game.Title(), game.Now().Challenge)
	}
	u.pasteText(game.Now().Challenge.String())
	if game.Entry().Hints != 1 {
		t.Errorf("its ID opens a game with %d hints", game.Entry().Hints)
	}
}

func TestARepeatedCodebreakerHintCountsOnce(t *testing.T) {
	u := playing(t, "codebreaker:3-7-14-32:674644")
	for range 3 {
		u.pressKeys(fyne.KeyF2, fyne.KeyEscape)
	}
	if hints := u.tabs.cards().Game.Entry().Hints; hints != 1 {
		t.Errorf("%d hints were counted", hints)
	}
}

func TestNamingACodeThatHasFailedACheckerIsWarnedOf(t *testing.T) {
	u := playing(t, challengeID)
	u.typeText("555abc")
	failed := slices.IndexFunc(u.tabs.cards().Game.Now().Answers(), func(a codebreaker.Answer) bool { return !a.Passed })
	u.pressKeys(fyne.KeyReturn)
	u.want("It cannot be 555, which failed checker " + codebreaker.Letter(failed))
	visible[*sceneview.View](u)[0].TypedRune('4')
	u.want("You have one try")
}
