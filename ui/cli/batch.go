package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"puzzlebench/ui/internal/input"
)

// entries yields the entries of every INPUT in turn, or of standard input if
// there is none. An input that cannot be read yields its error in their place.
func (s *session) entries(args []string) iter.Seq2[input.Entry, error] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(input.Entry, error) bool) {
		for _, arg := range args {
			source, err := input.Argument(arg, s.Stdin)
			if err != nil {
				if !yield(input.Entry{}, err) {
					return
				}
				continue
			}
			for entry := range source.Entries() {
				if !yield(entry, nil) {
					return
				}
			}
		}
	}
}

// An answer is the outcome of one task in a batch.
type answer struct {
	text    []byte
	no      bool
	warning string
	err     error
}

// A task works out one answer.
type task func() answer

// forEach returns a task for each entry of the INPUTs.
func (s *session) forEach(args []string, work func(input.Item) answer) iter.Seq[task] {
	return func(yield func(task) bool) {
		for entry, readErr := range s.entries(args) {
			next := func() answer {
				if readErr != nil {
					return answer{err: readErr}
				}
				item, err := entry.Parse()
				if err != nil {
					return answer{err: err}
				}
				result := work(item)
				result.err = entry.Locate(result.err)
				return result
			}
			if !yield(next) {
				return
			}
		}
	}
}

// runBatch does the tasks on every core and prints their answers in order, with gap between them.
func (s *session) runBatch(ctx context.Context, tasks iter.Seq[task], gap string) error {
	p := printer{session: s, out: bufio.NewWriterSize(s.Stdout, 1<<16), gap: gap}
	// Tasks go in rounds, which bounds the answers that can pile up behind a slow one.
	const roundSize = 2048
	round := make([]task, 0, roundSize)
	for t := range tasks {
		if round = append(round, t); len(round) == roundSize {
			if err := p.runRound(ctx, round); err != nil {
				return err
			}
			round = round[:0]
		}
	}
	return p.runRound(ctx, round)
}

// A printer prints answers in the order of their tasks. Whichever worker
// completes the next one prints it, so no goroutine has to be woken for each.
type printer struct {
	*session
	out *bufio.Writer // keeps its first error for Flush
	gap string

	mu      sync.Mutex
	waiting []*answer // of this round, by task
	printed int       // of this round
	started bool
	flushed time.Time
}

func (p *printer) runRound(ctx context.Context, round []task) error {
	p.waiting, p.printed = make([]*answer, len(round)), 0
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(round) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				p.deliver(i, round[i]())
			}
		})
	}
	workers.Wait()
	return cmp.Or(p.out.Flush(), ctx.Err())
}

func (p *printer) deliver(index int, a answer) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.waiting[index] = &a; p.printed < len(p.waiting) && p.waiting[p.printed] != nil; p.printed++ {
		p.print(*p.waiting[p.printed])
		p.waiting[p.printed] = nil
	}
	const noticeable = 20 * time.Millisecond
	if time.Since(p.flushed) > noticeable {
		_, p.flushed = p.out.Flush(), time.Now()
	}
}

func (p *printer) print(a answer) {
	if a.no {
		p.answerNo()
	}
	if a.err != nil {
		_ = p.out.Flush()
		p.report(a.err)
		return
	}
	if a.warning != "" {
		fmt.Fprintln(p.Stderr, "puzzlebench: warning:", a.warning)
	}
	if p.started {
		_, _ = p.out.WriteString(p.gap)
	}
	_, _ = p.out.Write(a.text)
	p.started = true
}

// jsonLine returns v as one line of JSON.
func jsonLine[T any](v T) []byte {
	line, err := json.Marshal(v)
	if err != nil {
		panic("cli: a report cannot be JSON: " + err.Error())
	}
	return append(line, '\n')
}
