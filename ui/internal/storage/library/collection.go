package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"time"
)

// A CollectionID names a collection. It is never 0.
type CollectionID int64

// A Collection is an ordered group of entries: the puzzles of one file, or those that the user has put together.
type Collection struct {
	ID     CollectionID
	Name   string
	Size   int // the number of entries that have not been deleted
	Solved int // the number whose [Entry.Outcome] is Solved
}

// Added says what Add did.
type Added struct {
	New int // the number of documents that the library did not have
	// These count the documents that came with progress, and that the library already had. ProgressTaken counts
	// those that were unplayed in the library, and so were given that progress. ProgressLeft counts those that
	// had been played, and so were left unchanged.
	ProgressTaken, ProgressLeft int
	Collection                  CollectionID
}

// A Grouping says which collection some documents go into. The zero Grouping means no collection.
type Grouping struct {
	Name string
	// Grows is set to add the documents to any earlier collection of this name. Otherwise the collection is
	// identified by its content, so that opening one file twice gives one collection.
	Grows bool
}

// Add saves those of the documents that the library does not have, matching them by their text. Each document
// must have at most one step. If the library has a document already, its entry takes the new title if it had
// none, and takes the new progress if it was never played.
func (l *Library) Add(ctx context.Context, documents []Change, grouping Grouping) (Added, error) {
	var added Added
	err := l.write(ctx, func(tx *transaction) error {
		added = Added{}
		var members []ID
		for _, document := range documents {
			id, err := tx.add(document, &added)
			if err != nil {
				return err
			}
			members = append(members, id)
		}
		if grouping.Name == "" {
			return nil
		}
		var err error
		added.Collection, err = tx.openCollection(grouping, documents)
		if err != nil {
			return err
		}
		return tx.addMembers(added.Collection, members)
	})
	return added, err
}

// add saves one document for [Library.Add], and updates the counts in added. It returns the document's ID in
// the library, which is the existing entry's if there is one.
func (t *transaction) add(document Change, added *Added) (ID, error) {
	id, err := t.find(document.Description)
	if errors.Is(err, ErrNotFound) {
		added.New++
		return document.ID, t.saveChange(document)
	}
	if err == nil && document.Status != New {
		err = t.addProgress(id, document, added)
	}
	if err != nil || document.Title == "" {
		return id, err
	}
	const query = `UPDATE documents SET title = ?, keywords = keywords || ? WHERE id = ? AND title = ''`
	return id, t.exec(query, document.Title, keywordsOf(document.Title), id)
}

// addProgress applies a document's position to the stored game of the same puzzle, as a step that can be
// undone. It leaves the stored game alone if that has been played.
func (t *transaction) addProgress(id ID, document Change, added *Added) error {
	stored, err := t.document(id)
	if err != nil {
		return err
	}
	if stored.Status != New || stored.Draft || stored.Score != (Score{}) || len(stored.Steps) != 1 {
		added.ProgressLeft++
		return nil
	}
	added.ProgressTaken++
	document.ID = id
	document.Title = cmp.Or(stored.Title, document.Title)
	document.Grade = stored.Grade
	document.Revision = stored.Revision
	document.From = 1
	document.Cursor = 1
	return t.saveChange(document)
}

// openCollection finds or makes the collection for a grouping of documents, and makes it the most recently opened.
func (t *transaction) openCollection(g Grouping, documents []Change) (CollectionID, error) {
	var sum []byte
	if g.Grows {
		const byName = `SELECT coalesce(
			(SELECT digest FROM collections WHERE name = ? ORDER BY opened DESC LIMIT 1), randomblob(16))`
		if err := t.queryRow(byName, g.Name).Scan(&sum); err != nil {
			return 0, err
		}
	} else {
		hash := sha256.New()
		for _, document := range documents {
			hash.Write(digest(document.Text))
		}
		sum = hash.Sum(nil)
	}
	const upsert = `INSERT INTO collections (name, digest, opened) VALUES (?1, ?2, ?3)
		ON CONFLICT (digest) DO UPDATE SET opened = ?3 RETURNING id`
	return scanValue[CollectionID](t.queryRow(upsert, g.Name, sum, time.Now().UnixMicro()))
}

