package drawtab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A panel is the tab's side panel: the gallery of figures, and the parameters of the one on show.
type panel struct {
	kit     *control.Kit
	drawing *drawing.Drawing
	// typed is called after a keystroke in a field, with the note that shows its error, if it has one.
	typed func(problem *control.Note)

	gallery      *control.Gallery
	ownTile      *sceneview.Still
	title        *control.Note
	whose        *control.Switch
	form         *fyne.Container
	fields       []paramField
	problems     *fyne.Container
	colorByDepth *control.Check
	ownButtons   *fyne.Container
	facts        *control.Badge
	primary      *control.Button
}

// A paramField is the field for one parameter. The figure is redrawn at each keystroke. While the text is
// invalid, the figure stays as it was and an error appears under the fields.
type paramField struct {
	key     drawing.Key
	field   *control.Field
	problem *control.Note
}

func newPanel(t *Tab) *panel {
	kit, d := t.host.Kit(), t.drawing
	p := &panel{
		kit:          kit,
		drawing:      d,
		typed:        t.typed,
		title:        control.NewParagraph("").Prominent(),
		form:         container.NewVBox(),
		problems:     container.NewVBox(),
		colorByDepth: kit.Check(colorByDepthLabel, d.SetColorByDepth),
		facts:        control.NewBadge(),
	}
	p.gallery, p.ownTile = newGallery(kit, t.choose)
	p.ownButtons = control.Row(
		kit.Button(newFractalLabel, nil, t.askForFractal), kit.Button(savedLabel, nil, t.showSaved))
	p.whose = kit.Switch([]string{"Ours", "Mine"}, func(i int) { t.setMine(i == 1) })
	p.primary = kit.Button("", nil, func() { p.primaryCommand().Do() }).Primary()
	return p
}

// newGallery returns the gallery and its last picture, which is for the user's own fractal.
func newGallery(kit *control.Kit, chosen func(index int)) (*control.Gallery, *sceneview.Still) {
	const columns, side, margin = 6, 38, 3
	var pictures []fyne.CanvasObject
	var last *sceneview.Still
	for _, entry := range drawing.Catalog {
		last = sceneview.NewStill(entry.Thumbnail(), side, margin)
		pictures = append(pictures, last)
	}
	return kit.Gallery(pictures, columns, chosen), last
}

func (p *panel) sections() []fyne.CanvasObject {
	return []fyne.CanvasObject{p.gallery, p.title, p.whose, p.form, p.colorByDepth, p.ownButtons, p.problems, p.facts}
}

// buildFields replaces the fields by those of the present figure. Short fields stand two to a row.
func (p *panel) buildFields() {
	entry := p.drawing.Figure()
	p.fields = nil
	p.form.RemoveAll()
	p.problems.RemoveAll()

	short := container.NewGridWithColumns(2)
	for _, param := range entry.Fields() {
		f := p.newField(param)
		p.fields = append(p.fields, f)
		p.problems.Add(f.problem)

		const labelWidth = 66
		row := control.Leading(control.AtLeast(labelWidth, 0, widget.NewLabel(param.Label)), f.field)
		if param.Shape == drawing.OneLine {
			short.Add(row)
		} else {
			p.form.Add(row)
		}
	}
	if len(short.Objects) > 0 {
		p.form.Add(short)
	}
	control.Show(len(p.fields) > 0, p.form)
}

func (p *panel) newField(param drawing.Param) paramField {
	f := paramField{key: param.Key, problem: control.NewProblem()}
	typed := func(text string) {
		err := p.drawing.SetValue(param.Key, text)
		if err != nil {
			err = fmt.Errorf("%s: %w", param.Label, err)
		}
		f.problem.SetError(err)
		p.typed(f.problem)
	}
	switch param.Shape {
	case drawing.LongLine:
		f.field = p.kit.Field(2, typed).Wrap()
	case drawing.ManyLines:
		f.field = p.kit.Field(5, typed)
	default:
		f.field = p.kit.Field(1, typed)
	}
	return f
}

// showValues shows the figure's name, and puts its parameters in the fields,
// replacing any invalid text and its error.
func (p *panel) showValues() {
	p.gallery.Set(drawing.EntryIndex(p.drawing.Figure().Name))
	p.title.Set(p.drawing.Figure().Title)
	p.ownTile.Set(p.drawing.OwnThumbnail())
	for _, f := range p.fields {
		f.field.Set(p.drawing.Value(f.key))
		f.problem.Set("")
	}
}

func (p *panel) update(facts words.Message) {
	d := p.drawing
	control.Show(d.IsFractal() && !d.IsMine(), p.ownButtons)
	control.Show(d.CanBeMine(), p.whose)
	p.whose.Set(0)
	if d.IsMine() {
		p.whose.Set(1)
	}
	control.Show(d.IsFractal() && !d.IsMine(), p.colorByDepth)
	p.colorByDepth.Set(d.ColorByDepth())
	control.Show(facts.Headline != "", p.facts)
	p.facts.Set(facts)

	primary := p.primaryCommand()
	control.Enable(primary.Do != nil, p.primary)
	if d.Growing() {
		p.primary.Set("Stop", theme.MediaStopIcon())
	} else {
		p.primary.Set(primary.Label, theme.MediaPlayIcon())
	}
}

func (p *panel) primaryCommand() control.Command {
	d := p.drawing
	if d.IsMine() {
		return control.Command{Label: "Walk through it", Key: fyne.KeyF5, Do: d.ToggleWalkThrough}
	}
	return control.Command{Label: growLabel, Key: fyne.KeySpace, Do: d.ToggleGrowth}.If(d.CanGrow())
}
