package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Switch is a row of buttons, one of which is chosen and shows a tick.
type Switch struct {
	Compound
	buttons []*Button
	row     *fyne.Container
}

// Switch returns a switch with its first option chosen.
func (k *Kit) Switch(options []string, chosen func(index int)) *Switch {
	s := &Switch{}
	row := container.NewGridWithColumns(len(options))
	for i, option := range options {
		button := k.Button(option, nil, func() {
			s.Set(i)
			chosen(i)
		})
		s.buttons = append(s.buttons, button)
		row.Objects = append(row.Objects, button)
	}
	s.row = row
	s.Compose(s, row)
	s.Set(0)
	return s
}

// InColumns arranges the options in a grid with count columns. Use it when they do not fit in one row.
func (s *Switch) InColumns(count int) *Switch {
	s.row.Layout = layout.NewGridLayoutWithColumns(count)
	return s
}

// Uneven sizes each button by its label. Use it when the longest label does not fit in an equal share of the
// row.
func (s *Switch) Uneven() *Switch {
	s.row.Layout = unevenRow{}
	return s
}

// unevenRow gives each object its minimum width, and an equal share of the width that is left.
type unevenRow struct{}

func (unevenRow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewHBoxLayout().MinSize(objects)
}

func (r unevenRow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := (size.Width - r.MinSize(objects).Width) / float32(len(objects))
	var x float32
	for _, object := range objects {
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(object.MinSize().Width+spare, size.Height))
		x += object.Size().Width + theme.Padding()
	}
}

// Set marks an option without calling back.
func (s *Switch) Set(index int) {
	for i, b := range s.buttons {
		if i == index {
			b.Importance = widget.HighImportance
			b.Set(b.Text, theme.ConfirmIcon())
		} else {
			b.Importance = widget.MediumImportance
			b.Set(b.Text, nil)
		}
	}
	s.row.Layout.Layout(s.row.Objects, s.row.Size()) // the tick makes its button wider
}
