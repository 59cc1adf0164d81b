package library

// This file makes backups, and restores them.

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
)

const (
	// Extension is the file name extension of the library and its backups.
	Extension = ".sqlite"

	dailyName        = "library-2006-01-02" + Extension // as a layout of package time
	dailyBackupsKept = 5
)

// BackupFolder returns the folder of the automatic backups.
func (l *Library) BackupFolder() string { return filepath.Join(l.folder, "backups") }

// CheckBackupPath returns an error if path is the library's own file.
func (l *Library) CheckBackupPath(path string) error {
	target, targetErr := os.Stat(path)
	own, ownErr := os.Stat(l.Path())
	if targetErr == nil && ownErr == nil && os.SameFile(target, own) {
		return fmt.Errorf("%s is the library itself: name another file", path)
	}
	return nil
}

// Supersedes reports whether a backup can overwrite path without losing anything. That is so if path is missing
// or empty, or if it is a library and this library has each of its entries at the same or a later revision.
func (l *Library) Supersedes(ctx context.Context, path string) (bool, error) {
	earlier, isLibrary := revisionsIn(ctx, path)
	return get(ctx, l, func(tx *transaction) (bool, error) {
		for id, earlierRevision := range earlier {
			revision, err := tx.revision(id)
			if err != nil && !errors.Is(err, ErrNotFound) {
				return false, err
			}
			if revision < earlierRevision {
				return false, nil
			}
		}
		return isLibrary, nil
	})
}

// revisionsIn returns the revision of each entry in the library file at path. A missing or empty file counts as
// a library with no entries.
func revisionsIn(ctx context.Context, path string) (revisions map[ID]int64, isLibrary bool) {
	if file, err := os.Stat(path); err != nil || file.Size() == 0 || file.IsDir() {
		return nil, true // if the path is unusable, writing the backup will say so
	}
	db, err := sql.Open("sqlite", fileURI(path)+"&immutable=1")
	if err != nil {
		return nil, false
	}
	defer db.Close()
	revisions = map[ID]int64{}
	err = runTransaction(ctx, db, readOnly, func(tx *transaction) error {
		return tx.eachRow(`SELECT id, revision FROM documents WHERE listed`, nil, func(row scanner) error {
			var id ID
			var revision int64
			err := row.Scan(&id, &revision)
			revisions[id] = revision
			return err
		})
	})
	return revisions, err == nil
}

// Backup repairs any damage, and then writes a consistent copy of the library to w. It returns the number of
// entries in the copy.
func (l *Library) Backup(ctx context.Context, w io.Writer) (entries int, err error) {
	return get(ctx, l, func(tx *transaction) (int, error) {
		if err := tx.verify(); err != nil {
			return 0, err
		}
		entries, err := tx.countEntries()
		if err != nil {
			return 0, err
		}
		return entries, tx.copyPages(w)
	})
}

func (t *transaction) countEntries() (int, error) {
	return scanValue[int](t.queryRow(`SELECT count(*) FROM documents WHERE listed AND NOT deleted`))
}

// copyPages writes the file as the transaction sees it.
func (t *transaction) copyPages(w io.Writer) error {
	return t.eachRow(`SELECT data FROM sqlite_dbpage ORDER BY pgno`, nil, func(row scanner) error {
		var page sql.RawBytes
		if err := row.Scan(&page); err != nil {
			return err
		}
		if _, err := w.Write(page); err != nil {
			return wordedError{err}
		}
		return nil
	})
}

// backUpTo writes one of the automatic backups.
func backUpTo(tx *transaction, path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = files.Write(path, tx.copyPages)
	}
	if err != nil {
		return wordedError{fmt.Errorf("the library could not be backed up: %w", err)}
	}
	return nil
}

