package files

// This file writes several files that belong together.

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
)

// A File is a path, and the function that writes its content.
type File struct {
	Path string
	Fill func(io.Writer) error
}

// WriteAll is like [Write] for several files. If it fails, all the old files are left as they were.
//
// It writes every new file under a temporary name before it renames any. It also keeps the old files under
// temporary names until the last new one is in place, so that it can put them back if a rename fails.
func WriteAll(files []File) error {
	if len(files) == 1 {
		return Write(files[0].Path, files[0].Fill)
	}
	var ready []staged
	defer func() {
		for _, s := range ready {
			s.discard()
		}
	}()
	for _, file := range files {
		s, err := stage(file.Path, file.Fill)
		if err != nil {
			return writeError(file.Path, err)
		}
		ready = append(ready, s)
	}

	var swaps []swap
	for _, s := range ready {
		done, err := s.swapIn()
		if err != nil {
			return errors.Join(writeError(s.path, err), undo(swaps))
		}
		swaps = append(swaps, done)
	}
	for _, done := range swaps {
		_ = os.Remove(done.old) // there may be none
	}
	return nil
}

// A swap records that a new file has been renamed into place, so that this can be undone. It is zero for a pipe
// or a device.
type swap struct {
	path string
	old  string // the temporary name of the file that it replaced, or "" if there was none
}

func (s staged) swapIn() (swap, error) {
	if s.temporary == "" {
		return swap{}, nil
	}
	done := swap{path: s.path, old: temporaryBeside(s.path)}
	err := rename(s.path, done.old)
	if errors.Is(err, fs.ErrNotExist) {
		done.old = ""
	} else if err != nil {
		return swap{}, err
	}
	if err := rename(s.temporary, s.path); err != nil {
		return swap{}, errors.Join(Cause(err), undo([]swap{done}))
	}
	return done, nil
}

func undo(swaps []swap) error {
	var errs []error
	for _, done := range slices.Backward(swaps) {
		if done.old == "" {
			_ = os.Remove(done.path) // the new file may not have been renamed yet
		} else if err := os.Rename(done.old, done.path); err != nil {
			errs = append(errs, fmt.Errorf("the old %s is now %s", done.path, done.old))
		}
	}
	return errors.Join(errs...)
}

// rename is a variable so that a test can make it fail.
var rename = os.Rename

// Exists reports whether there is anything at path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// AreSame reports whether two paths lead to one file or folder.
func AreSame(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// SetAside adds .old to a file's name, and returns the new path. If that name is taken, it uses .2.old, and so
// on.
func SetAside(path string) (string, error) {
	aside := path + ".old"
	for number := 2; ; number++ {
		if !Exists(aside) {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.%d.old", path, number)
	}
}
