// Package job runs long work in the background, so that the window stays responsive. Call its functions on the
// window's thread. Their callbacks run on that thread too, by way of [Runner.Post], so they need no locks.
package job

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// progressInterval is how often the window is told of a job's progress. A job that ends sooner is never shown.
const progressInterval = 150 * time.Millisecond

// A Runner keeps track of the jobs of one window.
type Runner struct {
	// Post runs a function on the window's thread, later.
	Post func(func())
	// OnProgress is called when the result of [Runner.Shown] may have changed.
	OnProgress func()

	running []*Slot
	workers sync.WaitGroup
}

// A Slot holds one job at a time. Starting a new job in it cancels the previous one and discards its result.
type Slot struct {
	runner  *Runner
	current *run
}

// A run is one job that has been started.
type run struct {
	label    string // shown to the user; empty for a job that is never shown
	cancel   context.CancelFunc
	progress atomic.Pointer[string]
	shown    bool
}

// Progress reports how far a job has come. The work may call it from its own goroutine, as often as it likes.
type Progress func(text string)

// Work is what a job does in the background. It should return soon after its context is cancelled.
type Work[T any] func(context.Context, Progress) (T, error)

// A Writer is work that writes the content of one file.
type Writer func(context.Context, io.Writer, Progress) error

// A FilesWriter is work that writes several files, either all of them or none. It returns notes to show the
// user.
type FilesWriter func(context.Context, Progress) (notes []string, err error)

// NewSlot returns an empty slot.
func (r *Runner) NewSlot() *Slot { return &Slot{runner: r} }

// Start runs work in the background, and then calls done with its result on the window's thread. done is not
// called if the slot is dropped or reused first. label describes the job to the user. If it is empty, the job
// is never shown and [Runner.Cancel] leaves it running.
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

// Busy reports whether the slot has a job whose done function has not been called yet.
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

// Shown returns the label and progress of the newest job that has run for long enough to be shown.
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

// Cancel cancels the jobs that have a label, and reports whether there were any. Unlike [Slot.Drop], it lets
// each job's done function run, so that the user can be told that the job was stopped.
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

// Close drops every job. It waits up to three seconds for them to end, so that a job that is writing a file can
// finish or remove it.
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
