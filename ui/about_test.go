package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzlebench/ui/internal/core/notices"
)

func TestAboutLeadsToEveryNotice(t *testing.T) {
	u := newUser(t, t.TempDir())
	shows := func(start string) bool {
		for _, text := range visible[*canvas.Text](u) {
			if strings.HasPrefix(text.Text, start) {
				return true
			}
		}
		return false
	}
	u.menuItem("About Puzzlebench").Action()
	u.press("Licences…")

	for _, notice := range notices.All() {
		if !shows(notice.Text[:25]) {
			t.Fatalf("the notice of %s is not on show", notice.Name)
		}
		if rows := len(visible[*canvas.Text](u)); rows > 150 {
			t.Errorf("%s has %d texts to paint, which is more than are in view", notice.Name, rows)
		}
		u.pressKeys(fyne.KeyDown)
	}

	u.pressKeys(fyne.KeyUp, fyne.KeyPageDown) // the last notice is too short to scroll
	if shows("Go module, version") {
		t.Error("Page Down did not scroll the text")
	}
	u.pressKeys(fyne.KeyHome)
	if !shows("Go module, version") {
		t.Error("Home did not go back to the top")
	}
	u.pressKeys(fyne.KeyEscape, fyne.KeyEscape)
	if u.dialogs.AnyOpen() {
		t.Error("Escape did not close the two dialogs")
	}
}
