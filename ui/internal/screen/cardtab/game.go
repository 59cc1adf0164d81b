package cardtab

// This file handles the mouse and the keys in Codebreaker.

import (
	"unicode"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

// A gameMode is the tab's Codebreaker mode. It implements [codegame.View] and [sceneview.Pointer].
type gameMode struct {
	tab   *Tab
	game  *codegame.Game
	panel *gamePanel

	// hover and cursor are the areas of the targets under the pointer and the keyboard's cursor, or empty. They
	// are cleared when the game is no longer the one whose ID is in shown.
	hover, cursor canvas.Rect
	shown         library.ID
}

func newGameMode(t *Tab) *gameMode {
	m := &gameMode{tab: t}
	m.game = codegame.New(t.host.Env(), m)
	m.panel = newGamePanel(t.host, m.game)
	return m
}

// Changed implements [codegame.View].
func (m *gameMode) Changed() {
	if id := m.game.Entry().ID; id != m.shown {
		m.shown = id
		m.hover = canvas.Rect{}
		m.cursor = canvas.Rect{}
	}
	m.tab.Changed()
}

// Presented implements [codegame.View].
func (m *gameMode) Presented() { m.tab.table.SetMode(cards.GameMode) }

// Stacked implements [codegame.View].
func (m *gameMode) Stacked() { m.tab.Dialled() }

func (m *gameMode) picture() canvas.Picture {
	table := m.game.Table()
	table.Spread = m.tab.spread
	table.Hover = m.hover
	table.Cursor = m.cursor
	return table
}

func (m *gameMode) commands() host.Commands {
	commands := host.Commands{
		History:  m.game,
		New:      m.game.NewGame,
		Export:   []control.Command{{Label: "Export a kit…", Do: m.exportKit}},
		Print:    control.Command{Label: "Print a kit…", Do: m.exportKit},
		FileName: "codebreaker",
		Copy:     []host.TextForm{host.Form("the challenge's ID", m.game.Now().Challenge.String)},
	}
	if m.game.Collection() != "" {
		commands.NextUnsolved = func() { m.tab.host.OpenNextUnsolved(m.game.Entry().ID) }
	}
	return commands
}

// Press implements [sceneview.Pointer].
func (m *gameMode) Press(at canvas.Point, _ bool) {
	m.cursor = canvas.Rect{}
	m.pressAt(at)
}

func (m *gameMode) pressAt(at canvas.Point) {
	if target := m.game.Table().TargetAt(at); target != nil {
		m.game.Press(*target)
	}
}

// Hover implements [sceneview.Pointer].
func (m *gameMode) Hover(at *canvas.Point) {
	var hover canvas.Rect
	if at != nil {
		if target := m.game.Table().TargetAt(*at); target != nil {
			hover = target.Rect
		}
	}
	if hover != m.hover {
		m.hover = hover
		m.tab.view.Refresh()
	}
}

func (*gameMode) Drag(canvas.Point) {}
func (*gameMode) Release()          {}

func (m *gameMode) key(key fyne.KeyName) {
	step, isArrow := control.Arrow(key)
	hasCursor := m.cursor != canvas.Rect{}
	switch {
	case key == fyne.KeyF2:
		m.game.Hint()
	case key == fyne.KeyEscape:
		m.game.CloseHint()
	case control.IsEnter(key):
		m.panel.askForCode()
	case key == fyne.KeySpace && hasCursor:
		m.pressAt(m.cursor.Center())
	case isArrow && hasCursor:
		m.moveCursor(m.game.Table().Next(m.cursor, step))
	case isArrow || key == fyne.KeySpace:
		m.moveCursor(m.game.Table().Start())
	}
}

func (m *gameMode) moveCursor(to canvas.Rect) {
	m.cursor = to
	m.tab.view.Reveal(to)
	m.tab.view.Refresh()
}

func (m *gameMode) rune(r rune) {
	checker := int(unicode.ToUpper(r) - 'A')
	switch {
	case r >= '0' && r <= '9':
		m.game.TypeDigit(int(r - '0'))
	case checker >= 0 && checker < codebreaker.MaxCheckers:
		m.game.Ask(checker)
	}
}

var gameHelp = host.Help{
	Rules: []string{
		"Find the secret code: a blue, a yellow and a purple digit, each from 1 to 5. Each checker shows some rules, " +
			"and secretly tests just one of them. Exactly one code passes every checker, and no checker is needless.",
		"In a round you dial a code, and ask up to three checkers about it. Its cards slide over the checker's " +
			"answer card. A tick in the hole says that your code meets the secret rule, and a cross that it does not. " +
			"The next round needs another code.",
		"You can name the code once. Your score is the questions that you asked, set against a solver " +
			"that knows only what you could.",
	},
	Keys: []host.KeyHelp{
		{Key: "1 to 5", Does: "Dial a code, from the left. A click in the log dials that round's code"},
		{Key: "A to F", Does: "Ask that checker. Asking the same again costs nothing"},
		{Key: "Click; arrows and Space", Does: "Cross out a rule or a digit, or bring it back"},
		{Key: "Enter", Does: "Name the code"},
		{Key: "F2", Does: "Hint: what follows, or which question is worth asking. Press again to do it"},
		{Key: "F9", Does: "A guided first game"},
		{Key: "Ctrl+C, Ctrl+V", Does: "Copy the challenge's ID, to send to a friend; play one that was sent"},
		{Key: "Ctrl+D, Ctrl+P", Does: "Today's challenge; print a kit to play at a table"},
		{Key: "F4", Does: "Go on to the Card mode"},
	},
}
