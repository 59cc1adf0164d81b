package ui

// This file asks a Linux desktop whether it prefers the light or the dark theme.

import (
	"context"
	"os"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal/settings"
	portalappearance "github.com/rymdport/portal/settings/appearance"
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
		scheme, err := portalappearance.GetColorScheme()
		if err == nil {
			p.set(scheme == portalappearance.Dark)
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
	scheme, err := portalappearance.ValueToColorScheme(setting.Value)
	if err == nil && setting.Namespace == portalappearance.Namespace && setting.Key == "color-scheme" {
		p.set(scheme == portalappearance.Dark)
	}
}

func (p *portalTheme) set(dark bool) {
	p.dark.Store(&dark)
	select {
	case p.changed <- struct{}{}:
	default: // the window has yet to look at an earlier change, and will find this one
	}
}
