// Package bookletdialog shows a [booklet.Composer]: the list of a booklet's puzzles, with its pages beside it.
package bookletdialog

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/collection/booklet"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
)

// Options is what the dialog needs of its window and its tab.
type Options struct {
	Env        journal.Env
	Kit        *control.Kit
	ShowDialog func(*dialog.Dialog)
	ChooseFile func(chooser.Request)

	// Present is the puzzle on the board. Recipe is the player's choice for new puzzles of its kind.
	Present kind.Item
	Recipe  game.Recipe
	// FileName is suggested for the PDF.
	FileName string
	Closed   func()
}

// A Dialog shows one composer. A list that has been saved is still there when it is shown again.
type Dialog struct {
	Options
	composer *booklet.Composer
	order    booklet.Order // as it was last left

	dialog           *dialog.Dialog
	title            *control.Field
	adders           []fyne.Disableable
	list             *control.List
	invitation       *control.Note
	up, down         *control.Button
	remove, sort     *control.Button
	clear            *control.Button
	preview          *preview
	pageNumber       *widget.Label
	back, forward    *control.Button
	message          *control.Note
	problem, warning *control.Note
	stop             *control.Button
	content          *fyne.Container
}

// Show opens the dialog. The zero Dialog has an empty booklet.
func (v *Dialog) Show(options Options) {
	v.Options = options
	if v.composer == nil {
		v.composer = booklet.NewComposer(options.Env, v.refresh)
	}
	v.prepareOrder()

	sides := control.Leading(control.AtLeast(410, 0, v.buildList()), control.Inset(v.buildPreview(), 0, 0, 6, 0))
	v.content = control.Footed(sides, v.buildMessages())
	v.dialog = &dialog.Dialog{
		Title:    "Print a booklet",
		Action:   "Save PDF…",
		Content:  v.content,
		Extras:   v.buildLayout(),
		Focus:    v.title,
		Size:     fyne.NewSize(1000, 800),
		Confirm:  v.save,
		OnKey:    v.key,
		OnClosed: v.closed,
	}
	v.refresh()
	v.ShowDialog(v.dialog)
}

func (v *Dialog) buildList() fyne.CanvasObject {
	c := v.composer
	v.title = v.Kit.Field(1, func(text string) { v.change(func(l *booklet.Layout) { l.Title = text }) })
	v.title.SetPlaceHolder("Title of the booklet")
	v.title.Set(c.Layout().Title)
	v.clear = v.Kit.Button("Remove all", nil, c.Clear)

	fresh := v.Kit.Button("New puzzles…", theme.ContentAddIcon(), v.askForNew)
	stored := v.Kit.Button("From library…", theme.ContentAddIcon(), v.askForEntries)
	present := v.Kit.Button("This puzzle", theme.ContentAddIcon(), func() {
		v.focusList()
		c.AddItem(v.Present)
	})
	v.adders = []fyne.Disableable{fresh, stored, present}

	v.list = v.Kit.List(control.ListSource{
		Len:    func() int { return len(c.Puzzles()) },
		Row:    v.row,
		Chosen: func(i int, _ bool) { c.Select(i) },
	})
	v.invitation = control.NewNote("No puzzles yet. Add some with the buttons above.").Centered()
	list := control.OnBackground(theme.ColorNameInputBackground, 6, container.NewStack(v.list, v.invitation))

	v.up = v.Kit.Button("Up", theme.MoveUpIcon(), func() { c.Move(-1) }).Repeating()
	v.down = v.Kit.Button("Down", theme.MoveDownIcon(), func() { c.Move(1) }).Repeating()
	v.sort = v.Kit.Button("Easy first", nil, c.Sort)
	v.remove = v.Kit.Button("Remove", theme.DeleteIcon(), c.Remove)

	top := container.NewVBox(control.Trailing(v.title, v.clear), control.Row(fresh, stored, present))
	return control.Headed(top, control.Footed(list, control.Row(v.up, v.down, v.sort, v.remove)))
}

func (v *Dialog) row(i int) (fyne.Resource, string) {
	text := fmt.Sprintf("%d. %s", i+1, v.composer.Puzzles()[i])
	if v.composer.Plan().Places[i].TooSmall() {
		return theme.NewWarningThemedResource(theme.WarningIcon()), text
	}
	return nil, text
}

func (v *Dialog) buildPreview() fyne.CanvasObject {
	v.preview = newPreview()
	v.pageNumber = widget.NewLabel("")
	v.pageNumber.Alignment = fyne.TextAlignCenter
	v.back = v.Kit.Button("Previous", theme.NavigateBackIcon(), func() { v.turn(-1) }).Repeating()
	v.forward = v.Kit.Button("Next", theme.NavigateNextIcon(), func() { v.turn(1) }).Repeating()
	v.forward.IconPlacement = widget.ButtonIconTrailingText
	pager := control.Between(v.back, v.pageNumber, v.forward)
	return control.Footed(control.OnBackground(look.ColorBackdrop, 6, v.preview), pager)
}

