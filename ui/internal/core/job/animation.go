package job

import "time"

// Animate calls draw for each frame of an animation, with how far it has come. The last call is with 1.
func (t *Ticker) Animate(duration, frame time.Duration, draw func(progress float64)) {
	start := time.Now()
	t.Start(frame, func() bool {
		progress := min(1, float64(time.Since(start))/float64(duration))
		draw(progress)
		return progress < 1
	})
}
