package librarydialog

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/collection/browser"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

const (
	thumbnailSide = 60
	doubleClick   = 400 * time.Millisecond
)

// A click says what a click on a row asks for, beyond selecting it.
type click int

const (
	plainClick   click = iota
	secondClick        // of a double click
	tickingClick       // on the row's box, or with Ctrl down
)

// A row is one entry of the list. Fyne reuses it for others as the list scrolls.
type row struct {
	control.Compound
	kit     *control.Kit
	browser *browser.Browser
	clicked func(index int, how click)

	index       int
	version     browser.Version
	hasPosition bool // the thumbnail shows the game as it was left
	lastClick   time.Time

	box       *widget.Icon
	thumbnail *sceneview.Still
	heading   *widget.Label
	facts     *control.Note
	date      *control.Note
	solved    *widget.Icon
}

func newRow(kit *control.Kit, b *browser.Browser, clicked func(index int, how click)) *row {
	r := &row{
		kit:       kit,
		browser:   b,
		clicked:   clicked,
		box:       widget.NewIcon(theme.CheckButtonIcon()),
		thumbnail: sceneview.NewStill(board.Nothing{}, thumbnailSide, 3),
		heading:   control.NewHeading(""),
		facts:     control.NewSmallLine(fyne.TextTruncateEllipsis),
		date:      control.NewSmallLine(fyne.TextTruncateOff),
		solved:    widget.NewIcon(theme.NewSuccessThemedResource(theme.ConfirmIcon())),
	}
	r.heading.Truncation = fyne.TextTruncateEllipsis
	top := control.Trailing(r.heading, container.NewHBox(r.solved, container.NewCenter(r.date)))
	text := control.Inset(control.Column(-12, top, r.facts), 6, 0, 0, 6)
	r.Compose(r, control.Leading(control.Inset(r.box, 0, 0, 6, 0), control.Leading(r.thumbnail, text)))
	return r
}

// show shows the entry at an index of the list, or nothing until that has been read.
func (r *row) show(index int) {
	r.index = index
	entry, ready := r.browser.Row(index)
	if entry.Version() != r.version {
		r.version = entry.Version()
		r.hasPosition = false
		r.lastClick = time.Time{}
		r.thumbnail.Set(board.Nothing{})
	}
	if ready && !r.hasPosition {
		picture, isPosition := r.browser.Position(entry)
		r.thumbnail.Set(picture)
		r.hasPosition = isPosition
	}

	box := theme.CheckButtonIcon()
	if ready && r.browser.IsTicked(entry.ID) {
		box = theme.CheckButtonCheckedIcon()
	}
	if r.box.Resource != box {
		r.box.SetResource(box)
	}

	heading, facts, date := "", " ", " "
	if ready {
		heading = entry.Heading()
		facts = entry.Facts()
		date = entry.Date(r.kit.Now())
	}
	if heading == r.heading.Text && facts == r.facts.String() && date == r.date.String() && ready {
		return
	}
	r.heading.Text = heading
	r.facts.Set(facts)
	r.date.Set(date)
	r.solved.Hidden = entry.Outcome() != library.Solved
	r.Refresh()
}

// Tapped implements [fyne.Tappable]. Fyne's own double tap would delay every single one.
func (r *row) Tapped(e *fyne.PointEvent) {
	if !r.kit.GuardClick(control.Target{Widget: r}, e) {
		return
	}
	now := r.kit.Now()
	const boxRoom = 32
	withCtrl := control.HeldModifiers()&fyne.KeyModifierShortcutDefault != 0
	how := plainClick
	switch {
	case withCtrl || e.Position.X < boxRoom*look.TextScale():
		how = tickingClick
	case now.Sub(r.lastClick) < doubleClick:
		how = secondClick
	}
	r.lastClick = now
	r.clicked(r.index, how)
}
