package library

// This file opens the library's file.

import (
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"puzzlebench/ui/internal/core/words"
)

// The rollback journal, which is SQLite's default, keeps the library to one file and works on network
// drives. SQLite waits only briefly for another program, so that other methods get their turn.
// A file is never created by opening it, since a library that has gone missing must be noticed.
// A write holds up to 64 MB of changed pages, where SQLite's 2 MB would write each page many times over.
const connectionOptions = "mode=rw&_txlock=immediate&_pragma=busy_timeout(40)&_pragma=foreign_keys(1)" +
	"&_pragma=cache_spill(16384)"

// openFile makes sure that l.db is the file that is at the library's path now.
func (l *Library) openFile() error {
	file, err := os.Stat(l.Path())
	if err == nil && l.db != nil && os.SameFile(file, l.file) {
		return nil
	}
	l.closeFile()
	if errors.Is(err, fs.ErrNotExist) {
		return errNotReady
	}
	if err != nil {
		return err
	}

	if l.file != nil && !os.SameFile(file, l.file) {
		l.reportReplaced(words.Message{})
	}
	l.file = file
	l.db, err = openDatabase(l.Path())
	return err
}

func (l *Library) closeFile() {
	if l.db != nil {
		_ = l.db.Close() // every transaction has ended, so nothing can be lost
		l.db = nil
	}
}

// openDatabase returns a database with one connection, so that a pragma holds for all later statements.
func openDatabase(path string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", fileURI(path))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// createFile makes an empty file that only its owner can read. It fails if there is a file already.
func createFile(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
}

// createEmpty makes a file that SQLite takes for a new database.
func createEmpty(path string) error {
	file, err := createFile(path)
	if err != nil {
		return err
	}
	return file.Close()
}

// fileURI escapes a path, in which SQLite would take ? and # to start options. An absolute path follows
// an empty host. Without that, SQLite would take the server of a Windows network folder for the host.
func fileURI(path string) string {
	path = filepath.ToSlash(path)
	uri := url.URL{Scheme: "file", Path: path, RawQuery: connectionOptions}
	if !strings.HasPrefix(path, "/") {
		uri.Opaque = uri.EscapedPath()
	}
	return uri.String()
}

// lockFolder keeps other programs from creating, upgrading, repairing or restoring the library, which
// each take several steps. It returns [ErrBusy] if another program is doing one of those.
func (l *Library) lockFolder() (unlock func(), err error) {
	if err := os.MkdirAll(l.folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(l.folder, "library.lock"))
	locked, err := lock.TryLock()
	if !locked && err == nil { // a file system that has no such locks must still be usable
		return nil, ErrBusy
	}
	return func() { _ = lock.Close() }, nil
}
