package recursion

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// LargestFile finds the largest file in a folder and its subfolders. It asks for each file's size once,
// keeps no list of files, follows no links inside the folder and changes nothing.
//
// progress, which may be nil, is called often, by one goroutine at a time. If ctx
// ends first, LargestFile returns the error of ctx with what it has found so far.
func LargestFile(ctx context.Context, folder string, progress func(Survey)) (Survey, error) {
	info, err := os.Stat(folder)
	if err != nil {
		return Survey{}, fmt.Errorf("cannot search %q: %w", folder, errors.Unwrap(err))
	}
	if !info.IsDir() {
		return Survey{}, fmt.Errorf("cannot search %q: it is not a folder", folder)
	}

	w := &walker{progress: progress}
	w.workers.SetLimit(runtime.GOMAXPROCS(0))
	w.walk(ctx, folder)
	_ = w.workers.Wait() // the workers return no errors
	return w.total, ctx.Err()
}

// A Survey is what a search of a folder has found.
type Survey struct {
	Path           string // of the largest file, or "" if there is none; a tie goes to the path that sorts first
	Size           int64
	Files, Folders int
	Unreadable     int // folders that were skipped, wholly or in part
}

// merge adds what another part of the search has found.
func (s *Survey) merge(other Survey) {
	if other.hasLargerFileThan(*s) {
		s.Path = other.Path
		s.Size = other.Size
	}
	s.Files += other.Files
	s.Folders += other.Folders
	s.Unreadable += other.Unreadable
}

// hasLargerFileThan breaks a tie by path, so that the result does not depend on the order of the search.
func (s Survey) hasLargerFileThan(other Survey) bool {
	switch {
	case s.Path == "":
		return false
	case other.Path == "":
		return true
	case s.Size == other.Size:
		return s.Path < other.Path
	default:
		return s.Size > other.Size
	}
}

// A walker searches a tree of folders on several goroutines.
type walker struct {
	workers errgroup.Group

	mu       sync.Mutex // guards total, and calls of progress
	total    Survey
	progress func(Survey)
}

// walk searches a folder and its subfolders, and counts the folder.
func (w *walker) walk(ctx context.Context, folder string) {
	found := Survey{Folders: 1}
	if err := w.readFolder(ctx, folder); err != nil {
		found.Unreadable = 1
	}
	w.report(found)
}

// readFolder visits the entries of a folder in batches, until they run out or ctx ends.
func (w *walker) readFolder(ctx context.Context, folder string) error {
	const batchSize = 256
	dir, err := os.Open(folder)
	if err != nil {
		return err
	}
	defer dir.Close()

	for err == nil && ctx.Err() == nil {
		var entries []fs.FileInfo
		entries, err = dir.Readdir(batchSize) // this is the one query of each size
		w.visit(ctx, folder, entries)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// visit reports the files among some entries of a folder, and searches the folders among them.
func (w *walker) visit(ctx context.Context, folder string, entries []fs.FileInfo) {
	// Paths start with the folder as it was given. filepath.Join would clean it.
	const separator = string(os.PathSeparator)
	prefix := strings.TrimSuffix(folder, separator) + separator

	var found Survey
	for _, entry := range entries {
		switch {
		case entry.IsDir():
			w.fork(ctx, prefix+entry.Name())
		case entry.Mode().IsRegular():
			found.merge(Survey{Path: prefix + entry.Name(), Size: entry.Size(), Files: 1})
		}
	}
	w.report(found)
}

// fork walks a folder on another goroutine if one is free, and on this one otherwise.
func (w *walker) fork(ctx context.Context, folder string) {
	started := w.workers.TryGo(func() error {
		w.walk(ctx, folder)
		return nil
	})
	if !started {
		w.walk(ctx, folder)
	}
}

// report adds what has been found to the total, and calls progress with the new total.
func (w *walker) report(found Survey) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.total.merge(found)
	if w.progress != nil {
		w.progress(w.total)
	}
}
