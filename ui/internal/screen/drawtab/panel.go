package drawtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/widget/control"
)

// A panel is the tab's side panel. It has a badge that describes the figure, and under that the figure's
// controls.
type panel struct {
	kit     *control.Kit
	drawing *drawing.Drawing

	badge        *control.Badge
	figures      *control.Choice
	about        *control.Note
	counterLabel *widget.Label
	counter      *control.Slider
	form         *fyne.Container
	fields       []paramField
	colorByDepth *control.Check
	edit         *control.Button

	figureSection    *fyne.Container
	buttons          *fyne.Container
	recursionSection *fyne.Container
}

// A paramField is the field for one parameter. The figure is redrawn at each keystroke. While the text is
// invalid, the figure stays as it was and an error appears under the field.
type paramField struct {
	key     drawing.Key
	field   *control.Field
	problem *control.Note
}

func newPanel(kit *control.Kit, d *drawing.Drawing, fit func()) *panel {
	p := &panel{kit: kit, drawing: d, badge: control.NewBadge()}
	p.buildFigureSection()
	p.buttons = control.Row(
		kit.Button("Fit", theme.ZoomFitIcon(), fit),
		kit.Button("Reset", theme.ViewRefreshIcon(), d.Reset))

	p.colorByDepth = kit.Check("Colour by depth", d.SetColorByDepth)
	walk := kit.Button("Walk-through", nil, d.ToggleWalkThrough)
	p.edit = kit.Button("Edit copies", nil, d.ToggleEditor)
	p.recursionSection = control.Section("Recursion", p.colorByDepth, walk, p.edit)
	return p
}

func (p *panel) buildFigureSection() {
	d := p.drawing
	var titles []string
	for _, entry := range drawing.Catalog {
		titles = append(titles, entry.Title)
	}
	p.figures = p.kit.Choice(titles, d.Show)
	p.about = control.NewNote("")

	p.counterLabel = widget.NewLabel("")
	p.counter = p.kit.Slider(0, 1, d.SetCount)
	less := p.kit.Button("", theme.ContentRemoveIcon(), func() { d.SetCount(d.Count() - 1) })
	more := p.kit.Button("", theme.ContentAddIcon(), func() { d.SetCount(d.Count() + 1) })
	counterRow := control.WithLabel(p.counterLabel, control.Between(less, p.counter, more))

	p.form = container.NewVBox()
	p.figureSection = control.Section("Figure", p.figures, p.about, counterRow, p.form)
}

func (p *panel) sections() []fyne.CanvasObject {
	return []fyne.CanvasObject{p.badge, p.figureSection, p.buttons, p.recursionSection}
}

// buildFields replaces the fields by those of the present figure.
func (p *panel) buildFields() {
	entry := p.drawing.Figure()
	p.figures.Set(drawing.EntryIndex(entry.Name))
	p.about.Set(entry.About)
	p.counterLabel.SetText(entry.Counter.Label)
	p.fields = nil
	p.form.RemoveAll()
	for _, param := range entry.Params {
		if param.Key == drawing.Depth || param.Shape == drawing.InEditor {
			continue // these are set with the slider or the editor, and need no field
		}
		f := p.newField(param)
		p.fields = append(p.fields, f)
		p.form.Add(control.Labelled(param.Label, f.field))
		p.form.Add(f.problem)
	}
}

func (p *panel) newField(param drawing.Param) paramField {
	f := paramField{key: param.Key, problem: control.NewProblem()}
	typed := func(text string) { f.problem.SetError(p.drawing.SetValue(param.Key, text)) }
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

// showValues puts the present parameters in the fields, replacing any invalid text and its error.
func (p *panel) showValues() {
	for _, f := range p.fields {
		f.field.Set(p.drawing.Value(f.key))
		f.problem.Set("")
	}
	// A slider that went up to the counter's maximum would be too coarse, so it covers only the usual range.
	// The arrow keys can go past its end, and it then grows.
	counter := p.drawing.Figure().Counter
	count := p.drawing.Count()
	most := min(counter.Max, max(figure.MaxDepth, count))
	p.counter.Set(counter.Min, most, count)
}

func (p *panel) update(summary words.Message) {
	control.Show(p.drawing.IsFractal(), p.recursionSection)
	control.Show(p.drawing.IsMadeOfCopies(), p.edit)
	p.badge.Set(summary)
	p.colorByDepth.Set(p.drawing.ColorByDepth())
}
