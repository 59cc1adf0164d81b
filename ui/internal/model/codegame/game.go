package codegame

import (
	"context"
	"slices"
	"sync"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// Settings is what is saved beside the games.
type Settings struct {
	Code codebreaker.Code `json:"code"` // the code that is dialled
	// The rest are for the next new game, as in [codebreaker.Recipe]. Kinds is never changed in place.
	Checkers   int                `json:"checkers"`
	Difficulty puzzle.Difficulty  `json:"difficulty"`
	Kinds      []codebreaker.Kind `json:"kinds,omitempty"`
	Double     bool               `json:"double,omitempty"`
}

// Recipe returns the recipe for the next new game.
func (s Settings) Recipe() codebreaker.Recipe {
	return codebreaker.Recipe{Checkers: s.Checkers, Grade: s.Difficulty, Kinds: s.Kinds, Double: s.Double}
}

// Defaults are the settings of a first start.
var Defaults = Settings{Code: codebreaker.Code{4, 2, 1}, Checkers: codebreaker.MinCheckers, Difficulty: puzzle.Easy}

// Validate implements [journal.Settings].
func (s Settings) Validate() error { return s.Recipe().Validate() }

// A View shows a game. It is told what has changed, and then asks the game for what it needs.
type View interface {
	// Changed is called after any change.
	Changed()
	// Presented is called when a game has been opened or made, and should come on show.
	Presented()
	// Stacked is called when other cards have been put on the stack, or under it.
	Stacked()
}

// A Game is Codebreaker as it is played in the window. It is used only on the window's thread.
type Game struct {
	*game.Session[State, Move, Settings]

	env      journal.Env
	view     View
	settings Settings

	offered *decks.Deck // the deck that was last passed to OfferDeck
	deck    *Deck       // nil for the standard one

	id     library.ID // of the document on show
	grade  puzzle.Difficulty
	typing codebreaker.Color // the digit that the next key sets

	asked *codebreaker.Answer // the answer whose card lies under the stack, or nil
	hint  codebreaker.Hint    // the hint on show, until the next move
	steps []codebreaker.Hint  // if that hint does several plain steps at once, those steps

	hintsGiven map[givenHint]bool
}

// New returns the guided game. Call [Game.StateChanged] once the view is ready.
func New(env journal.Env, view View) *Game {
	g := &Game{env: env, view: view, settings: Defaults, hintsGiven: map[givenHint]bool{}}
	g.Session = game.NewSession(env, journal.New[State, Move](env, g, guidedGame(), Defaults), "challenge")
	return g
}

// Settings implements [journal.Owner].
func (g *Game) Settings(bool) Settings { return g.settings }

// Resumed implements [journal.Owner].
func (g *Game) Resumed(saved Settings) {
	g.settings = saved
	g.StateChanged()
}

// StateChanged implements [journal.Owner].
func (g *Game) StateChanged() {
	if g.id != g.Entry().ID {
		g.id = g.Entry().ID
		g.grade = g.Now().Challenge.Grade()
		g.asked = nil
		g.typing = codebreaker.Blue
	}
	g.hint = codebreaker.Hint{}
	g.steps = nil
	if g.Now().Guided {
		g.findHint()
	}
	g.view.Changed()
}

// StandardDeck returns the deck of the standard seed.
var StandardDeck = sync.OnceValue(func() Deck {
	deck, _ := DesignDeck(context.Background(), decks.StandardSeed) // this seed is known to work
	return deck
})

// OfferDeck offers the user's own deck, or nil. The game uses that deck if it suits the rules and is small enough
// for its holes to be seen. Otherwise the game uses the standard deck.
func (g *Game) OfferDeck(deck *decks.Deck) {
	const maxSide = 20
	if deck == g.offered {
		return
	}
	g.offered = deck
	g.deck = nil
	if deck == nil || max(deck.Rows, deck.Cols) > maxSide {
		return
	}
	if playable, err := NewDeck(*deck); err == nil {
		g.deck = &playable
	}
}

// Deck returns the deck that is played with.
func (g *Game) Deck() Deck {
	if g.deck == nil {
		return StandardDeck()
	}
	return *g.deck
}

// Table returns the picture of the game, without what belongs to the view: its room, the pointer and the cursor.
func (g *Game) Table() Table {
	table := TableOf(g.Now())
	table.Deck = g.Deck()
	table.Code = g.settings.Code
	table.Hint = g.hint
	table.Asked = g.asked
	if g.asked != nil {
		table.Under = new(table.Deck.AnswerCard(g.Now().Challenge[g.asked.Checker].Rule()))
	}
	if g.typing != codebreaker.Blue {
		table.Typing = new(g.typing)
	}
	return table
}

// TableOf returns the picture of a state, with the standard deck.
func TableOf(s State) Table {
	table := Table{
		Deck:    StandardDeck(),
		Kinds:   s.Challenge.Kinds(),
		Answers: s.Answers(),
		Notes:   s.Notes,
		Circled: s.Circled,
		Code:    s.lastCode(),
	}
	if s.Over() {
		table.Secrets = s.Challenge
	}
	return table
}

// Code returns the code that is dialled.
func (g *Game) Code() codebreaker.Code { return g.settings.Code }

// Dial stacks the cards of a valid code.
func (g *Game) Dial(code codebreaker.Code) {
	g.typing = codebreaker.Blue
	g.stack(code, nil)
}

// TypeDigit sets the next digit of the code, from the left and then round again.
func (g *Game) TypeDigit(value int) {
	code := g.Code()
	code[g.typing] = value
	if !code.Valid() {
		g.env.Say(words.Bad, "The digits run from 1 to 5.")
		return
	}
	g.typing = (g.typing + 1) % codebreaker.Digits
	g.stack(code, nil)
}

func (g *Game) stack(code codebreaker.Code, asked *codebreaker.Answer) {
	g.settings.Code = code
	g.asked = asked
	g.view.Changed()
	g.view.Stacked()
}

// Ask puts the dialled code to a checker. It costs no question if the answer is known, or the game is over.
func (g *Game) Ask(checker int) {
	question := codebreaker.Question{Checker: checker, Code: g.Code()}
	isFree := g.Now().Over() || slices.Contains(g.Now().Asked, question)
	if !g.Now().hasChecker(checker) || !isFree && !g.do(Move{Ask: &question}) {
		return
	}
	g.typing = codebreaker.Blue
	g.stack(question.Code, new(g.Now().Challenge.Ask(question)))
}

// Press does what a click on a target does. A rule is crossed out by one click, circled by the next and restored
// by the third.
func (g *Game) Press(target Target) {
	s := g.Now()
	switch target.Action {
	case Turn:
		g.Dial(turned(g.Code(), target.Digit.Color, target.Step))
	case Redial:
		g.Dial(target.Code)
	case Ask:
		g.Ask(target.Checker)
	case MarkDigit:
		note := codebreaker.Notes{Digits: []codebreaker.Digit{target.Digit}}
		if slices.Contains(s.Notes.Digits, target.Digit) {
			g.do(Move{Restore: note})
		} else {
			g.do(Move{Cross: note})
		}
	case MarkRule:
		if slices.Contains(s.Notes.Rules, target.Rule) || slices.Contains(s.Circled, target.Rule) {
			g.ToggleCircle(target.Rule)
		} else {
			g.do(Move{Cross: codebreaker.Notes{Rules: []codebreaker.RuleIndex{target.Rule}}})
		}
	}
}

// turned returns a code with one digit a step higher or lower. It wraps round at the ends.
func turned(code codebreaker.Code, color codebreaker.Color, step int) codebreaker.Code {
	code[color] = (code[color]-1+step+codebreaker.Values)%codebreaker.Values + 1
	return code
}

// ToggleCircle circles a rule, or takes its circle away.
func (g *Game) ToggleCircle(rule codebreaker.RuleIndex) {
	rules := []codebreaker.RuleIndex{rule}
	if slices.Contains(g.Now().Circled, rule) {
		g.do(Move{Restore: codebreaker.Notes{Rules: rules}})
	} else {
		g.do(Move{Circle: rules})
	}
}

// LikelyCode returns the dialled code, with any digit that the player's notes have settled put in its place.
func (g *Game) LikelyCode() codebreaker.Code {
	code := g.Code()
	for color := range codebreaker.Color(codebreaker.Digits) {
		if left := g.Now().valuesLeft(color); len(left) == 1 {
			code[color] = left[0]
		}
	}
	return code
}

// Name ends the game with the player's answer, and dials the secret code.
func (g *Game) Name(code codebreaker.Code) {
	if !g.do(Move{Name: &code}) {
		return
	}
	g.UpdateEntry(func(e *library.Entry) { e.Score = g.Now().scoreWith(e.Hints) })
	g.Dial(g.Now().Challenge.Code())
}

// do makes a move or says why it cannot be made, and reports whether it made the move.
func (g *Game) do(move Move) bool {
	if err := g.Make(move); err != nil {
		g.env.Say(words.Notice, words.Sentence(err.Error()))
		return false
	}
	g.UpdateEntry(func(e *library.Entry) {
		e.Visible = true
		e.Started = true
		e.Grade = new(g.grade)
	})
	return true
}

// Undo takes back a note. It cannot take back a question, because the player has seen the answer.
func (g *Game) Undo() {
	record := g.Record()
	if move := record.Steps[record.Cursor].Move; move != nil && move.reveals() {
		g.env.Say(words.Notice, "An answer that you have seen cannot be taken back. Only notes can.")
		return
	}
	g.Journal.Undo()
}
