package cardtab

// This file has the export dialog, which previews the cards on their sheets before a file is chosen.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/sceneview"
)

// formatNames labels each of [decks.Formats], in the same order.
var formatNames = []string{"PDF to print", "SVG for a cutter", "DXF for a cutter", "PDF for a cutter"}

type exportDialog struct {
	host   host.Host
	export *cards.Export

	// chosen holds the settings that are picked from lists, and typed holds the text of the fields. apply
	// combines the two.
	chosen decks.CutSettings
	typed  decks.TypedCutSettings

	dialog    *dialog.Dialog
	closeUp   *sceneview.View
	preview   *sceneview.View
	badge     *control.Badge
	forCutter *fyne.Container
	forPaper  *fyne.Container
}

func (t *Tab) export() { t.newExportDialog(t.table.Batches()).show() }

// print is export with the format set to paper, whatever was used last.
func (t *Tab) print() {
	d := t.newExportDialog(t.table.Batches())
	d.setFormat(decks.Print)
	d.show()
}

// setFormat changes the format before the dialog is shown.
func (d *exportDialog) setFormat(format decks.Format) {
	d.chosen.Format = format
	d.export.Set(d.chosen)
}

func (t *Tab) exportPicture() {
	var picture canvas.Picture = board.Stack{Cards: t.table.Stacked()}
	if t.table.Editing() {
		picture = t.table.Labelled()
	}
	host.ExportBoard(t.host, t.table.FileName(), picture)
}

func (t *Tab) newExportDialog(batches []cards.Batch) *exportDialog {
	d := &exportDialog{host: t.host, badge: control.NewBadge()}
	d.export = t.table.NewExport(batches, d.update)
	d.chosen = d.export.Settings()
	d.closeUp = newPreview(func() canvas.Picture { return d.export.Outcome().CloseUp })
	d.preview = newPreview(func() canvas.Picture { return d.export.Outcome().Preview })
	return d
}

func newPreview(picture func() canvas.Picture) *sceneview.View {
	view := sceneview.New(picture)
	view.MaxScale = 30
	view.Margin = 8
	view.Least = fyne.NewSize(160, 60)
	return view
}

func (d *exportDialog) show() {
	form := control.AtLeast(290, 0, container.NewVScroll(d.buildForm(d.host.Kit())))
	pictures := container.NewGridWithRows(2, d.closeUp, d.preview)
	d.dialog = &dialog.Dialog{
		Title:   "Print or cut at true size",
		Action:  "Export…",
		Content: control.Trailing(control.Footed(pictures, d.badge), control.Inset(form, 0, 0, 8, 0)),
		Size:    fyne.NewSize(900, 680),
		Confirm: func() bool {
			d.export.WhenReady(d.confirm)
			return false
		},
		OnClosed: d.export.Close,
	}
	d.showFields()
	d.host.ShowDialog(d.dialog)
}

func (d *exportDialog) buildForm(kit *control.Kit) fyne.CanvasObject {
	var batchNames []string
	for _, batch := range d.export.Batches {
		batchNames = append(batchNames, batch.Name)
	}
	which := kit.Choice(batchNames, func(i int) {
		d.export.Pick(i)
		d.apply()
	})
	format := kit.Choice(formatNames, func(i int) {
		d.chosen.Format = decks.Formats[i]
		d.showFields()
		d.apply()
	})
	format.Set(slices.Index(decks.Formats, d.chosen.Format))
	sheet := kit.Choice(printing.PaperNames(), func(i int) {
		d.chosen.Paper = printing.Sheets[i].Name
		d.apply()
	})
	sheet.Display(d.chosen.Paper)

	field := func(typed *string, first, placeHolder string) *control.Field {
		*typed = first
		f := kit.Field(1, func(text string) {
			*typed = text
			d.apply()
		})
		f.SetPlaceHolder(placeHolder)
		f.Set(first)
		return f
	}
	bed := field(&d.typed.Bed, d.chosen.Bed.Typed(), "300x200 or 12x12in")
	namedBeds := kit.MenuButton("", func() []control.Command { return bedCommands(bed) })
	d.forPaper = control.Labelled("Paper", sheet)
	d.forCutter = container.NewVBox(
		control.Labelled("Kerf, mm", field(&d.typed.Kerf, lengthText(d.chosen.Kerf), "The width of the cut")),
		control.Labelled("Bed or mat", control.Trailing(bed, namedBeds)),
		control.Labelled("Colours", field(&d.typed.Colors, d.chosen.Colors.String(), "red, red, black")),
		control.NewNote("The colours are for holes, outlines and engraving. Engrave first, and cut the outlines last."))
	return container.NewVBox(
		control.Labelled("Cards", which),
		control.Labelled("Format", format),
		control.Labelled("Pitch, mm", field(&d.typed.Pitch, lengthText(d.chosen.Pitch), "From cell to cell")),
		control.Labelled("Hole, mm", field(&d.typed.Hole, lengthText(d.chosen.Hole), "Its diameter")),
		d.forPaper, d.forCutter)
}

