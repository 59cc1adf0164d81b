package platform

import (
	"context"
	"errors"
	"net"
	"path/filepath"
	"testing"
	"time"

	"puzzlebench/ui/internal/test/portaltest"
)

// watch returns what a watcher hears: "dark", "light", "ready", and at the end "stopped" or "failed".
func watch(ctx context.Context, address string) <-chan string {
	events := make(chan string, 16)
	names := map[bool]string{true: "dark", false: "light"}
	w := ThemeWatcher{Changed: func(dark bool) { events <- names[dark] }, Ready: func() { events <- "ready" }}
	go func() {
		if err := w.Watch(ctx, address); errors.Is(err, context.Canceled) {
			events <- "stopped"
		} else {
			events <- "failed"
		}
	}()
	return events
}

func expect(t *testing.T, events <-chan string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		select {
		case got := <-events:
			if got != want {
				t.Fatalf("got %s, want %s", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatal("gave up waiting for", want)
		}
	}
}

func TestTheSchemeIsReadAndThenFollowed(t *testing.T) {
	bus := portaltest.StartBus(t)
	portal := portaltest.Start(t, bus, func() uint32 { return portaltest.Dark })
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	events := watch(ctx, bus)
	expect(t, events, "dark", "ready")

	portal.Signal("contrast", portaltest.Dark)
	portal.Signal("color-scheme", "of the wrong type")
	portal.SetScheme(portaltest.Light)
	portal.SetScheme(portaltest.Dark)
	portal.SetScheme(portaltest.NoPreference)
	expect(t, events, "light", "dark", "light")

	cancel()
	expect(t, events, "stopped")
}

func TestAPortalThatStartsLateIsHeard(t *testing.T) {
	bus := portaltest.StartBus(t)
	events := watch(t.Context(), bus)
	expect(t, events, "ready")

	portaltest.Start(t, bus, nil).SetScheme(portaltest.Dark)
	expect(t, events, "dark")
}

func TestAMissingBusFailsAtOnce(t *testing.T) {
	for _, address := range []string{"", "autolaunch:", "unix:path=" + filepath.Join(t.TempDir(), "none")} {
		expect(t, watch(t.Context(), address), "ready", "failed")
	}
}

func TestAHungBusIsLeftWhenTheContextEnds(t *testing.T) {
	socket := filepath.Join(t.TempDir(), "bus")
	listener, err := net.Listen("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	events := watch(ctx, "unix:path="+socket)
	silent, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()

	cancel()
	expect(t, events, "ready")
}

func TestSessionBus(t *testing.T) {
	tests := []struct{ address, runtimeDir, want string }{
		{address: "unix:path=/given", runtimeDir: "/folder", want: "unix:path=/given"},
		{runtimeDir: "/a folder", want: "unix:path=/a%20folder/bus"},
		{},
	}
	for _, test := range tests {
		t.Setenv("DBUS_SESSION_BUS_ADDRESS", test.address)
		t.Setenv("XDG_RUNTIME_DIR", test.runtimeDir)
		if got := SessionBus(); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
