package cardtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A prompt is a dialog that asks for one line of text. It stays open until parse accepts the text, and then
// calls use.
type prompt[T any] struct {
	title, action string
	first         string // the field's initial text
	note          string // under the field, or empty
	width         float32
	parse         func(string) (T, error)
	use           func(T)
}

func (p prompt[T]) show(h host.Host) {
	typed := p.first
	field := h.Kit().Field(1, func(text string) { typed = text })
	field.Set(typed)
	problem := control.NewProblem()
	var value T
	h.ShowDialog(&dialog.Dialog{
		Title:   p.title,
		Action:  p.action,
		Content: container.NewVBox(field, problem, control.NewNote(p.note)),
		Focus:   field,
		Size:    fyne.NewSize(p.width, 0),
		Confirm: func() bool {
			var err error
			value, err = p.parse(typed)
			problem.SetError(err)
			return err == nil
		},
		Then: func() { p.use(value) },
	})
}
