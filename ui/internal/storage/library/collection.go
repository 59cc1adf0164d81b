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

// A Collection is the entries that came from one file, in its order.
type Collection struct {
	ID     CollectionID
	Name   string
	Size   int // without those that have been deleted
	Solved int // as [Entry.Outcome] has it
}

// Added says what Add did.
type Added struct {
	New int // the others were there already
	// Of those that were there and came with progress, ProgressTaken had never been played, and so now
	// have it. ProgressLeft had been played, and are as they were.
	ProgressTaken, ProgressLeft int
	Collection                  CollectionID
}

// A Grouping says which collection some documents form. The zero Grouping is none.
type Grouping struct {
	Name string
	// Grows is set if the documents join any others that were added under that name. Otherwise the
	// collection is just these, and adding the same again gives the same one.
	Grows bool
}

// Add saves the documents whose texts the library does not have. Each has at most one step.
// An entry that the library does have takes a title if it lacks one, and progress if it was never played.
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
		added.Collection, err = tx.saveCollection(grouping.Name, grouping.digest(documents), members)
		return err
	})
	return added, err
}

// add counts what it has done in added, and returns the ID that the document has in the library.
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

// addProgress makes a document's position the second step of a stored game, unless that has been played.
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

func (g Grouping) digest(documents []Change) []byte {
	if g.Grows {
		return digest(g.Name)
	}
	hash := sha256.New()
	for _, document := range documents {
		hash.Write(digest(document.Text))
	}
	return hash.Sum(nil)
}

func (t *transaction) saveCollection(name string, sum []byte, members []ID) (CollectionID, error) {
	const upsert = `INSERT INTO collections (name, digest, opened) VALUES (?1, ?2, ?3)
		ON CONFLICT (digest) DO UPDATE SET opened = ?3 RETURNING id`
	id, err := scanValue[CollectionID](t.queryRow(upsert, name, sum, time.Now().UnixMicro()))
	if err != nil {
		return 0, err
	}
	first, err := scanValue[int](t.queryRow(`SELECT coalesce(max(number) + 1, 0) FROM members WHERE collection = ?`, id))
	if err != nil {
		return 0, err
	}
	for i, member := range members {
		if err := t.exec(`INSERT OR IGNORE INTO members VALUES (?, ?, ?)`, id, member, first+i); err != nil {
			return 0, err
		}
	}
	return id, nil
}

// Collections returns those that are not empty, the last opened first.
func (l *Library) Collections(ctx context.Context) ([]Collection, error) {
	const query = `SELECT collections.id, name, count(*), sum(` + outcomeSQL + ` = 'solved')
		FROM collections JOIN members ON collection = collections.id JOIN documents ON documents.id = document
		WHERE NOT deleted GROUP BY collections.id ORDER BY opened DESC`
	scan := func(row scanner) (Collection, error) {
		var c Collection
		err := row.Scan(&c.ID, &c.Name, &c.Size, &c.Solved)
		return c, err
	}
	return get(ctx, l, func(tx *transaction) ([]Collection, error) { return queryAll(tx, scan, query) })
}

// NextUnsolved returns the first entry of some kinds that follows the given one in its collection and is not
// solved, going round from the end to the start. It returns [ErrNotFound] if there is no other.
func (l *Library) NextUnsolved(ctx context.Context, after ID, kinds []KindID) (Entry, error) {
	const query = `WITH here AS (
			SELECT collection, number FROM members JOIN collections ON collections.id = collection
			WHERE document = ?1 ORDER BY opened DESC LIMIT 1)
		SELECT id FROM here JOIN members USING (collection) JOIN documents ON id = document
		WHERE id != ?1 AND status != 'solved' AND NOT deleted AND kind IN (SELECT value FROM json_each(?2))
		ORDER BY members.number < here.number, members.number LIMIT 1`
	return get(ctx, l, func(tx *transaction) (Entry, error) {
		id, err := scanValue[ID](tx.queryRow(query, after, kindList(kinds)))
		if err != nil {
			return Entry{}, err
		}
		return tx.entry(id)
	})
}
