package library

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// connect opens a file as another program would.
func connect(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := openDatabase(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	if _, err := connect(t, path).Exec(statement); err != nil {
		t.Fatal(err)
	}
}

func queryText(t *testing.T, path, query string) string {
	t.Helper()
	text, err := scanValue[string](connect(t, path).QueryRow(query))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

const sampleOfFormat2 = "../../../testdata/version-2.sqlite"

// openSample returns a library of format 2, as a program with further migrations would see it.
func openSample(t *testing.T, further ...migration) *Library {
	l := open(t, t.TempDir())
	l.migrations = slices.Concat(migrations[:1], further)
	writeFile(t, l.Path(), readFile(t, sampleOfFormat2))
	return l
}

func running(script string) migration {
	return func(tx *transaction) error { return tx.exec(script) }
}

// Neither of these works without the one before it.
var (
	addStars    = running(`CREATE TABLE stars (document INTEGER) STRICT; INSERT INTO stars SELECT id FROM documents`)
	renameStars = running(`ALTER TABLE stars RENAME TO favourites`)
)

func documents(t *testing.T, l *Library) []Document {
	t.Helper()
	ids, err := get(t.Context(), l, func(tx *transaction) ([]ID, error) {
		return queryAll(tx, scanValue[ID], `SELECT id FROM documents ORDER BY id`)
	})
	if err != nil {
		t.Fatal(err)
	}
	var all []Document
	for _, id := range ids {
		all = append(all, load(t, l, id))
	}
	return all
}

func TestMigrationsRunInOrderEachAfterABackup(t *testing.T) {
	want := documents(t, openSample(t))
	l := openSample(t, addStars, renameStars)
	if got := documents(t, l); len(got) != 10 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}

	const query = `SELECT user_version || ' ' || count(*) FROM pragma_user_version, favourites`
	if got := queryText(t, l.Path(), query); got != "4 10" {
		t.Errorf("the format and the number of migrated rows are %s", got)
	}
	if !bytes.Equal(readFile(t, filepath.Join(l.BackupFolder(), "format-2.sqlite")), readFile(t, sampleOfFormat2)) {
		t.Error("the first backup is not the library as it was")
	}
	if got := queryText(t, filepath.Join(l.BackupFolder(), "format-3.sqlite"), `PRAGMA user_version`); got != "3" {
		t.Errorf("the second backup has format %s", got)
	}
}

func TestAMigrationThatFailsChangesNothing(t *testing.T) {
	l := openSample(t, running(`DELETE FROM documents; DROP TABLE absent`))
	if err := l.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "absent") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(readFile(t, l.Path()), readFile(t, sampleOfFormat2)) {
		t.Error("the library has changed")
	}
}

func TestNothingIsMigratedWithoutABackup(t *testing.T) {
	l := openSample(t, addStars)
	writeFile(t, l.BackupFolder(), nil)
	if err := l.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "could not be backed up") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(readFile(t, l.Path()), readFile(t, sampleOfFormat2)) {
		t.Error("the library has changed")
	}
}

func TestAnOlderLibraryIsMigratedWhenItIsRestoredOrRepaired(t *testing.T) {
	want := documents(t, openSample(t))
	restored := open(t, t.TempDir())
	restored.migrations = append(slices.Clone(migrations), addStars)
	if _, err := restored.Restore(t.Context(), sampleOfFormat2); err != nil {
		t.Fatal(err)
	}
	repaired := openSample(t, restored.migrations[1:]...)
	zeroRootPage(t, repaired.Path(), "documents_by_digest")

	for _, l := range []*Library{restored, repaired} {
		if err := l.Verify(t.Context()); err != nil {
			t.Fatal(err)
		}
		if got := documents(t, l); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if got := queryText(t, l.Path(), `SELECT count(*) FROM stars`); got != "10" {
			t.Errorf("%s rows were migrated", got)
		}
	}
}

func TestANewerLibraryIsNeverChanged(t *testing.T) {
	for _, isDamaged := range []bool{false, true} {
		l := openSample(t)
		l.OnReplaced = failOnMessage(t)
		documents(t, l) // so that the newer program upgrades a file that is open
		execute(t, l.Path(), `PRAGMA user_version = 3`)
		if isDamaged {
			zeroRootPage(t, l.Path(), "documents")
		}
		before := readFile(t, l.Path())

		_, saveErr := l.Save(t.Context(), Batch{Changes: []Change{newGame("a", "")}})
		_, backupErr := l.Backup(t.Context(), io.Discard)
		_, restoreErr := l.Restore(t.Context(), sampleOfFormat2)
		dailyErr := l.BackUpDaily(t.Context(), time.Now())
		for _, err := range []error{saveErr, backupErr, restoreErr, dailyErr, l.Verify(t.Context())} {
			if cause, _ := errors.AsType[tooNewError](err); cause != (tooNewError{format: 3, newest: 2}) {
				t.Errorf("got %v", err)
			}
		}
		if !bytes.Equal(readFile(t, l.Path()), before) || len(setAside(t, l)) > 0 {
			t.Error("the library has changed, or has been set aside")
		}
	}
}

func TestCancelledWorkDoesNotMakeALibrary(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	l := In(t.TempDir())
	for range 50 {
		if _, err := l.Results(ctx); !errors.Is(err, context.Canceled) {
			t.Fatalf("the error is %v", err)
		}
	}
	if _, err := os.Stat(l.Path()); err == nil {
		t.Error("the file has been made")
	}
}
