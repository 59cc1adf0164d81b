package puzzletab

import (
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/widget/control"
)

type boardSize struct{ rows, cols int }

var usualSizes = []boardSize{{5, 5}, {7, 7}, {10, 10}, {12, 12}, {15, 15}, {18, 24}, {25, 25}, {40, 50}, {100, 100}}

// AskForRecipe shows a dialog in which the player changes a recipe, and calls chosen unless that is cancelled.
type AskForRecipe func(recipe game.Recipe, chosen func(game.Recipe))

// A recipeRow picks the size and difficulty of a new game.
type recipeRow struct {
	control.Compound
	recipe game.Recipe
	chosen func(game.Recipe)
	ask    AskForRecipe

	size  *control.Choice // nil if the size is not a choice
	grade *control.Choice
}

func newRecipeRow(
	kit *control.Kit, first game.Recipe, hardest puzzle.Difficulty, ask AskForRecipe, chosen func(game.Recipe),
) *recipeRow {
	r := &recipeRow{ask: ask, chosen: chosen}
	var grades []string
	for grade := puzzle.Easy; grade <= hardest; grade++ {
		grades = append(grades, words.Capital(grade.String()))
	}
	r.grade = kit.Choice(grades, r.pickGrade)

	if !first.HasSize() {
		r.Compose(r, r.grade)
	} else {
		var sizes []string
		for _, size := range usualSizes {
			sizes = append(sizes, words.Size(size.rows, size.cols))
		}
		if ask != nil {
			sizes = append(sizes, "Other…")
		}
		r.size = kit.Choice(sizes, r.pickSize)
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
		r.ask(r.recipe, r.choose)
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
