package cards

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) Moved()        {}
func (noView) Changed()      {}
func (noView) Refit()        {}
func (noView) Dialled()      {}
func (noView) DesignFailed() {}

// tableWith returns a table whose present card is the given one.
func tableWith(t *testing.T, text string) (*Table, *testkit.Window) {
	card, err := punchcard.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	window := testkit.NewWindow(t)
	table := NewTable(window.Env(), noView{})
	table.OpenCards(card)
	window.Settle()
	return table, window
}

func TestAStrokeIsOneMoveAndSkipsNoCell(t *testing.T) {
	table, _ := tableWith(t, "PunchCard(3, 4)")
	table.BeginStroke(grid.Cell{}, false)
	table.ExtendStroke(grid.Cell{Col: 9})
	table.EndStroke()
	if got := table.Card().Count(); got != 4 {
		t.Errorf("the stroke punched %d holes", got)
	}
	table.Undo()
	if got := table.Card().Count(); got != 0 {
		t.Errorf("Undo left %d holes", got)
	}
}

func TestAMoveLeavesTheOldStateAlone(t *testing.T) {
	table, window := tableWith(t, "PunchCard(3, 4)")
	table.SetMode(DeckMode)
	window.Settle()
	before := table.Now()
	looseCards := slices.Clone(before.Cards)
	deckCards := slices.Clone(before.Deck.Cards)
	blank := table.blank()
	for _, move := range []Move{{Remove: true}, {Replace: &blank}, {InDeck: true, Fill: deckCards[0].Holes()}} {
		if _, err := move.Apply(before); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(before.Cards, looseCards) || !slices.Equal(before.Deck.Cards, deckCards) {
		t.Error("the old state has changed")
	}
}

func TestAMoveOnNoCardIsRefused(t *testing.T) {
	for _, move := range []Move{{Index: -1}, {Index: 1}, {InDeck: true}, {Remove: true}} {
		if _, err := move.Apply(firstState()); err == nil {
			t.Errorf("%+v was made", move)
		}
	}
}

func TestTheTableRefusesCardsPastItsLimit(t *testing.T) {
	table, window := tableWith(t, "PunchCard(2, 2)")
	table.OpenCards(slices.Repeat([]punchcard.Card{table.Card()}, MaxCards)...)
	window.Settle()
	if window.Warning == nil || table.ShelfLen() != 2 || table.Picked() != 1 {
		t.Errorf("warning %v, with card %d of %d picked", window.Warning, table.Picked(), table.ShelfLen())
	}
}

func TestCodesAreReadWithOrWithoutSeparators(t *testing.T) {
	table, window := tableWith(t, "PunchCard(2, 2)")
	table.SetMode(DeckMode)
	window.Settle()
	for text, want := range map[string]punchcard.Code{"421": {4, 2, 1}, "4-2, 1": {4, 2, 1}, "42": nil, "461": nil} {
		got, err := table.ParseCode(text)
		if !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q gave %v and %v", text, got, err)
		}
	}
}

func TestTheStatusFollowsTheCellThatIsPointedAt(t *testing.T) {
	table, _ := tableWith(t, "O###\n####")
	for cell, want := range map[grid.Cell]string{{}: "breaks no rule", {Row: 1, Col: 1}: "Not safe", {Col: 3}: "Safe"} {
		if got := table.Status(&cell).Text; !strings.Contains(got, want) {
			t.Errorf("at %v the status is %q", cell, got)
		}
	}
}

func TestALoneCardIsStackedOnASampleThatIsNotKept(t *testing.T) {
	table := NewTable(testkit.NewWindow(t).Env(), noView{})
	table.SetMode(StackMode)
	table.ToggleStacked(1)
	table.PickNext(1)
	through, err := table.Through()
	if err != nil || through.Count() != 4 || table.ShelfLen() != 2 || table.Picked() != 0 {
		t.Errorf("%d holes are lit (%v), with card %d of %d picked", through.Count(), err, table.Picked(), table.ShelfLen())
	}
	if sample := table.Thumbnail(1); sample.Label != "Sample" || !sample.Sturdy || len(table.Now().Cards) != 1 {
		t.Errorf("the shelf has %+v, and the table %d cards", sample, len(table.Now().Cards))
	}
	if toCut := table.Batches()[0].Sets(decks.DefaultCutSettings)[0].Cards; len(toCut) != 1 || toCut[0].Label != "Card 1" {
		t.Errorf("the cards to cut are %+v", toCut)
	}

	table.AddBlank()
	table.SetMode(StackMode)
	if got := table.Title(); got != "Card 2 on Card 1" {
		t.Errorf("the stack is %q", got)
	}
}
