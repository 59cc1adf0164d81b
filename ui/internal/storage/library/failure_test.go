package library

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailedWriteSaysWhatHappenedAndWhatToDo(t *testing.T) {
	pragmas := map[string]string{
		`PRAGMA max_page_count = 1`: "its disk is full. Free some space there",
		`PRAGMA query_only = 1`:     "the system does not allow it. Check that you may read and write the file",
	}
	for pragma, want := range pragmas {
		l := openSample(t)
		err := l.write(t.Context(), func(tx *transaction) error {
			return errors.Join(tx.exec(pragma), beginLongWrite(tx))
		})
		if err == nil || !strings.HasPrefix(err.Error(), "cannot use "+l.Path()+": "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALibraryThatCannotBeReachedIsNotTakenToBeEmpty(t *testing.T) {
	busy := openSample(t)
	busy.LongestWait = 0
	execute(t, busy.Path(), `BEGIN EXCLUSIVE`)
	underAFile := open(t, filepath.Join(busy.Path(), "folder"))

	advice := map[*Library]string{
		busy:       "another program is using it. Close that program",
		underAFile: "Check that its folder can be reached",
		In(""):     "set HOME",
	}
	for l, want := range advice {
		if _, err := l.Sections(t.Context(), 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
