package cardtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
)

// A panel is the tab's side panel. It is the same in every mode: a title, the mode's fields, two buttons and what
// there is to say, over a foot. An [offer] says what the buttons do.
type panel struct {
	tab   *Tab
	table *cards.Table

	title      *widget.Label
	rows, cols *control.Number

	code        *control.Field
	codeRow     *fyne.Container
	codeProblem *control.Note
	typingCode  bool // the code is being typed, so update must not overwrite its field

	first, second, create, puzzles *commandButton
	summary, remark                *control.Badge
	foot                           *fyne.Container
}

func newPanel(t *Tab) *panel {
	kit := t.host.Kit()
	table := t.table
	p := &panel{
		tab:         t,
		table:       table,
		title:       control.NewHeading(""),
		codeProblem: control.NewProblem(),
		first:       newCommandButton(kit),
		second:      newCommandButton(kit),
		create:      newCommandButton(kit),
		puzzles:     newCommandButton(kit),
		summary:     control.NewBadge(),
		remark:      control.NewBadge(),
	}
	p.puzzles.Icon = theme.CalendarIcon()
	p.title.SizeName = theme.SizeNameSubHeadingText
	p.title.Truncation = fyne.TextTruncateEllipsis
	p.rows = kit.Number("Rows", punchcard.MinSide, grid.MaxSide, func(n int) { table.Resize(n, table.Card().Cols()) })
	p.cols = kit.Number("Columns", punchcard.MinSide, grid.MaxSide, func(n int) { table.Resize(table.Card().Rows(), n) })
	p.code = kit.Field(1, p.typeCode)
	p.codeRow = control.Labelled("Code", p.code)

	more := kit.MenuButton("More", func() []control.Command { return t.offer().more })
	p.foot = container.NewVBox(p.puzzles.Button, control.Trailing(p.create.Button, more))
	return p
}

func (p *panel) sections() []fyne.CanvasObject {
	buttons := container.NewGridWithRows(1, p.first.Button, p.second.Button) // one alone takes the whole row
	return []fyne.CanvasObject{
		control.Inset(p.title, -6, -4, 0, 0), p.rows, p.cols, p.codeRow, buttons, p.codeProblem, p.summary, p.remark,
	}
}

// A subject is what the panel is about: the table or the game.
type subject interface {
	Title() string
	Summary() words.Message
}

func (p *panel) update(about subject, offer offer) {
	control.SetText(p.title, words.Printable(about.Title()))
	p.summary.Set(about.Summary())
	p.first.show(offer.first)
	p.second.show(offer.second)
	p.first.SetPrimary(!offer.secondIsPrimary)
	p.second.SetPrimary(offer.secondIsPrimary)
	p.create.show(offer.create)
	p.puzzles.show(offer.puzzles)
	p.remark.Set(offer.remark)
	control.Show(offer.remark != words.Message{}, p.remark)

	control.Show(p.table.Mode() == cards.CardMode, p.rows, p.cols)
	p.rows.Set(p.table.Card().Rows())
	p.cols.Set(p.table.Card().Cols())

	control.Show(p.table.Mode() == cards.DeckMode && p.table.Deck() != nil, p.codeRow)
	p.codeProblem.Set("")
	if !p.typingCode {
		p.code.Set(p.table.Code().String())
	}
}

// typeCode dials what is typed, as soon as it is a whole code.
func (p *panel) typeCode(text string) {
	code, err := p.table.ParseCode(text)
	if err != nil {
		p.codeProblem.SetError(err)
		p.tab.page.Relayout()
		return
	}
	p.typingCode = true
	p.table.Dial(code)
	p.typingCode = false
	p.tab.page.Advice.MarkFollowed()
}

// A commandButton carries out whichever command it was last given.
type commandButton struct {
	*control.Button
	command control.Command
}

func newCommandButton(kit *control.Kit) *commandButton {
	b := &commandButton{}
	b.Button = kit.Button("", nil, func() { b.command.Do() })
	return b
}

// show gives the button a command. The zero command hides the button.
func (b *commandButton) show(command control.Command) {
	b.command = command
	b.Set(command.Label, b.Icon)
	control.Show(command.Label != "", b.Button)
	control.Enable(command.Do != nil, b.Button)
}
