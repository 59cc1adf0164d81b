package browser

// This file makes and changes the user's collections, and renames entries.

import (
	"context"
	"fmt"
	"slices"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// Collections returns the library's collections.
func (b *Browser) Collections() []library.Collection { return b.collections }

// Collection returns the collection on show, or the zero Collection.
func (b *Browser) Collection() library.Collection {
	i := slices.IndexFunc(b.collections, func(c library.Collection) bool { return c.ID == b.query.Collection })
	if i < 0 {
		return library.Collection{}
	}
	return b.collections[i]
}

// ParseCollectionName checks a name that has been typed for a collection. own is that collection, or 0 for a new one.
func (b *Browser) ParseCollectionName(typed string, own library.CollectionID) (string, error) {
	name, err := words.ParseName(typed)
	isTaken := func(c library.Collection) bool { return c.Name == name && c.ID != own }
	if err == nil && slices.ContainsFunc(b.collections, isTaken) {
		err = fmt.Errorf("you have a collection called %s already", name)
	}
	return name, err
}

// NewCollection makes a collection of some entries, which may be none, and shows it.
func (b *Browser) NewCollection(name string, members []library.ID) {
	var id library.CollectionID
	collect := func(ctx context.Context, lib *library.Library) (err error) {
		id, err = lib.Collect(ctx, name, members)
		return err
	}
	b.change(collect, func() {
		b.query = library.Query{Collection: id}
		b.selected = 0
	})
}

// AddChosenTo puts the chosen entries at the end of a collection.
func (b *Browser) AddChosenTo(c library.Collection) {
	ids := b.Chosen()
	add := func(ctx context.Context, lib *library.Library) error { return lib.AddMembers(ctx, c.ID, ids) }
	b.change(add, func() { b.news = fmt.Sprintf("Added %s to %s.", words.Count(len(ids), "entry"), c.Name) })
}

// RemoveChosen takes the chosen entries out of the collection on show.
func (b *Browser) RemoveChosen() {
	ids, c := b.Chosen(), b.Collection()
	remove := func(ctx context.Context, lib *library.Library) error { return lib.RemoveMembers(ctx, c.ID, ids) }
	b.change(remove, func() { b.news = "Taken out of " + c.Name + ", but still in the library." })
}

// RenameCollection renames the collection on show.
func (b *Browser) RenameCollection(name string) {
	id := b.query.Collection
	b.change(func(ctx context.Context, lib *library.Library) error { return lib.RenameCollection(ctx, id, name) }, nil)
}

// RemoveCollection removes the collection on show. Its entries stay in the library.
func (b *Browser) RemoveCollection() {
	id := b.query.Collection
	b.change(func(ctx context.Context, lib *library.Library) error { return lib.RemoveCollection(ctx, id) }, nil)
}

// Rename gives an entry a name, and calls done if that succeeds.
func (b *Browser) Rename(id library.ID, name string, done func()) {
	b.change(func(ctx context.Context, lib *library.Library) error { return lib.Rename(ctx, id, name) }, done)
}
