package codegame

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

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
			game.NewGameOf(codebreaker.Recipe{Checkers: count, Grade: grade})
			window.Settle()
			followHints(t, game)
			s := game.Now()
			if !s.Won() || len(s.Challenge) != count || s.Challenge.Grade() != grade || game.Entry().Hints == 0 {
				t.Errorf("%d checkers, %v: %+v", count, grade, s)
			}
		}
	}
}

func TestANewGameIsLikeTheLastThatWasChosen(t *testing.T) {
	game, window := unguidedGame(t)
	game.NewGameOf(codebreaker.Recipe{Checkers: codebreaker.MaxCheckers, Grade: puzzle.Hard})
	window.Settle()
	game.NewGame()
	window.Settle()
	if got := game.Title(); got != "Hard, 6 checkers" {
		t.Errorf("the next game is %q", got)
	}
}

func TestClicksCrossOutARuleThenCircleItThenClearIt(t *testing.T) {
	game, _ := unguidedGame(t)
	for i, want := range []struct{ crossed, circled int }{{crossed: 1}, {circled: 1}, {}} {
		game.Press(FirstTarget)
		if s := game.Now(); len(s.Notes.Rules) != want.crossed || len(s.Circled) != want.circled {
			t.Errorf("after click %d the game is %+v", i+1, s)
		}
	}
}

func TestAHintCrossesOutARuleThatIsWronglyCircled(t *testing.T) {
	game, _ := unguidedGame(t)
	wrong := codebreaker.RuleIndex{Checker: 0, Rule: 0}
	game.ToggleCircle(wrong)
	game.Dial(codebreaker.Code{1, 1, 1})
	game.Ask(0)
	game.Hint()
	game.Hint()
	if s := game.Now(); len(s.Circled) != 0 || !slices.Contains(s.Notes.Rules, wrong) {
		t.Errorf("the game is %+v", s)
	}
}

func TestACircleOnNoRuleIsRefused(t *testing.T) {
	for _, rule := range []codebreaker.RuleIndex{{Checker: 4}, {Rule: 3}, {Rule: -1}} {
		if _, err := (Move{Circle: []codebreaker.RuleIndex{rule}}).Apply(guidedGame()); err == nil {
			t.Errorf("%+v was circled", rule)
		}
	}
}

func TestMovesFromBeforeCirclesReplayAsTheyDid(t *testing.T) {
	const stored = `[{"cross":{"rules":[{"checker":0,"rule":0},{"checker":1,"rule":1}]}},
		{"restore":{"rules":[{"checker":0,"rule":0}]}}]`
	var moves []Move
	if err := json.Unmarshal([]byte(stored), &moves); err != nil {
		t.Fatal(err)
	}
	s := State{Challenge: guidedGame().Challenge}
	for _, move := range moves {
		s, _ = move.Apply(s)
	}
	got, _ := json.Marshal(s)
	want := `{"challenge":"` + s.Challenge.String() + `","notes":{"rules":[{"checker":1,"rule":1}]}}`
	if string(got) != want {
		t.Errorf("got %s, want %s", got, want)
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
	if got := game.Summary(); got.Headline != "Round 2" || !strings.HasPrefix(got.Detail, "Ask 2 more about 521") {
		t.Errorf("the badge says %+v", got)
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
	game.Press(FirstTarget)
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
	if game.Now().Describe().Status != library.Lost || !game.Entry().Revealed {
		t.Errorf("the entry is %+v", game.Entry())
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

func TestOneHintDoesAllThePlainCrossingOutAndExplainsEachPart(t *testing.T) {
	game, _ := unguidedGame(t)
	game.Dial(codebreaker.Code{3, 1, 1})
	game.Ask(0)
	game.Hint()
	blueOne := Target{Action: MarkDigit, Digit: codebreaker.Digit{Value: 1}}
	why, _ := game.Advice(blueOne)
	if !strings.Contains(why.Detail, "no rule that is left there allows blue 1, 2, 4 or 5") {
		t.Errorf("the hint says %q", why.Detail)
	}
	game.Hint()
	game.Hint()
	_, action := game.Advice(Target{})
	if action != "Ask for me" || game.Now().Notes.Len() < 6 || game.Entry().Hints != 2 {
		t.Errorf("the next hint is %q, after %+v and %d hints", action, game.Now().Notes, game.Entry().Hints)
	}
}

func TestListingTheCodesIsOneHintForEachQuestion(t *testing.T) {
	game, _ := unguidedGame(t)
	before := game.ListPossible()
	game.ListPossible()
	game.Ask(0)
	after := game.ListPossible()
	if game.Entry().Hints != 2 || len(after.Detail) >= len(before.Detail) || !strings.Contains(after.Detail, "354") {
		t.Errorf("%d hints, for %v and then %v", game.Entry().Hints, before, after)
	}
}

func TestAReviewTellsADeductionFromAGuessAndAWastedQuestion(t *testing.T) {
	headlines := func(game *Game) (all []string) {
		for _, message := range game.Review() {
			all = append(all, message.Headline)
		}
		return all
	}
	game, _ := unguidedGame(t)
	for _, code := range []codebreaker.Code{{3, 1, 1}, {1, 1, 1}} {
		game.Dial(code)
		game.Ask(0)
	}
	game.Name(codebreaker.Code{3, 5, 4})
	if got := headlines(game); got[1] != "2. A about 111: nothing new" || got[2] != "A lucky guess" {
		t.Errorf("the review is %q", got)
	}
	if got := game.Summary(); got.Headline != "Guessed after 2 questions" || strings.Contains(got.Detail, "beat") {
		t.Errorf("the badge says %+v", got)
	}

	game, _ = unguidedGame(t)
	followHints(t, game)
	got := headlines(game)
	isWorse := func(headline string) bool { return !strings.HasSuffix(headline, "as good as any") }
	if last := len(got) - 1; got[last] != "Deduced" || slices.ContainsFunc(got[:last], isWorse) {
		t.Errorf("the review of the solver's game is %q", got)
	}
}
