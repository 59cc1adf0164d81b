package control

import (
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/words"
)

// A Note is small text that wraps, and takes no room while it is empty.
type Note struct {
	widget.RichText
	segment *widget.TextSegment
}

func newNote(text string, color fyne.ThemeColorName, size fyne.ThemeSizeName) *Note {
	n := &Note{segment: &widget.TextSegment{Text: text, Style: widget.RichTextStyle{ColorName: color, SizeName: size}}}
	n.Segments, n.Wrapping, n.Hidden = []widget.RichTextSegment{n.segment}, fyne.TextWrapWord, text == ""
	n.Scroll = container.ScrollNone
	n.ExtendBaseWidget(n)
	return n
}

// NewNote returns a note in muted ink.
func NewNote(text string) *Note { return newNote(text, look.ColorMuted, theme.SizeNameCaptionText) }

// NewParagraph returns a note in ordinary ink and size.
func NewParagraph(text string) *Note {
	return newNote(text, theme.ColorNameForeground, theme.SizeNameText)
}

// NewProblem returns an empty note for an error, to put beside its cause.
func NewProblem() *Note { return newNote("", theme.ColorNameError, theme.SizeNameCaptionText) }

// Centered centres the note's lines.
func (n *Note) Centered() *Note {
	n.segment.Style.Alignment = fyne.TextAlignCenter
	return n
}

// Set changes the text.
func (n *Note) Set(text string) {
	if n.segment.Text != text {
		n.segment.Text = text
		n.Refresh()
		Show(text != "", n)
	}
}

// SetError shows an error as a sentence, or nothing if it is nil.
func (n *Note) SetError(err error) {
	if err == nil {
		n.Set("")
	} else {
		n.Set(words.Sentence(err.Error()))
	}
}

// A Tone is how a piece of news should be taken. Each has an icon as well as a colour.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Notice
)

// Icon returns the tone's icon, in its colour.
func (t Tone) Icon() fyne.Resource {
	switch t {
	case Good:
		return theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case Bad:
		return theme.NewErrorThemedResource(theme.WarningIcon())
	case Notice:
		return theme.NewWarningThemedResource(look.HintIcon)
	}
	return theme.NewColoredResource(theme.InfoIcon(), look.ColorMuted)
}

func (t Tone) paint() canvas.Paint {
	return [...]canvas.Paint{canvas.Muted, canvas.Good, canvas.Bad, canvas.Notice}[t]
}

// A Badge is a headline with an icon and some detail, on a wash of its tone's colour.
type Badge struct {
	widget.BaseWidget
	tone     Tone
	wash     *fynecanvas.Rectangle
	icon     *widget.Icon
	headline *widget.Label
	detail   *Note
}

// NewBadge returns an empty badge.
func NewBadge() *Badge {
	b := &Badge{
		wash: &fynecanvas.Rectangle{CornerRadius: 8, StrokeWidth: 1}, icon: widget.NewIcon(Plain.Icon()),
		headline: widget.NewLabelWithStyle("", fyne.TextAlignLeading, fyne.TextStyle{Bold: true}), detail: NewParagraph(""),
	}
	b.headline.Truncation = fyne.TextTruncateEllipsis
	b.ExtendBaseWidget(b)
	return b
}

// Set changes what the badge says.
func (b *Badge) Set(tone Tone, headline, detail string) {
	if b.tone != tone {
		b.tone = tone
		b.icon.SetResource(tone.Icon())
		b.tint()
	}
	if b.headline.Text != headline {
		b.headline.SetText(headline)
	}
	b.detail.Set(detail)
}

// Says returns the tone and the headline.
func (b *Badge) Says() (Tone, string) { return b.tone, b.headline.Text }

// Text returns the headline and the detail.
func (b *Badge) Text() string {
	return strings.TrimSpace(b.headline.Text + ". " + b.detail.segment.Text)
}

func (b *Badge) tint() {
	b.wash.FillColor = look.Palette().Color(b.tone.paint().Fade(0.12))
	b.wash.StrokeColor = look.Palette().Color(b.tone.paint().Fade(0.5))
	b.wash.Refresh()
}

// Refresh implements fyne.Widget, and follows a change of theme.
func (b *Badge) Refresh() {
	b.tint()
	b.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Badge) CreateRenderer() fyne.WidgetRenderer {
	b.tint()
	top := container.NewBorder(nil, nil, Inset(b.icon, 0, 0, 6, 0), nil, b.headline)
	return widget.NewSimpleRenderer(container.NewStack(b.wash, Inset(container.New(layout.NewCustomPaddedVBoxLayout(-8), top, b.detail), 2, 2, 2, 2)))
}
