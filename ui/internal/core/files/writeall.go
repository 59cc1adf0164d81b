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

// A File is a path with the work that fills it.
type File struct {
	Path string
	Fill func(io.Writer) error
}

// WriteAll is [Write] for several files. If it fails, all the old ones are as they were.
//
// Every file is filled before the first is renamed into place. The old ones wait under temporary names
// until the last is in place, so that a rename that fails can be taken back too.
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

// A swap is a file that has been renamed into place. It is zero for a pipe or a device.
type swap struct {
	path string
	old  string // where the file that was there is now, or ""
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
			_ = os.Remove(done.path) // it may not have come into place
		} else if err := os.Rename(done.old, done.path); err != nil {
			errs = append(errs, fmt.Errorf("the old %s is now %s", done.path, done.old))
		}
	}
	return errors.Join(errs...)
}

// rename is a variable so that a test can make it fail.
var rename = os.Rename

// Exists reports whether a name is taken, even if only by a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// SetAside renames a file so that it ends in .old, and returns its new path. It replaces no other file.
func SetAside(path string) (string, error) {
	aside := path + ".old"
	for number := 2; ; number++ {
		if !Exists(aside) {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.%d.old", path, number)
	}
}
