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
	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal/settings"
	"github.com/rymdport/portal/settings/appearance"

	"puzzlebench/ui/internal/widget/look"
)

// hasPortal is true on the systems where freedesktop.org's settings portal tells the desktop's theme. Fyne
// can ask the portal too, but only after the first frame, so a light desktop would see a dark window first.
const hasPortal = runtime.GOOS != "darwin" && runtime.GOOS != "windows"

// A portalTheme holds the portal's latest answer. The zero value has had no answer.
type portalTheme struct {
	dark    atomic.Pointer[bool] // nil until the portal answers
	changed chan struct{}        // receives a value when dark has changed
	ready   <-chan struct{}      // is closed when the first frame should stop waiting for an answer
}

// watchPortal reads the desktop's theme and listens for changes, in the background, until the program ends.
// It does not ask the portal if FYNE_THEME is set.
func watchPortal() *portalTheme {
	// A running portal answers well within this time, and opening the display takes about as long.
	const longestWait = 50 * time.Millisecond
	waiting, stopWaiting := context.WithTimeout(context.Background(), longestWait)
	p := &portalTheme{changed: make(chan struct{}, 1), ready: waiting.Done()}

	go func() {
		defer stopWaiting()
		if !hasPortal || os.Getenv("FYNE_THEME") != "" || !hasSessionBus() {
			return
		}
		scheme, err := appearance.GetColorScheme()
		if err == nil {
			p.set(scheme == appearance.Dark)
		}
		stopWaiting()
		_ = settings.OnSignalSettingChanged(p.settingChanged) // if this fails, the theme stays as it is
	}()
	return p
}

// hasSessionBus reports whether the user's D-Bus is running. If it is not, the portal library would launch
// a bus, which would outlive the program.
func hasSessionBus() bool {
	conn, err := dbus.SessionBusPrivateNoAutoStartup()
	return err == nil && conn.Close() == nil
}

func (p *portalTheme) settingChanged(setting settings.Changed) {
	scheme, err := appearance.ValueToColorScheme(setting.Value)
	if err == nil && setting.Namespace == appearance.Namespace && setting.Key == "color-scheme" {
		p.set(scheme == appearance.Dark)
	}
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
	appSettings := w.app.Settings()
	overrider, canOverride := appSettings.(interface{ OverrideTheme(fyne.Theme, string) })
	if hasPortal || !canOverride {
		appSettings.SetTheme(w.newTheme())
		return
	}

	// Fyne watches the system only if SetTheme has not been called by the time that the app runs.
	overrider.OverrideTheme(w.newTheme(), "")
	w.app.Lifecycle().SetOnStarted(func() { appSettings.SetTheme(w.newTheme()) })
	appSettings.AddListener(func(fyne.Settings) { w.jobs.Post(w.updateTheme) })
}

// followPortal passes the portal's changes to the window's thread. It never returns.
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
