// Package files reads people's files as text, and writes files so that a failure leaves the old one as it was.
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

// Write fills a temporary file beside path and then renames it into place. An
// existing file keeps its permissions, and a link is written through, even
// if its target does not exist yet.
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

// Cause strips the operation and the path from an error of the file system, for a message that names them better.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// A staged file has been filled, and waits to be renamed to its path.
type staged struct {
	path      string
	temporary string // "" for a pipe or a device, which has been written already
}

// discard removes the temporary file, if it is still there.
func (s staged) discard() { _ = os.Remove(s.temporary) }

func stage(path string, fill func(io.Writer) error) (staged, error) {
	path, err := followLinks(path)
	if err != nil {
		return staged{}, err
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		// Opening it refuses a folder, and a read-only file that renaming would replace regardless.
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
	// A link such as /dev/stdout can lead to something that has no path. A loop of links is an error here.
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}

	// The paths are not cleaned, since ".." after a link to a folder is the parent of its target.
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