// BackUpDaily makes the automatic backup for a day, unless that backup exists or the library is empty. It then
// removes all but the newest five.
func (l *Library) BackUpDaily(ctx context.Context, day time.Time) error {
	path := filepath.Join(l.BackupFolder(), day.Format(dailyName))
	if files.Exists(path) {
		return nil
	}
	err := l.read(ctx, func(tx *transaction) error {
		hasWork, err := scanValue[bool](tx.queryRow(`SELECT EXISTS (SELECT 1 FROM documents)`))
		if err != nil || !hasWork {
			return err
		}
		if err := tx.verify(); err != nil {
			return err
		}
		return backUpTo(tx, path)
	})
	if err != nil || !files.Exists(path) {
		return err
	}

	backups, err := l.dailyBackups()
	others := slices.DeleteFunc(backups, func(backup string) bool { return backup == path })
	for _, old := range others[min(dailyBackupsKept-1, len(others)):] {
		_ = os.Remove(old) // tomorrow's backup tries again
	}
	return err
}

// dailyBackups returns the paths of the daily backups, the newest first.
func (l *Library) dailyBackups() ([]string, error) {
	files, err := os.ReadDir(l.BackupFolder())
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	var paths []string
	for _, file := range slices.Backward(files) {
		if _, err := time.Parse(dailyName, file.Name()); err == nil {
			paths = append(paths, filepath.Join(l.BackupFolder(), file.Name()))
		}
	}
	return paths, err
}

// Restored says what Restore did.
type Restored struct {
	Entries int    // in the backup
	KeptAs  string // the path of the library that was there, or "" if there was none
}

// String says in sentences what the library now has, and where the earlier one is.
func (r Restored) String() string {
	text := "It has " + words.Count(r.Entries, "entry") + "."
	if r.KeptAs != "" {
		text += " The library that was there is kept as " + r.KeptAs
	}
	return text
}

// Restore replaces the library with the backup at path, and keeps the previous library beside it. It changes
// nothing if the backup is damaged, or is not a library that this program can read.
func (l *Library) Restore(ctx context.Context, path string) (Restored, error) {
	if err := l.CheckBackupPath(path); err != nil {
		return Restored{}, err
	}
	var restored Restored
	stage := func(_ *os.File, staged string) error {
		var err error
		restored.Entries, err = l.stageBackup(ctx, path, staged)
		if cause := faultOfBackup(err, path); cause != nil {
			return wordedError{fmt.Errorf("cannot restore %s: %w. The library has not been changed", path, cause)}
		}
		return err
	}
	err := l.whenFree(ctx, func() error {
		unlock, err := l.lockFolder()
		if err != nil {
			return err
		}
		defer unlock()
		restored.KeptAs, err = l.replace(ctx, stage)
		return err
	})
	return restored, err
}

// faultOfBackup takes an error from stageBackup. If the backup at path is to blame, it returns the reason. It
// returns nil for any other failure, such as a full disk.
func faultOfBackup(err error, path string) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == path {
		return pathErr.Err
	}
	if _, isTooNew := errors.AsType[tooNewError](err); isTooNew || isDamage(err) {
		return causeOf(err)
	}
	return nil
}

// stageBackup copies a backup to the new file staged, upgrades the copy to the newest format and checks it. It
// returns the number of entries. The backup itself is not changed.
func (l *Library) stageBackup(ctx context.Context, path, staged string) (entries int, err error) {
	backup, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer backup.Close()
	if _, err := l.formatInHeader(backup); err != nil {
		return 0, err
	}
	if err := copyToNewFile(staged, backup); err != nil {
		return 0, err
	}
	// A library that was copied by hand in the middle of a write is consistent only together with SQLite's
	// journal.
	if files.Exists(path + journalSuffix) {
		if err := copyFile(staged+journalSuffix, path+journalSuffix); err != nil {
			return 0, err
		}
	}

	db, err := openDatabase(staged)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if err := l.migrate(ctx, db, l.newestFormat(), nil); err != nil {
		return 0, err
	}
	err = runTransaction(ctx, db, readOnly, func(tx *transaction) error {
		if err := tx.verify(); err != nil {
			return err
		}
		entries, err = tx.countEntries()
		return err
	})
	return entries, err
}