func (v *Dialog) buildMessages() fyne.CanvasObject {
	v.message = control.NewNote("")
	v.problem = control.NewProblem()
	v.warning = control.NewProblem()
	v.stop = v.Kit.Button("Stop", theme.MediaStopIcon(), v.composer.Stop)
	return control.AtLeast(0, 36, control.Trailing(control.Column(-12, v.message, v.problem, v.warning), v.stop))
}

// buildLayout returns the choices that stand in line with Cancel and Save.
func (v *Dialog) buildLayout() []fyne.CanvasObject {
	counts := []int{1, 2, 4, 6}
	var labels []string
	for _, count := range counts {
		labels = append(labels, fmt.Sprintf("%d to a page", count))
	}
	perPage := v.Kit.Choice(labels, func(i int) { v.change(func(l *booklet.Layout) { l.PerPage = counts[i] }) })
	perPage.Set(slices.Index(counts, v.composer.Layout().PerPage))

	sheet := v.Kit.Choice(printing.PaperNames(), func(i int) {
		v.change(func(l *booklet.Layout) { l.Paper = printing.Sheets[i].Size })
	})
	isChosen := func(s printing.Sheet) bool { return s.Size == v.composer.Layout().Paper }
	sheet.Set(slices.IndexFunc(printing.Sheets, isChosen))
	answers := v.Kit.Check("Answers at the back", func(on bool) { v.change(func(l *booklet.Layout) { l.Answers = on }) })
	answers.Set(v.composer.Layout().Answers)
	return []fyne.CanvasObject{control.AtLeast(130, 0, perPage), sheet, answers}
}

func (v *Dialog) change(edit func(*booklet.Layout)) {
	layout := v.composer.Layout()
	edit(&layout)
	v.composer.SetLayout(layout)
}

func (v *Dialog) turn(pages int) { v.composer.TurnTo(v.composer.Page() + pages) }

func (v *Dialog) focusList() { v.dialog.SetFocus(v.list) }

func (v *Dialog) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyLeft:
		v.turn(-1)
	case key == fyne.KeyRight:
		v.turn(1)
	case key == fyne.KeyDelete && !v.Kit.Repeating():
		v.composer.Remove()
	default:
		v.list.Step(key)
	}
}

// save asks for a file and writes the PDF. The dialog stays open, so that a failure or a cancel keeps the list.
func (v *Dialog) save() bool {
	if v.composer.ReadyToSave() {
		v.ChooseFile(chooser.Request{
			Title:      "Save the booklet",
			Action:     "Make PDF",
			Purpose:    chooser.ToSave,
			Name:       cmp.Or(words.FileName(v.composer.Layout().Title), v.FileName),
			Extensions: []string{".pdf"},
			Chosen:     v.composer.Save,
		})
	}
	return false
}

// closed handles Escape and Cancel. The first press stops any work, and only the next gives up the list.
func (v *Dialog) closed() {
	switch {
	case v.composer.Busy():
		v.composer.Stop()
		v.ShowDialog(v.dialog)
	case v.composer.Unsaved():
		v.askToDiscard()
	default:
		v.Closed()
	}
}

func (v *Dialog) askToDiscard() {
	then := func() { v.ShowDialog(v.dialog) }
	count := words.Count(len(v.composer.Puzzles()), "puzzle")
	v.ShowDialog(&dialog.Dialog{
		Title:   "Discard this booklet?",
		Action:  "Discard",
		Content: control.NewParagraph("Its list of " + count + " has not been saved as a PDF."),
		Size:    fyne.NewSize(420, 0),
		Confirm: func() bool {
			v.composer.Clear()
			then = v.Closed
			return true
		},
		OnClosed: func() { then() },
	})
}

func (v *Dialog) refresh() {
	c := v.composer
	count := len(c.Puzzles())
	control.Enable(!c.Busy(), v.adders...)
	control.Enable(count > 0, v.remove)
	control.Enable(count > 0 && !c.Busy(), v.clear)
	control.Enable(count > 1, v.up, v.down, v.sort)
	control.Show(count == 0, v.invitation)
	v.list.Refresh()
	if count > 0 {
		v.list.Mark(c.Selected())
	}

	pages := len(c.Plan().Pages)
	control.Enable(pages > 1, v.back, v.forward)
	if pages > 0 {
		control.SetText(v.pageNumber, fmt.Sprintf("Page %d of %d", c.Page()+1, pages))
	} else {
		control.SetText(v.pageNumber, "No pages")
	}
	v.preview.set(c.Preview())
	v.refreshMessages()
}

func (v *Dialog) refreshMessages() {
	message, problem := v.composer.Message()
	v.message.Set(message)
	v.problem.SetError(problem)
	control.Show(v.composer.Busy(), v.stop)

	switch warnings := v.composer.Plan().Warnings(); len(warnings) {
	case 0:
		v.warning.Set("")
	case 1:
		v.warning.Set(words.Sentence(warnings[0]))
	default:
		v.warning.Set(fmt.Sprintf("%s The list marks all %d that are too large.", words.Sentence(warnings[0]), len(warnings)))
	}
	v.content.Layout.Layout(v.content.Objects, v.content.Size()) // the messages may need more room, or less
}
