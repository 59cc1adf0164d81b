package library

// This file opens the library's file, and sets aside one that cannot be used.

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	sqlite3 "modernc.org/sqlite/lib"

	"puzzlebench/ui/internal/app/safefile"
)

const (
	// applicationID marks the file as ours. It is "PzBn" in ASCII.
	applicationID = 0x507A426E
	// version is the newest format that this program reads, and the one that it writes. Version 1 was
	// work.json. Raise it for any change that an older program would misread or drop.
	version = 2
)

//go:embed schema.sql
var schema string

// The rollback journal, which is SQLite's default, keeps the library to one file and works on network
// drives. SQLite waits only briefly for another program, since its wait cannot be cancelled.
const connectionOptions = "_txlock=immediate&_pragma=busy_timeout(40)&_pragma=foreign_keys(1)"

// An unusableError says why a file must be set aside.
type unusableError struct{ error }

func isUnusable(err error) bool {
	_, unusable := errors.AsType[unusableError](err)
	return unusable || hasCode(err, sqlite3.SQLITE_CORRUPT) || hasCode(err, sqlite3.SQLITE_NOTADB)
}

// openFile makes sure that l.db is the file that is at the library's path now.
func (l *Library) openFile(ctx context.Context) error {
	if l.db != nil && l.isSameFile() {
		return nil
	}
	l.closeFile()
	wentMissing := l.file != nil && !l.isSameFile()

	file, err := createIfMissing(l.Path())
	if err != nil {
		return err
	}
	l.file = file
	if wentMissing {
		l.reportReplaced(nil)
	}

	db, err := sql.Open("sqlite", fileURI(l.Path()))
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	if err := prepareSchema(ctx, db); err != nil {
		_ = db.Close() // the first error is the one to report
		return err
	}
	l.db = db
	return nil
}

func (l *Library) isSameFile() bool {
	now, err := os.Stat(l.Path())
	return err == nil && os.SameFile(now, l.file)
}

func (l *Library) closeFile() {
	if l.db != nil {
		_ = l.db.Close() // every transaction has ended, so nothing can be lost
		l.db = nil
	}
}

// createIfMissing makes an empty file that only its owner can read, which SQLite takes for a new database.
func createIfMissing(path string) (fs.FileInfo, error) {
	if info, err := os.Stat(path); err == nil {
		return info, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Stat()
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

// prepareSchema makes the tables of a new library, and checks that any other is ours to use.
func prepareSchema(ctx context.Context, db *sql.DB) error {
	isNew := false
	check := func(tx *transaction) error {
		var err error
		isNew, err = checkHeader(tx)
		return err
	}
	err := runTransaction(ctx, db, &sql.TxOptions{ReadOnly: true}, check)
	if err != nil || !isNew {
		return err
	}
	return runTransaction(ctx, db, nil, func(tx *transaction) error {
		if err := check(tx); err != nil || !isNew { // another program may have been quicker
			return err
		}
		header := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, version)
		return tx.exec(header + schema)
	})
}

func checkHeader(tx *transaction) (isNew bool, err error) {
	var id, fileVersion, tables int
	const query = `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`
	err = tx.queryRow(query).Scan(&id, &fileVersion, &tables)
	switch {
	case err != nil:
		return false, err
	case id == 0 && fileVersion == 0 && tables == 0:
		return true, nil
	case id != applicationID || fileVersion < version:
		return false, unusableError{errors.New("it is not a library of Puzzlebench")}
	case fileVersion > version:
		const format = "it was saved by a newer version of Puzzlebench (format %d, where this one reads up to %d)"
		return false, unusableError{fmt.Errorf(format, fileVersion, version)}
	}
	return false, nil
}

// setAside renames the file that was last open, so that a new library can take its place.
func (l *Library) setAside(cause error) error {
	if _, worded := errors.AsType[unusableError](cause); !worded {
		cause = errors.New("it is damaged")
	}
	// Two windows may find the same damage, and the second must not move the first one's new library.
	lock := flock.New(filepath.Join(l.folder, "library.lock"))
	if err := lock.Lock(); err == nil {
		defer lock.Close()
	}
	if !l.isSameFile() {
		return nil
	}

	aside := asideName(l.Path())
	if err := os.Rename(l.Path(), aside); err != nil {
		return fmt.Errorf("%w, and it cannot be set aside (%w), so it is left alone", cause, safefile.Cause(err))
	}
	for _, suffix := range []string{"-journal", "-wal", "-shm"} {
		_ = os.Rename(l.Path()+suffix, aside+suffix) // most often there is none
	}
	l.file = nil
	l.reportReplaced(fmt.Errorf("%w. It is kept as %s, and a new library has been started", cause, aside))
	return nil
}

func asideName(path string) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension) + ".set-aside-" + time.Now().Format("20060102-150405")
	name := stem + extension
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (l *Library) reportReplaced(why error) {
	if l.OnReplaced != nil {
		l.OnReplaced(why)
	}
}
