package puzzletab

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// Key implements [host.Tab].
func (t *Tab[S, M, K]) Key(key fyne.KeyName) {
	if t.Game.Demonstrating() {
		t.demoKey(key)
		return
	}
	if t.Game.Paused() {
		if control.IsPress(key) || key == fyne.KeyEscape || key == fyne.KeyF12 {
			t.Game.TogglePause()
		}
		return
	}
	if action := t.functionKey(key); action != nil {
		action()
		return
	}
	used := t.parts.Board.BoardKey(key)
	if !used && key == fyne.KeyEscape {
		t.back()
	}
}

// back closes any advice, or else the course.
func (t *Tab[S, M, K]) back() {
	if t.Game.InCourse() && t.Game.Advice().Headline == "" {
		t.Game.LeaveCourse()
		return
	}
	t.Game.CloseAdvice()
}

// functionKey returns what a function key does in the present mode, or nil.
func (t *Tab[S, M, K]) functionKey(key fyne.KeyName) func() {
	g := t.Game
	if key == fyne.KeyF4 {
		return func() { t.setEditing(!g.Editing()) }
	}
	if key == fyne.KeyF9 {
		return g.StartCourse
	}
	if g.Won() && control.IsEnter(key) {
		return t.nextPuzzle().Do
	}
	if g.Editing() {
		return nil
	}
	switch key {
	case fyne.KeyF2:
		return g.Hint
	case fyne.KeyF3:
		return t.secondStep().Do
	case fyne.KeyF5:
		return g.WalkThrough
	case fyne.KeyF6:
		return g.SetCheckpoint
	case fyne.KeyF7:
		return g.ReturnToCheckpoint
	case fyne.KeyF12:
		return g.TogglePause
	}
	return nil
}

func (t *Tab[S, M, K]) demoKey(key fyne.KeyName) {
	step, isArrow := control.Arrow(key)
	switch {
	case t.Game.Player.IsOpen():
		t.trace.Key(key)
	case key == fyne.KeyEscape || key == fyne.KeyF5:
		t.Game.CloseDemo()
	case t.Game.Reviewing() && control.IsEnter(key):
		t.reviewCommands().next.Do()
	case t.Game.Reviewing() && key == fyne.KeyBackspace:
		if previous := t.reviewCommands().previous.Do; previous != nil {
			previous()
		}
	case isArrow:
		t.Game.Replay.Step(step.Row + step.Col)
	default:
		t.panel.replayBar.Key(key)
	}
}

// Rune implements [host.Tab].
func (t *Tab[S, M, K]) Rune(r rune) {
	switch {
	case t.Game.Player.IsOpen():
		t.trace.Rune(r)
	case t.Game.Demonstrating():
		t.panel.replayBar.Rune(r)
	case !t.Game.Paused():
		t.parts.Board.BoardRune(r)
	}
}

var gameKeys = []host.KeyHelp{
	{Key: "F2", Does: "Hint: first where to look, then why, then the move. Esc takes it away"},
	{Key: "F3", Does: "Am I right so far? After a win: review the game"},
	{Key: "F4", Does: "Switch between Play and Edit"},
	{Key: "F5", Does: "Walk through the reasoning: Space plays, the arrows step, Esc closes"},
	{Key: "F6, F7", Does: "Set a checkpoint before a guess; return to it"},
	{Key: "F9", Does: "Learn to play: a short course on tiny boards. Enter goes on after each, and Esc leaves"},
	{Key: "F12", Does: "Pause: stop the clock and hide the board"},
	{Key: "Enter", Does: "After a win: the next puzzle"},
	{Key: "Ctrl+D, Ctrl+U", Does: "Today's puzzle; the next unsolved one of a pack or a collection"},
	{Key: "Ctrl+P", Does: "Print a booklet"},
}

// Help implements [host.Tab].
func (t *Tab[S, M, K]) Help() host.Help {
	help := t.parts.Board.BoardHelp()
	help.Keys = slices.Concat(help.Keys, gameKeys)
	return help
}
