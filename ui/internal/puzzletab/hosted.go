package puzzletab

// This file is what the window asks of the tab.

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

// Key implements host.Tab.
func (t *Tab[S, M, K]) Key(key fyne.KeyName) {
	if t.film != nil {
		t.filmKey(key)
		return
	}
	actions := map[fyne.KeyName]func(){fyne.KeyF4: func() { t.setEditing(!t.Editing()) }}
	if !t.Editing() {
		actions[fyne.KeyF2], actions[fyne.KeyF3], actions[fyne.KeyF5] = t.hint, t.check, t.walkThrough
		actions[fyne.KeyF6], actions[fyne.KeyF7] = t.setCheckpoint, t.returnToCheckpoint
	}
	switch {
	case actions[key] != nil:
		actions[key]()
	case t.board.BoardKey(key):
	case key == fyne.KeyEscape:
		t.say(coach[K]{})
	}
}

// Rune implements host.Tab.
func (t *Tab[S, M, K]) Rune(r rune) {
	if t.Accepting() {
		t.board.BoardRune(r)
	}
}

// Page implements host.Tab.
func (t *Tab[S, M, K]) Page() *host.Page { return t.panel.page }

// SetShown implements host.Tab.
func (t *Tab[S, M, K]) SetShown(shown bool) {
	if t.shown = shown; !shown {
		t.panel.player.Pause()
	}
	t.runClock()
}

// Status implements host.Tab.
func (t *Tab[S, M, K]) Status() host.Status {
	tone, headline, _ := t.news()
	status := host.Status{Tone: tone, Summary: t.Now().Name()}
	remark, wrong := t.board.Remark()
	switch {
	case t.film != nil:
		status.Tone, status.Line = control.Plain, t.film.Title+": "+t.frame().Counter+". Your own game is as you left it."
	case t.Won():
		status.Summary, status.Line = headline+": "+status.Summary, t.victory()+". "+remark
	case t.Editing():
		status.Summary, status.Line = headline+": "+status.Summary, headline+". "+remark
	case wrong:
		status.Tone, status.Line = control.Bad, remark
	default:
		status.Line = fmt.Sprintf("%s. %s", t.Now().Name(), remark)
	}
	return status
}

// Commands implements host.Tab.
func (t *Tab[S, M, K]) Commands() host.Commands {
	return t.history.WithSteps(host.Commands{New: t.newGame, Save: t.file, Export: t.export, Print: t.print, Copy: t.board.Forms()})
}

func (t *Tab[S, M, K]) export() {
	var noMarks K
	t.Host.ExportBoard(t.fileName(), t.kind.Logic.Picture(t.Now(), noMarks))
}

func (t *Tab[S, M, K]) fileName() string {
	return strings.ReplaceAll(strings.ToLower(t.kind.Name), " ", "-")
}

// Help implements host.Tab.
func (t *Tab[S, M, K]) Help() host.Help {
	return host.Help{Rules: t.kind.Help.Rules, Keys: slices.Concat(t.kind.Help.Keys, [][2]string{
		{"F2", "Hint: first where to look, then why, then the move"},
		{"F3", "Am I right so far?"},
		{"F4", "Switch between Play and Edit"},
		{"F5", "Walk through the reasoning: Space plays, the arrows step, Esc closes"},
		{"F6, F7", "Set a checkpoint before a guess; return to it"},
		{"Ctrl+P", "Print a booklet"},
	})}
}
