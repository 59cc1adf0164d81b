// Package job runs long work off the window's thread. Every function here is
// called on that thread, and so are the callbacks, through Post.
package job

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// progressInterval is how often progress reaches the window, and how long a job runs before it is
// shown at all.
const progressInterval = 150 * time.Millisecond

// A Runner keeps track of the jobs of one window.
type Runner struct {
	// Post runs a function on the window's thread, later.
	Post func(func())
	// OnProgress is called when what Shown returns may have changed.
	OnProgress func()

	running []*Slot
	workers sync.WaitGroup
}

// A Slot holds one job at a time. Starting another in it drops the result of the last.
type Slot struct {
	runner  *Runner
	current *run
}

type run struct {
	label    string // empty for work that nobody waits for
	cancel   context.CancelFunc
	progress atomic.Pointer[string]
	shown    bool
}

// Progress is how work says, from its own goroutine and as often as it likes, how far it is.
type Progress func(text string)

// Work is what a job does in the background. It should end soon after its context does.
type Work[T any] func(context.Context, Progress) (T, error)

// A Writer is work whose result is the content of a file.
type Writer func(context.Context, io.Writer, Progress) error

// A FilesWriter writes all of several files or none. Its notes are what the user should be told about them.
type FilesWriter func(context.Context, Progress) (notes []string, err error)

// NewSlot returns an empty slot.
func (r *Runner) NewSlot() *Slot { return &Slot{runner: r} }

// Start runs work in the background and passes its result to done, unless the
// slot is dropped or reused first. If the label is empty the job is never shown.
func Start[T any](slot *Slot, label string, work Work[T], done func(T, error)) {
	slot.Drop()
	ctx, cancel := context.WithCancel(context.Background())
	this := &run{label: label, cancel: cancel}
	slot.current = this
	runner := slot.runner
	runner.running = append(runner.running, slot)
	if label != "" {
		go slot.showProgress(ctx, this)
	}
	runner.workers.Add(1)
	go func() {
		defer releaseMemory(allocated())
		result, err := work(ctx, func(text string) { this.progress.Store(&text) })
		runner.workers.Done()
		runner.Post(func() {
			if slot.current == this {
				slot.Drop()
				done(result, err)
			}
		})
	}()
}

func (s *Slot) showProgress(ctx context.Context, this *run) {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.runner.Post(func() {
				this.shown = true
				s.runner.OnProgress()
			})
		}
	}
}

// Busy reports whether the slot's job has yet to deliver.
func (s *Slot) Busy() bool { return s.current != nil }

// Drop cancels the slot's job, if it has one, and throws its result away.
func (s *Slot) Drop() {
	if s.current == nil {
		return
	}
	s.current.cancel()
	shown := s.current.shown
	s.current = nil
	s.runner.running = slices.DeleteFunc(s.runner.running, func(other *Slot) bool { return other == s })
	if shown {
		s.runner.OnProgress()
	}
}

// Shown describes the newest job that has run for long enough to be noticed.
func (r *Runner) Shown() (text string, ok bool) {
	for _, slot := range slices.Backward(r.running) {
		job := slot.current
		if !job.shown {
			continue
		}
		if progress := job.progress.Load(); progress != nil {
			return job.label + ": " + *progress, true
		}
		return job.label + "…", true
	}
	return "", false
}

// Cancel stops the jobs that have a label, and reports whether there were any.
// Each still delivers, so that its owner can say that it was stopped.
func (r *Runner) Cancel() bool {
	found := false
	for _, slot := range r.running {
		if slot.current.label != "" {
			slot.current.cancel()
			found = true
		}
	}
	return found
}

// Idle reports whether no job is running.
func (r *Runner) Idle() bool { return len(r.running) == 0 }

// Close drops every job, and gives them a moment to end, so that a file being written is finished
// or removed.
func (r *Runner) Close() {
	for len(r.running) > 0 {
		r.running[0].Drop()
	}
	const longestWait = 3 * time.Second
	ended := make(chan struct{})
	go func() {
		r.workers.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(longestWait):
	}
}
