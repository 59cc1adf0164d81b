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
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
)

// A Dialog shows a composer. Set its exported fields, and then call Show.
type Dialog struct {
	Composer   *booklet.Composer
	Kit        *control.Kit
	ShowDialog func(*dialog.Dialog)
	ChooseFile func(chooser.Request)
	// PickEntries has the user pick entries of the library, and passes them to add.
	PickEntries func(add func([]library.ID))
	Closed      func()

	present kind.Item     // the puzzle on the board, or nil
	recipe  game.Recipe   // the player's choice for new puzzles of its kind
	order   booklet.Order // as it was last left
	isOpen  bool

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

// Show opens the dialog. present is the puzzle on the board, or nil, and recipe is for new puzzles of its kind.
func (v *Dialog) Show(present kind.Item, recipe game.Recipe) {
	v.present = present
	v.recipe = recipe
	v.isOpen = true
	v.prepareOrder()

	sides := control.Leading(control.AtLeast(410, 0, v.buildList()), control.Inset(v.buildPreview(), 0, 0, 6, 0))
	v.content = control.Footed(sides, v.buildMessages())
	v.dialog = &dialog.Dialog{
		Title:      "Print a booklet",
		Action:     "Save PDF…",
		CloseLabel: "Close",
		Content:    v.content,
		Extras:     v.buildLayout(),
		Focus:      v.title,
		Size:       fyne.NewSize(1000, 800),
		Confirm:    v.save,
		OnKey:      v.key,
		OnClosed:   v.closed,
	}
	v.Refresh()
	v.ShowDialog(v.dialog)
}

func (v *Dialog) buildList() fyne.CanvasObject {
	c := v.Composer
	v.title = v.Kit.Field(1, func(text string) { v.change(func(l *booklet.Layout) { l.Title = text }) })
	v.title.SetPlaceHolder("Title of the booklet")
	v.clear = v.Kit.Button("", nil, func() { v.clearCommand().Do() })

	fresh := v.Kit.Button("New puzzles…", theme.ContentAddIcon(), v.askForNew)
	stored := v.Kit.Button("From library…", theme.ContentAddIcon(), func() { v.PickEntries(v.addEntries) })
	present := v.Kit.Button("This puzzle", theme.ContentAddIcon(), func() {
		v.focusList()
		c.AddItems(v.present)
	})
	control.Show(v.present != nil, present)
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

	heading := control.Trailing(v.title, control.AtLeast(100, 0, v.clear))
	top := container.NewVBox(heading, control.Row(fresh, stored, present))
	return control.Headed(top, control.Footed(list, control.Row(v.up, v.down, v.sort, v.remove)))
}

// clearCommand returns Remove all or, straight after that, the command that takes it back.
func (v *Dialog) clearCommand() control.Command {
	c := v.Composer
	if c.CanPutBack() {
		return control.Command{Label: "Put back", Do: c.PutBack}.If(!c.Busy())
	}
	return control.Command{Label: "Remove all", Do: c.Clear}.If(len(c.Puzzles()) > 0 && !c.Busy())
}

func (v *Dialog) addEntries(ids []library.ID) {
	v.focusList()
	v.Composer.AddEntries(ids)
}

func (v *Dialog) row(i int) (fyne.Resource, string) {
	text := fmt.Sprintf("%d. %s", i+1, v.Composer.Puzzles()[i])
	if v.Composer.Plan().Places[i].TooSmall() {
		return theme.NewWarningThemedResource(theme.WarningIcon()), text
	}
	return nil, text
}

func (v *Dialog) buildPreview() fyne.CanvasObject {
	v.preview = newPreview()
	v.pageNumber = widget.NewLabel("")
	v.pageNumber.Alignment = fyne.TextAlignCenter
	v.back = v.Kit.Button("", theme.NavigateBackIcon(), func() { v.turn(-1) }).Repeating()
	v.forward = v.Kit.Button("", theme.NavigateNextIcon(), func() { v.turn(1) }).Repeating()
	pager := control.Between(v.back, v.pageNumber, v.forward)
	return control.Footed(control.OnBackground(look.ColorBackdrop, 6, v.preview), pager)
}

func (v *Dialog) buildMessages() fyne.CanvasObject {
	v.message = control.NewNote("")
	v.problem = control.NewProblem()
	v.warning = control.NewProblem()
	v.stop = v.Kit.Button("Stop", theme.MediaStopIcon(), v.Composer.Stop)
	return control.AtLeast(0, 36, control.Trailing(control.Column(-12, v.message, v.problem, v.warning), v.stop))
}

// buildLayout returns the choices that stand in line with Close and Save.
func (v *Dialog) buildLayout() []fyne.CanvasObject {
	counts := []int{1, 2, 4, 6}
	var labels []string
	for _, count := range counts {
		labels = append(labels, fmt.Sprintf("%d to a page", count))
	}
	perPage := v.Kit.Choice(labels, func(i int) { v.change(func(l *booklet.Layout) { l.PerPage = counts[i] }) })
	perPage.Set(slices.Index(counts, v.Composer.Layout().PerPage))

	sheet := v.Kit.Choice(printing.PaperNames(), func(i int) {
		v.change(func(l *booklet.Layout) { l.Paper = printing.Sheets[i].Size })
	})
	isChosen := func(s printing.Sheet) bool { return s.Size == v.Composer.Layout().Paper }
	sheet.Set(slices.IndexFunc(printing.Sheets, isChosen))
	return []fyne.CanvasObject{control.AtLeast(130, 0, perPage), sheet, v.Kit.MenuButton("Include", v.inclusions)}
}

// inclusions returns the optional parts of the booklet, as items to tick.
func (v *Dialog) inclusions() []control.Command {
	layout := v.Composer.Layout()
	part := func(label string, included *bool) control.Command {
		toggle := func() {
			*included = !*included
			v.Composer.SetLayout(layout)
		}
		return control.Command{Label: label, Checked: *included, Do: toggle}
	}
	return []control.Command{
		part("A cover", &layout.Cover),
		part("A worked example", &layout.Example),
		part("QR codes, to play on a phone", &layout.Codes),
		part("Answers at the back", &layout.Answers),
	}
}

func (v *Dialog) change(edit func(*booklet.Layout)) {
	layout := v.Composer.Layout()
	edit(&layout)
	v.Composer.SetLayout(layout)
}

func (v *Dialog) turn(pages int) { v.Composer.TurnTo(v.Composer.Page() + pages) }

func (v *Dialog) focusList() { v.dialog.SetFocus(v.list) }

func (v *Dialog) key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyLeft:
		v.turn(-1)
	case key == fyne.KeyRight:
		v.turn(1)
	case key == fyne.KeyDelete && !v.Kit.Repeating():
		v.Composer.Remove()
	default:
		v.list.Step(key)
	}
}

