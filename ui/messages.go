package ui

// This file is how the window speaks: a status line, and a banner for what must not be missed.

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
)

// A statusLine is a sentence, and to its right the progress of long work.
type statusLine struct {
	tone    words.Tone
	busy    bool
	failing bool

	box         fyne.CanvasObject
	icon        *widget.Icon
	text        *widget.Label
	unsaved     *control.Button
	progressBox *fyne.Container
	progress    *widget.Label
	activity    *widget.Activity
}

func newStatusLine(kit *control.Kit, cancel, explainUnsaved func()) *statusLine {
	s := &statusLine{
		icon:     widget.NewIcon(control.ToneIcon(words.Plain)),
		text:     widget.NewLabel(""),
		progress: widget.NewLabel(""),
		activity: widget.NewActivity(),
	}
	s.text.Truncation = fyne.TextTruncateEllipsis
	s.progressBox = container.NewHBox(s.activity, s.progress, kit.Button("Cancel", theme.CancelIcon(), cancel))
	s.progressBox.Hide()
	s.unsaved = kit.Button("Not saved", theme.WarningIcon(), explainUnsaved)
	s.unsaved.Importance = widget.DangerImportance
	s.unsaved.Hide()
	// The buttons' height is always kept free, so that the picture does not move when one appears.
	const buttonHeight = 32
	end := control.AtLeast(0, buttonHeight, container.NewHBox(s.progressBox, s.unsaved))
	s.box = container.NewBorder(widget.NewSeparator(), nil, control.Inset(s.icon, 0, 0, 6, 0), end, s.text)
	return s
}

func (s *statusLine) set(tone words.Tone, text string) {
	if s.tone != tone {
		s.tone = tone
		s.icon.SetResource(control.ToneIcon(tone))
	}
	control.SetText(s.text, text)
}

// setUnsaved shows the sign that saving is failing, or takes it away.
func (s *statusLine) setUnsaved(failing bool) {
	if failing != s.failing {
		s.failing = failing
		control.Show(failing, s.unsaved)
		s.box.Refresh()
	}
}

func (s *statusLine) setProgress(text string, busy bool) {
	control.SetText(s.progress, text)
	if busy == s.busy {
		return
	}
	s.busy = busy
	if busy {
		s.activity.Start()
	} else {
		s.activity.Stop() // it would go on using the processor while hidden
	}
	control.Show(busy, s.progressBox)
	s.box.Refresh()
}

func (w *window) showProgress() { w.statusLine.setProgress(w.jobs.Shown()) }

func (w *window) Say(tone words.Tone, text string) { w.statusLine.set(tone, text) }

// A banner holds a message that is too long or too important for the status line.
type banner struct {
	shown bool
	box   *fyne.Container
	badge *control.Badge
}

func newBanner(kit *control.Kit, dismiss func()) *banner {
	b := &banner{badge: control.NewBadge()}
	button := container.NewCenter(kit.Button("Dismiss", nil, dismiss))
	b.box = control.Inset(control.Trailing(b.badge, button), 4, 4, 4, 4)
	b.box.Hide()
	return b
}

// Warn only mentions that something was cancelled, since the user asked for that.
func (w *window) Warn(err error) {
	if errors.Is(err, context.Canceled) {
		w.Say(words.Plain, "Cancelled. Nothing was changed.")
		return
	}
	w.announce(words.Bad, "That did not work", err.Error())
}

// announce shows a message until it is dismissed.
func (w *window) announce(tone words.Tone, headline, detail string) {
	detail = words.Sentence(words.Printable(detail))
	w.banner.badge.Set(words.Message{Tone: tone, Headline: headline, Detail: detail})
	w.RefreshStatus() // what was said of an earlier action would contradict it
	w.showBanner(true)
}

func (w *window) Dismiss() {
	if w.banner.shown {
		w.showBanner(false)
	}
}

func (w *window) showBanner(shown bool) {
	w.banner.shown = shown
	control.Show(shown, w.banner.box)
	w.native.Content().Refresh()
}
