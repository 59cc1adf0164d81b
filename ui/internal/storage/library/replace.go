package library

// This file puts another file in the library's place, for a repair or a restore.
//
// The new file is made in a staging folder. SQLite then copies it into the library in one transaction, so
// windows that have the library open need not close it, and no journal can be left for the wrong file.
// Only a library whose header SQLite cannot read is replaced by renaming. No program can be using that.

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"

	"puzzlebench/ui/internal/core/files"
)

const journalSuffix = "-journal"

// replace has build write a library at the path staged, and puts that in place of the present one.
// It returns the path at which the present one is kept. The folder must be locked.
//
// build is given the present file to read, or nil if there is none. It may put other files beside staged.
func (l *Library) replace(ctx context.Context, build func(present *os.File, staged string) error) (string, error) {
	l.closeFile()
	staging := filepath.Join(l.folder, "staging")
	if err := errors.Join(os.RemoveAll(staging), os.Mkdir(staging, 0o700)); err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	staged := filepath.Join(staging, FileName)

	present, err := os.Open(l.Path())
	if errors.Is(err, fs.ErrNotExist) {
		if err := build(nil, staged); err != nil {
			return "", err
		}
		return "", l.installByRenaming(staged)
	}
	if err != nil {
		return "", err
	}
	// On Unix, closing any handle of a file ends the process's locks on it. So this one is closed last.
	defer present.Close()
	db, err := l.lockFile(ctx)
	if err != nil {
		return "", err
	}
	if db != nil {
		defer db.Close()
	}

	if _, err := l.formatInHeader(present); err != nil && !isDamage(err) {
		return "", err
	}
	if err := build(present, staged); err != nil {
		return "", err
	}
	kept := l.asidePath()
	err = copyToNewFile(kept, present)
	switch {
	case err != nil:
	case db != nil:
		err = installByCopying(ctx, db, staged)
	default:
		_ = present.Close() // Windows cannot replace a file that is open
		err = l.installByRenaming(staged)
	}
	if err != nil {
		_ = os.Remove(kept) // the library itself is as it was
		return "", err
	}
	return kept, nil
}

// lockFile returns a connection that keeps every other from the library until it is closed.
// It returns nil if the file is too damaged for SQLite to open.
func (l *Library) lockFile(ctx context.Context) (*sql.DB, error) {
	db, err := openDatabase(l.Path())
	if err != nil {
		return nil, err
	}
	_, err = db.ExecContext(ctx, `PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK`)
	if err == nil {
		return db, nil
	}
	_ = db.Close() // the first error is the one to report
	if isDamage(err) {
		return nil, nil
	}
	return nil, err
}

// installByCopying overwrites a database with the staged one, through SQLite's online backup API.
func installByCopying(ctx context.Context, db *sql.DB, staged string) error {
	type restorer interface {
		NewRestore(sourceURI string) (*sqlite.Backup, error)
	}
	connection, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer connection.Close()
	return connection.Raw(func(driverConnection any) error {
		restore, err := driverConnection.(restorer).NewRestore(fileURI(staged))
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = restore.Step(allPages)
		return errors.Join(err, restore.Finish())
	})
}

func (l *Library) installByRenaming(staged string) error {
	// SQLite would play a journal of the old file back into the new one.
	if err := os.Remove(l.Path() + journalSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	l.file = nil // whoever replaces the file tells the user
	return os.Rename(staged, l.Path())
}

// asidePath returns an unused path at which to keep a library that is being replaced.
func (l *Library) asidePath() string {
	stem := filepath.Join(l.folder, "library.set-aside-"+time.Now().Format("20060102-150405"))
	path := stem + Extension
	for n := 2; files.Exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, Extension)
	}
	return path
}

func copyFile(path, sourcePath string) error {
	source, err := os.Open(sourcePath)
	if err != nil {
		return err
	}
	defer source.Close()
	return copyToNewFile(path, source)
}

// copyToNewFile returns once the copy is on the disk. It leaves no part of a copy that has failed.
func copyToNewFile(path string, source io.Reader) error {
	file, err := createFile(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, source)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // the first error is the one to report
	}
	return err
}
