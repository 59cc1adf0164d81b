package cards

// This file gives each card and deck its own entry in the library. The entry is updated as the card or deck is
// edited, and stays when it is removed from the table. These entries have no history: the steps for Undo are in
// the journal of the whole table.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// The stored identifiers of the two kinds of item, and their names for people.
// CardID also names the tab, and its section in saved work.
const (
	CardID library.KindID = "card"
	DeckID library.KindID = "deck"

	CardName = "Card"
	DeckName = "Deck"
)

// An Item is a loose card or a deck.
type Item struct {
	Entry             // for a deck, its ID and any name that it was read with
	Deck  *decks.Deck // nil for a card
}

// Items returns the cards and the deck of a state.
func (s State) Items() []Item {
	var items []Item
	for _, entry := range s.Cards {
		items = append(items, Item{Entry: entry})
	}
	if s.Deck != nil {
		items = append(items, Item{Entry: Entry{ID: s.DeckID}, Deck: s.Deck})
	}
	return items
}

func (i Item) equal(other Item) bool { return i.Entry == other.Entry && sameDeck(i.Deck, other.Deck) }

// IsBlank reports whether the item is a card without holes.
func (i Item) IsBlank() bool { return i.Deck == nil && i.Card.Count() == 0 }

// KindID returns [CardID] or [DeckID].
func (i Item) KindID() library.KindID {
	if i.Deck == nil {
		return CardID
	}
	return DeckID
}

// Describe returns the item's description for the library. A deck's Text is its JSON.
func (i Item) Describe() library.Description {
	if i.Deck == nil {
		return library.Description{
			Kind:     CardID,
			KindName: CardName,
			Text:     i.Card.Repr(),
			Title:    i.Name,
			Rows:     i.Card.Rows(),
			Cols:     i.Card.Cols(),
			Status:   library.New,
			Done:     i.Card.Count(),
		}
	}
	text, _ := json.Marshal(i.Deck) // a valid deck can always be written
	title := fmt.Sprintf("Deck of %s, 1 to %d", words.Count(i.Deck.Digits, "digit"), i.Deck.Values)
	if origin := i.Deck.Origin(); origin != "" {
		title += " (" + strings.ToLower(origin) + ")"
	}
	return library.Description{
		Kind:     DeckID,
		KindName: DeckName,
		Text:     string(text),
		Title:    cmp.Or(i.Name, title),
		Rows:     i.Deck.Rows,
		Cols:     i.Deck.Cols,
		Status:   library.New,
		Done:     len(i.Deck.Cards),
	}
}

// LibraryEntry returns the item as the library keeps it.
func (i Item) LibraryEntry(changed time.Time) library.Entry {
	return library.Entry{ID: i.ID, Description: i.Describe(), Grade: new(puzzle.Ungraded), Visible: true, Changed: changed}
}

// Version implements [journal.Versioned].
func (i Item) Version(replaces Item, changed time.Time) library.Version {
	replaced := replaces.Describe()
	saved := library.Version{Entry: i.LibraryEntry(changed), Replaces: replaced.Text}
	if i.Deck != nil {
		saved.UsualTitle = replaced.Title
	}
	return saved
}

// ItemOf reads an entry of the library that is a card or a deck.
func ItemOf(e library.Entry) (Item, error) {
	if e.Kind == CardID {
		card, err := punchcard.Parse(e.Text)
		return Item{Entry: Entry{ID: e.ID, Name: e.Title, Card: card}}, err
	}
	var deck decks.Deck
	if err := json.Unmarshal([]byte(e.Text), &deck); err != nil {
		return Item{}, err
	}
	return Item{Entry: Entry{ID: e.ID}, Deck: &deck}, deck.Validate()
}

// versions tracks which cards and decks need saving, by comparing each state of the table with the previous
// one.
type versions struct {
	last map[library.ID]Item
	journal.Versions[Item]
}

func newVersions(start State) *versions { return &versions{last: itemsByID(start)} }

func itemsByID(s State) map[library.ID]Item {
	byID := map[library.ID]Item{}
	for _, item := range s.Items() {
		byID[item.ID] = item
	}
	return byID
}

// see marks the items of s that are new or have changed as unsaved. A new blank card is not saved until it
// changes.
func (v *versions) see(s State) {
	now := itemsByID(s)
	for id, item := range now {
		old, wasThere := v.last[id]
		switch {
		case wasThere && !old.equal(item):
			v.Mark(id, item, old)
		case !wasThere && !item.IsBlank():
			v.Mark(id, item, item)
		}
	}
	v.last = now
}

// TakeChanges implements [journal.Saveable].
func (t *Table) TakeChanges() []journal.Change {
	return slices.Concat(t.Journal.TakeChanges(), t.versions.TakeChanges())
}

// MarkUnsaved implements [journal.Saveable]. The example card stays out of the library until it is changed.
func (t *Table) MarkUnsaved() {
	t.Journal.MarkUnsaved()
	example := firstState().Cards[0]
	maps.DeleteFunc(t.versions.last, func(_ library.ID, item Item) bool {
		return item.Name != example.Name || item.Card != example.Card
	})
	t.versions.see(t.Now())
}
