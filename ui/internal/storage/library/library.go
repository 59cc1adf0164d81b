// Package library keeps people's games, cards and decks in one SQLite file, which all windows and the
// command line share. Its methods wait for the disk, so a window calls them in the background.
//
// Every method is one transaction. A killed program therefore leaves all of a change or none of it.
//
// A method that finds the file missing, in an older format or damaged first creates, upgrades or repairs
// it. A file in a newer format is never changed.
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

// A Library opens its file when it is first needed, and again after any failure. It is safe for
// concurrent use, once its fields have been set.
type Library struct {
	// OnReplaced, if it is set, is called when the file has been repaired or has gone missing, so that it
	// may lack what was saved. The message is for the user, and is the zero Message if there is nothing to say.
	OnReplaced func(words.Message)
	// Rebuild, if it is set, completes a damaged document of which only the entry or only the steps survive.
	Rebuild func(Document) (Change, error)
	// LongestWait is how long a method waits for another program to let go of the file.
	LongestWait time.Duration

	folder     string
	migrations []migration
	turn       chan struct{} // holds a value while a method runs; unlike a mutex, waiting for it can be cancelled
	db         *sql.DB       // nil while the file is closed
	file       fs.FileInfo   // the one that was last open
}

// In returns the library in a folder, which need not exist. If folder is "", every method fails.
func In(folder string) *Library {
	return &Library{LongestWait: 20 * time.Second, folder: folder, migrations: migrations, turn: make(chan struct{}, 1)}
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

// Close closes the file, once any method that is running has let go of it.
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

// transact may call do more than once, so that must start from nothing each time.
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

// whenFree calls use in the library's turn, and again for as long as another program holds the file.
// It words any failure for the user.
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

// makeUsable creates, upgrades or repairs the file. It looks afresh at what is needed, because another
// program may have been quicker.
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
