package workbench

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

// A form is the controls of one exercise, above its picture.
type form struct {
	box     *fyne.Container
	shows   []func(inputs) // each brings a control up to date
	brushes *control.Switch
	step    *control.Button
}

// layForm replaces the form with an exercise's own.
func (t *Tab) layForm(e exercise) {
	f, kit := &t.form, t.host.Kit
	f.shows, f.brushes, f.step, t.brush = nil, nil, kit.Button("Take this step", theme.NavigateNextIcon(), t.takeStep), 0
	f.box.RemoveAll()
	pairs := container.NewGridWithColumns(2)
	for _, field := range e.fields {
		switch {
		case field.label == "":
		case field.most > 0:
			pairs.Add(t.numberField(field))
		case len(e.fields) > 2 && field.key != textKey:
			pairs.Add(t.textField(field))
		default:
			f.box.Add(t.textField(field))
		}
	}
	if e.brushes != nil {
		t.layBrushes(e, pairs)
	}
	if len(pairs.Objects) > 0 {
		f.box.Add(pairs)
	}
}

func (t *Tab) layBrushes(e exercise, pairs *fyne.Container) {
	f, kit := &t.form, t.host.Kit
	var labels []string
	for _, b := range e.brushes {
		labels = append(labels, b.label)
	}
	f.brushes = kit.Switch(append(labels, "Empty"), func(i int) { t.brush = i })
	f.box.Add(container.NewBorder(nil, nil, nil, f.step, control.Labelled("Brush", f.brushes)))
	rows, cols := kit.Number("Rows", 1, largestGrid, func(n int) { t.resize(n, 0) }), kit.Number("Columns", 1, largestGrid, func(n int) { t.resize(0, n) })
	pairs.Add(rows)
	pairs.Add(cols)
	f.shows = append(f.shows, func(in inputs) {
		rows.Set(len(in.grid()))
		cols.Set(len(in.grid()[0]))
	})
}

func (t *Tab) numberField(f field) fyne.CanvasObject {
	number := t.host.Kit.Number(f.label, f.least, f.most, func(n int) { t.set(f.key, strconv.Itoa(n)) })
	t.form.shows = append(t.form.shows, func(in inputs) { number.Set(in.whole(f.key)) })
	return number
}

func (t *Tab) textField(f field) fyne.CanvasObject {
	box := t.host.Kit.Field(1, func(text string) {
		if f.key != folderKey { // a search of every prefix of a path would start at the root
			t.set(f.key, text)
		}
	})
	// In one width, a pattern lines up under its message.
	box.TextStyle.Monospace = t.shown == censor.name
	t.form.shows = append(t.form.shows, func(in inputs) { box.Set(in[f.key]) })
	if f.key != folderKey {
		return control.Labelled(f.label, box)
	}
	box.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) {
			t.OpenFolder(strings.TrimSpace(box.Text))
		}
		return false
	}
	pick := t.host.Kit.Button("Pick…", theme.FolderOpenIcon(), func() {
		t.host.ChooseFile(host.FileRequest{Title: "Pick a folder", Action: "Search here", Purpose: host.ToPickFolder, Chosen: t.OpenFolder})
	})
	return control.Labelled(f.label, container.NewBorder(nil, nil, nil, pick, box))
}

// sweep censors a run of the message's characters, or shows them again.
func (t *Tab) sweep(first, last int, hide bool) {
	_, in := t.history.Now().present()
	pattern := in.pattern()
	for i := first; i <= last && i < len(pattern); i++ {
		if pattern[i] = ' '; hide {
			pattern[i] = 'x'
		}
	}
	t.set(patternKey, string(pattern))
}
