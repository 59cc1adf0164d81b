package cli

// A batch runs its tasks on every core, and prints their answers in the order of the tasks.
//
// The tasks are taken in chunks, which bounds the answers that can pile up behind a slow one.
// Each worker takes the next task of the chunk, and leaves its answer in that task's slot.
// The worker that fills the first empty slot prints every answer that is then ready,
// so no other goroutine has to be woken to print.

import (
	"bufio"
	"cmp"
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"puzzlebench/ui/internal/model/input"
)

const (
	chunkSize     = 2048
	bufferSize    = 64 << 10
	flushInterval = 20 * time.Millisecond // too short for a person to notice
)

// A task works out one answer.
type task func() answer

// An answer is the outcome of one task.
type answer struct {
	text        []byte
	status      int    // the exit status that it calls for
	statesDoubt bool   // the text has any doubt about how the puzzle was read, so no warning is needed
	warning     string // for standard error, if not empty
	err         error  // if not nil, it is reported in place of the text and the warning
}

// runBatch does the tasks and prints their answers, with separator between them.
func (s *session) runBatch(ctx context.Context, tasks iter.Seq[task], separator string) error {
	b := batch{
		session:   s,
		separator: separator,
		out:       bufio.NewWriterSize(s.Stdout, bufferSize),
	}

	chunk := make([]task, 0, chunkSize)
	for t := range tasks {
		chunk = append(chunk, t)
		if len(chunk) < chunkSize {
			continue
		}
		if err := b.runChunk(ctx, chunk); err != nil {
			return err
		}
		chunk = chunk[:0]
	}
	return b.runChunk(ctx, chunk)
}

// A batch is the state that the workers share.
type batch struct {
	separator string

	mu        sync.Mutex // guards the rest
	session   *session
	out       *bufio.Writer // keeps its first error for the last Flush
	slots     []*answer     // for each task of the chunk, its answer while that waits to be printed
	next      int           // the slot to print next
	started   bool          // whether any text has been printed
	lastFlush time.Time
}

func (b *batch) runChunk(ctx context.Context, chunk []task) error {
	b.slots = make([]*answer, len(chunk))
	b.next = 0

	var taken atomic.Int64
	work := func() {
		for ctx.Err() == nil {
			index := int(taken.Add(1)) - 1
			if index >= len(chunk) {
				return
			}
			run := chunk[index]
			b.deliver(index, run())
		}
	}

	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(work)
	}
	workers.Wait()
	return cmp.Or(b.out.Flush(), ctx.Err())
}

// deliver puts an answer in its slot, and prints the answers whose turn has come.
func (b *batch) deliver(index int, a answer) {
	b.mu.Lock()
	defer b.mu.Unlock()

	b.slots[index] = &a
	for b.next < len(b.slots) && b.slots[b.next] != nil {
		b.print(*b.slots[b.next])
		b.slots[b.next] = nil
		b.next++
	}

	if time.Since(b.lastFlush) > flushInterval {
		_ = b.out.Flush()
		b.lastFlush = time.Now()
	}
}

func (b *batch) print(a answer) {
	b.session.raiseStatus(a.status)
	if a.err != nil {
		_ = b.out.Flush() // so that a terminal shows the error after the answers before it
		b.session.report(a.err)
		return
	}
	b.session.warn(a.warning)

	if b.started {
		_, _ = b.out.WriteString(b.separator)
	}
	_, _ = b.out.Write(a.text)
	b.started = true
}

// entryTasks returns a task for each entry of the INPUTs. The task parses the entry and passes it to work.
func (s *session) entryTasks(args []string, work func(input.Contents) answer) iter.Seq[task] {
	return func(yield func(task) bool) {
		for entry, err := range s.entries(args) {
			next := func() answer {
				if err != nil {
					return answer{err: err}
				}
				return answerEntry(entry, work)
			}
			if !yield(next) {
				return
			}
		}
	}
}

func answerEntry(entry input.Entry, work func(input.Contents) answer) answer {
	contents, err := entry.Parse()
	if err != nil {
		return answer{err: err}
	}
	a := work(contents)
	a.err = entry.Locate(a.err)
	if !a.statesDoubt {
		a.warning = entry.Warning(contents)
	}
	return a
}