// save asks for a file and writes the PDF. The dialog stays open, so that a failure or a cancel keeps the list.
func (v *Dialog) save() bool {
	if v.Composer.ReadyToSave() {
		v.ChooseFile(chooser.Request{
			Title:      "Save the booklet",
			Action:     "Make PDF",
			Purpose:    chooser.ToSave,
			Name:       cmp.Or(words.FileName(v.Composer.Layout().Title), "booklet"),
			Extensions: []string{".pdf"},
			Chosen:     v.Composer.Save,
		})
	}
	return false
}

// closed handles Escape and Close. If there is work under way, the first press only stops that.
func (v *Dialog) closed() {
	if v.Composer.Busy() {
		v.Composer.Stop()
		v.ShowDialog(v.dialog)
		return
	}
	v.isOpen = false
	v.Closed()
}

// Refresh shows a change to the composer, if the dialog is open.
func (v *Dialog) Refresh() {
	if !v.isOpen {
		return
	}
	c := v.Composer
	count := len(c.Puzzles())
	v.title.Set(c.Layout().Title)
	control.Enable(!c.Busy(), v.adders...)
	control.Enable(count > 0, v.remove)
	clearing := v.clearCommand()
	v.clear.Set(clearing.Label, nil)
	control.Enable(clearing.Do != nil, v.clear)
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
	message, problem := v.Composer.Message()
	v.message.Set(message)
	v.problem.SetError(problem)
	control.Show(v.Composer.Busy(), v.stop)

	switch warnings := v.Composer.Plan().Warnings(); len(warnings) {
	case 0:
		v.warning.Set("")
	case 1:
		v.warning.Set(words.Sentence(warnings[0]))
	default:
		v.warning.Set(fmt.Sprintf("%s The list marks all %d that are too large.", words.Sentence(warnings[0]), len(warnings)))
	}
	v.content.Layout.Layout(v.content.Objects, v.content.Size()) // the messages may need more room, or less
}
