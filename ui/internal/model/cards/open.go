package cards

// This file opens cards and decks. One that is already in the library keeps its ID, so that it does not get a
// second entry.

import (
	"context"
	"slices"

	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// identify looks each item up in the library, in the background, and then calls done on the window's thread. An
// item that is found takes the entry's ID, and a card also takes its name if it has none. Any other item gets a
// new ID.
func (t *Table) identify(items []Item, done func([]Item)) {
	lib := t.env.Library
	find := func(ctx context.Context, _ job.Progress) ([]Item, error) {
		used := map[library.ID]bool{}
		for i, item := range items {
			items[i].ID = library.NewID()
			// If the library cannot be read, open the item as a new one. Saving it will report the failure.
			found, err := lib.Find(ctx, item.Describe())
			if err != nil || used[found.ID] {
				continue
			}
			used[found.ID] = true
			items[i].ID = found.ID
			if item.Name == "" && item.Deck == nil {
				items[i].Name = found.Title
			}
		}
		return items, ctx.Err()
	}
	job.Start(t.opening, "Opening", find, func(items []Item, err error) {
		if err != nil {
			t.env.Warn(err)
			return
		}
		done(items)
	})
}

// OpenCards puts cards on the table after the present one, as a step that can be undone. A single
// card that is there already is picked instead.
func (t *Table) OpenCards(cards ...punchcard.Card) {
	if len(cards) == 1 {
		if i := slices.IndexFunc(t.Now().Cards, func(e Entry) bool { return e.Card == cards[0] }); i >= 0 {
			t.showCard(i)
			t.env.Say(words.Plain, "That card is on the table already, as "+t.Now().Cards[i].Name+".")
			return
		}
	}
	var items []Item
	for _, card := range cards {
		items = append(items, Item{Entry: Entry{Card: card}})
	}
	t.identify(items, func(items []Item) {
		var entries []Entry
		for _, item := range items {
			if t.indexOf(item.ID) >= 0 {
				item.Entry = Entry{Card: item.Card}
			}
			entries = append(entries, item.Entry)
		}
		if t.insert(entries...) {
			t.keepFrom(t.selection.Current, len(entries))
		}
	})
}

// keepFrom saves count loose cards to the library, starting at index first. It is needed for blank cards, which
// are otherwise not saved until they change.
func (t *Table) keepFrom(first, count int) {
	for _, entry := range t.Now().Cards[first : first+count] {
		item := Item{Entry: entry}
		t.versions.Mark(item.ID, item, item)
	}
}

func (t *Table) indexOf(id library.ID) int {
	return slices.IndexFunc(t.Now().Cards, func(e Entry) bool { return e.ID == id })
}

func (t *Table) showCard(index int) {
	t.selection.Current = index
	t.SetMode(CardMode)
}

// OpenEntry shows a card or a deck of the library.
func (t *Table) OpenEntry(e library.Entry) {
	item, err := ItemOf(e)
	if err != nil {
		t.env.Warn(err)
		return
	}
	if item.Deck != nil {
		t.openDeck(item)
		return
	}
	index := t.indexOf(item.ID)
	if index < 0 {
		t.insert(item.Entry)
		return
	}
	if t.Now().Cards[index] != item.Entry { // another window has changed it
		t.do(Move{Index: index, Replace: &item.Card, Rename: &item.Name})
	}
	t.showCard(index)
}

// OpenDeck puts a deck in place of the present one, as a step that can be undone.
func (t *Table) OpenDeck(deck decks.Deck) {
	t.identify([]Item{{Deck: &deck}}, func(items []Item) { t.openDeck(items[0]) })
}

func (t *Table) openDeck(item Item) {
	t.designing.Drop()
	if t.Now().DeckID == item.ID && sameDeck(t.Deck(), item.Deck) {
		t.SetMode(DeckMode)
		return
	}
	t.selection.Mode = DeckMode
	t.useDeck(*item.Deck, item.ID)
}

// withItems returns the state that has the given cards, and the deck if there is one among them.
func withItems(items []Item) State {
	var s State
	for _, item := range items {
		if item.Deck == nil {
			s.Cards = append(s.Cards, item.Entry)
		} else {
			s.Deck = item.Deck
			s.DeckID = item.ID
		}
	}
	return s
}

// Opened implements [journal.Owner].
func (t *Table) Opened(state State, saved Selection) {
	t.identify(state.Items(), func(items []Item) {
		t.selection = saved
		t.Replace(withItems(items))
	})
}

// Present implements [journal.FilePart].
func (t *Table) Present() journal.SectionEncoder {
	items := t.Now().Items()
	for i := range items {
		items[i].ID = 0
	}
	return journal.EncodeSection[State, Move](withItems(items), t.selection)
}

// Identify gives IDs to the cards and decks in a history from format version 1, which had none. A card or deck
// that a step leaves unchanged keeps the same ID.
func Identify(record journal.Record[State, Move]) {
	var state State
	for _, step := range record.Steps {
		if step.State != nil {
			*step.State = identified(*step.State, state)
		} else {
			for i := range step.Move.Insert {
				step.Move.Insert[i].ID = library.NewID()
			}
		}
		state, _ = step.After(state) // the caller has validated the record
	}
}

func identified(s, before State) State {
	s.Cards = slices.Clone(s.Cards)
	for i, entry := range s.Cards {
		s.Cards[i].ID = library.NewID()
		if i < len(before.Cards) && entry.Name == before.Cards[i].Name && entry.Card == before.Cards[i].Card {
			s.Cards[i].ID = before.Cards[i].ID
		}
	}
	s.DeckID = before.DeckID
	if !sameDeck(s.Deck, before.Deck) {
		s.DeckID = library.NewID()
	}
	return s
}
