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

// Start replaces whatever the ticker was doing. It goes on for as long as tick returns true.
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

// Stop ends the ticks, including one that is already on its way.
func (t *Ticker) Stop() {
	if t.timer != nil {
		t.timer.Stop()
		t.timer = nil
	}
}

// Running reports whether another tick is due.
func (t *Ticker) Running() bool { return t.timer != nil }
