package cardtab

// This file handles the mouse and the keys in Codebreaker.

import (
	"unicode"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A gameMode is the tab's Codebreaker mode. It implements [codegame.View] and [sceneview.Pointer].
type gameMode struct {
	tab  *Tab
	game *codegame.Game

	// hover and cursor are the targets under the pointer and the keyboard's cursor. They are cleared when the game
	// is no longer the one whose ID is in shown.
	hover, cursor codegame.Target
	shown         library.ID
	// described is the target that the status line and a hint are about, until the game next changes.
	described codegame.Target
	// tried is what New game last asked for, or nil. The dialog offers it again even if it made no game.
	tried *codebreaker.Recipe
}

func newGameMode(t *Tab) *gameMode {
	m := &gameMode{tab: t}
	m.game = codegame.New(t.host.Env(), m)
	return m
}

// Changed implements [codegame.View].
func (m *gameMode) Changed() {
	m.described = codegame.Target{}
	if id := m.game.Entry().ID; id != m.shown {
		m.shown = id
		m.hover = codegame.Target{}
		m.cursor = codegame.Target{}
	}
	m.tab.Changed()
}

// Presented implements [codegame.View].
func (m *gameMode) Presented() { m.tab.table.SetMode(cards.GameMode) }

// Stacked implements [codegame.View].
func (m *gameMode) Stacked() {
	if len(m.game.Now().Asked) > 0 {
		m.tab.page.Advice.MarkFollowed()
	}
	m.tab.Dialled()
}

// table returns the picture of the game, laid out for the view.
func (m *gameMode) table() codegame.Table {
	view := m.tab.view
	room := view.Size().SubtractWidthHeight(2*view.Margin, 2*view.Margin).Max(fyne.NewSquareSize(1))
	table := m.game.Table()
	table.Room = canvas.Pt(float64(room.Width), float64(room.Height)).Mul(1 / float64(look.TextScale()))
	table.Spread = m.tab.spread
	table.Hover = m.hover
	table.Cursor = m.cursor
	return table
}

// Press implements [sceneview.Pointer].
func (m *gameMode) Press(at canvas.Point, secondary bool) {
	m.cursor = codegame.Target{}
	target := m.table().TargetAt(at)
	if secondary && target.Action == codegame.MarkRule {
		m.game.ToggleCircle(target.Rule)
		return
	}
	m.game.Press(target)
}

// Hover implements [sceneview.Pointer].
func (m *gameMode) Hover(at *canvas.Point) {
	var hover codegame.Target
	if at != nil {
		hover = m.table().TargetAt(*at)
	}
	if hover != m.hover {
		m.hover = hover
		m.describe(hover)
	}
}

func (*gameMode) Drag(canvas.Point) {}
func (*gameMode) Release()          {}

func (m *gameMode) describe(target codegame.Target) {
	m.described = target
	if m.game.Hinting() {
		m.tab.panel.update(m.game, m.offer())
		m.tab.page.Relayout()
	}
	m.tab.view.Refresh()
	m.tab.host.RefreshStatus()
}

func (m *gameMode) key(key fyne.KeyName) {
	step, isArrow := control.Arrow(key)
	hasCursor := m.cursor != codegame.Target{}
	switch {
	case key == fyne.KeyF2:
		m.game.Hint()
	case key == fyne.KeyF3 && !m.game.Now().Over():
		m.showPossible()
	case key == fyne.KeyEscape:
		m.game.CloseHint()
	case control.IsEnter(key) && m.game.Now().Over():
		m.playNext()
	case control.IsEnter(key):
		m.askForCode()
	case key == fyne.KeySpace && hasCursor:
		m.game.Press(m.cursor)
	case isArrow && hasCursor:
		m.moveCursor(m.table().Next(m.cursor, step))
	case isArrow || key == fyne.KeySpace:
		m.moveCursor(codegame.FirstTarget)
	}
}

func (m *gameMode) moveCursor(to codegame.Target) {
	m.cursor = to
	m.tab.view.Reveal(m.table().PlaceOf(to))
	m.describe(to)
}

func (m *gameMode) rune(r rune) {
	letter := unicode.ToUpper(r)
	switch {
	case r >= '0' && r <= '9':
		m.game.TypeDigit(int(r - '0'))
	case letter >= 'A' && letter < 'A'+codebreaker.MaxCheckers:
		m.game.Ask(int(letter - 'A'))
	case letter == 'O' && m.cursor.Action == codegame.MarkRule:
		m.game.ToggleCircle(m.cursor.Rule)
	}
}
