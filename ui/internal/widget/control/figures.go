package control

import (
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/core/words"
)

// Figures is a row of three large numbers, each over its label.
type Figures struct {
	Compound
	values, labels [3]*Note
}

// NewFigures returns a row that is hidden until it is set.
func NewFigures() *Figures {
	f := &Figures{}
	row := container.NewGridWithColumns(len(f.values))
	for i := range f.values {
		f.values[i] = NewParagraph("").Prominent().Centered()
		f.labels[i] = NewNote("").Centered()
		row.Add(Column(-13, Inset(f.values[i], 0, 0, -6, -6), f.labels[i]))
	}
	f.Compose(f, row)
	f.Hide()
	return f
}

// Set shows three figures, or hides the row if there are none.
func (f *Figures) Set(figures []words.Figure) {
	for i, figure := range figures {
		f.values[i].Set(figure.Value)
		f.labels[i].Set(figure.Label)
	}
	Show(figures != nil, f)
}
