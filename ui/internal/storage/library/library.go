// Package library stores the user's games, cards and decks in one SQLite file, which all windows and the
// command line share. Its methods wait for the disk, so a window calls them in the background.
//
// Each stored thing is a [Document]: an [Entry], which is what the library's list shows, and a history of
// steps. A document's revision counts how often it has been saved, so that a window can tell when another has
// saved it.
//
// Every method is one transaction, so a program that is killed leaves either all of a change or none of it.
//
// If a method finds that the file is missing, in an older format or damaged, it first creates, upgrades or
// repairs the file. A file in a newer format is never changed.
package library

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"puzzlebench/ui/internal/core/words"
)

// FileName is the library's name in its folder.
const FileName = "library.sqlite"

// A Library gives access to the library's file. It opens the file when it is first needed, and again after any
// failure. It is safe for concurrent use, once its fields have been set.
type Library struct {
	// OnReplaced, if set, is called when the file has been repaired, replaced or found missing, and so may lack
	// work that was saved. The message is for the user, and is zero if there is nothing to tell them.
	OnReplaced func(words.Message)
	// Rebuild, if set, is called during a repair for a document that has lost either its entry or its steps. It
	// returns the document with the lost part worked out from the other.
	Rebuild func(Document) (Change, error)
	// LongestWait is how long a method waits while another program has the file locked.
	LongestWait time.Duration

	folder     string
	migrations []migration
	// turn is a mutex that can be waited for with a context. It holds a value while a method runs.
	turn chan struct{}
	db   *sql.DB     // nil while the file is closed
	file fs.FileInfo // the file that was last open, to notice if it is replaced
}

// In returns the library in a folder, which need not exist. If folder is "", every method fails.
func In(folder string) *Library {
	return &Library{LongestWait: 20 * time.Second, folder: folder, migrations: migrations, turn: make(chan struct{}, 1)}
}

// Folder returns the usual folder for the library, which is inside the user's configuration folder. It returns
// "" if there is no configuration folder.
func Folder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "puzzlebench")
}

// Path returns the file's path.
func (l *Library) Path() string { return filepath.Join(l.folder, FileName) }

// Close waits for any running method, and then closes the file.
func (l *Library) Close() {
	l.turn <- struct{}{}
	defer func() { <-l.turn }()
	l.closeFile()
}

func (l *Library) read(ctx context.Context, do func(*transaction) error) error {
	return l.transact(ctx, readOnly, do)
}

func (l *Library) write(ctx context.Context, do func(*transaction) error) error {
	return l.transact(ctx, nil, do)
}

// transact runs do in a transaction, first creating, upgrading or repairing the file if that is needed. It may
// call do more than once, so do must reset any results at its start.
func (l *Library) transact(ctx context.Context, options *sql.TxOptions, do func(*transaction) error) error {
	return l.whenFree(ctx, func() error {
		err := l.attempt(ctx, options, do)
		if !errors.Is(err, errNotReady) && !isDamage(err) {
			return err
		}
		if err := l.makeUsable(ctx); err != nil {
			return err
		}
		return l.attempt(ctx, options, do)
	})
}

// whenFree calls use while no other method is running. It tries again, for up to LongestWait, while another
// program has the file locked. It rewords any failure for the user.
func (l *Library) whenFree(ctx context.Context, use func() error) error {
	const pause = 10 * time.Millisecond
	if l.folder == "" {
		return errNoFolder
	}
	giveUp := time.Now().Add(l.LongestWait)
	for {
		err := l.inTurn(ctx, use)
		switch {
		case err == nil, errors.Is(err, ErrNotFound):
			return err
		case ctx.Err() != nil:
			return ctx.Err()
		case !isBusy(err), time.Now().After(giveUp):
			return l.explain(err)
		}
		time.Sleep(pause)
	}
}

func (l *Library) inTurn(ctx context.Context, use func() error) error {
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
		if err := ctx.Err(); err != nil { // select chooses at random if both cases are ready
			return err
		}
		return use()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// attempt runs one transaction. It checks the format each time, since a newer program may upgrade the
// file while this one has it open.
func (l *Library) attempt(ctx context.Context, options *sql.TxOptions, do func(*transaction) error) error {
	if err := l.openFile(); err != nil {
		return err
	}
	err := runTransaction(ctx, l.db, options, func(tx *transaction) error {
		format, err := l.formatOf(tx)
		if err != nil {
			return err
		}
		if format < l.newestFormat() {
			return errNotReady
		}
		return do(tx)
	})
	if err != nil && !errors.Is(err, ErrNotFound) {
		l.closeFile()
	}
	return err
}

// makeUsable creates, upgrades or repairs the file. It checks again what is needed once it has the folder's
// lock, because another program may have done the work in the meantime.
func (l *Library) makeUsable(ctx context.Context) error {
	unlock, err := l.lockFolder()
	if err != nil {
		return err
	}
	defer unlock()

	err = l.createOrUpgrade(ctx)
	if err == nil {
		err = l.attempt(ctx, readOnly, (*transaction).verify)
	}
	if isDamage(err) {
		return l.repair(ctx)
	}
	return err
}

func (l *Library) reportReplaced(message words.Message) {
	if l.OnReplaced != nil {
		l.OnReplaced(message)
	}
}
