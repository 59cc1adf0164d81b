package ui

// These tests run the whole window on Fyne's test driver. The test's goroutine
// is the window's thread. Focus and shortcuts are tested in package e2e.

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

type user struct {
	*window
	t      *testing.T
	posted chan func()
	folder string
	clock  time.Time
	pace   time.Duration // between one click and the next
}

func newUser(t *testing.T, folder string) *user {
	t.Helper()
	app := test.NewTempApp(t)
	u := &user{t: t, posted: make(chan func(), 4096), folder: folder, pace: time.Second}
	u.window = newWindow(app, app.NewWindow(""), folder, func(f func()) { u.posted <- f })
	u.host.Kit.Now = func() time.Time { u.clock = u.clock.Add(u.pace); return u.clock }
	u.lay("")
	u.start(cli.WindowRequest{})
	t.Cleanup(u.stop)
	u.settle()
	return u
}

// reopen closes the window and opens another on the same saved work.
func (u *user) reopen() *user {
	u.stop()
	return newUser(u.t, u.folder)
}

func (u *user) until(what string, condition func() bool) {
	u.t.Helper()
	for giveUp := time.After(2 * time.Minute); !condition(); {
		select {
		case f := <-u.posted:
			f()
		case <-giveUp:
			u.t.Fatal("gave up waiting for", what)
		}
	}
}

func (u *user) settle() { u.until("the background work", u.host.Jobs.Idle) }

func (u *user) pasteText(text string) {
	u.app.Clipboard().SetContent(text)
	u.paste()
	u.settle()
}

func (u *user) keys(keys ...fyne.KeyName) {
	for _, key := range keys {
		u.host.Kit.Key(&fyne.KeyEvent{Name: key})
		u.settle()
	}
}

func (u *user) typeText(text string) {
	for _, r := range text {
		u.host.Kit.Rune(r)
	}
	u.settle()
}

func (u *user) do(action host.Action) {
	u.host.Do(action)
	u.settle()
}

// drag presses on the first cell, given as row and column, passes through the rest and lets go.
func (u *user) drag(button desktop.MouseButton, cells ...[2]int) {
	view := u.front.Page().View
	for i, cell := range cells {
		at := board.CellRect(grid.Cell{Row: cell[0], Col: cell[1]}).Center().Sub(view.Shown().Area.Min()).Mul(view.Shown().Scale)
		event := &desktop.MouseEvent{Button: button, PointEvent: fyne.PointEvent{Position: fyne.NewPos(float32(at.X), float32(at.Y))}}
		if i == 0 {
			view.MouseDown(event)
		} else {
			view.MouseMoved(event)
		}
	}
	view.MouseUp(nil)
	u.settle()
}

const left, right = desktop.MouseButtonPrimary, desktop.MouseButtonSecondary

// visible returns what is on show of a type, in the dialog if one is open.
func visible[T fyne.CanvasObject](u *user) (found []T) {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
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
			visit(child)
		}
	}
	if top := u.host.Window.Canvas().Overlays().Top(); top != nil {
		visit(top)
	} else {
		visit(u.root.Container)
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

// choose answers the file dialog.
func (u *user) choose(path string) {
	visible[*control.Field](u)[0].SetText(path)
	u.keys(fyne.KeyReturn)
}

// says returns the text of the badges, the notes, the banner and the status line.
func (u *user) says() string {
	texts := []string{u.host.StatusText(), u.host.Announcement()}
	for _, badge := range visible[*control.Badge](u) {
		texts = append(texts, badge.Text())
	}
	for _, note := range visible[*control.Note](u) {
		texts = append(texts, note.String())
	}
	return strings.Join(texts, " | ")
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
	u.do(u.host.Copy)
	return u.app.Clipboard().Content()
}

func (u *user) scene() canvas.Scene {
	view := u.front.Page().View
	return view.Picture().Scene(view.Shown())
}
