package cardtab

// This file says what the panel and the menus offer in Codebreaker.

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

func (m *gameMode) offer() offer {
	g := m.game
	o := offer{
		first:           control.Command{Label: "Hint", Key: fyne.KeyF2, Do: g.Hint},
		second:          control.Command{Label: "Name the code…", Key: fyne.KeyReturn, Do: m.askForCode},
		secondIsPrimary: !g.Hinting() && !g.Now().Over() && g.Now().HasSettledCode(),
		create:          control.Command{Label: "New game…", Do: m.askForGame},
		puzzles:         control.Command{Label: "Puzzles…", Do: m.showPuzzles},
		more: []control.Command{
			control.Command{Label: "List the possible codes", Key: fyne.KeyF3, Do: m.showPossible}.If(!g.Now().Over()),
			control.Command{Label: "Copy result", Do: m.copyResult}.If(g.Now().Over()),
			control.Separator,
			{Label: "Today's challenge", Key: fyne.KeyD, Ctrl: true, Do: m.playDaily},
			{Label: "Another game", Key: fyne.KeyN, Ctrl: true, Do: g.NewGame},
			{Label: "Next unsolved", Key: fyne.KeyU, Ctrl: true, Do: m.nextUnsolved()},
			{Label: "Learn to play", Key: fyne.KeyF9, Do: g.Learn},
		},
	}
	switch {
	case g.Now().Over():
		o.first = control.Command{Label: "Next game", Key: fyne.KeyReturn, Do: m.playNext}
		o.second = control.Command{Label: "Review", Do: m.showReview}
	case g.Hinting():
		o.remark, o.first.Label = g.Advice(m.described)
	}
	return o
}

func (m *gameMode) playDaily() { m.tab.host.Library().PlayDaily(kind.Codebreaker) }

func (m *gameMode) copyResult() { m.tab.host.Copy(host.Form("your result", m.game.ShareLine)) }

func (m *gameMode) showPuzzles() { m.tab.host.Library().ShowPuzzles(kind.Codebreaker) }

// nextUnsolved returns what opens the next challenge of the game's collection, or nil if it is in none.
func (m *gameMode) nextUnsolved() func() {
	if m.game.Collection() == "" {
		return nil
	}
	return func() { m.tab.host.Library().OpenNextUnsolved(m.game.Entry().ID) }
}

// playNext goes on through the game's collection, or else starts a new game.
func (m *gameMode) playNext() {
	if next := m.nextUnsolved(); next != nil {
		next()
		return
	}
	m.game.NewGame()
}

func (m *gameMode) commands() host.Commands {
	return host.Commands{
		History:      m.game,
		New:          m.game.NewGame,
		NextUnsolved: m.nextUnsolved(),
		Export: []control.Command{
			{Label: "Export the picture…", Do: m.exportPicture},
			{Label: "Cut the whole game…", Do: m.cutGame},
			{Label: "Print the game's cards…", Do: m.printGame},
		},
		Print:    control.Command{Label: "Print a booklet of challenges…", Do: m.printBooklet},
		FileName: m.game.FileName(),
		Copy:     []host.TextForm{host.Form("the challenge's ID", m.game.Now().Challenge.String)},
	}
}

func (m *gameMode) exportPicture() {
	table := m.game.Table()
	view := canvas.View{Area: table.Bounds().Inset(-12), Scale: 2.5}
	host.ExportPicture(m.tab.host, m.game.FileName(), table, view)
}
