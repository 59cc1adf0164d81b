// Package host is what the window offers its tabs: the keyboard, a status
// line, messages, dialogs, files and background jobs.
package host

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/words"
)

// A Host belongs to one window, and is used only on its thread.
type Host struct {
	Window fyne.Window
	Kit    *control.Kit
	Jobs   *job.Runner
	// Current returns the tab in front, or nil while the window is being built.
	Current func() Tab
	// OnChange is called when a tab has changed.
	OnChange func()

	status  statusLine
	banner  banner
	dialogs []*Dialog
	folder  string // where the file chooser was last
}

// New returns the host for a window. post runs a function on the window's thread.
func New(window fyne.Window, post func(func())) *Host {
	h := &Host{Window: window, Current: func() Tab { return nil }, OnChange: func() {}}
	h.Kit = &control.Kit{Done: h.FocusView, Focused: h.reveal, Submit: h.submit, Key: h.key, Rune: h.typed}
	h.Jobs = &job.Runner{Post: post, OnProgress: h.showProgress}
	window.Canvas().SetOnTypedKey(h.key)
	window.Canvas().SetOnTypedRune(h.typed)
	return h
}

// Frame puts content between a top row and the banner and status line. Nothing can be said before it is called.
func (h *Host) Frame(top, content fyne.CanvasObject) fyne.CanvasObject {
	h.status, h.banner = h.newStatusLine(), h.newBanner()
	return container.NewBorder(control.Inset(top, 0, -theme.Padding(), 0, 0), container.NewVBox(h.banner.box, h.status.box), nil, nil, content)
}

// FocusView gives the keyboard to the picture of the tab in front, unless a dialog has it.
func (h *Host) FocusView() {
	if tab := h.Current(); tab != nil && len(h.dialogs) == 0 {
		h.Window.Canvas().Focus(tab.Page().View)
	}
}

// reveal scrolls the panel to a control that the keyboard has reached, if that is in it.
func (h *Host) reveal(control fyne.CanvasObject) {
	tab := h.Current()
	if tab == nil || h.InDialog() {
		return
	}
	panel, driver := tab.Page().panel, fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(control).Subtract(driver.AbsolutePositionForObject(panel))
	const room = 8
	hidden := min(at.Y-room, 0) + max(at.Y+control.Size().Height+room-panel.Size().Height, 0)
	if at.X >= 0 && hidden != 0 {
		panel.ScrollToOffset(panel.Offset.AddXY(0, hidden))
	}
}

// InDialog reports whether a dialog is open.
func (h *Host) InDialog() bool { return len(h.dialogs) > 0 }

// covered reports whether a dialog or an open list is in front of the tabs.
func (h *Host) covered() bool { return h.Window.Canvas().Overlays().Top() != nil }

// key routes a key that no control wanted.
func (h *Host) key(e *fyne.KeyEvent) {
	tab := h.Current()
	switch {
	case len(h.dialogs) > 0:
		h.dialogs[len(h.dialogs)-1].key(e.Name)
	case tab == nil || h.covered():
	case e.Name == fyne.KeyF1:
		h.ShowHelp()
	case e.Name == fyne.KeyEscape:
		h.escape(tab)
	case !tab.Page().View.CameraKey(e.Name):
		tab.Key(e.Name)
	}
}

// escape backs out of one thing, the most recent kind first.
func (h *Host) escape(tab Tab) {
	focused := h.Window.Canvas().Focused()
	h.FocusView()
	switch {
	case focused != nil && focused != tab.Page().View:
	case h.banner.box.Visible():
		h.Dismiss()
	case !h.Jobs.Cancel():
		tab.Key(fyne.KeyEscape)
	}
}

func (h *Host) typed(r rune) {
	if tab := h.Current(); tab != nil && !h.covered() {
		tab.Rune(r)
	}
}

func (h *Host) submit() {
	if len(h.dialogs) > 0 {
		h.dialogs[len(h.dialogs)-1].key(fyne.KeyReturn)
	} else {
		h.FocusView()
	}
}

// Changed is called by a tab after a change that is worth saving.
func (h *Host) Changed() {
	if h.Current() != nil {
		h.Glance()
		h.OnChange()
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

// Say puts a sentence on the status line until the next change.
func (h *Host) Say(tone control.Tone, text string) { h.status.set(tone, text) }

// StatusText returns what the status line says.
func (h *Host) StatusText() string { return h.status.text.Text }

// Copy puts a text form on the clipboard.
func (h *Host) Copy(form TextForm) {
	text, err := form.Text()
	if err != nil {
		h.Warn(err)
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(text)
	h.Say(control.Good, "Copied as "+form.Name+".")
}

type statusLine struct {
	box      fyne.CanvasObject
	tone     control.Tone
	icon     *widget.Icon
	text     *widget.Label
	busy     *fyne.Container
	progress *widget.Label
	activity *widget.Activity
}

func (h *Host) newStatusLine() statusLine {
	s := statusLine{icon: widget.NewIcon(control.Plain.Icon()), text: widget.NewLabel(""), progress: widget.NewLabel(""), activity: widget.NewActivity()}
	s.text.Truncation = fyne.TextTruncateEllipsis
	s.busy = container.NewHBox(s.activity, s.progress, h.Kit.Button("Cancel", theme.CancelIcon(), func() { h.Jobs.Cancel() }))
	s.busy.Hide()
	s.box = container.NewBorder(widget.NewSeparator(), nil, control.Inset(s.icon, 0, 0, 6, 0), s.busy, s.text)
	return s
}

func (s *statusLine) set(tone control.Tone, text string) {
	if s.tone != tone {
		s.tone = tone
		s.icon.SetResource(tone.Icon())
	}
	if s.text.Text != text {
		s.text.SetText(text)
	}
}

func (h *Host) showProgress() {
	text, busy := h.Jobs.Shown()
	if h.status.progress.Text != text {
		h.status.progress.SetText(text)
	}
	if busy == h.status.busy.Visible() {
		return
	}
	if busy {
		h.status.activity.Start()
	} else {
		h.status.activity.Stop() // it would go on using the processor while hidden
	}
	control.Show(busy, h.status.busy)
	h.status.box.Refresh()
}

// A banner holds a message that is too long or too important for the status line.
type banner struct {
	box   *fyne.Container
	badge *control.Badge
}

func (h *Host) newBanner() banner {
	b := banner{badge: control.NewBadge()}
	dismiss := container.NewCenter(h.Kit.Button("Dismiss", nil, h.Dismiss))
	b.box = control.Inset(container.NewBorder(nil, nil, nil, dismiss, b.badge), 4, 0, 4, 4)
	b.box.Hide()
	return b
}

// Warn shows an error until it is dismissed. Being cancelled is only mentioned.
func (h *Host) Warn(err error) {
	if errors.Is(err, context.Canceled) {
		h.Say(control.Plain, "Cancelled. Nothing was changed.")
		return
	}
	h.Announce(control.Bad, "That did not work", err.Error())
}

// Announce shows a message until it is dismissed.
func (h *Host) Announce(tone control.Tone, headline, detail string) {
	h.banner.badge.Set(tone, headline, words.Sentence(input.Printable(detail)))
	h.banner.box.Show()
	h.Window.Content().Refresh()
}

// Dismiss removes the message, if there is one.
func (h *Host) Dismiss() {
	if h.banner.box.Visible() {
		h.banner.box.Hide()
		h.Window.Content().Refresh()
	}
}

// Announcement returns the message on show, or "".
func (h *Host) Announcement() string {
	if !h.banner.box.Visible() {
		return ""
	}
	return h.banner.badge.Text()
}
