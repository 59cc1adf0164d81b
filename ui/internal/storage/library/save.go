package library

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A Batch is a set of changes that are saved in one transaction.
type Batch struct {
	Changes      []Change
	Versions     []Version
	QuietUpdates []QuietUpdate
	Sections     []Section
	// Discards lists hidden documents to erase. Any that has become visible in the meantime is kept.
	Discards []ID
}

// A Change saves a document's entry, and replaces the end of its history.
type Change struct {
	Entry
	// Revision is the document's revision before the change, or 0 for a new document. Saving adds 1 to it.
	Revision int64
	Cursor   int
	// Steps replaces the steps from number From on.
	From  int
	Steps []json.RawMessage
}

// A Version saves a card, a deck or a fractal. These have no history in the library, so each version overwrites
// the last.
type Version struct {
	Entry
	// Replaces is the Text of the version that this one was made from. If the library has a different text,
	// another window has changed the same entry. That window's version is then kept as a separate entry.
	Replaces string
	// UsualTitle is set if the entry's title is made up from its content, and is that of the version that it replaces.
	// If the library has another title, the user has renamed the entry, and it keeps that name.
	UsualTitle string
}

// A QuietUpdate saves a game's clock and grade without changing its revision, so it never conflicts with
// another window's changes. It is ignored if the game has been saved since Revision.
type QuietUpdate struct {
	ID       ID
	Revision int64
	Seconds  int
	Grade    *puzzle.Difficulty
}

// Refusals lists the changes of a batch that were not saved.
type Refusals struct {
	// Conflicting documents have different steps in the library, as when another window has saved them first.
	Conflicting []ID
	// Missing documents lack the earlier steps that the change builds on. They must be saved with their whole
	// history.
	Missing []ID
}

// Save saves a batch, apart from the changes that it refuses.
func (l *Library) Save(ctx context.Context, batch Batch) (Refusals, error) {
	var refusals Refusals
	err := l.write(ctx, func(tx *transaction) error {
		refusals = Refusals{}
		return tx.saveBatch(batch, &refusals)
	})
	return refusals, err
}

func (t *transaction) saveBatch(batch Batch, refusals *Refusals) error {
	for _, change := range batch.Changes {
		if err := t.saveUnlessRefused(change, refusals); err != nil {
			return err
		}
	}
	for _, version := range batch.Versions {
		if err := t.saveVersion(version); err != nil {
			return err
		}
	}
	for _, update := range batch.QuietUpdates {
		if err := t.saveQuietly(update); err != nil {
			return err
		}
	}
	for _, s := range batch.Sections {
		if err := t.exec(`REPLACE INTO sections VALUES (?, ?, ?)`, s.Window, s.Name, string(s.JSON)); err != nil {
			return err
		}
	}
	for _, id := range batch.Discards {
		if err := t.exec(`DELETE FROM documents WHERE id = ? AND NOT listed`, id); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) saveQuietly(update QuietUpdate) error {
	const query = `UPDATE documents SET seconds = max(seconds, ?), grade = coalesce(?, grade)
		WHERE id = ? AND revision = ?`
	if err := t.exec(query, update.Seconds, gradeName(update.Grade), update.ID, update.Revision); err != nil {
		return err
	}
	return t.recordResult(update.ID)
}

func (t *transaction) saveUnlessRefused(change Change, refusals *Refusals) error {
	revision, err := t.revision(change.ID)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if revision > change.Revision {
		refusals.Conflicting = append(refusals.Conflicting, change.ID)
		return nil
	}

	// A restore or a repair may have left an older revision of the document, or cut its history short.
	isOlder := revision < change.Revision
	switch {
	case change.From > 0:
		const hasStep = `SELECT EXISTS (SELECT 1 FROM steps WHERE document = ? AND number = ?)`
		follows, err := scanValue[bool](t.queryRow(hasStep, change.ID, change.From-1))
		if err != nil {
			return err
		}
		if isOlder || !follows {
			refusals.Missing = append(refusals.Missing, change.ID)
			return nil
		}
	case isOlder:
		stored, err := t.steps(change.ID)
		if err != nil {
			return err
		}
		if !startsWith(change.Steps, stored) {
			refusals.Conflicting = append(refusals.Conflicting, change.ID)
			return nil
		}
	}
	return t.saveChange(change)
}

func startsWith(steps, start []json.RawMessage) bool {
	equal := func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }
	return len(start) <= len(steps) && slices.EqualFunc(steps[:len(start)], start, equal)
}