// addMembers puts entries at the end of a collection, apart from those that it has already.
func (t *transaction) addMembers(id CollectionID, members []ID) error {
	first, err := scanValue[int](t.queryRow(`SELECT coalesce(max(number) + 1, 0) FROM members WHERE collection = ?`, id))
	if err != nil {
		return err
	}
	for i, member := range members {
		if err := t.exec(`INSERT OR IGNORE INTO members VALUES (?, ?, ?)`, id, member, first+i); err != nil {
			return err
		}
	}
	return nil
}

// Collect puts entries, of which there may be none, in the collection of a name. It makes the collection if need be.
func (l *Library) Collect(ctx context.Context, name string, members []ID) (CollectionID, error) {
	var id CollectionID
	err := l.write(ctx, func(tx *transaction) error {
		var err error
		id, err = tx.openCollection(Grouping{Name: name, Grows: true}, nil)
		if err != nil {
			return err
		}
		return tx.addMembers(id, members)
	})
	return id, err
}

// AddMembers puts entries at the end of a collection, apart from those that it has already.
func (l *Library) AddMembers(ctx context.Context, id CollectionID, members []ID) error {
	return l.write(ctx, func(tx *transaction) error { return tx.addMembers(id, members) })
}

// RemoveMembers takes entries out of a collection. They stay in the library.
func (l *Library) RemoveMembers(ctx context.Context, id CollectionID, members []ID) error {
	return l.write(ctx, func(tx *transaction) error {
		for _, member := range members {
			if err := tx.exec(`DELETE FROM members WHERE collection = ? AND document = ?`, id, member); err != nil {
				return err
			}
		}
		return nil
	})
}

// RenameCollection changes a collection's name.
func (l *Library) RenameCollection(ctx context.Context, id CollectionID, name string) error {
	return l.write(ctx, func(tx *transaction) error {
		return tx.exec(`UPDATE collections SET name = ? WHERE id = ?`, name, id)
	})
}

// RemoveCollection removes a collection. Its entries stay in the library.
func (l *Library) RemoveCollection(ctx context.Context, id CollectionID) error {
	return l.write(ctx, func(tx *transaction) error { return tx.exec(`DELETE FROM collections WHERE id = ?`, id) })
}

// Collections returns the collections, the most recently opened first. It leaves out those whose entries have all
// been deleted.
func (l *Library) Collections(ctx context.Context) ([]Collection, error) {
	const query = `SELECT collections.id, name,
			count(*) FILTER (WHERE NOT deleted) AS size, count(*) FILTER (WHERE NOT deleted AND ` + outcomeSQL + ` = 'solved')
		FROM collections LEFT JOIN members ON collection = collections.id LEFT JOIN documents ON documents.id = document
		GROUP BY collections.id HAVING size > 0 OR count(document) = 0 ORDER BY opened DESC`
	scan := func(row scanner) (Collection, error) {
		var c Collection
		err := row.Scan(&c.ID, &c.Name, &c.Size, &c.Solved)
		return c, err
	}
	return get(ctx, l, func(tx *transaction) ([]Collection, error) { return queryAll(tx, scan, query) })
}

// NextUnsolved returns the next unsolved entry, of one of the given kinds, in the collection of the entry
// after. It wraps round from the end to the start. It returns [ErrNotFound] if no other entry is unsolved.
func (l *Library) NextUnsolved(ctx context.Context, after ID, kinds []KindID) (Entry, error) {
	const query = `WITH here AS (
			SELECT collection, number FROM members JOIN collections ON collections.id = collection
			WHERE document = ?1 ORDER BY opened DESC LIMIT 1)
		SELECT id FROM here JOIN members USING (collection) JOIN documents ON id = document
		WHERE id != ?1 AND status IN ('new', 'started') AND NOT deleted
			AND kind IN (SELECT value FROM json_each(?2))
		ORDER BY members.number < here.number, members.number LIMIT 1`
	return get(ctx, l, func(tx *transaction) (Entry, error) {
		id, err := scanValue[ID](tx.queryRow(query, after, kindList(kinds)))
		if err != nil {
			return Entry{}, err
		}
		return tx.entry(id)
	})
}
