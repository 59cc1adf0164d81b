package library

// This file classifies the library's errors, and words them for the user.

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"puzzlebench/ui/internal/core/files"
)

var (
	// ErrNotFound is returned for a document that the library does not have.
	ErrNotFound = errors.New("it is no longer in the library")
	// ErrBusy is wrapped in the error of a method that gave up waiting for another program to unlock the file.
	ErrBusy = errors.New("another program is using it. Close that program, or wait until it is done")

	errNoFolder = errors.New("there is no configuration folder: set HOME or XDG_CONFIG_HOME")
	// errNotReady means that the file must be created or upgraded. That is normally done at once, so users see
	// this text only if the library is a broken symbolic link.
	errNotReady = errors.New("it is missing. If it is a link to another disk, reconnect that")
	errDamaged  = errors.New("it is damaged")
	errForeign  = errors.New("it is not a library of Puzzlebench")
)

// A tooNewError reports a file that a later release has written.
type tooNewError struct{ format, newest int }

func (e tooNewError) Error() string {
	const text = "it was saved by a newer version of Puzzlebench (format %d, where this one reads up to %d). " +
		"Install the newer version to use it"
	return fmt.Sprintf(text, e.format, e.newest)
}

// A wordedError is already worded for the user, so [Library.explain] leaves it unchanged. It is for a failure
// of some other file than the library, such as a backup.
type wordedError struct{ error }

func (e wordedError) Unwrap() error { return e.error }

// resultCode returns SQLite's extended result code, or 0 if the error is not SQLite's.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

// primaryCode returns the result code without the detail that an extended one adds.
func primaryCode(err error) int { return resultCode(err) & 0xFF }

func isBusy(err error) bool {
	return errors.Is(err, ErrBusy) || primaryCode(err) == sqlite3.SQLITE_BUSY
}

// isDamage reports whether err means that the file's content is bad. A header that is not Puzzlebench's counts,
// since damage to the first page can cause that.
func isDamage(err error) bool {
	code := primaryCode(err)
	isMalformed := code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
	return isMalformed || errors.Is(err, errDamaged) || errors.Is(err, errForeign)
}

// explain returns an error that names the library, and says what happened and what to do.
func (l *Library) explain(err error) error {
	if _, isWorded := errors.AsType[wordedError](err); isWorded {
		return err
	}
	return fmt.Errorf("cannot use %s: %w", l.Path(), causeOf(err))
}

func causeOf(err error) error {
	code := primaryCode(err)
	switch {
	case isBusy(err):
		return ErrBusy
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return errors.New("its disk is full. Free some space there")
	case code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_PERM, code == sqlite3.SQLITE_CANTOPEN,
		errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return errors.New("the system does not allow it. Check that you may read and write the file and its folder")
	case code == sqlite3.SQLITE_IOERR:
		return causeOfDiskError(resultCode(err))
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB:
		return errDamaged
	}
	if cause, fromSystem := errors.AsType[syscall.Errno](err); fromSystem {
		return fmt.Errorf("%w. Check that its folder can be reached and written, and has room", cause)
	}
	return files.Cause(err)
}

// causeOfDiskError words one of the codes that SQLite itself calls a "disk I/O error".
func causeOfDiskError(code int) error {
	switch code {
	case sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE:
		return errors.New("its disk refused a write, as it does when it is full, over your quota or disconnected. " +
			"Free some space there, or reconnect it")
	case sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_CHECKRESERVEDLOCK:
		return errors.New("its disk cannot lock files. Reconnect it if it is a network drive, " +
			"or ask its administrator to allow locks")
	}
	return errors.New("its disk did not answer. Reconnect it if it is a network or removable drive, or have it checked")
}
