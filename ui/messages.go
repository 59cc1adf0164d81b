package ui

import (
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
)

// messages is how the window tells the user things: on the status line, or on a banner if they must not be missed.
// It implements [words.Reporter].
type messages struct {
	statusLine *statusLine
	banner     *banner
	status     words.Status // of the tab in front
	relayout   func()       // makes room for the banner, or takes the room back
}

// buildFooter makes the banner and the status line, whose buttons call cancel and explainUnsaved.
func (m *messages) buildFooter(kit *control.Kit, cancel, explainUnsaved func()) fyne.CanvasObject {
	m.statusLine = newStatusLine(kit, cancel, explainUnsaved)
	m.banner = newBanner(kit, m.Dismiss)
	return control.Column(0, m.banner.box, m.statusLine.box)
}

// setStatus shows how things stand in the tab in front, in place of whatever was last said.
func (m *messages) setStatus(status words.Status) {
	m.status = status
	m.Say(status.Tone, status.Text)
}

func (m *messages) Say(tone words.Tone, text string) { m.statusLine.set(tone, text) }

// Warn shows an error on the banner. A cancellation only gets the status line, since the user asked for it.
func (m *messages) Warn(err error) {
	if errors.Is(err, context.Canceled) {
		m.Say(words.Plain, "Cancelled. Nothing was changed.")
		return
	}
	m.announce(words.Bad, "That did not work", err.Error())
}

// announce shows a message on the banner until it is dismissed.
func (m *messages) announce(tone words.Tone, headline, detail string) {
	detail = words.Sentence(words.Printable(detail))
	m.banner.badge.Set(words.Message{Tone: tone, Headline: headline, Detail: detail})
	m.setStatus(m.status) // what was said of an earlier action could contradict the banner
	m.showBanner(true)
}

func (m *messages) Dismiss() {
	if m.banner.shown {
		m.showBanner(false)
	}
}

func (m *messages) showBanner(shown bool) {
	m.banner.shown = shown
	control.Show(shown, m.banner.box)
	m.relayout()
}

// sentences joins the notes that are not empty into a paragraph.
func sentences(notes ...string) string {
	var paragraph []string
	for _, note := range notes {
		if note != "" {
			paragraph = append(paragraph, words.Sentence(note))
		}
	}
	return words.Printable(strings.Join(paragraph, " "))
}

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
