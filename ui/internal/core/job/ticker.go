package job

import "time"

// A Ticker calls a function on the window's thread at intervals. The next
// interval starts after each call, so ticks never pile up behind a slow frame.
type Ticker struct {
	runner *Runner
	timer  *time.Timer
}

// NewTicker returns a ticker that is stopped.
func (r *Runner) NewTicker() *Ticker { return &Ticker{runner: r} }

// Start stops any earlier ticks, and then calls tick at each interval for as long as it returns true.
func (t *Ticker) Start(interval time.Duration, tick func() bool) {
	t.Stop()
	var this *time.Timer
	this = time.AfterFunc(interval, func() {
		t.runner.Post(func() {
			if t.timer != this {
				return
			}
			again := tick()
			switch {
			case t.timer != this: // tick stopped or restarted the ticker
			case again:
				this.Reset(interval)
			default:
				t.timer = nil
			}
		})
	})
	t.timer = this
}

// Stop ends the ticks. It also cancels a tick that has been posted to the window's thread but has not yet run.
func (t *Ticker) Stop() {
	if t.timer != nil {
		t.timer.Stop()
		t.timer = nil
	}
}

// Running reports whether another tick is due.
func (t *Ticker) Running() bool { return t.timer != nil }
