package cardtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// A panel is the tab's side panel. It has the mode switch and a badge at the top, and under them the controls
// for the present mode.
type panel struct {
	host  host.Host
	table *cards.Table

	mode       *control.Switch
	badge      *control.Badge
	rows, cols *control.Number
	remove     *control.Button
	proposal   *control.Badge

	cardSection     *fyne.Container
	proposalSection *fyne.Container
	stackSection    *fyne.Container
	deck            *deckPanel
}

var modeNames = []string{"Card", "Stack", "Deck", "Codebreaker"}

// newPanel returns the panel. relayout is called when a control changes size although the table has not
// changed, as when an error appears under a field.
func newPanel(h host.Host, table *cards.Table, relayout func()) *panel {
	p := &panel{host: h, table: table, badge: control.NewBadge(), proposal: control.NewBadge()}
	kit := h.Kit()
	p.mode = kit.Switch(modeNames, func(i int) { table.SetMode(cards.Modes[i]) })
	p.buildCardSection(kit)
	p.proposalSection = control.Section("Reinforce",
		p.proposal,
		control.Row(
			kit.Button("Leave them", nil, table.Back),
			kit.Button("Fill them", nil, table.AcceptProposal).Primary()))
	p.stackSection = control.Section("Stack",
		control.Row(kit.Button("Add a card", nil, table.AddBlank), kit.Button("Stack all", nil, table.StackAll)),
		kit.Button("Keep the result as a card", nil, table.KeepStack))
	p.deck = newDeckPanel(kit, table, relayout)
	return p
}

func (p *panel) buildCardSection(kit *control.Kit) {
	table := p.table
	p.rows = kit.Number("Rows", punchcard.MinSide, grid.MaxSide, func(n int) { table.Resize(n, table.Card().Cols()) })
	p.cols = kit.Number("Columns", punchcard.MinSide, grid.MaxSide, func(n int) { table.Resize(table.Card().Rows(), n) })
	thisCard := control.Section("This card",
		p.rows,
		p.cols,
		control.Row(kit.Button("Reinforce", nil, table.Reinforce), kit.Button("Punch the most", nil, table.PunchTheMost)),
		control.Row(kit.Button("Clear", nil, table.Clear), kit.Button("Rename…", nil, p.rename)))

	add := kit.Button("Add", nil, table.AddBlank)
	duplicate := kit.Button("Duplicate", nil, table.Duplicate)
	p.remove = kit.Button("Remove", nil, table.Remove)
	p.cardSection = container.NewVBox(thisCard, control.Section("Cards", control.Row(add, duplicate, p.remove)))
}

func (p *panel) sections() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		p.badge, p.cardSection, p.proposalSection, p.stackSection, p.deck.codeSection, p.deck.designSection,
	}
}

func (p *panel) update() {
	mode := p.table.Mode()
	proposal := p.table.Proposal()
	control.Show(mode == cards.CardMode && proposal == nil, p.cardSection)
	control.Show(proposal != nil, p.proposalSection)
	control.Show(mode == cards.StackMode, p.stackSection)

	p.mode.Set(slices.Index(cards.Modes, mode))
	control.Show(mode != cards.GameMode, p.badge)
	p.badge.Set(p.table.Summary())
	p.rows.Set(p.table.Card().Rows())
	p.cols.Set(p.table.Card().Cols())
	control.Enable(p.table.CanRemove(), p.remove)
	if proposal != nil {
		p.proposal.Set(proposal.Message())
	}
	p.deck.update()
}

func (p *panel) rename() {
	prompt[string]{
		title:  "Rename the card",
		action: "Rename",
		first:  p.table.Labelled().Label,
		width:  360,
		parse:  cards.ParseName,
		use:    p.table.Rename,
	}.show(p.host)
}
