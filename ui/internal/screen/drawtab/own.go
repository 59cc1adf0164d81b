package drawtab

// This file has the dialogs that make and name a fractal of the user's own.

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/sceneview"
)

// choose shows a figure of the gallery. Its last picture is for the user's own fractal, and makes one if need be.
func (t *Tab) choose(index int) {
	if index == len(drawing.Catalog)-1 && !t.drawing.HasOwn() {
		t.panel.showValues()
		t.askForFractal()
		return
	}
	t.drawing.Show(index)
}

// startAfresh is Ctrl+N. It resets an example, and from the user's own fractal it goes on to another.
func (t *Tab) startAfresh() {
	if t.drawing.IsOwn() {
		t.askForFractal()
		return
	}
	t.drawing.Reset()
}

// askForFractal asks for a name and a start, which at first is the fractal on show.
func (t *Tab) askForFractal() {
	const columns, side, margin = 6, 52, 5
	kit := t.host.Kit()
	starts := drawing.Starts()
	var pictures []fyne.CanvasObject
	for _, start := range starts {
		pictures = append(pictures, sceneview.NewStill(start.StartThumbnail(), side, margin))
	}
	var chosen drawing.Entry
	caption := control.NewParagraph("")
	gallery := kit.Gallery(pictures, columns, func(i int) {
		chosen = starts[i]
		caption.Set("Start from: " + chosen.Title)
		if i == 0 {
			caption.Set("Start from: a blank one")
		}
	})
	onShow := slices.IndexFunc(starts, func(e drawing.Entry) bool { return e.Name == t.drawing.Figure().Name })
	gallery.Choose(max(onShow, 0))

	var name string
	field := kit.Field(1, nil)
	field.SetPlaceHolder("Name")
	problem := control.NewProblem()
	t.host.ShowDialog(&dialog.Dialog{
		Title:   "New fractal",
		Action:  "Make it",
		Content: container.NewVBox(field, caption, gallery, problem),
		Focus:   field,
		Size:    fyne.NewSize(420, 0),
		Confirm: func() bool {
			var err error
			if strings.TrimSpace(field.Text) != "" {
				name, err = words.ParseName(field.Text)
			}
			problem.SetError(err)
			return err == nil
		},
		Then: func() { t.drawing.NewFractal(chosen, name) },
	})
}

func (t *Tab) showSaved() { t.host.Library().ShowSaved(kind.Fractal) }

func (t *Tab) askForName() {
	t.host.ShowDialog(dialog.NameRequest{
		Title:  "Rename the fractal",
		Action: "Rename",
		Name:   t.drawing.Figure().Title,
		Parse:  words.ParseName,
		Chosen: t.drawing.Rename,
	}.Dialog(t.host.Kit()))
}
