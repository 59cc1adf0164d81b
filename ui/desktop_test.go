package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
)

func (u *user) wantTheme(ticked string, dark bool) {
	u.t.Helper()
	var labels []string
	for _, label := range []string{"System Theme", "Light Theme", "Dark Theme"} {
		if u.menuItem(label).Checked {
			labels = append(labels, label)
		}
	}
	if !slices.Equal(labels, []string{ticked}) || u.appearance.dark != dark {
		u.t.Fatalf("%v is ticked and dark is %v, want %s and %v", labels, u.appearance.dark, ticked, dark)
	}
}

func TestTheThemeFollowsTheSystemUnlessOneIsChosen(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.appearance.portal.set(true)
	u.appearance.updateTheme()
	u.wantTheme("System Theme", true)

	u.menuItem("Light Theme").Action()
	u.appearance.updateTheme()
	u.wantTheme("Light Theme", false)
	u.appearance.toggleTheme()
	u.wantTheme("Dark Theme", true)

	u = u.reopen()
	u.appearance.portal.set(false)
	u.appearance.updateTheme()
	u.wantTheme("Dark Theme", true)
	u.menuItem("System Theme").Action()
	u.wantTheme("System Theme", false)
	u.reopen().wantTheme("System Theme", false)
}

// drop takes the items as GLFW passes them to Fyne.
func (u *user) drop(items ...string) {
	var uris []fyne.URI
	for _, item := range items {
		uris = append(uris, storage.NewFileURI(item))
	}
	u.opener.dropped(fyne.Position{}, uris)
	u.settle()
}

func TestSeveralThingsAreDroppedAtOnce(t *testing.T) {
	const link = "https://puzz.link/p?shikaku/5/4/2h3i3i22i2g33"
	u := newUser(t, t.TempDir())
	card := filepath.Join(t.TempDir(), "card.txt")
	writeFile(t, card, "PunchCard(3, 3, [(0, 0)])")
	u.drop(link, card)
	u.want("Opened 2 entries")
	u.pressKeys(fyne.KeyEscape)

	other := filepath.Join(t.TempDir(), "other.txt")
	writeFile(t, other, "PunchCard(4, 4, [(1, 1)])")
	u.drop(card, other)
	if got := len(u.tabs.cards().Sections()[0].Work.(*cards.Table).Now().Cards); got != 3 {
		t.Errorf("the table has %d cards, where two were dropped beside the example", got)
	}

	u.drop(link, "https://puzz.link/p?shikaku/3/3/g.h2j")
	if u.library.dialog == nil {
		t.Errorf("two links made no collection: %s", u.says())
	}
}

// pickFirst returns the name at the top of the file dialog's list.
func (u *user) pickFirst() string {
	visible[*control.List](u)[0].Select(0)
	return visible[*control.Field](u)[0].Text
}

func TestTheChooserListsHiddenFilesOnRequest(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, ".hidden"), "")
	writeFile(t, filepath.Join(folder, "plain"), "")
	u := newUser(t, t.TempDir())
	u.opener.chooseFile()
	u.choose(folder)
	name := visible[*control.Field](u)[0]

	steps := []struct {
		do   func()
		want string
	}{
		{do: func() {}, want: "plain"},
		{do: func() { name.SetText(".") }, want: ".hidden"},
		{do: func() { name.SetText("p") }, want: "plain"},
		{do: func() { test.Tap(visible[*control.Check](u)[0]) }, want: ".hidden"},
	}
	for i, step := range steps {
		step.do()
		if got := u.pickFirst(); got != step.want {
			t.Errorf("after step %d the list starts with %s, want %s", i, got, step.want)
		}
	}
}

func TestTheSuggestedNameOutlastsATypedFolderAndALinkIsKept(t *testing.T) {
	folder := t.TempDir()
	if err := os.Symlink("target", filepath.Join(folder, "card-1.puzzlebench")); err != nil {
		t.Fatal(err)
	}
	u := newUser(t, t.TempDir())
	u.pick("Save…")
	u.choose(folder)
	u.pressKeys(fyne.KeyReturn)
	if _, err := os.Stat(filepath.Join(folder, "target")); err != nil {
		t.Errorf("%v: %s", err, u.says())
	}
}
