package ui

// This file makes up for two faults in how Fyne's event loop ends.

import (
	"sync"

	"fyne.io/fyne/v2"
)

// A thread passes functions to the window's thread until it is closed. Once its loop has
// ended, Fyne would call them on the goroutine that posts them, beside the last save.
type thread struct {
	do     func(func())
	mu     sync.Mutex
	closed bool
}

func (t *thread) post(f func()) {
	t.do(func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if !t.closed {
			f()
		}
	})
}

// close returns when no posted function is running, or will run.
func (t *thread) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = true
}

// dropStopHook removes the hook by which Fyne saves its preferences, of which we have none.
// It is queued as the loop stops listening, and when it loses that race the program never ends.
func dropStopHook(app fyne.App) {
	if lifecycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}
