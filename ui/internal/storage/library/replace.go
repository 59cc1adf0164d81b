package library

// This file puts another file in the library's place, for a repair or a restore.
//
// The new file is built in a staging folder. SQLite then copies its content into the library's file in one
// transaction. That way, other windows need not close the library, and a leftover journal cannot be applied to
// the wrong file.
//
// If the library is missing, or so damaged that SQLite cannot open it, the new file is renamed into place
// instead. That is safe because no other program can be using such a library.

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

// replace calls build to write a new library at the path staged, and then installs it in place of the present
// library. It keeps a copy of the present library, and returns the copy's path. The folder must be locked.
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
	// Close this handle last. On Unix, closing any handle of a file releases all the process's locks on that
	// file.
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

// lockFile returns a connection that has exclusive use of the library until it is closed. It returns nil if the
// file is too damaged for SQLite to open.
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
	// Remove the old file's journal, or SQLite would apply it to the new file.
	if err := os.Remove(l.Path() + journalSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	l.file = nil // so that openFile does not report the replacement too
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

// copyToNewFile copies source to a new file, and syncs it to the disk. If that fails, it removes the partial
// file.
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
