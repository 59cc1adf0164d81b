// Package cardtab is the Punch Card tab. It shows a [cards.Table], or in Codebreaker mode a [codegame.Game],
// and gives each its keys, mouse and side panel.
package cardtab

import (
	"encoding/json"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
)

// Tab implements [host.Tab] and [cards.View].
type Tab struct {
	// Game is the model of the Codebreaker mode.
	Game *codegame.Game

	host  host.Host
	table *cards.Table
	play  *gameMode
	shown bool

	page     *page.Page
	main     *fyne.Container // the view over the shelf
	view     *sceneview.View
	shelf    *shelf
	shelfRow *fyne.Container
	panel    *panel

	cursor viewport.Cursor // the keyboard's cell
	hover  viewport.Cursor // the cell that the status line is about

	digit   int     // the digit of the code that the keys change
	byKey   bool    // the keys have changed the code, so that digit is highlighted
	spread  float64 // falls from 1 to 0 as the dialled cards slide together
	sliding *job.Ticker
}

// These are the largest sizes in pixels of a card's cell, and of one unit of Codebreaker's picture.
const (
	cardMaxFit   = 72 // until the user zooms in
	cardMaxScale = 120
	gameMaxScale = 6
)

// modeNames labels each of [cards.Modes], in the same order.
var modeNames = []string{"Punch a card", "Stack", "Deck", "Play Codebreaker"}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{host: h, sliding: h.Jobs().NewTicker()}
	t.table = cards.NewTable(h.Env(), t)
	t.play = newGameMode(t)
	t.Game = t.play.game
	t.view = sceneview.New(t.picture)
	t.view.Margin = 6
	t.shelf = newShelf(t)
	t.shelfRow = control.AtLeast(200, 88, t.shelf.view)
	t.panel = newPanel(t)
	t.main = control.Footed(t.view, t.shelfRow)
	t.page = h.NewPage(page.Parts{
		View:  t.view,
		Main:  t.main,
		Modes: h.Kit().Switch(modeNames, func(i int) { t.table.SetMode(cards.Modes[i]) }),
		Panel: t.panel.sections(),
		Foot:  t.panel.foot,
	})
	t.Game.StateChanged()
	t.table.StateChanged()
	return t
}

// Open puts cards on the table, as a step that can be undone.
func (t *Tab) Open(cards ...punchcard.Card) { t.table.OpenCards(cards...) }

// Openers implements [host.Tab].
func (t *Tab) Openers() []host.Opener {
	return []host.Opener{{
		Kind:      kind.Card,
		Open:      func(item kind.Item) { t.Open(item.(cards.Item).Card) },
		OpenEntry: t.table.OpenEntry,
	}, {
		Kind:      kind.Deck,
		Open:      func(item kind.Item) { t.table.OpenDeck(*item.(cards.Item).Deck) },
		OpenEntry: t.table.OpenEntry,
	}, {
		Kind:      kind.Codebreaker,
		Open:      func(item kind.Item) { t.Game.Play(item.(codegame.State)) },
		OpenEntry: func(e library.Entry) { t.Game.PlayEntry(e.ID) },
		Try:       func(item kind.Item) { t.Game.Try(item.(codegame.State)) },
	}}
}

// Renamed follows a change of name that was made in the library.
func (t *Tab) Renamed(id library.ID, name string) { t.table.Renamed(id, name) }

// Page implements [host.Tab].
func (t *Tab) Page() *page.Page { return t.page }

func (t *Tab) playing() bool { return t.table.Mode() == cards.GameMode }

// Sections implements [host.Tab].
func (t *Tab) Sections() []host.Section {
	sections := []host.Section{{Key: cards.CardID, Work: t.table}, {Key: codegame.ID, Work: t.Game}}
	if t.playing() {
		slices.Reverse(sections)
	}
	return sections
}

// SetShown implements [host.Tab].
func (t *Tab) SetShown(shown bool) {
	t.shown = shown
	t.followOtherWindows()
}

func (t *Tab) followOtherWindows() { t.Game.Follow(t.shown && t.playing()) }

// Status implements [host.Tab].
func (t *Tab) Status() words.Status {
	if t.playing() {
		return t.Game.Status(t.play.described)
	}
	return t.table.Status(t.hover.Visible())
}

// Commands implements [host.Tab].
func (t *Tab) Commands() host.Commands {
	var commands host.Commands
	if t.playing() {
		commands = t.play.commands()
	} else {
		commands = t.cardCommands()
	}
	commands.Daily = t.play.playDaily
	commands.Learn = t.Game.Learn
	commands.Actions = t.offer().actions()
	return commands
}

