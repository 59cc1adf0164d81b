package puzzletab

// This file has the ways to go on to another puzzle.

import (
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
)

// usualSides are the sizes of square board that the New game menu offers.
var usualSides = []int{5, 7, 10, 15, 25}

// AskForRecipe shows a dialog in which the player changes a recipe, and calls chosen unless that is cancelled.
type AskForRecipe func(recipe game.Recipe, chosen func(game.Recipe))

// newGameCommands returns the New game menu. Each item changes one thing in the recipe, and starts a game.
func (t *Tab[S, M, K]) newGameCommands() []control.Command {
	now := t.Game.Recipe()
	choice := func(label string, recipe game.Recipe) control.Command {
		return control.Command{Label: label, Checked: recipe == now, Do: func() { t.Game.Generate(recipe) }}
	}

	commands := []control.Command{t.anotherGame(), control.Separator}
	for grade := puzzle.Easy; grade <= t.Game.Definition().Hardest; grade++ {
		recipe := now
		recipe.Difficulty = grade
		commands = append(commands, choice(words.Capital(grade.String()), recipe))
	}
	if now.HasSize() {
		commands = append(commands, control.Separator)
		for _, side := range usualSides {
			recipe := now
			recipe.Rows, recipe.Cols = side, side
			commands = append(commands, choice(words.Size(side, side), recipe))
		}
	}
	if ask := t.parts.AskForRecipe; ask != nil {
		commands = append(commands, control.Command{Label: "Other size or style…", Do: func() { ask(now, t.Game.Generate) }})
	}
	return append(commands, control.Separator, control.Command{Label: "Set a puzzle of your own", Do: t.setOwnPuzzle})
}

func (t *Tab[S, M, K]) setOwnPuzzle() {
	t.Game.SetEditing(true)
	t.parts.Editor.BeginBlank()
}

// anotherGame returns the command that makes a puzzle like the last one.
func (t *Tab[S, M, K]) anotherGame() control.Command {
	recipe := t.Game.Recipe()
	noun := "puzzle"
	if recipe.HasSize() {
		noun = words.Size(recipe.Rows, recipe.Cols)
	}
	label := fmt.Sprintf("New %v %s", recipe.Difficulty, noun)
	return control.Command{Label: label, Key: fyne.KeyN, Ctrl: true, Do: t.newGame}
}

func (t *Tab[S, M, K]) newGame() { t.Game.Generate(t.Game.Recipe()) }

func (t *Tab[S, M, K]) playDaily() { t.Host.Library().PlayDaily(kind.Of(t.Game.Now())) }

func (t *Tab[S, M, K]) showPuzzles() { t.Host.Library().ShowPuzzles(kind.Of(t.Game.Now())) }

// nextUnsolved returns the command that goes on in the present game's collection or pack. It is disabled outside one.
func (t *Tab[S, M, K]) nextUnsolved() control.Command {
	next := control.Command{Key: fyne.KeyU, Ctrl: true}
	name := t.Game.Collection()
	switch packed := t.packed; {
	case name != "":
		next.Do = func() { t.Host.Library().OpenNextUnsolved(t.Game.Entry().ID) }
	case packed != nil:
		name = packed.Pack.Name
		next.Do = func() { t.Host.Library().PlayPack(packed.Pack, packed) }
	}
	next.Label = fmt.Sprintf("Next unsolved in %.30s", name)
	return next
}

// turnLesson goes some lessons forwards or back.
func (t *Tab[S, M, K]) turnLesson(step int) {
	number, _ := t.Game.LessonNumber()
	t.Game.ShowLesson(number + step)
}

// nextPuzzle returns what follows a win.
func (t *Tab[S, M, K]) nextPuzzle() control.Command {
	g := t.Game
	next := control.Command{Label: "Next puzzle", Key: fyne.KeyReturn, Do: t.newGame}
	number, count := g.LessonNumber()
	switch {
	case g.InCourse():
		next.Do = func() { t.turnLesson(1) }
		next.Label = "Next lesson"
		if number == count-1 {
			next.Label = "A real puzzle"
		}
	case t.nextUnsolved().Do != nil:
		next.Do = t.nextUnsolved().Do
	case g.IsDaily():
		next.Label = "More puzzles"
		next.Do = t.showPuzzles
	}
	return next
}
