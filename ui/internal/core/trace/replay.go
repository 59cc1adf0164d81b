package trace

// This file steps and plays through a numbered sequence, forwards and back.

import (
	"fmt"
	"time"

	"puzzlebench/ui/internal/core/job"
)

// speeds is in steps a second.
var speeds = [...]float64{0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000}

// Speeds run from 0 to TopSpeed.
const (
	TopSpeed     = len(speeds) - 1
	defaultSpeed = 2
)

// SpeedName gives a speed in steps a second.
func SpeedName(speed int) string { return fmt.Sprintf("%g / s", speeds[speed]) }

// A Replay is a position in a sequence of steps numbered from 0. While it plays, a timer advances the position.
type Replay struct {
	position Number
	last     Number
	speed    int
	ticker   *job.Ticker
	changed  func()
}

// NewReplay returns a replay of one position. It calls changed when it moves, starts or stops.
func NewReplay(jobs *job.Runner, changed func()) *Replay {
	return &Replay{speed: defaultSpeed, ticker: jobs.NewTicker(), changed: changed}
}

// Load starts a new sequence from 0 to last, paused at a position. It does not call changed.
func (r *Replay) Load(position, last Number) {
	r.ticker.Stop()
	r.position = position.within(last)
	r.last = last
}

// Position returns where the replay is.
func (r *Replay) Position() Number { return r.position }

// Last returns the position at which it ends.
func (r *Replay) Last() Number { return r.last }

// AtStart reports whether the replay is at its first position.
func (r *Replay) AtStart() bool { return r.position == Number{} }

// AtEnd reports whether the replay is at its last position.
func (r *Replay) AtEnd() bool { return r.position == r.last }

// Share returns how far the replay has come, from 0 to 1.
func (r *Replay) Share() float64 { return r.position.float() / max(r.last.float(), 1) }

// Speed returns how fast it plays.
func (r *Replay) Speed() int { return r.speed }

// Playing reports whether the timer is advancing the position.
func (r *Replay) Playing() bool { return r.ticker.Running() }

// GoTo pauses at a position. A position out of range goes to the first or the last.
func (r *Replay) GoTo(position Number) {
	r.ticker.Stop()
	r.position = position.within(r.last)
	r.changed()
}

// GoToShare pauses at a share of the way, from 0 to 1.
func (r *Replay) GoToShare(share float64) {
	if share >= 1 { // a float may fall short of the last position
		r.GoTo(r.last)
		return
	}
	r.GoTo(nearestNumber(share * r.last.float()))
}

// Rewind pauses at the first position.
func (r *Replay) Rewind() { r.GoTo(Number{}) }

// Step pauses, and moves forwards or back.
func (r *Replay) Step(distance int) {
	r.GoTo(r.position.Plus(distance))
}

// Pause stops playing.
func (r *Replay) Pause() {
	if r.Playing() {
		r.GoTo(r.position)
	}
}

// Toggle plays or pauses. At the end it plays from the start.
func (r *Replay) Toggle() {
	if r.Playing() {
		r.Pause()
		return
	}
	if r.AtEnd() {
		r.position = Number{}
	}
	r.play()
	r.changed()
}

// SetSpeed changes how fast it plays.
func (r *Replay) SetSpeed(speed int) {
	r.speed = speed
	if r.Playing() {
		r.play()
	}
}

// play starts the ticker. At speeds above the frame rate each tick takes several steps.
func (r *Replay) play() {
	const framesPerSecond = 30
	rate := speeds[r.speed]
	stride := int(max(1, rate/framesPerSecond))
	interval := time.Duration(float64(time.Second) * float64(stride) / rate)
	r.ticker.Start(interval, func() bool {
		r.position = r.position.Plus(stride).within(r.last)
		if r.AtEnd() {
			r.ticker.Stop()
		}
		r.changed()
		return true
	})
}
