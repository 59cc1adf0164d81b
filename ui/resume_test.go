package ui

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/library"
)

func readLibrary(t *testing.T, folder string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, library.FileName))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// leftAtDepth7 returns the folder of a window that was closed on Drawings, with work in two other tabs.
// It has no backup, so the next window makes one of all that work.
func leftAtDepth7(t *testing.T) string {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.pasteText("PunchCard(3, 4, [(1, 1)])")
	u.tabs.show(drawing.ID)
	u.pressKeys(fyne.KeyUp)
	u.close()
	if err := os.RemoveAll(u.env.Library.BackupFolder()); err != nil {
		t.Fatal(err)
	}
	return u.folder
}

func (u *user) untilItSays(text string) {
	u.t.Helper()
	u.until(text, func() bool { return strings.Contains(u.says(), text) })
}

// wantWorkAtDepth7 checks all that leftAtDepth7 has left.
func (u *user) wantWorkAtDepth7() {
	u.t.Helper()
	u.settle()
	u.want("Depth 7")
	u.do(u.commands.undoAction)
	u.want("Depth 6")
	u.do(u.commands.redoAction)
	u.tabs.show(rectgame.ID)
	u.want("1 of 8")
	u.tabs.show(cards.CardID)
	u.wantCardSize(3, 4)
	u.tabs.show(drawing.ID)
}

func TestAWindowWaitsForABusyLibraryAndThenShowsItsWork(t *testing.T) {
	folder := leftAtDepth7(t)
	unlock := lockLibrary(t, folder)
	u := startUser(t, openSavedWork(folder), nil)
	if said := textIn(u.native.Canvas().Overlays().Top()); !strings.Contains(said, "Another program is using") {
		t.Errorf("the dialog says %q", said)
	}
	u.autosaver.readingFailed(library.ErrBusy) // as when a reading has waited its longest
	u.button("Go on without it")

	unlock()
	u.until("the work", func() bool { return !u.dialogs.AnyOpen() })
	u.wantWorkAtDepth7()
	u.reopen().wantWorkAtDepth7()
}

func TestQuittingWhileTheLibraryIsBusyChangesNothing(t *testing.T) {
	folder := leftAtDepth7(t)
	before := readLibrary(t, folder)
	unlock := lockLibrary(t, folder)
	u := startUser(t, openSavedWork(folder), nil)
	test.Tap(u.button("Quit"))
	u.until("quitting", func() bool { return u.hasQuit })
	unlock()
	u.close()
	if !bytes.Equal(readLibrary(t, folder), before) {
		t.Error("the library has changed")
	}
}

func TestWorkDoneWithoutTheLibraryJoinsWhatWasSaved(t *testing.T) {
	folder := leftAtDepth7(t)
	unlock := lockLibrary(t, folder)
	u := startUser(t, openSavedWork(folder), nil)
	test.Tap(u.button("Go on without it"))
	u.want("cannot be read, so your work is not being saved")
	u.button("Not saved")
	u.tabs.show(drawing.ID)
	u.kit.Key(&fyne.KeyEvent{Name: fyne.KeyDown})

	unlock()
	u.untilItSays("Undo leads back to it")
	u = u.reopen()
	for _, depth := range []string{"Depth 5", "Depth 6"} {
		u.want(depth)
		u.do(u.commands.undoAction)
	}
	u.wantWorkAtDepth7()
}

func TestANewerLibraryIsLeftAloneAndTheWindowSaysSo(t *testing.T) {
	const userVersionOffset = 60
	folder := leftAtDepth7(t)
	newer := readLibrary(t, folder)
	binary.BigEndian.PutUint32(newer[userVersionOffset:], 99)
	writeFile(t, filepath.Join(folder, library.FileName), string(newer))

	u := newUser(t, folder)
	u.want("your work is not being saved", "saved by a newer version")
	u.button("Not saved")
	u.pasteText(smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.quitter.request()
	u.untilItSays("If you quit now")

	u.closed = true
	if err := u.stop(); err == nil || !bytes.Equal(readLibrary(t, folder), newer) {
		t.Errorf("closing gave %v, or the library has changed", err)
	}
}

func TestADamagedLibraryIsRepairedAndTheWindowGivesTheCounts(t *testing.T) {
	const pageSize = 4096
	for _, page := range []int{1, 2, 3} { // the header, the entries and their index
		u := newUser(t, leftAtDepth7(t)) // which makes the day's backup
		u.close()
		damaged := readLibrary(t, u.folder)
		clear(damaged[(page-1)*pageSize:][:pageSize])
		writeFile(t, filepath.Join(u.folder, library.FileName), string(damaged))

		u = newUser(t, u.folder)
		u.untilItSays("damaged, and has been rebuilt")
		u.want("could be read", "library.set-aside-")
		u.wantWorkAtDepth7()
		u.save()
		if cards, games := u.listed(cards.CardID), u.listed(rectgame.ID); len(cards) != 1 || len(games) != 1 {
			t.Errorf("after damage to page %d the library has %+v and %+v", page, cards, games)
		}
	}
}

func TestTheFileMenuBacksUpAndRestores(t *testing.T) {
	u := newUser(t, leftAtDepth7(t))
	backup := filepath.Join(t.TempDir(), "mine.sqlite")
	u.backups.chooseBackup()
	u.choose(backup)
	u.untilItSays("mine.sqlite")
	u.pressKeys(fyne.KeyUp)

	u.backups.restore("testdata/version-2.puzzlebench")
	u.untilItSays("The library has not been changed")
	u.want("Depth 8")
	u.tabs.show(rectgame.ID)
	u.drag(left, at(3, 0), at(3, 1))

	u.backups.chooseBackupToRestore()
	u.choose(backup)
	u.untilItSays("has been restored")
	u.wantWorkAtDepth7()
	u = u.reopen()
	u.wantWorkAtDepth7()

	kept, _ := filepath.Glob(filepath.Join(u.folder, "library.set-aside-*"))
	u.backups.restore(kept[0])
	u.untilItSays("has been restored")
	u.want("2 of 8")
}

func TestAGameOnShowOutlastsAnotherProgramsRestoreOrRepair(t *testing.T) {
	accidents := map[string]func(other *library.Library) error{
		"restore": func(other *library.Library) error {
			backups, _ := filepath.Glob(filepath.Join(other.BackupFolder(), "*"))
			_, err := other.Restore(t.Context(), backups[0])
			return err
		},
		"repair": func(other *library.Library) error {
			return errors.Join(os.Truncate(other.Path(), 0), other.Verify(t.Context()))
		},
	}
	for name, accident := range accidents {
		u := newUser(t, leftAtDepth7(t)) // which makes the day's backup
		u.tabs.show(rectgame.ID)
		u.drag(left, at(3, 0), at(3, 1))
		u.save()
		other := library.In(u.folder)
		if err := accident(other); err != nil {
			t.Fatal(err)
		}
		other.Close()

		u.untilItSays("This game keeps all its moves")
		u = u.reopen()
		u.tabs.show(rectgame.ID)
		u.want("2 of 8")
		if games := u.listed(rectgame.ID); len(games) != 1 {
			t.Errorf("after a %s the library has %+v", name, games)
		}
	}
}
