package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A Batch is changes that are saved together.
type Batch struct {
	Changes      []Change
	Versions     []Version
	QuietUpdates []QuietUpdate
	Sections     []Section
	// Discards are documents to forget, unless they are listed.
	Discards []ID
}

// A Change saves a document's entry, and the end of its history.
type Change struct {
	Entry
	// Revision is the one that the change was made to, or 0 for a new document. Saving it adds 1.
	Revision int64
	Cursor   int
	// Steps replaces the steps from number From on.
	From  int
	Steps []json.RawMessage
}

// A Version replaces a card or a deck.
type Version struct {
	Entry
	// Replaces is the text that the version was made from. If the library has another by now, which
	// is then some other window's, that is kept as an entry of its own.
	Replaces string
}

// A QuietUpdate is the part of a game that cannot clash with another window's: its clock and its grade. It is
// ignored if the game has been saved since Revision.
type QuietUpdate struct {
	ID       ID
	Revision int64
	Seconds  int
	Grade    *puzzle.Difficulty
}

// Refusals is the changes of a batch that were not saved.
type Refusals struct {
	// Conflicting documents have other steps in the library, as when another window has saved them first.
	Conflicting []ID
	// Missing documents are absent from the library, or older there, so their whole history is needed.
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
	for _, note := range batch.QuietUpdates {
		const query = `UPDATE documents SET seconds = max(seconds, ?), grade = coalesce(?, grade)
			WHERE id = ? AND revision = ?`
		if err := t.exec(query, note.Seconds, gradeName(note.Grade), note.ID, note.Revision); err != nil {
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

func (t *transaction) saveUnlessRefused(change Change, refusals *Refusals) error {
	revision, err := t.revision(change.ID)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if revision > change.Revision {
		refusals.Conflicting = append(refusals.Conflicting, change.ID)
		return nil
	}

	// A restore or a repair may have taken the stored document back, or cut its history short.
	wentBack := revision < change.Revision
	switch {
	case change.From > 0:
		const hasStep = `SELECT EXISTS (SELECT 1 FROM steps WHERE document = ? AND number = ?)`
		follows, err := scanValue[bool](t.queryRow(hasStep, change.ID, change.From-1))
		if err != nil {
			return err
		}
		if wentBack || !follows {
			refusals.Missing = append(refusals.Missing, change.ID)
			return nil
		}
	case wentBack:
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

// saveEntry also brings a deleted entry back, since someone is at work on it. REPLACE would take its
// steps with the old row.
const (
	savedColumns = `(revision, cursor, keywords, digest, deleted, ` + entryColumns + `)`
	savedValues  = `(?1, ?2, ?3, ?4, 0, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20,
		?21, ?22, ?23, ?24, ?25)`
	saveEntry = `INSERT INTO documents ` + savedColumns + ` VALUES ` + savedValues + `
		ON CONFLICT (id) DO UPDATE SET ` + savedColumns + ` = ` + savedValues
)

func (t *transaction) saveChange(c Change) error {
	var winSeconds, winHints *int
	if c.FirstWin != nil {
		winSeconds, winHints = &c.FirstWin.Seconds, &c.FirstWin.Hints
	}
	err := t.exec(saveEntry,
		c.Revision+1, c.Cursor, c.keywords(), digest(c.Text),
		c.ID, c.Kind, c.Visible, c.Draft, c.Changed.UnixMicro(), c.Title, c.Rows, c.Cols, gradeName(c.Grade),
		c.Status, c.Done, c.Total, c.Started, c.Seconds, c.Hints, c.Revealed, c.EverRevealed, winSeconds, winHints,
		c.Text, c.Checkpoint)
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
	return nil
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
	return t.saveChange(Change{Entry: v.Entry})
}

// SetGrades notes the grades of entries, unless their puzzles have changed since they were read.
func (l *Library) SetGrades(ctx context.Context, entries []Entry) error {
	return l.write(ctx, func(tx *transaction) error {
		for _, e := range entries {
			const query = `UPDATE documents SET grade = ? WHERE id = ? AND digest = ?`
			if err := tx.exec(query, gradeName(e.Grade), e.ID, digest(e.Text)); err != nil {
				return err
			}
		}
		return nil
	})
}

// SetDeleted hides entries from all but a search for the deleted ones, or brings them back.
func (l *Library) SetDeleted(ctx context.Context, ids []ID, deleted bool) error {
	return l.write(ctx, func(tx *transaction) error {
		for _, id := range ids {
			if err := tx.exec(`UPDATE documents SET deleted = ? WHERE id = ?`, deleted, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// Imported returns the names of the files that Import has been told of.
func (l *Library) Imported(ctx context.Context) ([]string, error) {
	return get(ctx, l, (*transaction).imported)
}

func (t *transaction) imported() ([]string, error) {
	return queryAll(t, scanValue[string], `SELECT name FROM imports`)
}

// Import saves a batch that was made from the named files, unless another program has been quicker.
// A window that has saved a section since those files were written keeps its own.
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