// saveEntry inserts or updates a row of the documents table. It does not use REPLACE, which would delete
// the old row and so its steps. It also restores a deleted entry, since the user is working on it again.
const (
	savedColumns = `(revision, cursor, keywords, digest, deleted,
		id, kind, listed, draft, changed, title, height, width, grade, status, done, total,
		started, seconds, hints, revealed, spoiled, win_seconds, win_hints, text, checkpoint)`
	savedValues = `(:revision, :cursor, :keywords, :digest, FALSE,
		:id, :kind, :listed, :draft, :changed, :title, :height, :width, :grade, :status, :done, :total,
		:started, :seconds, :hints, :revealed, :spoiled, :win_seconds, :win_hints, :text, :checkpoint)`
	saveEntry = `INSERT INTO documents ` + savedColumns + ` VALUES ` + savedValues + `
		ON CONFLICT (id) DO UPDATE SET ` + savedColumns + ` = ` + savedValues
)

func (t *transaction) saveChange(c Change) error {
	var winSeconds, winHints *int
	if c.FirstWin != nil {
		winSeconds, winHints = &c.FirstWin.Seconds, &c.FirstWin.Hints
	}
	err := t.exec(saveEntry,
		sql.Named("revision", c.Revision+1),
		sql.Named("cursor", c.Cursor),
		sql.Named("keywords", c.keywords()),
		sql.Named("digest", digest(c.Text)),
		sql.Named("id", c.ID),
		sql.Named("kind", c.Kind),
		sql.Named("listed", c.Visible),
		sql.Named("draft", c.Draft),
		sql.Named("changed", c.Changed.UnixMicro()),
		sql.Named("title", c.Title),
		sql.Named("height", c.Rows),
		sql.Named("width", c.Cols),
		sql.Named("grade", gradeName(c.Grade)),
		sql.Named("status", c.Status),
		sql.Named("done", c.Done),
		sql.Named("total", c.Total),
		sql.Named("started", c.Started),
		sql.Named("seconds", c.Seconds),
		sql.Named("hints", c.Hints),
		sql.Named("revealed", c.Revealed),
		sql.Named("spoiled", c.EverRevealed),
		sql.Named("win_seconds", winSeconds),
		sql.Named("win_hints", winHints),
		sql.Named("text", c.Text),
		sql.Named("checkpoint", c.Checkpoint),
	)
	if err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM steps WHERE document = ? AND number >= ?`, c.ID, c.From); err != nil {
		return err
	}
	for i, step := range c.Steps {
		if err := t.exec(`INSERT INTO steps VALUES (?, ?, ?)`, c.ID, c.From+i, string(step)); err != nil {
			return err
		}
	}
	if c.Status == New {
		return nil
	}
	return t.recordResult(c.ID)
}

func gradeName(grade *puzzle.Difficulty) *string {
	if grade == nil {
		return nil
	}
	return new(grade.String())
}

func (t *transaction) saveVersion(v Version) error {
	old, err := t.entry(v.ID)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if err == nil && !slices.Contains([]string{v.Replaces, v.Text}, old.Text) {
		old.ID = NewID()
		old.KindName = v.KindName
		if err := t.saveChange(Change{Entry: old}); err != nil {
			return err
		}
	}
	if err == nil && v.UsualTitle != "" && old.Title != v.UsualTitle {
		v.Title = old.Title
	}
	return t.saveChange(Change{Entry: v.Entry})
}

// SetGrades stores the grades of entries. It skips an entry whose puzzle has changed since the entry was read.
func (l *Library) SetGrades(ctx context.Context, entries []Entry) error {
	return l.write(ctx, func(tx *transaction) error {
		for _, e := range entries {
			const query = `UPDATE documents SET grade = ? WHERE id = ? AND digest = ?`
			if err := tx.exec(query, gradeName(e.Grade), e.ID, digest(e.Text)); err != nil {
				return err
			}
			if e.FirstWin == nil {
				continue
			}
			if err := tx.recordResult(e.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// Imported returns the names of the files that [Library.Import] has brought in.
func (l *Library) Imported(ctx context.Context) ([]string, error) {
	return get(ctx, l, (*transaction).imported)
}

func (t *transaction) imported() ([]string, error) {
	return queryAll(t, scanValue[string], `SELECT name FROM imports`)
}

// Import saves a batch that was made from the named files of format version 1. It does nothing if another
// program has already imported any of them. It never overwrites a section, because one that is in the library
// is newer than the files.
func (l *Library) Import(ctx context.Context, names []string, batch Batch) error {
	return l.write(ctx, func(tx *transaction) error {
		done, err := tx.imported()
		if err != nil {
			return err
		}
		if slices.ContainsFunc(names, func(name string) bool { return slices.Contains(done, name) }) {
			return nil
		}
		for _, name := range names {
			if err := tx.exec(`INSERT INTO imports VALUES (?)`, name); err != nil {
				return err
			}
		}
		for _, s := range batch.Sections {
			if err := tx.exec(`INSERT OR IGNORE INTO sections VALUES (?, ?, ?)`, s.Window, s.Name, string(s.JSON)); err != nil {
				return err
			}
		}
		return tx.saveBatch(Batch{Changes: batch.Changes, Versions: batch.Versions}, &Refusals{})
	})
}
