package ui

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestNothingPostedRunsOnceTheThreadIsClosed(t *testing.T) {
	var queued []func()
	main := thread{do: func(f func()) { queued = append(queued, f) }}
	calls := 0
	main.post(func() { calls++ })
	main.post(func() { calls += 10 })
	queued[0]()
	main.close()
	queued[1]()
	if calls != 1 {
		t.Errorf("got %d", calls)
	}
}

// This fails if a new Fyne renames the methods, which would silently bring the hook back.
func TestTheStopHookIsDropped(t *testing.T) {
	app := test.NewTempApp(t)
	lifecycle := app.Lifecycle().(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	lifecycle.SetOnStoppedHookExecuted(func() {})
	dropStopHook(app)
	if lifecycle.OnStopped() != nil {
		t.Error("it is still there")
	}
}
