// Package host is what the window offers its tabs: the keyboard, a status
// line, messages, dialogs, files and background jobs.
package host

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/store"
)

// A Host belongs to one window, and is used only on its thread.
type Host struct {
	Window fyne.Window
	Kit    *control.Kit
	Jobs   *job.Runner
	// Current returns the tab in front, or nil while the window is being built.
	Current func() Tab
	// CurrentKey returns the name of that tab's section in saved work.
	CurrentKey func() store.Key
	// OnCommands is told what the tab in front can do, whenever that may have changed.
	OnCommands func(Commands)
	// SaveSoon asks for the work to be saved.
	SaveSoon func()

	tools   commandButtons
	status  statusLine
	banner  banner
	dialogs []*Dialog
	folder  string // where the file chooser was last
}

// New returns the host for a window. post runs a function on the window's thread.
func New(window fyne.Window, post func(func())) *Host {
	h := &Host{Window: window, Current: func() Tab { return nil }, OnCommands: func(Commands) {}, SaveSoon: func() {}}
	h.Kit = &control.Kit{Done: h.FocusView, Focused: h.reveal, Submit: h.submit, Key: h.key, Rune: h.typed, Warn: h.Warn, Now: time.Now}
	h.Jobs = &job.Runner{Post: post, OnProgress: h.showProgress}
	window.Canvas().SetOnTypedKey(h.key)
	window.Canvas().SetOnTypedRune(h.typed)
	return h
}

// Frame puts the pages under the tabs' handles and the toolbar, and over the banner and the status line.
// Nothing can be said before it is called.
func (h *Host) Frame(handles, pages fyne.CanvasObject) fyne.CanvasObject {
	h.status, h.banner = h.newStatusLine(), h.newBanner()
	top := container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewBorder(nil, nil, handles, h.toolbar()), widget.NewSeparator())
	bottom := container.New(layout.NewCustomPaddedVBoxLayout(0), h.banner.box, h.status.box)
	return container.NewBorder(top, bottom, nil, nil, control.Inset(pages, -theme.Padding(), -theme.Padding(), 0, 0))
}

// Changed is called by a tab after a change that is worth saving.
func (h *Host) Changed() {
	h.Update()
	h.SaveSoon()
}

// Update brings the buttons and menus up to date as well as what Glance does, and saves nothing.
func (h *Host) Update() {
	if tab := h.Current(); tab != nil {
		commands := tab.Commands()
		h.tools.update(commands)
		tab.Page().share.update(commands)
		h.Glance()
		h.OnCommands(commands)
	}
}

// Glance brings the status line and the title up to date after a passing change, such as a hover.
func (h *Host) Glance() {
	if tab := h.Current(); tab != nil {
		status := tab.Status()
		h.status.set(status.Tone, status.Line)
		if title := status.Summary + " – Puzzlebench"; title != h.Window.Title() {
			h.Window.SetTitle(title)
		}
	}
}
