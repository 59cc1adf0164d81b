// Package library keeps people's games, cards and decks in one SQLite file, which all windows and the
// command line share. Its methods wait for the disk, so a window calls them in the background.
//
// Every method is one transaction. A killed program therefore leaves all of a change or none of it.
package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"puzzlebench/ui/internal/app/safefile"
)

// FileName is the library's name in its folder.
const FileName = "library.sqlite"

// longestWait is how long a transaction is tried again while another program holds the file.
const longestWait = 20 * time.Second

// ErrNotFound is returned for a document that the library does not have.
var ErrNotFound = errors.New("it is no longer in the library")

var errNoFolder = errors.New("there is no configuration folder: set HOME or XDG_CONFIG_HOME")

// A Library opens its file when it is first needed, and again after any failure. It is safe for
// concurrent use.
type Library struct {
	// OnReplaced, if it is set, is called when the library has to start afresh in a new file. The
	// error says why the old one was set aside, and is nil if it simply went missing.
	OnReplaced func(why error)

	folder string
	turn   chan struct{} // holds a value while a method runs; unlike a mutex, waiting for it can be cancelled
	db     *sql.DB       // nil while the file is closed
	file   fs.FileInfo   // the one that was last open
}

// In returns the library in a folder, which need not exist. If folder is "", every method fails.
func In(folder string) *Library {
	return &Library{folder: folder, turn: make(chan struct{}, 1)}
}

// Folder returns where work is kept, under the user's configuration folder, or "" if there is no such folder.
func Folder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "puzzlebench")
}

// Path returns the file's path.
func (l *Library) Path() string { return filepath.Join(l.folder, FileName) }

// Close closes the file, once any method that is running has returned.
func (l *Library) Close() {
	l.turn <- struct{}{}
	defer func() { <-l.turn }()
	l.closeFile()
}

func (l *Library) read(ctx context.Context, do func(*transaction) error) error {
	return l.transact(ctx, &sql.TxOptions{ReadOnly: true}, do)
}

func (l *Library) write(ctx context.Context, do func(*transaction) error) error {
	return l.transact(ctx, nil, do)
}

// transact may call do more than once, so that must start from nothing each time.
func (l *Library) transact(ctx context.Context, options *sql.TxOptions, do func(*transaction) error) error {
	if l.folder == "" {
		return errNoFolder
	}
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}

	giveUp := time.Now().Add(longestWait)
	for {
		err := l.attempt(ctx, options, do)
		if err == nil || errors.Is(err, ErrNotFound) {
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		l.closeFile()

		switch {
		case time.Now().After(giveUp):
		case hasCode(err, sqlite3.SQLITE_BUSY):
			continue
		case isUnusable(err):
			err = l.setAside(err)
			if err == nil {
				continue
			}
		}
		return fmt.Errorf("cannot use %s: %w", l.Path(), safefile.Cause(err))
	}
}

func (l *Library) attempt(ctx context.Context, options *sql.TxOptions, do func(*transaction) error) error {
	if err := l.openFile(ctx); err != nil {
		return err
	}
	return runTransaction(ctx, l.db, options, do)
}

// hasCode reports whether err is an error of SQLite's with a primary result code.
func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xFF == code
}

// Verify reads the whole file, and sets it aside if it is damaged. Other methods notice only the
// damage that they come upon.
func (l *Library) Verify(ctx context.Context) error {
	return l.read(ctx, func(tx *transaction) error {
		var verdict string
		if err := tx.queryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
			return err
		}
		if verdict != "ok" {
			return unusableError{errors.New("it is damaged")}
		}
		return nil
	})
}
