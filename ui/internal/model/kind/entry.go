package kind

// This file reads the library's entries, whatever their kind.

import (
	"cmp"
	"fmt"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// NameOf returns what people call the kind with an ID.
func NameOf(id library.KindID) string {
	k, err := Find(id)
	if err != nil {
		return string(id)
	}
	return k.Name
}

// EntryName returns an entry's title, or its kind's name if it has no title. It is for the command line,
// which prints the puzzle beside it. The window uses [library.Entry.Name].
func EntryName(e library.Entry) string {
	switch {
	case e.Title != "":
		return e.Title
	case e.Draft:
		return NameOf(e.Kind) + " draft"
	}
	return NameOf(e.Kind)
}

// FromEntry returns the item that an entry names, with nothing played.
func FromEntry(e library.Entry) (Item, error) {
	k, err := Find(e.Kind)
	if err != nil {
		return nil, err
	}
	return k.FromEntry(e)
}

// FromDocument returns a document's item as its user left it.
func FromDocument(stored library.Document) (Item, error) {
	k, err := Find(stored.Kind)
	switch {
	case err != nil:
		return nil, err
	case k.Game == nil:
		return k.FromEntry(stored.Entry)
	}
	return k.Game.Position(stored)
}

// FromFile returns the items that a .puzzlebench file holds, in the order of [All].
func FromFile(file journal.File) ([]Scored, error) {
	var all []Scored
	for _, k := range All {
		section, found := file[cmp.Or(k.Section, k.ID)]
		if !found || k.FromSection == nil {
			continue
		}
		items, err := k.FromSection(section)
		if err != nil {
			return nil, fmt.Errorf("the part for %s is damaged: %w", k.Name, err)
		}
		all = append(all, items...)
	}
	return all, nil
}

// A gameState is an item that can be a state in a history of moves.
type gameState interface {
	Item
	journal.State
}

// position is [Game.Position] for the kind whose items have type S and whose moves have type M.
func position[S gameState, M journal.Move[S]](stored library.Document) (Item, error) {
	return journal.DecodePresent[S, M](stored)
}
