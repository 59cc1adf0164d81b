// Package portaltest runs a mock of the settings portal on a private bus.
package portaltest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// The values of the colour scheme.
const (
	NoPreference uint32 = iota
	Dark
	Light
)

const (
	path      = "/org/freedesktop/portal/desktop"
	settings  = "org.freedesktop.portal.Settings"
	namespace = "org.freedesktop.appearance"
	key       = "color-scheme"
)

// busConfig names no folder of services, so the bus can start no real portal.
const busConfig = `<busconfig>
  <listen>unix:dir=%s</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`

// StartBus returns the address of a bus that lasts as long as the test. Without dbus-daemon it skips the
// test, or fails it if PUZZLEBENCH_ALL_TESTS is set.
func StartBus(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("dbus-daemon"); err != nil && os.Getenv("PUZZLEBENCH_ALL_TESTS") == "" {
		t.Skip("dbus-daemon is not installed; make test installs it")
	}
	folder, err := os.MkdirTemp("", "bus") //nolint:usetesting // t.TempDir can be too long for a socket's path
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	config := filepath.Join(folder, "bus.conf")
	check(t, os.WriteFile(config, fmt.Appendf(nil, busConfig, folder), 0o600))

	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	stdout, err := daemon.StdoutPipe()
	check(t, err)
	check(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() })

	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(address)
}

// A Portal is the mock.
type Portal struct {
	t    *testing.T
	conn *dbus.Conn
}

// Start puts a portal on a bus. It calls scheme whenever it is asked, and that may block.
func Start(t *testing.T, address string, scheme func() uint32) *Portal {
	t.Helper()
	conn, err := dbus.Connect(address)
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })

	read := func(askedNamespace, askedKey string) (dbus.Variant, *dbus.Error) {
		if askedNamespace != namespace || askedKey != key {
			return dbus.Variant{}, dbus.NewError("org.freedesktop.portal.Error.NotFound", nil)
		}
		return dbus.MakeVariant(dbus.MakeVariant(scheme())), nil
	}
	check(t, conn.ExportMethodTable(map[string]any{"Read": read}, path, settings))
	_, err = conn.RequestName("org.freedesktop.portal.Desktop", dbus.NameFlagDoNotQueue)
	check(t, err)
	return &Portal{t: t, conn: conn}
}

// SetScheme signals a new colour scheme.
func (p *Portal) SetScheme(scheme uint32) { p.Signal(key, scheme) }

// Signal says that a setting of the appearance has changed.
func (p *Portal) Signal(setting string, value any) {
	p.t.Helper()
	check(p.t, p.conn.Emit(path, settings+".SettingChanged", namespace, setting, dbus.MakeVariant(value)))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
