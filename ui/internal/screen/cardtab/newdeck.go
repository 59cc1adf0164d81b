package cardtab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// askForDeck asks for the plan of a deck, and designs one. The seed is random unless one is typed.
func (t *Tab) askForDeck() {
	kit := t.host.Kit()
	plan := t.table.Plan()
	number := func(label string, least, most int, value *int) *control.Number {
		field := kit.Number(label, least, most, func(n int) { *value = n })
		field.Set(*value)
		return field
	}
	digits := number("Digits", 1, punchcard.MaxDigits, &plan.Digits)
	values := number("Values", 2, punchcard.MaxCodes, &plan.Values)
	rows := number("Rows", punchcard.MinSide, grid.MaxSide, &plan.Rows)
	cols := number("Columns", punchcard.MinSide, grid.MaxSide, &plan.Cols)
	seed := kit.Field(1, nil)
	seed.SetPlaceHolder("Random")
	problem := control.NewProblem()
	note := control.NewNote("A card needs a cell for each code. The same seed gives the same deck.")

	t.host.ShowDialog(&dialog.Dialog{
		Title:   "Design a deck",
		Action:  "Design",
		Content: container.NewVBox(rows, cols, digits, values, control.Labelled("Seed", seed), problem, note),
		Size:    fyne.NewSize(340, 0),
		Confirm: func() bool {
			if !control.Commit(rows, cols, digits, values) {
				return false
			}
			t.table.SetPlan(plan)
			if strings.TrimSpace(seed.Text) == "" {
				t.table.Design()
				return true
			}
			err := t.table.DesignFrom(seed.Text)
			problem.SetError(err)
			return err == nil
		},
	})
}
