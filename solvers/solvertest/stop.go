package solvertest

// This file tests that long work stops when its context ends. A test counts the times that
// the work checks its context, so it needs no clock. Only a benchmark measures the delay.

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"
)

// A Context ends when its Err method has been called a given number of times.
type Context struct {
	context.Context //nolint:containedctx // it is one itself.

	cancel context.CancelFunc
	last   int64
	checks atomic.Int64
}

// EndAtCheck returns a context that ends at its nth check, counting from 1.
func EndAtCheck(tb testing.TB, n int) *Context {
	tb.Helper()
	ctx, cancel := context.WithCancel(tb.Context())
	return &Context{Context: ctx, cancel: cancel, last: int64(n)}
}

// Err counts a check.
func (c *Context) Err() error {
	if c.checks.Add(1) >= c.last {
		c.cancel()
	}
	return c.Context.Err()
}

// Checks returns how often Err has been called.
func (c *Context) Checks() int { return int(c.checks.Load()) }

// CountChecks runs work to its end, and returns how often it checked its context.
func CountChecks(tb testing.TB, work func(context.Context)) int {
	tb.Helper()
	ctx := EndAtCheck(tb, math.MaxInt)
	work(ctx)
	return ctx.Checks()
}

// StopThroughout runs work to its end, and fails unless it checked its context at least minChecks times.
// It then runs it again and again, stopped at checks from the first to the last.
func StopThroughout(t *testing.T, minChecks int, work func(context.Context)) {
	t.Helper()
	checks := CountChecks(t, work)
	if checks < minChecks {
		t.Fatalf("the work checked its context %d times, want at least %d", checks, minChecks)
	}

	const stops = 12
	for i := range stops + 1 {
		work(EndAtCheck(t, 1+i*(checks-1)/stops))
	}
}

// Ended reports whether ctx has ended, without counting as a check.
func Ended(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return true
	default:
		return false
	}
}

// MeasureStop stops work at random moments within a span of time, and reports the longest that it took to return.
func MeasureStop(b *testing.B, span time.Duration, work func(context.Context)) {
	b.Helper()
	var worst time.Duration
	for b.Loop() {
		deadline := time.Now().Add(rand.N(span))
		ctx, cancel := context.WithDeadline(b.Context(), deadline)
		work(ctx)
		worst = max(worst, time.Since(deadline))
		cancel()
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(0, "ns/op") // that would only measure the span
}
