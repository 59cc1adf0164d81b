package workbenchtab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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

	box     *fyne.Container
	flow    *flow
	updates []func(exercise.Inputs) // each brings a control up to date
}

func newForm(h host.Host, bench *workbench.Workbench) *form {
	f := &form{host: h, bench: bench, flow: &flow{}}
	f.box = container.New(f.flow)
	return f
}

// rebuild replaces the controls by those of the present exercise.
func (f *form) rebuild() {
	f.updates = nil
	f.flow.shares = nil
	f.box.Objects = nil
	for _, field := range f.bench.Exercise().Form.Fields {
		f.flow.shares = append(f.flow.shares, shareOf(field))
		f.box.Objects = append(f.box.Objects, f.control(field))
	}
	f.box.Refresh()
}

// shareOf returns the least part of a line that a field's control takes.
func shareOf(field exercise.Field) float32 {
	switch field.Type.(type) {
	case exercise.Grid, exercise.Number:
		return 0
	}
	if field.Layout == exercise.HalfWidth {
		return 0.5
	}
	return 1
}

// control returns the control for a field. A grid is painted on the picture, so its control picks the brush.
func (f *form) control(field exercise.Field) fyne.CanvasObject {
	switch fieldType := field.Type.(type) {
	case exercise.Grid:
		return f.brushSwitch(fieldType.Brushes)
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
	return control.Leading(widget.NewLabel("Brush"), choice)
}

func (f *form) numberField(field exercise.Field, limits exercise.Number) fyne.CanvasObject {
	changed := func(n int) { f.bench.Set(field.Key, strconv.Itoa(n)) }
	number := f.host.Kit().Number("", limits.Min, limits.Max, changed)
	f.onUpdate(func(in exercise.Inputs) {
		number.SetRange(limits.Range(in))
		number.Set(in.Number(field.Key))
	})
	return control.Leading(container.NewVBox(widget.NewLabel(field.Label)), number)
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
