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

// A Survey is what a search of a folder has found.
type Survey struct {
	Path           string // of the largest file, or "" if there is none; among equals, the first in order
	Size           int64
	Files, Folders int
	Unreadable     int // folders that were skipped, wholly or in part
}

func (s *Survey) add(other Survey) {
	if other.Path != "" && (s.Path == "" || other.Size > s.Size || other.Size == s.Size && other.Path < s.Path) {
		s.Path, s.Size = other.Path, other.Size
	}
	s.Files, s.Folders, s.Unreadable = s.Files+other.Files, s.Folders+other.Folders, s.Unreadable+other.Unreadable
}

// LargestFile searches a folder and all below it. It asks each file's size once,
// keeps no list of files, follows no links inside the folder and changes nothing.
//
// progress, which may be nil, is called often, by one goroutine at a time. If ctx
// ends first, its error is returned with what had been found.
func LargestFile(ctx context.Context, folder string, progress func(Survey)) (Survey, error) {
	if info, err := os.Stat(folder); err != nil {
		return Survey{}, fmt.Errorf("cannot search %q: %w", folder, errors.Unwrap(err))
	} else if !info.IsDir() {
		return Survey{}, fmt.Errorf("cannot search %q: it is not a folder", folder)
	}
	w := &walker{progress: progress}
	w.helpers.SetLimit(runtime.GOMAXPROCS(0))
	w.search(ctx, folder)
	_ = w.helpers.Wait() // they return no errors
	return w.total, ctx.Err()
}

type walker struct {
	helpers  errgroup.Group
	mu       sync.Mutex
	total    Survey
	progress func(Survey)
}

func (w *walker) search(ctx context.Context, folder string) {
	const batch = 256
	dir, err := os.Open(folder)
	if err != nil {
		w.report(Survey{Folders: 1, Unreadable: 1})
		return
	}
	defer dir.Close()
	prefix := strings.TrimSuffix(folder, string(os.PathSeparator)) + string(os.PathSeparator)
	for err == nil && ctx.Err() == nil {
		var entries []fs.FileInfo
		entries, err = dir.Readdir(batch) // this is the one query of each size
		var found Survey
		for _, entry := range entries {
			switch {
			case entry.IsDir():
				w.share(func() { w.search(ctx, prefix+entry.Name()) })
			case !entry.Mode().IsRegular():
			case found.Path == "" || entry.Size() >= found.Size:
				found.add(Survey{Path: prefix + entry.Name(), Size: entry.Size(), Files: 1})
			default:
				found.Files++
			}
		}
		w.report(found)
	}
	done := Survey{Folders: 1}
	if err != nil && !errors.Is(err, io.EOF) {
		done.Unreadable = 1
	}
	w.report(done)
}

// share gives work to an idle helper, or else does it.
func (w *walker) share(work func()) {
	if !w.helpers.TryGo(func() error { work(); return nil }) {
		work()
	}
}

func (w *walker) report(found Survey) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.total.add(found); w.progress != nil {
		w.progress(w.total)
	}
}
