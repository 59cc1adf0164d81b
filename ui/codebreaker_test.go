package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/widget/control"
)

// challengeID is a medium challenge whose code is 423.
const challengeID = "codebreaker:3-7-14-32:674644"

func TestAGameIsPlayedByKeysAndOutlastsTheWindow(t *testing.T) {
	u := playing(t, challengeID)
	u.typeText("123ab")
	u.want("Round 1: ask 1 more about 123", "checker B tests")
	u = u.reopen()
	u.want("Round 1: ask 1 more about 123", "2 questions so far")

	u.pressKeys(fyne.KeyReturn)
	visible[*control.Field](u)[0].SetText("129")
	u.press("Name it")
	u.want("A code is three digits from 1 to 5")
	if size := visible[*control.Note](u)[0].Size(); size.Width < 100 {
		t.Errorf("the reason has a size of %v", size)
	}
	visible[*control.Field](u)[0].SetText("423")
	u.press("Name it")
	u.want("Broken in 2 questions", "You beat it")
	if got := u.copied(); got != challengeID {
		t.Errorf("the copy is %q", got)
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

func TestAKitIsExportedFromTheFirstGame(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Codebreaker")
	u.want("A first game")
	u.do(exportAction)
	path := filepath.Join(u.folder, "kit.pdf")
	u.choose(path)
	if pdf, err := os.ReadFile(path); !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("there is no kit: %v", err)
	}
}

func TestAKitSaysWhichDeckItFits(t *testing.T) {
	u := playing(t, tinyDeck)
	u.press("Codebreaker")
	u.do(exportAction)
	u.want("It will not fit your own deck", "the standard deck, CJCTT")

	u = newUser(t, t.TempDir())
	u.press("Deck")
	u.press("Codebreaker")
	u.do(exportAction)
	u.want("The kit fits your own deck, CJCTT,") // the first deck is the standard one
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
