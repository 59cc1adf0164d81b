package library

// This file reads a library's format version, and upgrades an older format.

import (
	"context"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"puzzlebench/ui/internal/core/words"
)

const (
	// applicationID marks the file as ours. It is "PzBn" in ASCII.
	applicationID = 0x507A426E
	// emptyFormat is the format number given to a file with no tables. It is free for that because the real
	// format 1 was work.json, and not an SQLite file.
	emptyFormat = 1
)

// A migration turns a file of one format into the next.
type migration func(*transaction) error

// migrations are in order: the first makes format 2, and the last makes the format that this program
// writes. Append one for any change that an older program would misread or drop, and never change one
// that has been released.
var migrations = []migration{createTables, addResults}

//go:embed schema.sql
var schema string

func createTables(tx *transaction) error { return tx.exec(schema) }

//go:embed format3.sql
var format3 string

func addResults(tx *transaction) error { return tx.exec(format3) }

func (l *Library) newestFormat() int { return emptyFormat + len(l.migrations) }

// formatOf returns the format of a file, or an error if this program must not use the file.
func (l *Library) formatOf(tx *transaction) (int, error) {
	var id, format int
	var hasTables bool
	const query = `SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`
	if err := tx.queryRow(query).Scan(&id, &format, &hasTables); err != nil {
		return 0, err
	}
	if id == 0 && format == 0 && !hasTables {
		return emptyFormat, nil
	}
	return format, l.checkHeader(id, format)
}

// formatInHeader is like formatOf, but reads the file's header directly. It is for a file that SQLite must not
// change, such as a backup, or that is too damaged for SQLite to open.
func (l *Library) formatInHeader(file io.ReaderAt) (int, error) {
	const userVersionOffset, applicationIDOffset = 60, 68
	var header [100]byte
	if _, err := file.ReadAt(header[:], 0); err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	format := int(binary.BigEndian.Uint32(header[userVersionOffset:]))
	return format, l.checkHeader(int(binary.BigEndian.Uint32(header[applicationIDOffset:])), format)
}

func (l *Library) checkHeader(id, format int) error {
	switch {
	case id != applicationID || format <= emptyFormat:
		return errForeign
	case format > l.newestFormat():
		return tooNewError{format: format, newest: l.newestFormat()}
	}
	return nil
}

// createDatabase creates a new file that holds an empty library of the given format.
func (l *Library) createDatabase(ctx context.Context, path string, format int) (*sql.DB, error) {
	if err := createEmpty(path); err != nil {
		return nil, err
	}
	db, err := openDatabase(path)
	if err != nil {
		return nil, err
	}
	if err := l.migrate(ctx, db, format, nil); err != nil {
		_ = db.Close() // the first error is the one to report
		return nil, err
	}
	return db, nil
}

// createOrUpgrade brings the library to the newest format. The folder must be locked.
func (l *Library) createOrUpgrade(ctx context.Context) error {
	backups, err := l.dailyBackups()
	if err != nil {
		return err
	}
	_, err = os.Lstat(l.Path())
	wasMissing := errors.Is(err, fs.ErrNotExist)
	wasInUse := l.file != nil
	var keptAs string
	if wasMissing && len(backups) > 0 {
		// Keep a permanent copy of the last backup, since the new library's daily backups will soon replace it.
		keptAs = l.asidePath()
		if err := copyFile(keptAs, backups[0]); err != nil {
			return err
		}
	}
	if wasMissing {
		l.file = nil
		if err := createEmpty(l.Path()); err != nil {
			return err
		}
	}
	if err := l.openFile(); err != nil {
		return err
	}

	isNew := false
	err = l.migrate(ctx, l.db, l.newestFormat(), func(tx *transaction, format int) error {
		isNew = isNew || format == emptyFormat
		switch {
		case !isNew:
			return backUpTo(tx, filepath.Join(l.BackupFolder(), fmt.Sprintf("format-%d%s", format, Extension)))
		case !wasMissing && len(backups) > 0:
			return errDamaged // the file is empty, but its backups show that it once had entries
		}
		return nil
	})
	switch {
	case !wasMissing:
	case len(backups) > 0:
		l.reportReplaced(words.Message{
			Tone:     words.Notice,
			Headline: "Your library was missing, so a new one has been started",
			Detail:   "To bring your work back, restore its last backup, which is kept as " + keptAs,
		})
	case wasInUse:
		l.reportReplaced(words.Message{})
	}
	return err
}

// migrate upgrades a database to the target format, with one transaction for each migration. before, unless it
// is nil, is called at the start of each transaction with the format that is about to be upgraded.
func (l *Library) migrate(ctx context.Context, db *sql.DB, target int, before func(*transaction, int) error) error {
	done := false
	next := func(tx *transaction) error {
		format, err := l.formatOf(tx)
		done = format >= target
		if err != nil || done {
			return err
		}
		if before != nil {
			if err := before(tx, format); err != nil {
				return err
			}
		}
		if err := l.migrations[format-emptyFormat](tx); err != nil {
			return err
		}
		return tx.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, format+1))
	}
	for !done {
		if err := runTransaction(ctx, db, nil, next); err != nil {
			return err
		}
	}
	return nil
}
