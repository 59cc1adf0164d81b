package puzzletab

// This file has the tab's items in the Share menu. A puzzle that has been shared is kept in the library, since the
// user will look for it there.

import (
	"cmp"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

func (t *Tab[S, M, K]) textForms() []host.TextForm {
	forms := t.parts.Board.TextForms()
	for i, form := range forms {
		forms[i].Text = func() (string, error) {
			t.Game.Keep()
			return form.Text()
		}
	}
	return forms
}

// exports offers the board as it is and, if anything is written on it, the puzzle alone. A setter is offered the
// puzzle alone first, so that Ctrl+E does not give the answer away.
func (t *Tab[S, M, K]) exports() []control.Command {
	g := t.Game
	alone := control.Command{Label: "Export the puzzle's picture…", Do: func() { t.export(g.Unplayed()) }}
	marked := control.Command{Label: "Export the picture with your marks…", Do: func() { t.export(g.Now()) }}
	switch {
	case !game.HasProgress(g.Now()):
		return []control.Command{alone}
	case g.Editing():
		return []control.Command{alone, marked}
	}
	return []control.Command{marked, alone}
}

func (t *Tab[S, M, K]) export(state S) {
	t.Game.Keep()
	var noMarks K
	picture := t.Game.Definition().Logic.Picture(state, noMarks)
	titled := board.Titled{Picture: picture, Title: t.Game.Name(), Author: state.Describe().Author}
	host.ExportBoard(t.Host, t.fileName(), titled)
}

func (t *Tab[S, M, K]) fileName() string {
	return cmp.Or(words.FileName(t.Game.Name()), words.FileName(t.Game.Definition().Name))
}

func (t *Tab[S, M, K]) print() { t.Host.Library().ShowBooklet(t.Game.Now(), t.Game.Recipe()) }

func (t *Tab[S, M, K]) copyResult() {
	t.Host.Copy(host.Form("your result", func() string { return t.Game.Victory().Share }))
}
