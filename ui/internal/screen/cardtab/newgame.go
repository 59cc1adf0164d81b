package cardtab

// This file asks what kind of game to start.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A picker is a control that chooses one of several options, such as a switch or a drop-down list.
type picker interface {
	fyne.CanvasObject
	Set(index int)
}

// gamePickers returns controls that change the number of checkers and the grade in settings.
func gamePickers[P picker](settings *codegame.Settings, newPicker func([]string, func(int)) P) (checkers, grade P) {
	var counts, grades []string
	for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
		counts = append(counts, words.Count(count, "checker"))
	}
	for difficulty := puzzle.Easy; difficulty <= puzzle.Expert; difficulty++ {
		grades = append(grades, words.Capital(difficulty.String()))
	}
	checkers = newPicker(counts, func(i int) { settings.Checkers = codebreaker.MinCheckers + i })
	checkers.Set(settings.Checkers - codebreaker.MinCheckers)
	grade = newPicker(grades, func(i int) { settings.Difficulty = puzzle.Easy + puzzle.Difficulty(i) })
	grade.Set(int(settings.Difficulty - puzzle.Easy))
	return checkers, grade
}

func (m *gameMode) askForGame() {
	settings := m.game.Settings(false)
	checkers, grade := gamePickers(&settings, m.tab.host.Kit().Switch)
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   "New game",
		Action:  "Start",
		Content: container.NewVBox(grade, checkers, control.NewNote("A game that you have begun stays in the library.")),
		Size:    fyne.NewSize(380, 0),
		Then:    func() { m.game.NewGameOf(settings.Checkers, settings.Difficulty) },
	})
}
