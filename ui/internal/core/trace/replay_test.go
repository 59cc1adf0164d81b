package trace

import (
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/ui/internal/test/testkit"
)

func TestItPlaysAtItsSpeedStopsAtTheEndAndStartsOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		window := testkit.NewWindow(t)
		r := NewReplay(window.Jobs, func() {})
		r.Load(Number{}, NumberOf(100))
		want := func(position int, playing bool) {
			t.Helper()
			if r.Position().Int() != position || r.Playing() != playing {
				t.Fatalf("at %d and playing is %v, want %d and %v", r.Position(), r.Playing(), position, playing)
			}
		}

		r.Toggle()
		window.Pass(2100 * time.Millisecond)
		want(4, true)
		r.Step(-9)
		want(0, false)
		r.SetSpeed(TopSpeed)
		r.Toggle()
		window.Pass(time.Second)
		want(100, false)
		r.Toggle()
		want(0, true)
		r.Pause()
		want(0, false)
	})
}
