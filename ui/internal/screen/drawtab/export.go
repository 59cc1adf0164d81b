package drawtab

import (
	"strings"

	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// An exportForm has the export dialog's controls for which part of the figure to write, and at what size.
// Changing the width or the height changes the other in proportion.
type exportForm struct {
	framing       drawing.Framing
	width, height int

	framingChoice           *control.Choice
	widthField, heightField *control.Number
}

func newExportForm(kit *control.Kit, framings []drawing.Framing, first int) *exportForm {
	f := &exportForm{}
	var names []string
	for _, framing := range framings {
		names = append(names, framing.Name)
	}
	f.framingChoice = kit.Choice(names, func(i int) { f.setFraming(framings[i]) })
	f.widthField = kit.Number("Width", 1, render.MaxSide, func(n int) { f.setWidth(float64(n)) })
	f.heightField = kit.Number("Height", 1, render.MaxSide, func(n int) { f.setWidth(f.framing.WidthFor(float64(n))) })
	f.framingChoice.Set(first)
	f.setFraming(framings[first])
	return f
}

func (f *exportForm) setFraming(framing drawing.Framing) {
	f.framing = framing
	f.setWidth(framing.Width)
}

func (f *exportForm) setWidth(pixels float64) {
	f.width, f.height = f.framing.Size(pixels)
	f.widthField.Set(f.width)
	f.heightField.Set(f.height)
}

// fileName drops the title's apostrophe, which would split its word.
func (t *Tab) fileName() string {
	return words.FileName(strings.ReplaceAll(t.drawing.Figure().Title, "'", ""))
}

// print asks for a file, and writes the whole figure to it on one sheet of paper.
func (t *Tab) print() {
	var paper board.Paper
	paperChoice := control.Labelled("Paper", host.PaperChoice(t.host.Kit(), &paper))
	t.host.ChooseFile(chooser.Request{
		Title:      "Print the drawing",
		Action:     "Write the PDF",
		Purpose:    chooser.ToSave,
		Name:       t.fileName(),
		Extensions: []string{string(render.FormatPDF)},
		Options:    container.NewVBox(paperChoice, control.NewNote(t.drawing.ExportNote())),
		Chosen: func(path string) {
			sheet := t.drawing.Sheet(paper)
			view := canvas.View{Area: sheet.Bounds(), Scale: canvas.PixelsPerMillimetre}
			t.host.WriteFile(path, host.PictureWriter(path, sheet, view))
		},
	})
}

func (t *Tab) export() {
	picture := t.drawing.Export()
	framings := t.drawing.Framings(t.view.Shown())
	first := 0
	if t.drawing.Zoomed() {
		first = len(framings) - 1
	}
	form := newExportForm(t.host.Kit(), framings, first)
	options := container.NewVBox(
		control.Labelled("Show", form.framingChoice),
		control.Row(form.widthField, form.heightField),
		control.NewNote(t.drawing.ExportNote()))

	t.host.ChooseFile(chooser.Request{
		Title:      "Export the drawing",
		Action:     "Export",
		Purpose:    chooser.ToSave,
		Name:       t.fileName(),
		Extensions: host.PictureExtensions,
		Options:    options,
		Numbers:    []*control.Number{form.widthField, form.heightField},
		Chosen: func(path string) {
			view := canvas.Fit(form.framing.Area, float64(form.width), float64(form.height))
			t.host.WriteFile(path, host.PictureWriter(path, picture, view))
		},
	})
}
