package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

type boardSize struct{ rows, cols int }

var usualSizes = []boardSize{{5, 5}, {7, 7}, {10, 10}, {12, 12}, {15, 15}, {18, 24}, {25, 25}, {40, 50}, {100, 100}}

const smallestSide = 4

// A recipeRow picks the size and difficulty of a new game.
type recipeRow struct {
	control.Compound
	host   host.Host
	recipe game.Recipe
	chosen func(game.Recipe)

	size  *control.Choice // nil if the size is not a choice
	grade *control.Choice
}

func newRecipeRow(h host.Host, first game.Recipe, hardest puzzle.Difficulty, chosen func(game.Recipe)) *recipeRow {
	r := &recipeRow{host: h, chosen: chosen}
	var grades []string
	for grade := puzzle.Easy; grade <= hardest; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	r.grade = h.Kit().Choice(grades, r.pickGrade)

	if first.Rows == 0 {
		r.Compose(r, r.grade)
	} else {
		var sizes []string
		for _, size := range usualSizes {
			sizes = append(sizes, words.Size(size.rows, size.cols))
		}
		r.size = h.Kit().Choice(append(sizes, "Other…"), r.pickSize)
		r.Compose(r, control.Row(r.size, r.grade))
	}
	r.set(first)
	return r
}

// set shows a recipe without calling back.
func (r *recipeRow) set(recipe game.Recipe) {
	r.recipe = recipe
	r.grade.Set(int(recipe.Difficulty - puzzle.Easy))
	if r.size != nil {
		r.size.Display(words.Size(recipe.Rows, recipe.Cols))
	}
}

func (r *recipeRow) pickGrade(index int) {
	r.recipe.Difficulty = puzzle.Easy + puzzle.Difficulty(index)
	r.chosen(r.recipe)
}

func (r *recipeRow) pickSize(index int) {
	if index == len(usualSizes) {
		r.set(r.recipe) // in place of "Other…"
		r.askForRecipe()
		return
	}
	recipe := r.recipe
	recipe.Rows, recipe.Cols = usualSizes[index].rows, usualSizes[index].cols
	r.choose(recipe)
}

func (r *recipeRow) choose(recipe game.Recipe) {
	r.set(recipe)
	r.chosen(recipe)
}

func (r *recipeRow) askForRecipe() {
	kit := r.host.Kit()
	recipe := r.recipe
	rows := kit.Number("Rows", smallestSide, grid.MaxSide, func(n int) { recipe.Rows = n })
	cols := kit.Number("Columns", smallestSide, grid.MaxSide, func(n int) { recipe.Cols = n })
	symmetry := SymmetryChoice(kit, func(s rectangula.Symmetry) { recipe.Symmetry = s })
	areas := NewAreasField(kit)
	rows.Set(recipe.Rows)
	cols.Set(recipe.Cols)
	symmetry.Set(int(recipe.Symmetry))
	areas.Set(recipe.Areas)

	confirm := func() bool {
		if !control.Commit(rows, cols) {
			return false
		}
		recipe.Areas = areas.Text()
		_, err := recipe.ForRectangula()
		areas.Problem.SetError(err)
		return err == nil
	}
	r.host.ShowDialog(&dialog.Dialog{
		Title:   "Size and style of new games",
		Action:  "OK",
		Content: container.NewVBox(rows, cols, control.Labelled("Symmetry", symmetry), areas),
		Focus:   rows.Field(),
		Size:    fyne.NewSize(360, 0),
		Confirm: confirm,
		Then:    func() { r.choose(recipe) },
	})
}
