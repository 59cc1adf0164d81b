package host

// This file is how the window speaks: a status line, and a banner for what must not be missed.

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/words"
)

// Say puts a sentence on the status line until the next change.
func (h *Host) Say(tone control.Tone, text string) { h.status.set(tone, text) }

// SayLost mentions the things that did not fit after a resize, if there are any.
func (h *Host) SayLost(count int, noun string) {
	if count > 0 {
		h.Say(control.Notice, "That cut off "+words.Count(count, noun)+". Undo brings the old size back.")
	}
}

// StatusText returns what the status line says.
func (h *Host) StatusText() string { return h.status.text.Text }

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
	b.box = control.Inset(container.NewBorder(nil, nil, nil, dismiss, b.badge), 4, 4, 4, 4)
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
	h.Glance() // what was said of an earlier action would contradict it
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
