package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/host"
)

func TestEveryTabHasTheSameCommonButtons(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, p := range u.pages {
		u.show(p.name)
		u.settle()
		u.press("Copy")
		u.want("Copied as")
		for _, label := range []string{"Save…", "Export…", "Rules (F1)"} {
			if u.press(label); !u.host.InDialog() {
				t.Errorf("%s opened nothing in %s", label, p.title)
			}
			u.keys(fyne.KeyEscape)
		}
		u.do(host.Renew)
		u.press("Undo")
		u.press("Redo")
	}
}
