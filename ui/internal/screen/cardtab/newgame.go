package cardtab

// This file asks what kind of game to start.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// levelNames are the four grades, and then the mode with double checkers.
var levelNames = []string{"Easy", "Medium", "Hard", "Expert", "Double"}

func levelOf(r codebreaker.Recipe) int {
	if r.Double {
		return len(levelNames) - 1
	}
	return int(r.Grade - puzzle.Easy)
}

func setLevel(r *codebreaker.Recipe, level int) {
	r.Grade = min(puzzle.Easy+puzzle.Difficulty(level), puzzle.Expert)
	r.Double = level == len(levelNames)-1
}

// checkerCounts names each number of checkers, from the least.
func checkerCounts() []string {
	var counts []string
	for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
		counts = append(counts, words.Count(count, "checker"))
	}
	return counts
}

func (m *gameMode) askForGame() {
	kit := m.tab.host.Kit()
	recipe := *cmp.Or(m.tried, new(m.game.Settings(false).Recipe()))
	note := control.NewNote("")
	var count *control.Switch
	update := func() {
		recipe.Checkers = max(recipe.Checkers, len(recipe.Kinds))
		count.Set(recipe.Checkers - codebreaker.MinCheckers)
		note.Set(describeRecipe(recipe))
	}
	count = kit.Switch(checkerCounts(), func(i int) {
		recipe.Checkers = codebreaker.MinCheckers + i
		update()
	})
	level := kit.Switch(levelNames, func(i int) {
		setLevel(&recipe, i)
		update()
	})
	level.Set(levelOf(recipe))
	choose := kit.Button("Choose the checkers…", nil, func() {
		m.askForKinds(recipe.Kinds, func(kinds []codebreaker.Kind) {
			recipe.Kinds = kinds
			update()
		})
	})
	update()

	const noteHeight = 80 // four lines, so that the buttons keep their places
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   "New game",
		Action:  "Start",
		Content: container.NewVBox(level, count, choose, control.AtLeast(0, noteHeight, note)),
		Size:    fyne.NewSize(440, 0),
		Then: func() {
			m.tried = &recipe
			m.tab.host.Dismiss()
			m.game.NewGameOf(recipe)
		},
	})
}

func describeRecipe(r codebreaker.Recipe) string {
	var sentences, topics []string
	if r.Double {
		sentences = append(sentences, "Each checker shows two kinds of rule, and tests one rule of either.")
	}
	for _, kind := range r.Kinds {
		topics = append(topics, kind.Topic())
	}
	if topics != nil {
		sentences = append(sentences, "With: "+strings.Join(topics, "; ")+".")
	}
	return cmp.Or(strings.Join(sentences, " "), "A game that you have begun stays in the library.")
}

// askForKinds lets the player tick the kinds that the next game must have.
func (m *gameMode) askForKinds(first []codebreaker.Kind, chosen func([]codebreaker.Kind)) {
	kit := m.tab.host.Kit()
	checks := make([]*control.Check, codebreaker.Kinds)
	ticked := func() (kinds []codebreaker.Kind) {
		for i, check := range checks {
			if check.Checked {
				kinds = append(kinds, codebreaker.Kind(i+1))
			}
		}
		return kinds
	}
	problem := control.NewProblem()
	list := container.NewGridWithColumns(3)
	for i := range checks {
		kind := codebreaker.Kind(i + 1)
		checks[i] = kit.Check(kind.Topic(), func(bool) { problem.Set("") })
		checks[i].Set(slices.Contains(first, kind))
		list.Add(checks[i])
	}
	untick := kit.Button("Untick all", nil, func() {
		for _, check := range checks {
			check.Set(false)
		}
	})

	scroll := container.NewVScroll(list)
	note := control.NewNote("Tick up to six. The rest are chosen for you.")
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   "Choose the checkers",
		Action:  "Use these",
		Content: control.Footed(scroll, container.NewVBox(problem, note)),
		Extras:  []fyne.CanvasObject{untick},
		Size:    fyne.NewSize(620, 600),
		OnKey:   func(key fyne.KeyName) { control.ScrollByKey(scroll, key) },
		OnFocus: func(object fyne.CanvasObject) { control.ScrollTo(scroll, object) },
		Confirm: func() bool {
			count := len(ticked())
			if count > codebreaker.MaxCheckers {
				problem.Set(fmt.Sprintf("%d are ticked, and a game has at most %d.", count, codebreaker.MaxCheckers))
			}
			return count <= codebreaker.MaxCheckers
		},
		Then: func() { chosen(ticked()) },
	})
}
