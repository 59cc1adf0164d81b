package ui

// These tests run the whole window on Fyne's test driver. The test's goroutine
// is the window's thread. Focus and shortcuts are tested in package e2e.

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/screen/abctab"
	"puzzlebench/ui/internal/screen/recttab"
	"puzzlebench/ui/internal/widget/control"
)

type user struct {
	*window
	t      testing.TB
	posted chan func()
	folder string
	clock  time.Time
	pace   time.Duration // between one click and the next

	hasQuit bool
	closed  bool
}

func newUser(t testing.TB, folder string) *user {
	t.Helper()
	work := openSavedWork(folder)
	u := startUser(t, work, work.firstReading(nil))
	u.settle()
	return u
}

// startUser opens a window. early is nil if the first frame could not wait for the library.
func startUser(t testing.TB, work *savedWork, early *reading) *user {
	t.Helper()
	folder := filepath.Dir(work.library.Path())
	app := test.NewTempApp(t)
	u := &user{t: t, posted: make(chan func(), 4096), folder: folder, pace: time.Second}
	post := func(f func()) { u.posted <- f }
	u.window = newWindow(app, app.NewWindow(""), work, early, &portalTheme{}, post)
	u.kit.Now = func() time.Time {
		u.clock = u.clock.Add(u.pace)
		return u.clock
	}
	u.quitter.quit = func() { u.hasQuit = true }
	u.showFirstFrame(u.buildFirstFrame(""))
	u.start(cli.WindowRequest{})
	t.Cleanup(u.close)
	return u
}

func (u *user) close() {
	if u.closed {
		return
	}
	u.closed = true
	if err := u.stop(); err != nil {
		u.t.Error(err)
	}
}

// reopen closes the window and opens another on the same saved work.
func (u *user) reopen() *user {
	u.close()
	return newUser(u.t, u.folder)
}

func (u *user) until(what string, condition func() bool) {
	u.t.Helper()
	giveUp := time.After(2 * time.Minute)
	for !condition() {
		select {
		case f := <-u.posted:
			f()
		case <-giveUp:
			u.t.Fatal("gave up waiting for", what)
		}
	}
}

func (u *user) rectangula() *recttab.Tab { return u.tabs.named(rectgame.ID).Tab.(*recttab.Tab) }

func (u *user) abcPath() *abctab.Tab { return u.tabs.named(abcgame.ID).Tab.(*abctab.Tab) }

func (u *user) settle() { u.until("the background work", u.jobs.Idle) }

func (u *user) pasteText(text string) {
	u.app.Clipboard().SetContent(text)
	u.opener.paste()
	u.settle()
}

func (u *user) pressKeys(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.kit.Key(&fyne.KeyEvent{Name: key})
		u.settle()
	}
}

func (u *user) typeText(text string) {
	for _, r := range text {
		u.kit.Rune(r)
	}
	u.settle()
}

func (u *user) do(a action) {
	u.commands.perform(a)
	u.settle()
}

func at(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

// drag presses on the first cell, passes through the rest and lets go.
func (u *user) drag(button desktop.MouseButton, cells ...grid.Cell) {
	var points []canvas.Point
	for _, cell := range cells {
		points = append(points, board.CellRect(cell).Center())
	}
	u.dragThrough(button, points...)
}

// dragThrough is drag for points in the picture's units.
func (u *user) dragThrough(button desktop.MouseButton, points ...canvas.Point) {
	view := u.tabs.front.Page().View
	for i, place := range points {
		shown := view.Shown()
		point := place.Sub(shown.Area.Min()).Mul(shown.Scale)
		event := &desktop.MouseEvent{Button: button}
		event.Position = fyne.NewPos(float32(point.X), float32(point.Y))
		if i == 0 {
			view.MouseDown(event)
		} else {
			view.MouseMoved(event)
		}
	}
	view.MouseUp(nil)
	u.settle()
}

const (
	left   = desktop.MouseButtonPrimary
	right  = desktop.MouseButtonSecondary
	middle = desktop.MouseButtonTertiary
)

// visible returns what is on show of a type, in the dialog if one is open.
func visible[T fyne.CanvasObject](u *user) []T {
	if top := u.native.Canvas().Overlays().Top(); top != nil {
		return visibleIn[T](top)
	}
	return visibleIn[T](u.root.Container)
}

func visibleIn[T fyne.CanvasObject](object fyne.CanvasObject) []T {
	if !object.Visible() {
		return nil
	}
	var found []T
	if wanted, ok := object.(T); ok {
		found = append(found, wanted)
	}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		found = append(found, visibleIn[T](child)...)
	}
	return found
}