// bedCommands returns a menu that types the size of a common bed into a field.
func bedCommands(field *control.Field) []control.Command {
	var commands []control.Command
	for _, bed := range decks.NamedBeds {
		commands = append(commands, control.Command{Label: bed.Label, Do: func() { field.SetText(bed.Size) }})
	}
	return commands
}

// lengthText formats millimetres to five significant digits, which is finer than any cutter cuts.
func lengthText(length float64) string { return fmt.Sprintf("%.5g", length) }

func (d *exportDialog) showFields() {
	control.Show(d.chosen.Format == decks.Print, d.forPaper)
	control.Show(d.chosen.Format != decks.Print, d.forCutter)
}

func (d *exportDialog) apply() {
	settings, err := d.chosen.With(d.typed)
	if err != nil {
		d.export.Refuse(err)
		return
	}
	d.export.Set(settings)
}

func (d *exportDialog) update() {
	d.badge.Set(summarise(d.export.Outcome(), d.export.Remark()))
	d.dialog.EnableAction(d.export.Outcome().Err == nil)
	d.closeUp.Fit()
	d.preview.Fit()
	d.dialog.Content.Refresh()
}

func summarise(outcome cards.Outcome, remark string) words.Message {
	if outcome.Err != nil {
		return words.Message{Tone: words.Bad, Headline: "This cannot be cut", Detail: words.Sentence(outcome.Err.Error())}
	}
	message := words.Message{Headline: "Ready"}
	lines := []string{strings.TrimSpace(outcome.Layout.String() + ". " + remark)}
	for _, warning := range outcome.Layout.Warnings {
		message.Tone = words.Notice
		lines = append(lines, words.Sentence(warning))
	}
	if len(outcome.Faults) > 0 {
		message.Tone = words.Bad
		message.Headline = "The cards have faults"
	}
	message.Detail = strings.Join(slices.Concat(lines, outcome.Faults), "\n")
	return message
}

// confirm opens the file dialog. If the cards have faults, it first asks whether to go on. The export dialog
// stays open behind both, so cancelling either returns to it.
func (d *exportDialog) confirm() {
	faults := d.export.Outcome().Faults
	if len(faults) == 0 {
		d.chooseFile()
		return
	}
	d.host.ShowDialog(&dialog.Dialog{
		Title:   "Export cards that have faults?",
		Action:  "Export anyway…",
		Content: control.NewParagraph(strings.Join(faults, "\n")),
		Size:    fyne.NewSize(440, 0),
		Then:    d.chooseFile,
	})
}

func (d *exportDialog) chooseFile() {
	layout := d.export.Outcome().Layout
	d.host.ChooseFile(chooser.Request{
		Title:      "Export " + words.Count(layout.Count, "sheet"),
		Action:     "Export",
		Purpose:    chooser.ToSave,
		Name:       d.export.FileName(),
		Extensions: []string{d.export.Settings().Format.Extension()},
		Paths:      layout.Paths,
		Chosen: func(path string) {
			d.dialog.Close()
			d.export.Keep()
			d.host.WriteFiles(layout.Paths(path), func(ctx context.Context, _ job.Progress) ([]string, error) {
				return layout.Write(ctx, path)
			})
		},
	})
}
