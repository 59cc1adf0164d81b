package cardtab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

type panel struct {
	page       *host.Page
	badge      *control.Badge
	mode       *control.Switch
	rows, cols *control.Number
	remove     *control.Button
	proposal   *control.Badge

	code        *control.Field
	codeProblem *control.Note
	typingCode  bool // the field is the source of the present change, and must be left as typed
	plan        [4]*control.Number
	planProblem *control.Note
	takeOffer   *control.Button
	offer       *offer

	card, proposing, stack, dialling, planning *fyne.Container
}

func (t *Tab) layPanel() {
	p, kit := &t.panel, t.host.Kit
	p.badge = control.NewBadge()
	p.mode = kit.Switch([]string{"Card", "Stack", "Deck"}, func(i int) { t.setMode(modes[i]) })
	p.rows = kit.Number("Rows", punchcard.MinSide, grid.MaxSide, func(n int) { t.resize(n, t.card().Cols()) })
	p.cols = kit.Number("Columns", punchcard.MinSide, grid.MaxSide, func(n int) { t.resize(t.card().Rows(), n) })
	p.remove = kit.Button("Remove", nil, t.remove)
	p.card = container.NewVBox(
		control.Section("This card", p.rows, p.cols,
			control.Row(kit.Button("Reinforce", nil, t.reinforce), kit.Button("Punch the most", nil, t.punchTheMost)),
			control.Row(kit.Button("Clear", nil, t.clear), kit.Button("Rename…", nil, t.rename))),
		control.Section("Cards", control.Row(kit.Button("Add", nil, t.addBlank), kit.Button("Duplicate", nil, t.duplicate), p.remove)))

	p.proposal = control.NewBadge()
	p.proposing = control.Section("Reinforce", p.proposal,
		control.Row(kit.Button("Leave them", nil, t.moved), kit.Button("Fill them", nil, t.acceptProposal).Primary()))

	p.stack = control.Section("Stack",
		control.Row(kit.Button("Add a card", nil, t.addBlank), kit.Button("Stack all", nil, func() { t.Unstacked = nil; t.moved() })),
		kit.Button("Keep the result as a card", nil, t.keepStack))

	p.code, p.codeProblem = kit.Field(1, t.typeCode), control.NewProblem()
	p.dialling = container.NewVBox(control.Labelled("Code", container.NewBorder(nil, nil, nil,
		kit.Button("Show", nil, func() { t.setDigit(0, t.Code[0]) }), p.code)), p.codeProblem)
	p.plan = [...]*control.Number{
		kit.Number("Rows", punchcard.MinSide, grid.MaxSide, func(n int) { t.Plan.Rows = n }),
		kit.Number("Columns", punchcard.MinSide, grid.MaxSide, func(n int) { t.Plan.Cols = n }),
		kit.Number("Digits", 1, punchcard.MaxDigits, func(n int) { t.Plan.Digits = n }),
		kit.Number("Values", 2, punchcard.MaxCodes, func(n int) { t.Plan.Values = n }),
	}
	p.planProblem = control.NewProblem()
	p.takeOffer = kit.Button("", nil, func() { t.designWith(p.offer.plan, p.offer.seed) }).Primary()
	p.takeOffer.Hide()
	p.planning = control.Section("Design", p.plan[0], p.plan[1], p.plan[2], p.plan[3],
		kit.Button("Design a new deck", theme.ViewRefreshIcon(), func() {
			if control.Valid(p.plan[:]...) {
				t.design()
			}
		}), p.planProblem, p.takeOffer)

	p.page = t.host.NewPage(t.view, container.NewBorder(nil, t.shelf.view, nil, nil, t.view),
		p.mode, p.badge, p.card, p.proposing, p.stack, p.dialling, p.planning)
}

// showOffer shows why a design failed, beside its plan, and a button for a size that works.
func (t *Tab) showOffer(err error, o *offer) {
	p := &t.panel
	p.planProblem.SetError(err)
	if p.offer = o; o != nil {
		p.takeOffer.Set(fmt.Sprintf("Design it on %d×%d", o.plan.Rows, o.plan.Cols), nil)
	}
	control.Show(o != nil, p.takeOffer)
	if p.page.Relayout(); err != nil {
		p.page.ScrollDown()
	}
}

func (t *Tab) updatePanel() {
	p := &t.panel
	p.badge.Set(t.news())
	p.mode.Set(slices.Index(modes, t.Mode))
	control.Show(t.Mode == cardMode && t.proposal == nil, p.card)
	control.Show(t.proposal != nil, p.proposing)
	control.Show(t.Mode == stackMode, p.stack)
	control.Show(t.Mode == deckMode && t.deck() != nil, p.dialling)
	control.Show(t.Mode == deckMode, p.planning)
	control.Enable(len(t.history.Now().Cards) > 1, p.remove)
	p.rows.Set(t.card().Rows())
	p.cols.Set(t.card().Cols())
	for i, value := range [...]int{t.Plan.Rows, t.Plan.Cols, t.Plan.Digits, t.Plan.Values} {
		p.plan[i].Set(value)
	}
	if p.codeProblem.Set(""); !p.typingCode {
		p.code.Set(t.Code.String())
	}
	if t.proposal != nil {
		p.proposal.Set(t.proposal.news())
	}
	switch {
	case t.Mode == cardMode:
		p.page.Advice.Set("Click to punch or fill, drag to paint, or use the arrows and Space.")
	case t.Mode == stackMode:
		p.page.Advice.Set("Click the cards below to put them in the stack or take them out, or use the arrows and Space.")
	case t.DeckCard != nil:
		p.page.Advice.Set("Edit this card, and watch the deck's health. Esc goes back to the stack.")
	default:
		p.page.Advice.Set("Type a code, such as 421, to stack its cards. Click a card below to edit it.")
	}
	p.page.Relayout()
}
