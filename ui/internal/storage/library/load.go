package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"puzzlebench/solvers/puzzle"
)

// A Document is an entry with its history. Cards and decks have no steps.
type Document struct {
	Entry
	Revision int64
	Cursor   int
	Steps    []json.RawMessage
	// Collection is the name of the collection that the document is in, or "". If it is in several, this is the
	// one that was opened last.
	Collection string
}

const entryColumns = `id, kind, listed, draft, changed, title, height, width, grade, status, done, total,
	started, seconds, hints, revealed, spoiled, win_seconds, win_hints, text, checkpoint`

func scanEntry(row scanner) (Entry, error) {
	var e Entry
	var changed int64
	var grade sql.Null[string]
	var winSeconds, winHints sql.Null[int]
	err := row.Scan(
		&e.ID, &e.Kind, &e.Visible, &e.Draft, &changed, &e.Title, &e.Rows, &e.Cols, &grade, &e.Status, &e.Done, &e.Total,
		&e.Started, &e.Seconds, &e.Hints, &e.Revealed, &e.EverRevealed, &winSeconds, &winHints, &e.Text, &e.Checkpoint)
	e.Changed = time.UnixMicro(changed)
	if grade.Valid {
		e.Grade = new(gradeNamed(grade.V))
	}
	if winSeconds.Valid {
		e.FirstWin = &Win{Seconds: winSeconds.V, Hints: winHints.V}
	}
	return e, err
}

// gradeNamed returns the grade with the given name. An unknown name gives "ungraded".
func gradeNamed(name string) puzzle.Difficulty {
	var grade puzzle.Difficulty
	_ = grade.UnmarshalText([]byte(name))
	return grade
}

func (t *transaction) entry(id ID) (Entry, error) {
	return scanEntry(t.queryRow(`SELECT `+entryColumns+` FROM documents WHERE id = ?`, id))
}

// Entries returns the entries with the given IDs, leaving out any that the library does not have.
func (l *Library) Entries(ctx context.Context, ids []ID) ([]Entry, error) {
	return get(ctx, l, func(tx *transaction) ([]Entry, error) {
		var entries []Entry
		for _, id := range ids {
			e, err := tx.entry(id)
			if errors.Is(err, ErrNotFound) {
				continue
			}
			if err != nil {
				return nil, err
			}
			entries = append(entries, e)
		}
		return entries, nil
	})
}

// Load returns a document.
func (l *Library) Load(ctx context.Context, id ID) (Document, error) {
	return get(ctx, l, func(tx *transaction) (Document, error) { return tx.document(id) })
}

func (t *transaction) document(id ID) (Document, error) {
	entry, err := t.entry(id)
	if err != nil {
		return Document{}, err
	}
	d := Document{Entry: entry}

	const query = `SELECT revision, cursor FROM documents WHERE id = ?`
	if err := t.queryRow(query, id).Scan(&d.Revision, &d.Cursor); err != nil {
		return Document{}, err
	}
	d.Collection, err = t.collectionOf(id)
	if err != nil {
		return Document{}, err
	}
	d.Steps, err = t.steps(id)
	return d, err
}

// CollectionOf returns [Document.Collection] alone.
func (l *Library) CollectionOf(ctx context.Context, id ID) (string, error) {
	return get(ctx, l, func(tx *transaction) (string, error) { return tx.collectionOf(id) })
}

func (t *transaction) collectionOf(id ID) (string, error) {
	const query = `SELECT coalesce((
		SELECT name FROM collections JOIN members ON collection = collections.id
		WHERE document = ? ORDER BY opened DESC LIMIT 1), '')`
	return scanValue[string](t.queryRow(query, id))
}

func (t *transaction) steps(id ID) ([]json.RawMessage, error) {
	scanStep := func(row scanner) (json.RawMessage, error) { return scanValue[[]byte](row) }
	return queryAll(t, scanStep, `SELECT step FROM steps WHERE document = ? ORDER BY number`, id)
}

// Revision returns a number that grows whenever a document's history is saved.
func (l *Library) Revision(ctx context.Context, id ID) (int64, error) {
	return get(ctx, l, func(tx *transaction) (int64, error) { return tx.revision(id) })
}

func (t *transaction) revision(id ID) (int64, error) {
	return scanValue[int64](t.queryRow(`SELECT revision FROM documents WHERE id = ?`, id))
}

// Find returns the visible document that has the description's kind and text. If there are several, it prefers
// those that have been played, then those that have its title, and then the one that was changed last.
func (l *Library) Find(ctx context.Context, d Description) (Document, error) {
	return get(ctx, l, func(tx *transaction) (Document, error) {
		id, err := tx.find(d)
		if err != nil {
			return Document{}, err
		}
		return tx.document(id)
	})
}

func (t *transaction) find(d Description) (ID, error) {
	const query = `SELECT id FROM documents WHERE digest = ? AND kind = ? AND listed AND NOT deleted
		ORDER BY status = 'new', title != ?, changed DESC LIMIT 1`
	return scanValue[ID](t.queryRow(query, digest(d.Text), d.Kind, d.Title))
}
