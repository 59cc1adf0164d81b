// Package files reads the user's text files, and writes files in such a way that a failure leaves the old file
// intact.
package files

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const temporaryPrefix = ".puzzlebench-"

// Write calls fill to write a temporary file beside path, and then renames that file to path. An existing file
// keeps its permissions. If path is a symbolic link, Write writes the link's target, even one that does not
// exist yet.
func Write(path string, fill func(io.Writer) error) error {
	s, err := stage(path, fill)
	if err == nil && s.temporary != "" {
		err = os.Rename(s.temporary, s.path)
	}
	if err != nil {
		s.discard()
		return writeError(path, err)
	}
	return nil
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause strips the operation and the path from a file system error, leaving a reason such as "permission
// denied". Use it in a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// A staged file has been written under a temporary name, and is waiting to be renamed to path.
type staged struct {
	path      string
	temporary string // "" for a pipe or a device, which has been written already
}

// discard removes the temporary file, if it is still there.
func (s staged) discard() { _ = os.Remove(s.temporary) }

// stage writes the new content of path to a temporary file beside it.
func stage(path string, fill func(io.Writer) error) (staged, error) {
	path, err := followLinks(path)
	if err != nil {
		return staged{}, err
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		// Try opening the old file for writing. That fails for a folder, and for a read-only file, which a
		// rename would replace without complaint.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return staged{}, err
		}
		if !old.Mode().IsRegular() {
			return staged{path: path}, errors.Join(fill(file), file.Close()) // a pipe or device cannot be replaced
		}
		_ = file.Close() // nothing was written
	}

	s := staged{path: path, temporary: temporaryBeside(path)}
	file, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return staged{}, err
	}
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if err := errors.Join(fillAndSync(file, fill), file.Close()); err != nil {
		s.discard()
		return staged{}, err
	}
	return s, nil
}

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), temporaryPrefix+rand.Text()[:8]+".tmp")
}

// followLinks returns the file that opening path would open or create.
func followLinks(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target, nil
	}
	// Return the path as it is if it exists but cannot be resolved, as when /dev/stdout leads to a pipe. Stat
	// also reports a loop of links.
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}

	// The path is a new file, or a link to one. Do not clean it: after a link to a folder, ".." means the
	// parent of the link's target.
	folder, name := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, name)
	target, err := os.Readlink(path)
	switch {
	case err != nil:
		return path, nil //nolint:nilerr // it is no link, but a new file
	case filepath.IsAbs(target):
		return followLinks(target)
	}
	return followLinks(folder + string(filepath.Separator) + target)
}

func fillAndSync(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Sync()
}

// Create writes a new file, and reports whether it did. It leaves a file that is there already as it is.
func Create(path string, content []byte) (created bool, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	_, writeErr := file.Write(content)
	if err := errors.Join(writeErr, file.Close()); err != nil {
		os.Remove(path) // or a later call would take half a file for a whole one
		return false, err
	}
	return true, nil
}
