// Package platform adapts the window to the desktop: its light or dark theme, its keyboard layout, and
// what it drops on the window.
package platform

// This file follows the desktop's choice of light or dark, which freedesktop.org's settings
// portal gives over D-Bus.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/godbus/dbus/v5"
)

const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
	settings   = "org.freedesktop.portal.Settings"
	namespace  = "org.freedesktop.appearance"
	key        = "color-scheme"
)

// SessionBus returns the address of the user's bus, or "" if there is none. Left to itself, the D-Bus
// library would launch one.
func SessionBus() string {
	if address := os.Getenv("DBUS_SESSION_BUS_ADDRESS"); address != "" {
		return address
	}
	if folder := os.Getenv("XDG_RUNTIME_DIR"); folder != "" {
		return "unix:path=" + dbus.EscapeBusAddressValue(filepath.Join(folder, "bus"))
	}
	return ""
}

// A ThemeWatcher hears the portal on one bus.
type ThemeWatcher struct {
	// Changed is called with the scheme at the start, if the portal gives one, and then with each new one.
	Changed func(dark bool)
	// Ready is called once, when the first answer has been passed on or it is clear that there is none.
	Ready func()
}

// Watch calls the watcher's functions until ctx ends or the bus is lost, and returns the reason.
// A portal that is missing at first is still heard if it starts later.
func (w ThemeWatcher) Watch(ctx context.Context, address string) error {
	// Subscribing comes before reading, so that no change can fall between the two.
	signals := make(chan *dbus.Signal, 1)
	conn, err := subscribe(ctx, address, signals)
	if err != nil {
		w.Ready()
		return fmt.Errorf("cannot use the session bus: %w", err)
	}
	defer conn.Close()

	// ReadOne has replaced Read, but only Read is in every version of the portal.
	call := conn.Object(portalName, portalPath).CallWithContext(ctx, settings+".Read", 0, namespace, key)
	if call.Err == nil && len(call.Body) == 1 {
		w.report(call.Body[0])
	}
	w.Ready()

	for signal := range signals {
		body := signal.Body
		if signal.Name == settings+".SettingChanged" && len(body) == 3 && body[0] == namespace && body[1] == key {
			w.report(body[2])
		}
	}
	return cmp.Or(ctx.Err(), dbus.ErrClosed)
}

// subscribe has the portal's changes sent to signals, in order. That is closed when the connection is.
func subscribe(ctx context.Context, address string, signals chan<- *dbus.Signal) (*dbus.Conn, error) {
	conn, err := dbus.Connect(address, dbus.WithContext(ctx), dbus.WithSignalHandler(dbus.NewSequentialSignalHandler()))
	if err != nil {
		return nil, err
	}
	conn.Signal(signals)
	err = conn.AddMatchSignalContext(ctx,
		dbus.WithMatchSender(portalName),
		dbus.WithMatchObjectPath(portalPath),
		dbus.WithMatchInterface(settings),
		dbus.WithMatchMember("SettingChanged"))
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

// report passes on the setting's value, unless it is of the wrong type.
func (w ThemeWatcher) report(value any) {
	const preferDark = 1 // 2 prefers light, and 0, for no preference, is what GNOME's light style sets
	switch v := value.(type) {
	case dbus.Variant: // Read wraps it twice
		w.report(v.Value())
	case uint32:
		w.Changed(v == preferDark)
	}
}