func (u *user) button(label string) *control.Button {
	u.t.Helper()
	for _, button := range visible[*control.Button](u) {
		if button.Text == label && !button.Disabled() {
			return button
		}
	}
	u.t.Fatalf("there is no button %q to press; the window says %s", label, u.says())
	return nil
}

func (u *user) press(label string) {
	u.t.Helper()
	test.Tap(u.button(label))
	u.settle()
}

// menuItem finds an item of the menu bar by its label, with or without the key that follows it in brackets.
func (u *user) menuItem(label string) *fyne.MenuItem {
	u.t.Helper()
	item := findItem(label, u.menus.bar.Items...)
	if item == nil {
		u.t.Fatalf("no menu has the item %q", label)
	}
	return item
}

func findItem(label string, menus ...*fyne.Menu) *fyne.MenuItem {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if item.Label == label || strings.HasPrefix(item.Label, label+" (") {
				return item
			}
			if item.ChildMenu == nil {
				continue
			}
			if found := findItem(label, item.ChildMenu); found != nil {
				return found
			}
		}
	}
	return nil
}

// pick chooses an item of the menu bar. The bar has all that the Share and More buttons have.
func (u *user) pick(label string) {
	u.t.Helper()
	item := u.menuItem(label)
	if item.Disabled {
		u.t.Fatalf("the item %q is disabled; the window says %s", label, u.says())
	}
	item.Action()
	u.settle()
}

// pickFrom opens the menu of a button, and chooses an item.
func (u *user) pickFrom(button, label string) {
	u.t.Helper()
	u.press(button)
	menu := visible[*widget.PopUpMenu](u)[0]
	for _, item := range menu.Items {
		texts := visibleIn[*fynecanvas.Text](item)
		if len(texts) > 0 && strings.TrimSpace(texts[0].Text) == label {
			test.Tap(item.(fyne.Tappable))
			u.settle()
			return
		}
	}
	u.t.Fatalf("%s has no item %q", button, label)
}

// choose answers the file dialog.
func (u *user) choose(path string) {
	visible[*control.Field](u)[0].SetText(path)
	u.pressKeys(fyne.KeyReturn)
}

// says returns the text of the panel, the badges, the notes, the banner and the status line.
func (u *user) says() string {
	texts := []string{u.statusLine.text.Text, u.announcement()}
	var inBadges []*widget.Label
	for _, badge := range visible[*control.Badge](u) {
		texts = append(texts, textIn(badge))
		inBadges = append(inBadges, visibleIn[*widget.Label](badge)...)
	}
	for _, label := range visibleIn[*widget.Label](u.tabs.front.Page().Side()) {
		if !slices.Contains(inBadges, label) {
			texts = append(texts, label.Text)
		}
	}
	for _, note := range visible[*control.Note](u) {
		texts = append(texts, note.String())
	}
	return strings.Join(texts, " | ")
}

// announcement returns what the banner says, or "".
func (u *user) announcement() string { return textIn(u.banner.box) }

func textIn(object fyne.CanvasObject) string {
	var texts []string
	for _, label := range visibleIn[*widget.Label](object) {
		texts = append(texts, label.Text)
	}
	for _, note := range visibleIn[*control.Note](object) {
		texts = append(texts, note.String())
	}
	return strings.Join(texts, ". ")
}

func (u *user) want(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if said := u.says(); !strings.Contains(said, text) {
			u.t.Fatalf("want %q in: %s", text, said)
		}
	}
}

func (u *user) copied() string {
	u.do(u.commands.copyAction(0))
	return u.app.Clipboard().Content()
}

func (u *user) scene() canvas.Scene {
	view := u.tabs.front.Page().View
	return view.Picture().Scene(view.Shown())
}
