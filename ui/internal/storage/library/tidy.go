package library

// This file has the changes that the user makes from the library's list: renaming, deleting and erasing entries.

import (
	"context"
	"strings"
)

// Rename gives an entry a title. A game keeps its title in the field "title" of its states and moves, so Rename changes
// it throughout the history, and Undo does not bring the old one back. A window that shows the game reloads it.
func (l *Library) Rename(ctx context.Context, id ID, title string) error {
	return l.write(ctx, func(tx *transaction) error {
		var oldTitle, keywords string
		row := tx.queryRow(`SELECT title, keywords FROM documents WHERE id = ?`, id)
		if err := row.Scan(&oldTitle, &keywords); err != nil {
			return err
		}
		keywords = keywordsOf(title) + " " + strings.TrimPrefix(keywords, keywordsOf(oldTitle))

		const entry = `UPDATE documents SET title = ?2, keywords = ?3, revision = revision + 1,
			checkpoint = iif(checkpoint = '', '', json_set(checkpoint, '$.title', ?2)) WHERE id = ?1`
		if err := tx.exec(entry, id, title, keywords); err != nil {
			return err
		}
		const history = `UPDATE steps SET step = iif(step -> '$.state' IS NULL,
			json_replace(step, '$.move.title', ?2), json_set(step, '$.state.title', ?2))
			WHERE document = ?1`
		return tx.exec(history, id, title)
	})
}

// SetDeleted moves entries to Deleted, or restores them. Only a search for deleted entries finds those that are
// there.
func (l *Library) SetDeleted(ctx context.Context, ids []ID, deleted bool) error {
	return l.write(ctx, func(tx *transaction) error {
		for _, id := range ids {
			if err := tx.exec(`UPDATE documents SET deleted = ? WHERE id = ?`, deleted, id); err != nil {
				return err
			}
			if err := tx.recordResult(id); err != nil { // a game that was deleted in format 2 has none yet
				return err
			}
		}
		return nil
	})
}

// CountDeleted returns how many entries are in Deleted.
func (l *Library) CountDeleted(ctx context.Context) (int, error) {
	return get(ctx, l, func(tx *transaction) (int, error) {
		return scanValue[int](tx.queryRow(`SELECT count(*) FROM documents WHERE deleted`))
	})
}

// EraseDeleted erases the deleted entries for good, and any collection that has no others. Their results stay.
// A game that is on a window's board is only hidden, as an untouched one is, and is erased when the window forgets it.
func (l *Library) EraseDeleted(ctx context.Context) error {
	const script = `
		DELETE FROM collections WHERE id IN (
			SELECT collection FROM members JOIN documents ON documents.id = document GROUP BY collection HAVING min(deleted));
		DELETE FROM members WHERE document IN (SELECT id FROM documents WHERE deleted);
		UPDATE documents SET listed = FALSE, deleted = FALSE, revision = revision + 1 WHERE deleted AND id IN (
			SELECT visit.value ->> 'id' FROM sections, json_each(section, '$.trail.visits') AS visit
			WHERE visit.key = section ->> '$.trail.at');
		DELETE FROM documents WHERE deleted`
	return l.write(ctx, func(tx *transaction) error { return tx.exec(script) })
}
