package decks

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/punchcard"
)

func smallDeck(tb testing.TB) Deck {
	deck, err := punchcard.Design(tb.Context(), punchcard.Plan{Rows: 4, Cols: 5, Digits: 2, Values: 2}, 1)
	if err != nil {
		tb.Fatal(err)
	}
	cutting := CutSettings{Format: DXF, Pitch: 5, Hole: 3, Kerf: 0.15, Paper: DefaultCutSettings.Paper}
	cutting.Bed = Bed{X: 300, Y: 200}
	return Deck{Deck: deck, Seed: new(int64(-7)), Edited: true, Cutting: cutting}
}

func asJSON(tb testing.TB, deck Deck) string {
	text, err := json.Marshal(deck.Report())
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func checkReadsBack(t *testing.T, deck Deck) {
	for _, text := range []string{deck.Text(), asJSON(t, deck)} {
		again, err := Parse(text)
		if err != nil || !again.Equal(deck) || !Recognises(text) {
			t.Errorf("%s\nreads back as %+v and %v", text, again, err)
		}
	}
}

func TestADeckReadsBackWithAllThatIsKept(t *testing.T) {
	full := smallDeck(t)
	for _, deck := range []Deck{full, {Deck: full.Deck}, {Deck: full.Deck, Edited: true}} {
		checkReadsBack(t, deck)
	}
}

const drawnDeck = `Here is my deck.

# digit 1, value 2
##O
###
# digit 1, value 1
# with a remark
O##
###
`

func TestCardsMayBeDrawnAndInAnyOrder(t *testing.T) {
	deck, err := Parse(drawnDeck)
	if err != nil {
		t.Fatal(err)
	}
	if got := deck.Cards[0].Repr(); got != "PunchCard(2, 3, [(0, 0)])" || deck.Values != 2 || deck.Origin() != "" {
		t.Errorf("got %+v", deck)
	}
}

func TestJSONMayStandInAFenceUnderAComment(t *testing.T) {
	deck := smallDeck(t)
	again, err := Parse("// mine\n```json\n" + asJSON(t, deck) + "\n```\n")
	if err != nil || !again.Equal(deck) {
		t.Errorf("got %+v and %v", again, err)
	}
}

func TestSomeOfADecksCardsAreNoDeck(t *testing.T) {
	lines := strings.SplitAfter(smallDeck(t).Text(), "\n")
	if text := strings.Join(slices.Delete(lines, 2, 4), ""); Recognises(text) {
		t.Errorf("a deck was found in\n%s", text)
	}
}

func TestAMistakeIsNamed(t *testing.T) {
	text := smallDeck(t).Text()
	report := asJSON(t, smallDeck(t))
	for _, test := range []struct{ text, from, to, want string }{
		{text: text, from: "2\nPunchCard(4, 5, [", to: "2\nPunchCard(4, 5, [(9, 9), ", want: "line 4"},
		{text: text, from: "2\nPunchCard(4, 5", to: "2\nPunchCard(6, 5", want: "digit 1, value 2 is 6×5"},
		{text: text, from: "digit 2, value 1", to: "digit 2, value 2", want: "digit 2, value 2 stands twice"},
		{text: text, from: `"pitch":5`, to: `"pitch":five`, want: "line 9: the settings"},
		{text: text, from: `"dxf"`, to: `"dwg"`, want: `format "dwg"`},
		{text: report, from: `"holes":[`, to: `"holes":[[9,9],`, want: "digit 1, value 1 has a hole outside"},
		{text: report, from: `"values":2`, to: `"values":3`, want: "has 4 cards"},
		{text: report, from: `"rows":4`, to: `"rows":`, want: "line 1, column 23: the deck's JSON is damaged"},
		{text: report, from: `"rows":4`, to: "\n" + `"rows":"4"`, want: `line 2, column 10: the deck's JSON is damaged: "r`},
	} {
		_, err := Parse(strings.Replace(test.text, test.from, test.to, 1))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("with %q the error is %v", test.to, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(smallDeck(f).Text())
	f.Add(asJSON(f, smallDeck(f)))
	f.Add(drawnDeck)
	f.Fuzz(func(t *testing.T, text string) {
		Recognises(text)
		if deck, err := Parse(text); err == nil {
			checkReadsBack(t, deck)
		}
	})
}
