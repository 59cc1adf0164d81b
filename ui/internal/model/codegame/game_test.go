package codegame

import (
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) Changed()   {}
func (noView) Presented() {}
func (noView) Stacked()   {}

// gameIn returns the game that a window starts with.
func gameIn(window *testkit.Window) *Game {
	game := New(window.Env(), noView{})
	game.StateChanged()
	return game
}

// unguidedGame has the challenge of the guided game, whose code is 354.
func unguidedGame(t *testing.T) (*Game, *testkit.Window) {
	window := testkit.NewWindow(t)
	game := gameIn(window)
	game.begin(State{Challenge: guidedGame().Challenge})
	return game, window
}

func followHints(t *testing.T, game *Game) {
	for presses := 0; !game.Now().Over(); presses++ {
		if presses > 500 {
			t.Fatalf("the hints of %v do not end", game.Now().Challenge)
		}
		game.Hint()
	}
}

func TestTheGuidedGameLeadsToAWinAndCountsNoHints(t *testing.T) {
	game := gameIn(testkit.NewWindow(t))
	if !game.Hinting() {
		t.Fatal("no hint is on show")
	}
	followHints(t, game)
	if got := game.Summary().Detail; !strings.HasSuffix(got, "You matched it.") {
		t.Errorf("the score is %q", got)
	}
}

func TestHintsWinANewGameOfAnySizeAndGrade(t *testing.T) {
	window := testkit.NewWindow(t)
	game := gameIn(window)
	for grade := puzzle.Easy; grade <= puzzle.Expert; grade++ {
		for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
			game.ChooseDifficulty(grade)
			game.ChooseCheckers(count)
			window.Settle()
			followHints(t, game)
			s := game.Now()
			if !s.Won() || len(s.Challenge) != count || s.Challenge.Grade() != grade || game.Entry().Hints == 0 {
				t.Errorf("%d checkers, %v: %+v", count, grade, s)
			}
		}
	}
}

func TestChoosingTheNextGameLeavesOneThatIsUnderWay(t *testing.T) {
	game, window := unguidedGame(t)
	game.Ask(0)
	game.ChooseCheckers(codebreaker.MaxCheckers)
	window.Settle()
	if len(game.Now().Asked) != 1 || !strings.Contains(window.Said, "next game") {
		t.Errorf("the game is %+v, and the window says %q", game.Now(), window.Said)
	}
	game.NewGame()
	window.Settle()
	if got := len(game.Now().Challenge); got != codebreaker.MaxCheckers {
		t.Errorf("the next game has %d checkers", got)
	}
}

func TestARoundHasThreeQuestionsAndAskingAgainIsFree(t *testing.T) {
	game, window := unguidedGame(t)
	for _, checker := range []int{0, 1, 0, 9, 2, 3} {
		game.Ask(checker)
	}
	if len(game.Now().Asked) != 3 || !strings.Contains(window.Said, "dial another code") {
		t.Fatalf("%v were asked, and the window says %q", game.Now().Asked, window.Said)
	}
	game.TypeDigit(5)
	game.Ask(3)
	if got := game.Summary().Detail; got != "Round 2: ask 2 more about 521, or dial another code." {
		t.Errorf("the badge says %q", got)
	}
}

func TestTheHoleShowsWhatTheLogSays(t *testing.T) {
	game, _ := unguidedGame(t)
	for _, code := range codebreaker.Codes()[60:75] {
		game.Dial(code)
		game.Ask(code[2] % 4)
		table := game.Table()
		isLit := func(cell grid.Cell) bool {
			covers := func(card board.Card) bool { return !card.Card.Punched(cell) }
			return !slices.ContainsFunc(table.Deck.Stack(table.Code), covers)
		}
		passed := table.Answers[len(table.Answers)-1].Passed
		showsTick := slices.ContainsFunc(table.Under.Ticks, isLit)
		showsCross := slices.ContainsFunc(table.Under.Crosses, isLit)
		if showsTick != passed || showsCross == passed {
			t.Errorf("the hole of %v does not show %v", code, passed)
		}
	}
}

func TestUndoTakesBackNotesButNoAnswer(t *testing.T) {
	game, window := unguidedGame(t)
	game.Ask(0)
	game.Press(Target{Action: ToggleRule})
	game.Undo()
	game.Undo()
	if s := game.Now(); s.Notes.Len() != 0 || len(s.Asked) != 1 || !strings.Contains(window.Said, "cannot be taken back") {
		t.Errorf("the game is %+v, and the window says %q", s, window.Said)
	}
}

func TestAWrongCodeEndsTheGameAndSaysWhy(t *testing.T) {
	game, _ := unguidedGame(t)
	game.Name(codebreaker.Code{1, 5, 4})
	game.Name(codebreaker.Code{3, 5, 4})
	game.Undo()
	summary := game.Summary()
	if summary.Headline != "The code was 354" || !strings.Contains(summary.Detail, "fails checker A") {
		t.Errorf("the badge says %+v", summary)
	}
	if game.Now().Describe().Status == library.Solved || !game.Entry().Revealed {
		t.Errorf("the entry is %+v", game.Entry())
	}
}

func TestTheDailyGameIsTheSameForAllAndIsResumed(t *testing.T) {
	day := time.Date(2026, time.March, 6, 12, 0, 0, 0, time.UTC)
	window := testkit.NewWindow(t)
	game := gameIn(window)
	game.PlayDaily(day)
	window.Settle()
	game.Ask(1)
	game.NewGame()
	window.Settle()
	if err := window.Save(game); err != nil {
		t.Fatal(err)
	}

	later := gameIn(window)
	later.PlayDaily(day.Add(time.Hour))
	window.Settle()
	s := later.Now()
	const id = "codebreaker:1-14-17-32-33:686981"
	if s.Challenge.String() != id || s.Title != "Daily 2026-03-06" || len(s.Asked) != 1 {
		t.Errorf("the game is %+v", s)
	}
}

func TestOnlyADeckThatSuitsTheGameIsPlayedWith(t *testing.T) {
	game, _ := unguidedGame(t)
	own, err := DesignDeck(t.Context(), 9)
	if err != nil {
		t.Fatal(err)
	}
	faulty := own.Deck
	faulty.Cards = slices.Repeat(own.Cards[:1], len(own.Cards))
	for deck, wantSeed := range map[*decks.Deck]int64{&own.Deck: 9, &faulty: 1, nil: 1} {
		game.OfferDeck(deck)
		if got := *game.Deck().Seed; got != wantSeed {
			t.Errorf("the deck of seed %d is played with, not that of %d", got, wantSeed)
		}
	}
}

func TestTheArrowsReachAllThatCanBeClicked(t *testing.T) {
	window := testkit.NewWindow(t)
	game := gameIn(window)
	for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
		game.generate(count, puzzle.Hard, 1, game.begin)
		window.Settle()
		followHints(t, game)
		table := game.Table()

		reached := []canvas.Rect{table.Start()}
		for i := 0; i < len(reached); i++ {
			for _, step := range []grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
				if next := table.Next(reached[i], step); !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		if len(reached) != len(table.Targets()) {
			t.Errorf("with %d checkers they reach %d of %d", count, len(reached), len(table.Targets()))
		}
	}
}
