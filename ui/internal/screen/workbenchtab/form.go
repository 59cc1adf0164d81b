package workbenchtab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// A form is the controls of one exercise, above its picture.
type form struct {
	host  host.Host
	bench *workbench.Workbench

	box      *fyne.Container
	takeStep *control.Button
	updates  []func(workbench.Inputs) // each brings a control up to date
}

func newForm(h host.Host, bench *workbench.Workbench) *form {
	return &form{
		host:     h,
		bench:    bench,
		box:      container.NewVBox(),
		takeStep: h.Kit().Button("Take this step", theme.NavigateNextIcon(), bench.TakeStep),
	}
}

// rebuild replaces the controls by those of the present exercise.
func (f *form) rebuild() {
	e := f.bench.Exercise()
	f.updates = nil
	f.box.RemoveAll()
	pairs := container.NewGridWithColumns(2)
	for _, field := range e.Fields {
		switch field.Kind {
		case workbench.TextField, workbench.AlignedField:
			f.box.Add(f.withWalkButton(f.textField(field)))
		case workbench.FolderField:
			f.box.Add(f.withWalkButton(f.folderField(field)))
		case workbench.ShortTextField:
			pairs.Add(f.textField(field))
		case workbench.NumberField:
			pairs.Add(f.numberField(field))
		}
	}
	if e.Brushes != nil {
		f.box.Add(control.Trailing(f.brushSwitch(e.Brushes), f.takeStep))
		rows, cols := f.sizeFields()
		pairs.Add(rows)
		pairs.Add(cols)
	}
	if len(pairs.Objects) > 0 {
		f.box.Add(pairs)
	}
}

// withWalkButton puts the button for the walk-through after the one field of an exercise that has one.
func (f *form) withWalkButton(field fyne.CanvasObject) fyne.CanvasObject {
	if !f.bench.Exercise().CanWalk() {
		return field
	}
	return control.Trailing(field, f.host.Kit().Button("Walk-through", nil, f.bench.ToggleWalkThrough))
}

func (f *form) update() {
	in := f.bench.Inputs()
	for _, update := range f.updates {
		update(in)
	}
}

func (f *form) onUpdate(update func(workbench.Inputs)) { f.updates = append(f.updates, update) }

func (f *form) brushSwitch(brushes []workbench.Brush) fyne.CanvasObject {
	var labels []string
	for _, brush := range brushes {
		labels = append(labels, brush.Label)
	}
	choice := f.host.Kit().Switch(append(labels, "Empty"), f.bench.PickBrush)
	f.onUpdate(func(workbench.Inputs) { choice.Set(f.bench.Brush()) })
	return control.Labelled("Brush", choice)
}

func (f *form) sizeFields() (rowsField, colsField *control.Number) {
	var rows, cols int
	rowsField = f.host.Kit().Number("Rows", 1, workbench.LargestGrid, func(n int) { f.bench.Resize(n, cols) })
	colsField = f.host.Kit().Number("Columns", 1, workbench.LargestGrid, func(n int) { f.bench.Resize(rows, n) })
	f.onUpdate(func(workbench.Inputs) {
		rows, cols = f.bench.GridSize()
		rowsField.Set(rows)
		colsField.Set(cols)
	})
	return rowsField, colsField
}

func (f *form) numberField(field workbench.Field) fyne.CanvasObject {
	changed := func(n int) { f.bench.Set(field.Key, strconv.Itoa(n)) }
	number := f.host.Kit().Number(field.Label, field.Min, field.Max, changed)
	f.onUpdate(func(in workbench.Inputs) {
		number.SetRange(in.Range(field))
		number.Set(in.Number(field.Key))
	})
	return number
}

func (f *form) textField(field workbench.Field) fyne.CanvasObject {
	box := f.host.Kit().Field(1, func(text string) { f.bench.Set(field.Key, text) })
	box.TextStyle.Monospace = field.Kind == workbench.AlignedField
	f.onUpdate(func(in workbench.Inputs) { box.Set(in[field.Key]) })
	return control.Labelled(field.Label, box)
}

// folderField waits for Enter, since searching every prefix of a path would start at the root.
func (f *form) folderField(field workbench.Field) fyne.CanvasObject {
	box := f.host.Kit().Field(1, nil)
	box.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) {
			f.bench.SearchFolder(strings.TrimSpace(box.Text))
		}
		return false
	}
	f.onUpdate(func(in workbench.Inputs) { box.Set(in[field.Key]) })
	pick := f.host.Kit().Button("Pick…", theme.FolderOpenIcon(), f.pickFolder)
	return control.Labelled(field.Label, control.Trailing(box, pick))
}

func (f *form) pickFolder() {
	f.host.ChooseFile(chooser.Request{
		Title:   "Pick a folder",
		Action:  "Search here",
		Purpose: chooser.ToPickFolder,
		Chosen:  f.bench.SearchFolder,
	})
}
