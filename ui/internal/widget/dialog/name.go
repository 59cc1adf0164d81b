package dialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/widget/control"
)

// A NameRequest asks the user for a name.
type NameRequest struct {
	Title, Action string
	Name          string // what the field starts with
	// Parse checks and tidies what has been typed. The dialog stays open until that succeeds, and then calls Chosen.
	Parse  func(string) (string, error)
	Chosen func(string)
}

// Dialog returns the dialog that asks.
func (r NameRequest) Dialog(kit *control.Kit) *Dialog {
	field := kit.Field(1, nil)
	field.Set(r.Name)
	problem := control.NewProblem()
	var name string
	return &Dialog{
		Title:   r.Title,
		Action:  r.Action,
		Content: container.NewVBox(field, problem),
		Focus:   field,
		Size:    fyne.NewSize(360, 0),
		Confirm: func() bool {
			var err error
			name, err = r.Parse(field.Text)
			problem.SetError(err)
			return err == nil
		},
		Then: func() { r.Chosen(name) },
	}
}
