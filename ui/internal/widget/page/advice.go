package page

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/widget/control"
)

// Followed lists the lines of advice that the user has followed. It is saved, so that they are not given again.
type Followed []string

// An Advice is the line over the picture that tells a newcomer what to do. It goes once it has been followed.
type Advice struct {
	control.Compound
	note     *control.Note
	followed *Followed
	text     string
	// keptHeight is the room that stays after the line has gone, so that the picture does not move under the
	// user's hand. The next line takes the room back.
	keptHeight float32
}

func newAdvice(followed *Followed) *Advice {
	a := &Advice{note: control.NewPrompt(), followed: followed}
	a.Compose(a, a.note)
	return a
}

// Set gives advice, unless it has been followed before. The text should be a constant.
func (a *Advice) Set(text string) {
	if text != a.text {
		a.text = text
		a.keptHeight = 0
	}
	if slices.Contains(*a.followed, text) {
		text = ""
	}
	a.note.Set(text)
}

// MarkFollowed takes the present advice away for good. Call it when the user has done what the advice says.
func (a *Advice) MarkFollowed() {
	if a.note.Visible() {
		*a.followed = append(*a.followed, a.text)
		a.keptHeight = a.Size().Height
		a.note.Set("")
	}
}

// MinSize implements [fyne.Widget].
func (a *Advice) MinSize() fyne.Size {
	if a.note.Visible() {
		return a.note.MinSize()
	}
	return fyne.NewSize(0, a.keptHeight)
}
