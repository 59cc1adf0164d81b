package library

// This file gives each open window a number, under which the library stores that window's sections.

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ClaimWindow returns the lowest window number that no open window has, and a function that frees it.
func (l *Library) ClaimWindow() (number int, release func()) {
	if l.folder == "" {
		return 1, func() {}
	}
	_ = os.MkdirAll(l.folder, 0o700) // the first save reports a failure
	for number := 1; ; number++ {
		lock := flock.New(filepath.Join(l.folder, fmt.Sprintf("window-%d.lock", number)))
		locked, err := lock.TryLock()
		// On a file system without locks, two windows may get the same number. Their games are still safe,
		// because revisions detect any conflict.
		if locked || err != nil {
			return number, func() { _ = lock.Close() } // the lock ends with the process anyway
		}
	}
}

// A Section is the saved state of one part of a window: a tab, or the window itself.
type Section struct {
	Window int
	Name   string
	JSON   json.RawMessage
}

// Sections returns a window's sections by name.
func (l *Library) Sections(ctx context.Context, window int) (map[string]json.RawMessage, error) {
	scan := func(row scanner) (Section, error) {
		var s Section
		err := row.Scan(&s.Name, (*[]byte)(&s.JSON))
		return s, err
	}
	all, err := get(ctx, l, func(tx *transaction) ([]Section, error) {
		return queryAll(tx, scan, `SELECT name, section FROM sections WHERE window = ?`, window)
	})
	byName := map[string]json.RawMessage{}
	for _, s := range all {
		byName[s.Name] = s.JSON
	}
	return byName, err
}
