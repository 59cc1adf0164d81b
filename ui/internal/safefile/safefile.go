// Package safefile writes files so that a failure leaves the old one as it was.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const temporaryPrefix = ".puzzlebench-"

// Write fills a temporary file beside path and then renames it into place. An
// existing file keeps its permissions, and a link is written through.
func Write(path string, fill func(io.Writer) error) error {
	if err := write(path, fill); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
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

func write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		// Opening it refuses a folder, and a read-only file that renaming would replace regardless.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() {
			return errors.Join(fill(file), file.Close()) // a pipe or device cannot be replaced
		}
		_ = file.Close() // nothing was written
	}
	temporary := filepath.Join(filepath.Dir(path), temporaryPrefix+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if exists {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if err = errors.Join(fillAndSync(file, fill), file.Close()); err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to report
	}
	return err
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

// RemoveLeftovers deletes the temporary files that killed programs left in a folder. Recent ones may still be in use.
func RemoveLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // this is only tidying, so failures do not matter
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), temporaryPrefix) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
