package cardtab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
)

// A deckPanel has the panel's sections for Deck mode: the code to stack, and the plan for the next design.
type deckPanel struct {
	table    *cards.Table
	relayout func()

	code        *control.Field
	codeProblem *control.Note
	typingCode  bool // the code is being typed, so update must not overwrite its field

	rows, cols, digits, values *control.Number
	seed                       *control.Field
	seedShown                  string // the deck's seed, as it was last put in the field
	planProblem                *control.Note
	designLarger               *control.Button

	codeSection   *fyne.Container
	designSection *fyne.Container
}

func newDeckPanel(kit *control.Kit, table *cards.Table, relayout func()) *deckPanel {
	p := &deckPanel{
		table:       table,
		relayout:    relayout,
		codeProblem: control.NewProblem(),
		planProblem: control.NewProblem(),
	}
	p.code = kit.Field(1, p.typeCode)
	show := kit.Button("Show", nil, func() { table.Dial(table.Code()) })
	p.codeSection = container.NewVBox(control.Labelled("Code", control.Trailing(p.code, show)), p.codeProblem)

	planNumber := func(label string, least, most int, set func(*punchcard.Plan, int)) *control.Number {
		return kit.Number(label, least, most, func(n int) {
			plan := table.Plan()
			set(&plan, n)
			table.SetPlan(plan)
		})
	}
	p.rows = planNumber("Rows", punchcard.MinSide, grid.MaxSide, func(plan *punchcard.Plan, n int) { plan.Rows = n })
	p.cols = planNumber("Columns", punchcard.MinSide, grid.MaxSide, func(plan *punchcard.Plan, n int) { plan.Cols = n })
	p.digits = planNumber("Digits", 1, punchcard.MaxDigits, func(plan *punchcard.Plan, n int) { plan.Digits = n })
	p.values = planNumber("Values", 2, punchcard.MaxCodes, func(plan *punchcard.Plan, n int) { plan.Values = n })
	p.seed = kit.Field(1, nil)
	p.seed.SetPlaceHolder("Not known")
	p.seed.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) {
			p.designFromSeed()
		}
		return false
	}
	p.designLarger = kit.Button("", nil, table.DesignLarger).Primary()
	p.designSection = control.Section("Design",
		p.rows, p.cols, p.digits, p.values,
		control.Labelled("Seed", control.Trailing(p.seed, kit.Button("Use", nil, p.designFromSeed))),
		kit.Button("Design a new deck", theme.ViewRefreshIcon(), p.design),
		p.planProblem,
		p.designLarger)
	return p
}

// design designs a deck with a random seed, unless the user has typed a seed.
func (p *deckPanel) design() {
	if typed := strings.TrimSpace(p.seed.Text); typed != "" && typed != p.seedShown {
		p.designFromSeed()
		return
	}
	if control.Commit(p.rows, p.cols, p.digits, p.values) {
		p.table.Design()
	}
}

func (p *deckPanel) designFromSeed() {
	if !control.Commit(p.rows, p.cols, p.digits, p.values) {
		return
	}
	if err := p.table.DesignFrom(p.seed.Text); err != nil {
		p.planProblem.SetError(err)
		p.relayout()
	}
}

// showSeed puts the deck's seed in its field. It does so only when the seed changes, so as not to overwrite
// typing.
func (p *deckPanel) showSeed() {
	seed := ""
	if deck := p.table.Deck(); deck != nil && deck.Seed != nil {
		seed = fmt.Sprint(*deck.Seed)
	}
	if seed != p.seedShown {
		p.seedShown = seed
		p.seed.Set(seed)
	}
}

// typeCode dials what is typed, as soon as it is a whole code.
func (p *deckPanel) typeCode(text string) {
	code, err := p.table.ParseCode(text)
	if err != nil {
		p.codeProblem.SetError(err)
		p.relayout()
		return
	}
	p.typingCode = true
	p.table.Dial(code)
	p.typingCode = false
}

func (p *deckPanel) update() {
	inDeckMode := p.table.Mode() == cards.DeckMode
	control.Show(inDeckMode && p.table.Deck() != nil, p.codeSection)
	control.Show(inDeckMode, p.designSection)

	p.codeProblem.Set("")
	if !p.typingCode {
		p.code.Set(p.table.Code().String())
	}

	plan := p.table.Plan()
	p.rows.Set(plan.Rows)
	p.cols.Set(plan.Cols)
	p.digits.Set(plan.Digits)
	p.values.Set(plan.Values)
	p.showSeed()

	failure := p.table.DesignFailure()
	p.planProblem.SetError(failure.Err)
	control.Show(failure.Larger != nil, p.designLarger)
	if failure.Larger != nil {
		p.designLarger.Set("Design it on "+words.Size(failure.Larger.Rows, failure.Larger.Cols), nil)
	}
}
