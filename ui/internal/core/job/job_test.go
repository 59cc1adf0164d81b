package job

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

// newRunner returns a runner whose window thread is the caller of until.
func newRunner() (runner *Runner, until func(func() bool)) {
	posted := make(chan func(), 64)
	runner = &Runner{Post: func(f func()) { posted <- f }, OnProgress: func() {}}
	return runner, func(condition func() bool) {
		for !condition() {
			(<-posted)()
		}
	}
}

func blocked(ctx context.Context, progress Progress) (string, error) {
	progress("half way")
	<-ctx.Done()
	return "stale", ctx.Err()
}

func TestANewJobDropsTheOldResult(t *testing.T) {
	runner, until := newRunner()
	slot := runner.NewSlot()
	var results []string
	collect := func(result string, _ error) { results = append(results, result) }
	Start(slot, "", blocked, collect)
	Start(slot, "", func(context.Context, Progress) (string, error) { return "fresh", nil }, collect)
	until(runner.Idle)
	if !slices.Equal(results, []string{"fresh"}) {
		t.Errorf("got %q", results)
	}
}

func TestProgressIsShownAndCancelDelivers(t *testing.T) {
	runner, until := newRunner()
	var outcome error
	Start(runner.NewSlot(), "Working", blocked, func(_ string, err error) { outcome = err })
	until(func() bool {
		text, _ := runner.Shown()
		return text == "Working: half way"
	})
	runner.Cancel()
	until(runner.Idle)
	if _, shown := runner.Shown(); shown || !errors.Is(outcome, context.Canceled) {
		t.Errorf("shown %v, outcome %v", shown, outcome)
	}
}

func TestTickerRunsUntilToldToStop(t *testing.T) {
	runner, until := newRunner()
	ticker := runner.NewTicker()
	ticks := 0
	ticker.Start(time.Microsecond, func() bool {
		ticks++
		return ticks < 3
	})
	until(func() bool { return !ticker.Running() })
	if ticks != 3 {
		t.Errorf("%d ticks", ticks)
	}
}
