package workbenchtab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/model/exercise"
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
	updates  []func(exercise.Inputs) // each brings a control up to date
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
	for i, field := range e.Form.Fields {
		made := f.control(field)
		_, isNumber := field.Type.(exercise.Number)
		switch {
		case made == nil:
		case isNumber || field.Layout == exercise.HalfWidth:
			pairs.Add(made)
		case i == 0 && e.HasWalkThrough():
			f.box.Add(control.Trailing(made, f.host.Kit().Button("Walk-through", nil, f.bench.ToggleWalkThrough)))
		default:
			f.box.Add(made)
		}
	}
	brushes := e.Form.Brushes()
	if brushes != nil {
		f.box.Add(control.Trailing(f.brushSwitch(brushes), f.takeStep))
		rows, cols := f.sizeFields()
		pairs.Add(rows)
		pairs.Add(cols)
	}
	if len(pairs.Objects) > 0 {
		f.box.Add(pairs)
	}
}

// control returns the control for a field. It returns nil for a grid, which is painted on the picture.
func (f *form) control(field exercise.Field) fyne.CanvasObject {
	switch fieldType := field.Type.(type) {
	case exercise.Grid:
		return nil
	case exercise.Number:
		return f.numberField(field, fieldType)
	case exercise.Folder:
		return f.folderField(field)
	}
	return f.textField(field)
}

func (f *form) update() {
	in := f.bench.Inputs()
	for _, update := range f.updates {
		update(in)
	}
}

func (f *form) onUpdate(update func(exercise.Inputs)) { f.updates = append(f.updates, update) }

func (f *form) brushSwitch(brushes []exercise.Brush) fyne.CanvasObject {
	var labels []string
	for _, brush := range brushes {
		labels = append(labels, brush.Label)
	}
	choice := f.host.Kit().Switch(append(labels, "Empty"), f.bench.PickBrush)
	f.onUpdate(func(exercise.Inputs) { choice.Set(f.bench.Brush()) })
	return control.Labelled("Brush", choice)
}

func (f *form) sizeFields() (rowsField, colsField *control.Number) {
	var rows, cols int
	rowsField = f.host.Kit().Number("Rows", 1, exercise.LargestGrid, func(n int) { f.bench.Resize(n, cols) })
	colsField = f.host.Kit().Number("Columns", 1, exercise.LargestGrid, func(n int) { f.bench.Resize(rows, n) })
	f.onUpdate(func(exercise.Inputs) {
		rows, cols = f.bench.GridSize()
		rowsField.Set(rows)
		colsField.Set(cols)
	})
	return rowsField, colsField
}

func (f *form) numberField(field exercise.Field, limits exercise.Number) fyne.CanvasObject {
	changed := func(n int) { f.bench.Set(field.Key, strconv.Itoa(n)) }
	number := f.host.Kit().Number(field.Label, limits.Min, limits.Max, changed)
	f.onUpdate(func(in exercise.Inputs) {
		number.SetRange(limits.Range(in))
		number.Set(in.Number(field.Key))
	})
	return number
}

func (f *form) textField(field exercise.Field) fyne.CanvasObject {
	box := f.host.Kit().Field(1, func(text string) { f.bench.Set(field.Key, text) })
	box.TextStyle.Monospace = field.Layout == exercise.Aligned
	f.onUpdate(func(in exercise.Inputs) { box.Set(in[field.Key]) })
	return control.Labelled(field.Label, box)
}

// folderField waits for Enter before it sets the input. Otherwise typing the first "/" of a path would start
// a search of the whole disk.
func (f *form) folderField(field exercise.Field) fyne.CanvasObject {
	box := f.host.Kit().Field(1, nil)
	box.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) {
			f.bench.Set(field.Key, strings.TrimSpace(box.Text))
		}
		return false
	}
	f.onUpdate(func(in exercise.Inputs) { box.Set(in[field.Key]) })
	pick := f.host.Kit().Button("Pick…", theme.FolderOpenIcon(), func() { f.pickFolder(field.Key) })
	return control.Labelled(field.Label, control.Trailing(box, pick))
}

func (f *form) pickFolder(key exercise.Key) {
	f.host.ChooseFile(chooser.Request{
		Title:   "Pick a folder",
		Action:  "Search here",
		Purpose: chooser.ToPickFolder,
		Chosen:  func(folder string) { f.bench.Set(key, folder) },
	})
}
