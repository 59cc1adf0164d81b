package bookletdialog

// This file is the dialog that asks for new puzzles.

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/collection/booklet"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

const (
	smallestSide  = 4
	maxNewPuzzles = 200
)

// prepareOrder sets the first order to the kind, size and grade that the player is playing.
func (v *Dialog) prepareOrder() {
	k := kind.Puzzles()[0]
	if v.present != nil {
		k = kind.Of(v.present)
	}
	recipe := v.recipeFor(k)
	v.order = booklet.Order{Kind: k, Recipe: recipe, Last: recipe.Difficulty, Count: 8}
}

// recipeFor returns the player's recipe for the kind on the board, and the usual recipe for any other.
func (v *Dialog) recipeFor(k *kind.Kind) game.Recipe {
	if v.present != nil && k == kind.Of(v.present) {
		return v.recipe
	}
	return k.Puzzle.Recipe
}

// An orderForm edits an order.
type orderForm struct {
	order booklet.Order

	kind              *control.Choice
	count, rows, cols *control.Number
	first, last       *control.Choice
	summary           *control.Note
}

func (v *Dialog) askForNew() {
	f := newOrderForm(v.Kit, v.order, v.recipeFor)
	v.ShowDialog(&dialog.Dialog{
		Title:  "New puzzles",
		Action: "Add",
		Content: container.NewVBox(
			f.count, control.Labelled("Kind", f.kind), f.rows, f.cols,
			control.Labelled("Grade", f.first), control.Labelled("Ramp to", f.last), f.summary),
		Focus:    f.count.Field(),
		Size:     fyne.NewSize(380, 350),
		Confirm:  func() bool { return control.Commit(f.count, f.rows, f.cols) },
		OnClosed: v.focusList,
		Then: func() {
			v.order = f.order
			v.Composer.AddNew(f.order)
		},
	})
}

func newOrderForm(kit *control.Kit, order booklet.Order, recipeFor func(*kind.Kind) game.Recipe) *orderForm {
	f := &orderForm{order: order, summary: control.NewNote("")}
	kinds := kind.Puzzles()
	var names []string
	for _, k := range kinds {
		names = append(names, k.Name)
	}
	f.kind = kit.Choice(names, func(i int) { f.setKind(kinds[i], recipeFor(kinds[i])) })
	f.count = kit.Number("How many", 1, maxNewPuzzles, func(n int) {
		f.order.Count = n
		f.refresh()
	})
	f.rows = kit.Number("Rows", smallestSide, grid.MaxSide, func(n int) { f.order.Recipe.Rows = n })
	f.cols = kit.Number("Columns", smallestSide, grid.MaxSide, func(n int) { f.order.Recipe.Cols = n })

	grades := gradeNames(order.Kind)
	f.first = kit.Choice(grades, func(i int) { f.setFirst(puzzle.Easy + puzzle.Difficulty(i)) })
	f.last = kit.Choice(grades, func(i int) {
		f.order.Last = puzzle.Easy + puzzle.Difficulty(i)
		f.refresh()
	})
	f.refresh()
	return f
}

func gradeNames(k *kind.Kind) []string {
	var names []string
	for grade := puzzle.Easy; grade <= k.Puzzle.Hardest; grade++ {
		names = append(names, words.Capital(grade.String()))
	}
	return names
}

// setKind changes the kind of puzzle. It keeps the grades, as far as the new kind has them.
func (f *orderForm) setKind(k *kind.Kind, recipe game.Recipe) {
	if k == f.order.Kind {
		return
	}
	first := f.order.Recipe.Difficulty
	f.order.Kind = k
	f.order.Recipe = recipe
	f.order.Recipe.Difficulty = min(first, k.Puzzle.Hardest)
	f.order.Last = min(f.order.Last, k.Puzzle.Hardest)
	f.refresh()
}

// setFirst changes the first grade. If the last grade was the same, it changes too.
func (f *orderForm) setFirst(grade puzzle.Difficulty) {
	if f.order.Last == f.order.Recipe.Difficulty {
		f.order.Last = grade
	}
	f.order.Recipe.Difficulty = grade
	f.refresh()
}

func (f *orderForm) refresh() {
	o := f.order
	f.kind.Display(o.Kind.Name)
	f.count.Set(o.Count)
	f.rows.Set(max(o.Recipe.Rows, smallestSide))
	f.cols.Set(max(o.Recipe.Cols, smallestSide))
	control.Show(o.Recipe.HasSize(), f.rows, f.cols)

	f.first.Options = gradeNames(o.Kind)
	f.last.Options = f.first.Options
	f.first.Set(int(o.Recipe.Difficulty - puzzle.Easy))
	f.last.Set(int(o.Last - puzzle.Easy))

	var parts []string
	for _, share := range o.Shares() {
		parts = append(parts, fmt.Sprintf("%d %s", share.Count, share.Grade))
	}
	f.summary.Set("That makes " + strings.Join(parts, ", ") + ".")
}
