package workbenchtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
)

// A result says under the form what the answer is, or why there is none. It has no tick, because the answer is
// ours and says nothing of the user's code.
type result struct {
	box              *fyne.Container
	warning          fyne.CanvasObject
	headline, detail *control.Note
}

func newResult() *result {
	r := &result{headline: control.NewParagraph("").Bold(), detail: control.NewParagraph("")}
	r.warning = control.Inset(widget.NewIcon(control.ToneIcon(words.Bad)), 0, 0, 6, 0)
	r.box = control.Column(-8, control.Leading(r.warning, r.headline), r.detail)
	return r
}

func (r *result) set(message words.Message) {
	control.Show(message.Tone == words.Bad, r.warning)
	r.headline.Set(message.Headline)
	r.detail.Set(message.Detail)
}
