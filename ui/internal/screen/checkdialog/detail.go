package checkdialog

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/widget/control"
)

// A detail shows one result, or the notes on the file.
type detail struct {
	scroll  *container.Scroll
	heading *widget.Label
	notes   *control.Note

	call, expected, got *captionedCode
}

// A captionedCode is some Python under a caption. It takes no room while it is empty.
type captionedCode struct {
	box     fyne.CanvasObject
	caption *control.Note
	code    *control.Note
}

func newDetail() *detail {
	d := &detail{
		heading:  control.NewHeading(""),
		notes:    control.NewParagraph(""),
		call:     newCaptionedCode(),
		expected: newCaptionedCode(),
		got:      newCaptionedCode(),
	}
	d.heading.Truncation = fyne.TextTruncateEllipsis
	column := control.Column(0, d.heading, d.call.box, d.expected.box, d.got.box, d.notes)
	d.scroll = container.NewVScroll(control.Inset(column, 0, 0, 6, 10))
	return d
}

func newCaptionedCode() *captionedCode {
	c := &captionedCode{caption: control.NewNote(""), code: control.NewParagraph("")}
	c.box = control.Column(-4, c.caption, control.OnBackground(theme.ColorNameInputBackground, 6, c.code))
	return c
}

func (c *captionedCode) set(caption, code string) {
	c.caption.Set(caption)
	c.code.Set(code)
	control.Show(code != "", c.box)
}

func (d *detail) showResult(result check.Result) {
	switch {
	case result.Passed():
		d.show(result.Function+" passed "+result.Score(), check.Failure{}, result.Notes)
	case result.Failure == nil:
		d.show(result.Function+" was not tried", check.Failure{}, result.Notes)
	default:
		d.show(result.Function+" failed, with "+result.Score()+" right", *result.Failure, result.Notes)
	}
}

func (d *detail) showNotes(notes []string) { d.show("Notes on the file", check.Failure{}, notes) }

func (d *detail) show(heading string, failure check.Failure, notes []string) {
	gotCaption := "Got"
	if failure.Line > 0 {
		gotCaption = fmt.Sprint("Got, at line ", failure.Line)
	}
	control.SetText(d.heading, heading)
	d.call.set("Call", failure.Call)
	d.expected.set("Expected", failure.Expected)
	d.got.set(gotCaption, failure.Got)
	d.notes.Set(strings.Join(notes, "\n\n"))
	d.scroll.Refresh()
	d.scroll.ScrollToTop()
}
