package cards

import (
	"strings"
	"testing"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/test/testkit"
)

// tableWithDeck returns a table that shows the usual deck of seed 1.
func tableWithDeck(t *testing.T) (*Table, *testkit.Window) {
	table, window := tableWith(t, "PunchCard(2, 2)")
	table.SetMode(DeckMode)
	if err := table.DesignFrom(" 1"); err != nil {
		t.Fatal(err)
	}
	window.Settle()
	return table, window
}

func fillAHole(table *Table) {
	table.do(Move{InDeck: true, Fill: table.Deck().Cards[0].Holes()[:1]})
}

func TestDesigningOverAnEditedDeckCanBeUndoneWithItsPlan(t *testing.T) {
	table, window := tableWithDeck(t)
	fillAHole(table)
	edited := *table.Deck()

	table.SetPlan(punchcard.Plan{Rows: 6, Cols: 7, Digits: 2, Values: 3})
	table.Design()
	window.Settle()
	if got := table.Status(nil).Text; !strings.Contains(got, "Undo brings that back") {
		t.Errorf("the status is %q", got)
	}
	table.Undo()
	if !table.Deck().Equal(edited) || table.Plan() != edited.Plan || edited.Origin() != "Seed 1, edited" {
		t.Errorf("Undo gave %q, with the plan %+v", table.Deck().Origin(), table.Plan())
	}
}

func TestTooFewCellsOffersASizeThatWorks(t *testing.T) {
	table, window := tableWithDeck(t)
	table.SetPlan(punchcard.Plan{Rows: 5, Cols: 5, Digits: 3, Values: 5})
	table.Design()
	window.Settle()
	larger := table.DesignFailure().Larger
	if larger == nil {
		t.Fatalf("nothing is offered after %v", table.DesignFailure().Err)
	}
	table.DesignLarger()
	window.Settle()
	deck := table.Deck()
	if deck == nil || deck.Plan != *larger {
		t.Fatalf("%+v gave the deck %v", *larger, deck)
	}
	if health, err := deck.Check(t.Context()); err != nil || !health.Sound() {
		t.Errorf("the deck has the faults %v, %v", health, err)
	}
}

func TestADeckKeepsTheSettingsWithWhichItWasCut(t *testing.T) {
	table, window := tableWithDeck(t)
	exportWith := func(pitch float64) decks.CutSettings {
		settings := decks.DefaultCutSettings
		settings.Format = decks.DXF
		settings.Pitch = pitch
		export := table.NewExport(table.Batches(), func() {})
		export.Set(settings)
		export.WhenReady(export.Keep)
		window.Settle()
		return settings
	}
	ofDeck := exportWith(7)
	table.SetMode(CardMode)
	exportWith(9)
	table.SetMode(DeckMode)
	if err := window.Save(table); err != nil {
		t.Fatal(err)
	}

	reopened := NewTable(window.Env(), noView{})
	window.Resume(reopened)
	window.Settle()
	if got := reopened.NewExport(reopened.Batches(), func() {}).Settings(); got != ofDeck || reopened.Deck().Edited {
		t.Errorf("the settings are %+v, and the deck is %q", got, reopened.Deck().Origin())
	}
}

func TestADeckIsCheckedAgainOnlyIfItsCardsChange(t *testing.T) {
	table, window := tableWithDeck(t)
	export := table.NewExport(table.Batches(), func() {})
	window.Settle()

	export.Keep()
	if table.Deck().Cutting != decks.DefaultCutSettings {
		t.Fatalf("the deck keeps the settings %+v", table.Deck().Cutting)
	}
	if table.checking.Busy() {
		t.Error("new settings started a check")
	}
	fillAHole(table)
	if !table.checking.Busy() {
		t.Error("an edit started no check")
	}
}

func TestAnExportKnowsOfFaultsAndRefusesWhatCannotBeCut(t *testing.T) {
	table, window := tableWithDeck(t)
	fillAHole(table)
	export := table.NewExport(table.Batches(), func() {})
	window.Settle()
	if faults := export.Outcome().Faults; len(faults) != 1 || !strings.HasPrefix(faults[0], "1 code with no hole") {
		t.Errorf("the faults are %q", faults)
	}

	tooWide := decks.DefaultCutSettings
	tooWide.Hole = 6
	export.Set(tooWide)
	export.WhenReady(func() { t.Error("holes that run together were accepted") })
	window.Settle()
	if export.Outcome().Err == nil {
		t.Error("there is no error")
	}
}
