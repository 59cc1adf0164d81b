package puzzletab

// This file lists what the tab's buttons and menus do.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// Commands implements [host.Tab].
func (t *Tab[S, M, K]) Commands() host.Commands {
	buttons, more := t.commands()
	actions := buttons
	if len(more) > 0 {
		actions = slices.Concat(buttons, []control.Command{control.Separator}, more)
	}
	commands := host.Commands{
		History:      t.Game,
		New:          t.newGame,
		Export:       t.exports(),
		Print:        control.Command{Label: "Print a booklet…", Do: t.print},
		Learn:        t.Game.StartCourse,
		Daily:        t.playDaily,
		NextUnsolved: t.nextUnsolved().Do,
		Walking:      t.Game.Demonstrating(),
		FileName:     t.fileName(),
		Copy:         t.textForms(),
		Actions:      actions,
	}
	if t.Game.Reviewing() { // where Undo would take back the win
		commands.History = nil
	}
	return commands
}

// MoreButton returns a button for the commands that have none of their own.
func (t *Tab[S, M, K]) MoreButton() *control.Button {
	return t.Host.Kit().MenuButton("More", func() []control.Command {
		_, more := t.commands()
		return more
	})
}

// commands returns what the panel's buttons do now, and what is under More.
func (t *Tab[S, M, K]) commands() (buttons, more []control.Command) {
	g := t.Game
	switch {
	case g.Demonstrating():
		if g.Player.IsOpen() {
			buttons = t.trace.Commands()
		}
		if g.Reviewing() {
			review := t.reviewCommands()
			buttons = []control.Command{review.next, review.previous, review.play, review.drill}
		}
		return append(buttons, control.Command{Label: "Back to the game", Key: fyne.KeyEscape, Do: g.CloseDemo}), nil
	case g.Paused():
		return []control.Command{t.nextStep()}, []control.Command{{Label: "Restart", Do: g.Restart}}
	case g.Editing():
		buttons, more = t.parts.Editor.Commands()
		return buttons, append(more, t.solve())
	}

	buttons = []control.Command{t.nextStep(), t.secondStep()}
	if g.InCourse() {
		return t.courseCommands(buttons)
	}
	third := control.Command{Label: "Pause", Key: fyne.KeyF12, Do: g.TogglePause}.If(g.CanPause())
	if g.Won() {
		third = control.Command{Label: "Copy your result", Do: t.copyResult}.If(g.Victory().Share != "")
	}
	puzzles := control.Command{Label: "Puzzles…", Do: t.showPuzzles}
	return append(buttons, third, puzzles, t.anotherGame()), t.morePlayCommands()
}

// secondStep returns what the button beside the primary one does.
func (t *Tab[S, M, K]) secondStep() control.Command {
	if t.Game.Won() {
		return control.Command{Label: "Review", Key: fyne.KeyF3, Do: t.Game.StartReview}.If(t.Game.CanReview())
	}
	return control.Command{Label: "Right so far?", Key: fyne.KeyF3, Do: t.Game.Check}.If(!t.Game.Paused())
}

// nextStep returns what the primary button does: a hint's next stage or, after a win, the next puzzle.
func (t *Tab[S, M, K]) nextStep() control.Command {
	advice := t.Game.Advice()
	switch {
	case t.Game.Paused():
		return control.Command{Label: "Go on", Key: fyne.KeyF12, Do: t.Game.TogglePause}
	case t.Game.Won():
		return t.nextPuzzle()
	case advice.Next != nil:
		return control.Command{Label: advice.NextLabel, Do: advice.Next}
	}
	return control.Command{Label: "Hint", Key: fyne.KeyF2, Do: t.Game.Hint}
}

func (t *Tab[S, M, K]) courseCommands(first []control.Command) (buttons, more []control.Command) {
	number, _ := t.Game.LessonNumber()
	buttons = append(first,
		control.Command{Label: "Back a lesson", Do: func() { t.turnLesson(-1) }}.If(number > 0),
		control.Command{Label: "Skip this lesson", Do: func() { t.turnLesson(1) }},
		control.Command{Label: "Leave the course", Key: fyne.KeyEscape, Do: t.Game.LeaveCourse})
	again := control.Command{Label: "Start this lesson again", Do: func() { t.turnLesson(0) }}
	return buttons, []control.Command{again, t.markFlaws()}
}

func (t *Tab[S, M, K]) morePlayCommands() []control.Command {
	g := t.Game
	more := []control.Command{{Label: "Walk through the reasoning", Key: fyne.KeyF5, Do: g.WalkThrough}}
	more = append(more, t.parts.More...)
	more = append(more, control.Separator)
	if !g.Won() {
		goBack := control.Command{Label: "Back to the checkpoint", Key: fyne.KeyF7, Do: g.ReturnToCheckpoint}
		more = append(more,
			control.Command{Label: "Set a checkpoint", Key: fyne.KeyF6, Do: g.SetCheckpoint},
			goBack.If(g.HasCheckpoint()),
			t.markFlaws(),
			control.Separator,
			t.solve())
	}
	more = append(more, control.Command{Label: "Restart", Do: g.Restart})
	if next := t.nextUnsolved(); next.Do != nil {
		more = append(more, next)
	}
	return append(more, control.Command{Label: "Learn to play", Key: fyne.KeyF9, Do: g.StartCourse})
}

func (t *Tab[S, M, K]) markFlaws() control.Command {
	g := t.Game
	toggle := func() { g.SetShowFlaws(!g.ShowFlaws()) }
	return control.Command{Label: "Mark broken rules", Checked: g.ShowFlaws(), Do: toggle}
}

// solve returns the command that shows the answer. It asks first, except of a setter with nothing to lose.
func (t *Tab[S, M, K]) solve() control.Command {
	if t.Game.Editing() && !t.Game.CanReveal() {
		return control.Command{Label: "Solve", Do: t.Game.Solve}
	}
	const warning = "The puzzle will no longer count as a win, and gets no best time. A hint shows only the next step."
	ask := func() {
		t.Host.ShowDialog(&dialog.Dialog{
			Title:      "Show the answer?",
			Content:    control.NewParagraph(warning),
			Action:     "Show the answer",
			CloseLabel: "Keep trying",
			Size:       fyne.NewSize(380, 0),
			Then:       t.Game.Solve,
		})
	}
	return control.Command{Label: "Solve…", Do: ask}
}
