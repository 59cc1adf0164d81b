package job

import "time"

// Animate calls draw once a frame for the given duration. progress rises from 0 to 1, and is exactly 1 in the
// last call.
func (t *Ticker) Animate(duration, frame time.Duration, draw func(progress float64)) {
	start := time.Now()
	t.Start(frame, func() bool {
		progress := min(1, float64(time.Since(start))/float64(duration))
		draw(progress)
		return progress < 1
	})
}
