package ui

// This file chooses the theme: the user's, or else the system's.

import (
	"context"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/platform"
	"puzzlebench/ui/internal/widget/look"
)

// hasPortal is true where the settings portal knows the system's theme. Fyne can ask it too, but too
// late for the first frame, and it launches a bus if there is none.
const hasPortal = runtime.GOOS != "darwin" && runtime.GOOS != "windows"

// A portalTheme is what the settings portal has said. The zero value has heard nothing.
type portalTheme struct {
	dark    atomic.Pointer[bool] // nil until it answers
	changed chan struct{}        // is closed when nothing more will be heard
	ready   <-chan struct{}      // is closed when the first frame should wait no longer
}

// watchPortal listens in the background until ctx ends. FYNE_THEME overrules the system.
func watchPortal(ctx context.Context) *portalTheme {
	// A portal that runs answers well within this, and opening the display takes about as long.
	const longestWait = 50 * time.Millisecond
	waiting, stopWaiting := context.WithTimeout(ctx, longestWait)
	p := &portalTheme{changed: make(chan struct{}, 1), ready: waiting.Done()}
	watcher := platform.ThemeWatcher{Changed: p.set, Ready: stopWaiting}

	go func() {
		defer close(p.changed)
		defer stopWaiting()
		if hasPortal && os.Getenv("FYNE_THEME") == "" {
			_ = watcher.Watch(ctx, platform.SessionBus()) // without a bus, Fyne's variant stands
		}
	}()
	return p
}

func (p *portalTheme) set(dark bool) {
	p.dark.Store(&dark)
	select {
	case p.changed <- struct{}{}:
	default: // the window has yet to look at an earlier change, and will find this one
	}
}

// wantsDark is the user's choice, or else the portal's, or else Fyne's idea of the system's.
func (w *window) wantsDark() bool {
	if w.saved.Dark != nil {
		return *w.saved.Dark
	}
	if dark := w.portal.dark.Load(); dark != nil {
		return *dark
	}
	return w.app.Settings().ThemeVariant() == theme.VariantDark
}

// setFirstTheme must come before any widget: until the app runs, Fyne would keep icons in the colours
// of an earlier theme.
func (w *window) setFirstTheme() {
	w.dark = w.wantsDark()
	settings := w.app.Settings()
	overrider, canOverride := settings.(interface{ OverrideTheme(fyne.Theme, string) })
	if hasPortal || !canOverride {
		settings.SetTheme(w.newTheme())
		return
	}

	// Fyne watches the system only if SetTheme has not been called by the time that the app runs.
	overrider.OverrideTheme(w.newTheme(), "")
	w.app.Lifecycle().SetOnStarted(func() { settings.SetTheme(w.newTheme()) })
	settings.AddListener(func(fyne.Settings) { w.jobs.Post(w.updateTheme) })
}

// followPortal passes the portal's changes to the window's thread, until there are no more.
func (w *window) followPortal() {
	for range w.portal.changed {
		w.jobs.Post(w.updateTheme)
	}
}

func (w *window) updateTheme() {
	if dark := w.wantsDark(); dark != w.dark {
		w.dark = dark
		w.applyTheme()
	}
}

func (w *window) newTheme() *look.Theme { return look.New(w.dark, w.textScale()) }

func (w *window) applyTheme() { w.app.Settings().SetTheme(w.newTheme()) }

// chooseTheme keeps to the dark or the light theme, or follows the system if dark is nil.
func (w *window) chooseTheme(dark *bool) {
	w.saved.Dark = dark
	w.updateTheme()
	w.Changed()
}

func (w *window) toggleTheme() { w.chooseTheme(new(!w.dark)) }
