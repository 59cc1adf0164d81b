package ui

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
)

// A fileWriter writes files in the background, and tells the user how that went.
type fileWriter struct {
	services
	// finished is called after each write, with its error.
	finished func(error)

	writing []string // the first path of each write that is under way
	writers sync.WaitGroup
}

func (f *fileWriter) WriteFile(path string, fill job.Writer) {
	f.WriteFiles([]string{path}, func(ctx context.Context, progress job.Progress) ([]string, error) {
		return nil, files.Write(path, func(out io.Writer) error { return fill(ctx, out, progress) })
	})
}

func (f *fileWriter) WriteFiles(paths []string, write job.FilesWriter) {
	f.writing = append(f.writing, paths[0])
	f.writers.Add(1)
	var boxes printing.MissingCharacters
	work := func(ctx context.Context, progress job.Progress) ([]string, error) {
		defer f.writers.Done()
		return write(boxes.Watch(ctx), progress)
	}
	job.Start(f.jobs.NewSlot(), "Writing", work, func(notes []string, err error) {
		i := slices.Index(f.writing, paths[0])
		f.writing = slices.Delete(f.writing, i, i+1)
		switch {
		case err != nil:
			f.Warn(err)
		case len(notes) > 0:
			f.announce(words.Notice, "Wrote "+nameFiles(paths), sentences(append(notes, boxes.Warning())...))
		default:
			f.Say(boxes.Wrote(nameFiles(paths)))
		}
		f.finished(err)
	})
}

func nameFiles(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return fmt.Sprintf("%d files, %s to %s", len(paths), paths[0], filepath.Base(paths[len(paths)-1]))
}

// wait gives the writes that are under way some time to finish.
func (f *fileWriter) wait() {
	const longestWait = 20 * time.Second
	done := make(chan struct{})
	go func() {
		f.writers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(longestWait):
	}
}
