package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/look"
)

// Section returns controls under a heading.
func Section(heading string, controls ...fyne.CanvasObject) *fyne.Container {
	section := container.NewVBox(Inset(NewSectionHeading(heading), 2, -6, 0, 0))
	section.Objects = append(section.Objects, controls...)
	return section
}

// Row returns controls side by side, all of one width.
func Row(controls ...fyne.CanvasObject) *fyne.Container {
	return container.NewGridWithColumns(len(controls), controls...)
}

// UnevenRow returns controls side by side. Each has the width that it needs, and an equal share of what is left.
func UnevenRow(controls ...fyne.CanvasObject) *fyne.Container {
	return container.New(unevenRow{gap: theme.Padding()}, controls...)
}

type unevenRow struct{ gap float32 }

func (r unevenRow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedHBoxLayout(r.gap).MinSize(objects)
}

func (r unevenRow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := (size.Width - r.MinSize(objects).Width) / float32(len(objects))
	var x float32
	for _, object := range objects {
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(object.MinSize().Width+spare, size.Height))
		x += object.Size().Width + r.gap
	}
}

// Column returns controls one over another, with a gap between them that may be negative.
func Column(gap float32, controls ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), controls...)
}

// Between returns a control that fills the room between two others. Tab visits the three from left to right.
func Between(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewBorderLayout(nil, nil, left, right), left, middle, right)
}

// Leading returns a control that fills the room to the right of a narrow one.
func Leading(narrow, wide fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, narrow, nil, wide)
}

// Trailing returns a control that fills the room to the left of a narrow one.
func Trailing(wide, narrow fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, nil, narrow, wide)
}

// Headed returns an object that fills the room under a header.
func Headed(header, body fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(header, nil, nil, nil, body)
}

// Footed returns an object that fills the room over a footer.
func Footed(body, footer fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, footer, nil, nil, body)
}

// Labelled returns a control with a label to its left. All labels have the same width, so controls line up.
func Labelled(label string, control fyne.CanvasObject) *fyne.Container {
	return WithLabel(widget.NewLabel(label), control)
}

// WithLabel is like [Labelled], but takes a label widget so that the caller can change its text later.
func WithLabel(label *widget.Label, control fyne.CanvasObject) *fyne.Container {
	const labelWidth = 80
	return Leading(AtLeast(labelWidth, 0, label), control)
}

// Inset returns an object with margins around it, which may be negative.
func Inset(object fyne.CanvasObject, top, bottom, left, right float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, left, right), object)
}

// AtLeast gives an object a minimum size. The size is scaled up when the user enlarges the text.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{size: fyne.NewSize(width, height)}, object)
}

type atLeast struct{ size fyne.Size }

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(look.Scaled(a.size))
}

func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// A Compound is embedded by a widget that consists only of other widgets. It supplies the renderer.
type Compound struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Compose sets the widget's content. self is the widget that embeds c.
func (c *Compound) Compose(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements [fyne.Widget].
func (c *Compound) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }
