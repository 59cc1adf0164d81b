package control

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/look"
)

// A Note is text that wraps, and takes no room while it is empty.
type Note struct {
	widget.RichText
	segment *widget.TextSegment
}

func newNote(text string, color fyne.ThemeColorName, size fyne.ThemeSizeName) *Note {
	style := widget.RichTextStyle{ColorName: color, SizeName: size}
	n := &Note{segment: &widget.TextSegment{Text: text, Style: style}}
	n.Segments = []widget.RichTextSegment{n.segment}
	n.Wrapping = fyne.TextWrapWord
	n.Scroll = container.ScrollNone
	n.Hidden = text == ""
	n.ExtendBaseWidget(n)
	return n
}

// NewNote returns a note in small, muted text.
func NewNote(text string) *Note { return newNote(text, look.ColorMuted, theme.SizeNameCaptionText) }

// NewParagraph returns a note in text of the ordinary colour and size.
func NewParagraph(text string) *Note {
	return newNote(text, theme.ColorNameForeground, theme.SizeNameText)
}

// NewPrompt returns an empty note in muted text of the ordinary size, with its lines centred.
func NewPrompt() *Note { return newNote("", look.ColorMuted, theme.SizeNameText).Centered() }

// NewProblem returns an empty note for an error, to put beside its cause.
func NewProblem() *Note { return newNote("", theme.ColorNameError, theme.SizeNameCaptionText) }

// Centered centres the note's lines.
func (n *Note) Centered() *Note {
	n.segment.Style.Alignment = fyne.TextAlignCenter
	return n
}

// Bold makes the note's text bold.
func (n *Note) Bold() *Note {
	n.segment.Style.TextStyle.Bold = true
	return n
}

// Prominent makes the note one line of large, bold text.
func (n *Note) Prominent() *Note {
	n.segment.Style.SizeName = theme.SizeNameSubHeadingText
	n.segment.Style.TextStyle.Bold = true
	n.Wrapping = fyne.TextWrapOff
	return n
}

// These limit how many characters of a message are shown. A message may quote the whole of a field, which would
// take seconds to wrap and would stretch the window past the edge of the screen.
const (
	longestMessage = 2000
	longestError   = 300
)

// shorten cuts a text down to most characters by replacing its middle with an ellipsis. The end is kept because
// an error message ends with its cause.
func shorten(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	return string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2+1:])
}

// Set changes the text.
func (n *Note) Set(text string) {
	text = shorten(text, longestMessage)
	if n.segment.Text == text {
		return
	}
	n.segment.Text = text
	n.Refresh()
	Show(text != "", n)
}

// SetError shows an error as a sentence, or nothing if it is nil.
func (n *Note) SetError(err error) {
	if err == nil {
		n.Set("")
		return
	}
	n.Set(shorten(words.Sentence(err.Error()), longestError))
}

// NewSectionHeading returns a note in small capitals.
func NewSectionHeading(text string) *Note {
	n := NewSmallLine(fyne.TextTruncateEllipsis).Bold()
	n.SetHeading(text)
	return n
}

// SetHeading changes the text of a section's heading.
func (n *Note) SetHeading(text string) { n.Set(strings.ToUpper(text)) }

// NewSmallLine returns a note that never wraps, so that the rows of a list have one height.
func NewSmallLine(truncation fyne.TextTruncation) *Note {
	n := NewNote(" ")
	n.Wrapping = fyne.TextWrapOff
	n.Truncation = truncation
	return n
}

// NewHeading returns a label in bold.
func NewHeading(text string) *widget.Label {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}
