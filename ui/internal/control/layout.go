package control

import (
	"strings"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/look"
)

// Section returns controls under a heading.
func Section(heading string, controls ...fyne.CanvasObject) *fyne.Container {
	title := widget.NewRichText(&widget.TextSegment{Text: strings.ToUpper(heading), Style: widget.RichTextStyle{
		ColorName: look.ColorMuted, SizeName: theme.SizeNameCaptionText, TextStyle: fyne.TextStyle{Bold: true},
	}})
	return container.NewVBox(append([]fyne.CanvasObject{Inset(title, 2, -6, 0, 0)}, controls...)...)
}

// Row returns controls side by side, all of one width.
func Row(controls ...fyne.CanvasObject) *fyne.Container {
	return container.NewGridWithColumns(len(controls), controls...)
}

// Between returns a control that fills the room between two others. Tab visits the three from left to right.
func Between(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewBorderLayout(nil, nil, left, right), left, middle, right)
}

// Labelled returns a control with a label to its left. All labels have one width, so controls line up.
func Labelled(label string, control fyne.CanvasObject) *fyne.Container {
	return WithLabel(widget.NewLabel(label), control)
}

// WithLabel is Labelled for a label that will change.
func WithLabel(label *widget.Label, control fyne.CanvasObject) *fyne.Container {
	const labelWidth = 80
	return container.NewBorder(nil, nil, AtLeast(labelWidth, 0, label), nil, control)
}

// Inset returns an object with room around it.
func Inset(object fyne.CanvasObject, top, bottom, left, right float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, left, right), object)
}

// AtLeast returns an object that is no smaller than the given size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeast{fyne.NewSize(width, height)}, object)
}

type atLeast struct{ size fyne.Size }

func (a atLeast) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(a.size)
}
func (atLeast) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// A Backing is a plain area in one of the theme's colours.
type Backing struct {
	widget.BaseWidget
	color fyne.ThemeColorName
	rect  fynecanvas.Rectangle
}

// NewBacking returns a backing with round corners of the given radius.
func NewBacking(color fyne.ThemeColorName, radius float32) *Backing {
	b := &Backing{color: color}
	b.rect.CornerRadius = radius
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Backing) CreateRenderer() fyne.WidgetRenderer {
	b.rect.FillColor = theme.Color(b.color)
	return widget.NewSimpleRenderer(&b.rect)
}

// Refresh implements fyne.Widget, and follows a change of theme.
func (b *Backing) Refresh() {
	b.rect.FillColor = theme.Color(b.color)
	b.BaseWidget.Refresh()
}

// A Compound is the base of a widget that is only an arrangement of others.
type Compound struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Compose sets the arrangement. self is the widget that embeds the compound.
func (c *Compound) Compose(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (c *Compound) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

// A Switch is a row of buttons of which one is chosen, and ticked.
type Switch struct {
	Compound
	buttons []*Button
}

// Switch returns a switch with its first option chosen.
func (k *Kit) Switch(options []string, chosen func(index int)) *Switch {
	s, row := &Switch{}, container.NewGridWithColumns(len(options))
	for i, option := range options {
		s.buttons = append(s.buttons, k.Button(option, nil, func() {
			s.Set(i)
			chosen(i)
		}))
		row.Objects = append(row.Objects, s.buttons[i])
	}
	s.Compose(s, row)
	s.Set(0)
	return s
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
}
