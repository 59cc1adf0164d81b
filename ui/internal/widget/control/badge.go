package control

import (
	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/look"
)

// ToneIcon returns the coloured icon for a message of the given tone, such as a green tick for [words.Good].
func ToneIcon(tone words.Tone) fyne.Resource {
	switch tone {
	case words.Good:
		return theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case words.Bad:
		return theme.NewErrorThemedResource(theme.WarningIcon())
	case words.Notice:
		return theme.NewWarningThemedResource(look.HintIcon)
	}
	return theme.NewColoredResource(theme.InfoIcon(), look.ColorMuted)
}

var tonePaints = map[words.Tone]canvas.Paint{
	words.Plain:  canvas.Muted,
	words.Good:   canvas.Good,
	words.Bad:    canvas.Bad,
	words.Notice: canvas.Notice,
}

// A Badge shows a message, on a faint background of its tone's colour.
type Badge struct {
	widget.BaseWidget
	tone       words.Tone
	background *fynecanvas.Rectangle
	icon       *widget.Icon
	headline   *widget.Label
	detail     *Note
	extras     []fyne.CanvasObject
}

// NewBadge returns an empty badge. Any extras stand under its message.
func NewBadge(extras ...fyne.CanvasObject) *Badge {
	b := &Badge{
		extras:     extras,
		background: &fynecanvas.Rectangle{CornerRadius: 8, StrokeWidth: 1},
		icon:       widget.NewIcon(ToneIcon(words.Plain)),
		headline:   NewHeading(""),
		detail:     NewParagraph(""),
	}
	b.headline.Truncation = fyne.TextTruncateEllipsis
	b.ExtendBaseWidget(b)
	return b
}

// Set changes what the badge says.
func (b *Badge) Set(message words.Message) {
	if b.tone != message.Tone {
		b.tone = message.Tone
		b.icon.SetResource(ToneIcon(b.tone))
		b.applyTheme()
	}
	SetText(b.headline, message.Headline)
	b.detail.Set(message.Detail)
}

func (b *Badge) applyTheme() {
	paint := tonePaints[b.tone]
	b.background.FillColor = look.Palette().Color(paint.Fade(0.12))
	b.background.StrokeColor = look.Palette().Color(paint.Fade(0.5))
	b.background.Refresh()
}

// Refresh implements [fyne.Widget], and follows a change of theme.
func (b *Badge) Refresh() {
	b.applyTheme()
	b.BaseWidget.Refresh()
}

// CreateRenderer implements [fyne.Widget].
func (b *Badge) CreateRenderer() fyne.WidgetRenderer {
	b.applyTheme()
	top := Leading(Inset(b.icon, 0, 0, 6, 0), b.headline)
	text := Inset(Column(-8, append([]fyne.CanvasObject{top, b.detail}, b.extras...)...), 2, 2, 2, 2)
	return widget.NewSimpleRenderer(container.NewStack(b.background, text))
}
