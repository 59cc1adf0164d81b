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

// connectionOptions configures SQLite:
//   - mode=rw never creates the file, so that a library that has gone missing is noticed.
//   - busy_timeout is short, because other methods are blocked while one waits. whenFree tries again.
//   - cache_spill keeps up to 64 MB of changed pages in memory. With the default of 2 MB, a large transaction
//     would write each page many times.
//
// The journal mode is left as SQLite's default, the rollback journal. Unlike WAL, it keeps the library in one
// file and works on network drives.
const connectionOptions = "mode=rw&_txlock=immediate&_pragma=busy_timeout(40)&_pragma=foreign_keys(1)" +
	"&_pragma=cache_spill(16384)"

// openFile makes sure that l.db is open on the file that is now at the library's path. It reopens the database
// if another program has replaced the file.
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

// fileURI returns the URI with which SQLite opens path. It escapes ? and #, which would otherwise start the
// options. An absolute path is written after an empty host, so that the server name in a Windows network path
// is not taken for the host.
func fileURI(path string) string {
	path = filepath.ToSlash(path)
	uri := url.URL{Scheme: "file", Path: path, RawQuery: connectionOptions}
	if !strings.HasPrefix(path, "/") {
		uri.Opaque = uri.EscapedPath()
	}
	return uri.String()
}

// lockFolder takes the lock that must be held to create, upgrade, repair or restore the library. Each of those
// takes several steps, so a transaction is not enough. It returns [ErrBusy] if another program has the lock.
func (l *Library) lockFolder() (unlock func(), err error) {
	if err := os.MkdirAll(l.folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(l.folder, "library.lock"))
	locked, err := lock.TryLock()
	if !locked && err == nil { // ignore an error, so that a file system without locks is still usable
		return nil, ErrBusy
	}
	return func() { _ = lock.Close() }, nil
}
