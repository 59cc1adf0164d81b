package recttab

// This file is the controls for the style of a new puzzle: its size, its symmetry and its areas.

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// newSymmetryChoice returns a list of the symmetries, in which each one's index is its value.
func newSymmetryChoice(kit *control.Kit, chosen func(rectangula.Symmetry)) *control.Choice {
	var names []string
	for symmetry := rectangula.NoSymmetry; symmetry <= rectangula.Diagonal; symmetry++ {
		names = append(names, words.Capital(strings.ReplaceAll(symmetry.String(), "-", " ")))
	}
	return kit.Choice(names, func(index int) { chosen(rectangula.Symmetry(index)) })
}

// An areasField is where to type the areas that clues may have.
type areasField struct {
	control.Compound
	Field   *control.Field
	Problem *control.Note
	text    string
}

// newAreasField returns an empty field, which stands for any area.
func newAreasField(kit *control.Kit) *areasField {
	f := &areasField{Problem: control.NewProblem()}
	f.Field = kit.Field(1, func(text string) {
		f.text = strings.TrimSpace(text)
		f.Problem.Set("")
	})
	f.Field.SetPlaceHolder("Any, 2-12 or 4,6,8")
	f.Compose(f, container.NewVBox(control.Labelled("Areas", f.Field), f.Problem))
	return f
}

// Set changes what is typed.
func (f *areasField) Set(text string) {
	f.text = text
	f.Field.Set(text)
}

// Text returns what is typed.
func (f *areasField) Text() string { return f.text }

// Commit reads what is typed, or shows what is wrong with it.
func (f *areasField) Commit() (areas rectangula.Areas, ok bool) {
	areas, err := rectangula.ParseAreas(f.text)
	f.Problem.SetError(err)
	return areas, err == nil
}

// askForRecipe implements [puzzletab.AskForRecipe].
func (t *Tab) askForRecipe(recipe game.Recipe, chosen func(game.Recipe)) {
	const smallestSide = 4
	kit := t.Host.Kit()
	rows := kit.Number("Rows", smallestSide, grid.MaxSide, func(n int) { recipe.Rows = n })
	cols := kit.Number("Columns", smallestSide, grid.MaxSide, func(n int) { recipe.Cols = n })
	symmetry := newSymmetryChoice(kit, func(s rectangula.Symmetry) { recipe.Symmetry = s })
	areas := newAreasField(kit)
	rows.Set(recipe.Rows)
	cols.Set(recipe.Cols)
	symmetry.Set(int(recipe.Symmetry))
	areas.Set(recipe.Areas)

	confirm := func() bool {
		if !control.Commit(rows, cols) {
			return false
		}
		recipe.Areas = areas.Text()
		_, err := rectgame.ParseRecipe(recipe)
		areas.Problem.SetError(err)
		return err == nil
	}
	t.Host.ShowDialog(&dialog.Dialog{
		Title:   "Size and style of new games",
		Action:  "New game",
		Content: container.NewVBox(rows, cols, control.Labelled("Symmetry", symmetry), areas),
		Focus:   rows.Field(),
		Size:    fyne.NewSize(360, 0),
		Confirm: confirm,
		Then:    func() { chosen(recipe) },
	})
}