func (t *Tab) cardCommands() host.Commands {
	forms := t.textForms()
	commands := host.Commands{
		History: t.table,
		New:     t.table.AddBlank,
		Export: []control.Command{
			{Label: "Export to cut or print…", Do: t.export},
			control.Command{Label: "Export the picture…", Do: t.exportPicture}.If(len(forms) > 0),
		},
		Print:    control.Command{Label: "Print at true size…", Do: t.print},
		FileName: t.table.FileName(),
		Copy:     forms,
	}
	if t.table.Mode() == cards.DeckMode {
		commands.New = t.table.Design
	}
	return commands
}

// textForms returns the ways to copy what is on show, or nil if there is nothing.
func (t *Tab) textForms() []host.TextForm {
	card := t.table.Card()
	noun := "the card"
	if !t.table.Editing() {
		through, err := t.table.Through()
		if err != nil {
			return nil
		}
		card = through
		noun = "the lit holes"
	}
	forms := []host.TextForm{host.Form(noun+" as Python", card.Repr), host.Form(noun+" as rows of # and O", card.String)}
	if t.table.Mode() != cards.DeckMode {
		return forms
	}

	deck := t.table.Deck()
	asJSON := func() (string, error) {
		text, err := json.Marshal(deck.Report())
		return string(text), err
	}
	deckForms := []host.TextForm{host.Form("the whole deck", deck.Text), {Name: "the whole deck as JSON", Text: asJSON}}
	if t.table.EditingDeckCard() {
		return append(forms, deckForms...)
	}
	return append(deckForms, forms...)
}

// Moved implements [cards.View].
func (t *Tab) Moved() {
	card := t.table.Card()
	t.cursor.Cell = viewport.ClampCell(t.cursor.Cell, card.Rows(), card.Cols())
	t.hover = viewport.Cursor{}
	if deck := t.table.Deck(); deck != nil {
		t.digit = min(t.digit, deck.Digits-1)
	}
	t.shelf.follow()
}

// Changed implements [cards.View].
func (t *Tab) Changed() {
	t.followOtherWindows()
	if t.playing() {
		t.Game.OfferDeck(t.table.Deck())
		t.view.Pointer = t.play
		t.view.MaxScale = gameMaxScale
		t.view.MaxFit = codegame.LargestScale
		t.panel.update(t.Game, t.offer())
	} else {
		t.view.Pointer = t
		t.view.MaxScale = cardMaxScale
		t.view.MaxFit = cardMaxFit
		t.panel.update(t.table, t.offer())
	}
	if t.shelfRow.Visible() == t.playing() {
		control.Show(!t.playing(), t.shelfRow)
		t.main.Refresh()
	}
	t.page.Modes.Set(slices.Index(cards.Modes, t.table.Mode()))
	t.page.Advice.Set(t.advice())
	t.page.Relayout()
	t.view.Refresh()
	t.host.Changed()
}

// Refit implements [cards.View].
func (t *Tab) Refit() { t.view.Fit() }

// DesignFailed implements [cards.View].
func (t *Tab) DesignFailed() { t.page.ScrollDown() }

// Dialled implements [cards.View]. It slides the cards together.
func (t *Tab) Dialled() {
	t.sliding.Animate(450*time.Millisecond, 16*time.Millisecond, func(progress float64) {
		left := 1 - progress
		t.spread = left * left
		t.view.Refresh()
	})
}

func (t *Tab) advice() string {
	switch {
	case t.playing():
		return "Dial a code, and ask a checker about it."
	case t.table.Editing():
		return "Click the card to punch a hole, or to fill one."
	case t.table.Mode() == cards.StackMode:
		return "Click a card below to take it out or put it in."
	}
	return "Type a code, such as 421, to stack its cards."
}

func (t *Tab) picture() canvas.Picture {
	if t.playing() {
		return t.play.table()
	}
	if t.table.Editing() {
		return t.cardPicture()
	}
	if _, err := t.table.Through(); err != nil {
		return board.Nothing{}
	}
	stack := board.Stack{Cards: t.table.Stacked(), Spread: t.spread}
	if t.table.Mode() == cards.DeckMode && t.byKey {
		stack.Cursor = new(t.digit)
	}
	return stack
}

func (t *Tab) cardPicture() board.Card {
	card := t.table.Labelled()
	card.Cursor = t.cursor.Visible()
	if proposal := t.table.Proposal(); proposal != nil {
		card.ToFill = proposal.Fill
	} else {
		card.Hover = t.hover.Visible()
	}
	return card
}
