package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"puzzlebench/ui/internal/safefile"
)

// An Autosave is the file in which one window keeps its work. Each open window
// locks a file of its own, so two never write over each other.
type Autosave struct {
	// Number is 1 for the first window that is open, 2 for the second, and so on.
	Number int

	path    string
	lock    *flock.Flock
	blocked error // why the file must not be replaced, if it must not

	found   Document // what the file held when it was claimed
	readErr error

	queue chan Snapshot // holds the newest that is still to be written
	done  chan struct{}
}

// Folder returns where work is kept, under the user's configuration folder, or "" if there is no such folder.
func Folder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "puzzlebench")
}

// OpenAutosave claims the first file in a folder that no other window has.
// report is called from another goroutine with the outcome of each write.
func OpenAutosave(folder string, report func(error)) *Autosave {
	a := &Autosave{queue: make(chan Snapshot, 1), done: make(chan struct{})}
	_ = os.MkdirAll(folder, 0o700) // the first write reports a failure
	for taken := true; taken; {
		name := "work"
		if a.Number++; a.Number > 1 {
			name = fmt.Sprint("work-", a.Number)
		}
		a.path, a.lock = filepath.Join(folder, name+".json"), flock.New(filepath.Join(folder, name+".lock"))
		// A folder that cannot hold a lock may still hold work to read, and writes are atomic regardless.
		locked, err := a.lock.TryLock()
		taken = err == nil && !locked
	}
	a.found, a.readErr = readDocument(a.path)
	safefile.RemoveLeftovers(folder)
	go func() {
		defer close(a.done)
		for snapshot := range a.queue {
			report(a.write(snapshot))
		}
	}()
	return a
}

// Path returns the file's path.
func (a *Autosave) Path() string { return a.path }

func readDocument(path string) (Document, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Decode(data)
}

// Found returns the saved work, until Settle is called. It is nil if there was none, or it could not be read.
func (a *Autosave) Found() Document { return a.found }

// Settle is told what damage resuming the saved work showed, if any. A file that is damaged or could not
// be read is set aside, and the error says why and where to. Call it once, before the first Save.
func (a *Autosave) Settle(damage error) error {
	a.found = nil // it may be large, and is not needed again
	err := cmp.Or(a.readErr, damage)
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	return a.setAside(safefile.Cause(err))
}

func (a *Autosave) setAside(cause error) error {
	stem := strings.TrimSuffix(a.path, ".json") + ".set-aside-" + time.Now().Format("20060102-150405")
	aside := stem + ".json"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s-%d.json", stem, n)
	}
	if err := os.Rename(a.path, aside); err != nil {
		a.blocked = fmt.Errorf("%s could not be read or set aside (%w), so it is left alone", a.path, safefile.Cause(err))
		return fmt.Errorf("%w. %w", cause, a.blocked)
	}
	return fmt.Errorf("%w. The file is kept as %s", cause, aside)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Save has a snapshot written soon, in place of any that is still waiting. It never blocks.
// Save and Close must be called from one goroutine.
func (a *Autosave) Save(snapshot Snapshot) {
	select {
	case <-a.queue:
	default:
	}
	a.queue <- snapshot
}

func (a *Autosave) write(snapshot Snapshot) error {
	if a.blocked != nil {
		return a.blocked
	}
	_ = os.MkdirAll(filepath.Dir(a.path), 0o700) // in case it has been removed; Write reports a failure
	return safefile.Write(a.path, snapshot.Encode)
}

// Close finishes writing, and frees the file for another window.
func (a *Autosave) Close() {
	close(a.queue)
	<-a.done
	_ = a.lock.Unlock() // the lock ends with the process anyway
}
