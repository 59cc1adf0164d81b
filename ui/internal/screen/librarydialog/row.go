package librarydialog

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

const (
	thumbnailSide = 52
	doubleClick   = 400 * time.Millisecond
)

// A row is one entry of the list. Fyne reuses it for others as the list scrolls.
type row struct {
	control.Compound
	kit     *control.Kit
	clicked func(index int, twice bool)

	index     int
	id        library.ID
	lastClick time.Time

	thumbnail *picture
	heading   *widget.Label
	facts     *canvas.Text
	date      *canvas.Text
	solved    *widget.Icon
}

func newRow(kit *control.Kit, clicked func(index int, twice bool)) *row {
	r := &row{
		kit:       kit,
		clicked:   clicked,
		thumbnail: newPicture(thumbnailSide, 2),
		heading:   control.NewHeading(""),
		facts:     newSmallText(),
		date:      newSmallText(),
		solved:    widget.NewIcon(theme.NewSuccessThemedResource(theme.ConfirmIcon())),
	}
	r.heading.Truncation = fyne.TextTruncateEllipsis
	text := control.Column(-4, r.heading, control.Inset(r.facts, 0, 0, theme.InnerPadding(), 0))
	end := control.Inset(container.NewHBox(r.solved, r.date), 0, 0, 0, 14)
	r.Compose(r, container.NewBorder(nil, nil, control.Inset(r.thumbnail, 0, 0, 4, 0), end, text))
	return r
}

func newSmallText() *canvas.Text {
	return &canvas.Text{Color: theme.Color(look.ColorMuted), TextSize: theme.CaptionTextSize()}
}

func (r *row) set(index int, entry browser.Row, ready bool) {
	r.index = index
	var heading, facts, date string
	if ready {
		heading = entry.Heading()
		facts = entry.Facts()
		date = entry.Date(r.kit.Now())
	} else {
		entry.Picture = board.Nothing{}
	}
	if entry.ID != r.id {
		r.id = entry.ID
		r.lastClick = time.Time{}
		r.thumbnail.set(entry.Picture)
	}
	if heading == r.heading.Text && facts == r.facts.Text && date == r.date.Text && ready {
		return
	}
	r.heading.Text = heading
	r.facts.Text = facts
	r.date.Text = date
	r.solved.Hidden = entry.Outcome() != library.Solved
	r.Refresh()
}

// Tapped implements [fyne.Tappable]. Fyne's own double tap would delay every single one.
func (r *row) Tapped(e *fyne.PointEvent) {
	if !r.kit.GuardClick(control.Target{Widget: r}, e) {
		return
	}
	now := r.kit.Now()
	twice := now.Sub(r.lastClick) < doubleClick
	r.lastClick = now
	r.clicked(r.index, twice)
}
