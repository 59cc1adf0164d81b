package e2e

// This file checks that the window follows the desktop's theme, with a mock of the settings portal on a
// private D-Bus.

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/rymdport/portal/settings/appearance"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

const (
	portalPath        = "/org/freedesktop/portal/desktop"
	settingsInterface = "org.freedesktop.portal.Settings"
)

// busConfig names no folder of services, so the bus cannot start a real portal.
const busConfig = `<busconfig>
  <listen>unix:dir=%s</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// startBus gives the desktop a session bus that lasts as long as the test, and connects to it.
func (d *desktop) startBus() *dbus.Conn {
	solvertest.NeedPrograms(d.t, "dbus-daemon")
	folder, err := os.MkdirTemp("", "bus") // t.TempDir can be too long for a socket's path
	d.check(err)
	d.t.Cleanup(func() { _ = os.RemoveAll(folder) })
	config := filepath.Join(folder, "bus.conf")
	d.check(os.WriteFile(config, fmt.Appendf(nil, busConfig, folder), 0o600))

	daemon := exec.CommandContext(d.t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", config)
	stdout, err := daemon.StdoutPipe()
	d.check(err)
	d.check(daemon.Start())
	d.t.Cleanup(func() { _ = daemon.Wait() })

	line, err := bufio.NewReader(stdout).ReadString('\n')
	d.check(err)
	address := strings.TrimSpace(line)
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+address, "FYNE_THEME=")

	conn, err := dbus.Connect(address)
	d.check(err)
	d.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// startPortal puts a mock portal on the bus. The mock answers each request by calling scheme, which may block.
func (d *desktop) startPortal(bus *dbus.Conn, scheme func() appearance.ColorScheme) {
	readOne := func(_, _ string) (dbus.Variant, *dbus.Error) { return dbus.MakeVariant(uint32(scheme())), nil }
	d.check(bus.ExportMethodTable(map[string]any{"ReadOne": readOne}, portalPath, settingsInterface))
	_, err := bus.RequestName("org.freedesktop.portal.Desktop", dbus.NameFlagDoNotQueue)
	d.check(err)
}

// changeScheme sends the signal by which a portal announces a new colour scheme.
func (d *desktop) changeScheme(bus *dbus.Conn, scheme appearance.ColorScheme) {
	value := dbus.MakeVariant(uint32(scheme))
	d.check(bus.Emit(portalPath, settingsInterface+".SettingChanged", appearance.Namespace, "color-scheme", value))
}

// wantPalette waits until the backdrop of the picture is that of a palette.
func (a *app) wantPalette(palette *canvas.Palette) {
	a.t.Helper()
	corner := image.Rect(2, 400, 6, 404)
	a.waitFor("the theme", func() bool {
		shot, err := a.screenshot()
		return err == nil && boundsOfColor(shot, corner, palette.Color(canvas.Backdrop)) == corner
	})
}

func TestTheThemeFollowsThePortalUnlessOneIsChosen(t *testing.T) {
	d := newDesktop(t)
	bus := d.startBus()
	d.startPortal(bus, func() appearance.ColorScheme { return appearance.Light })
	a := d.launch()
	a.wantPalette(canvas.Light())
	d.changeScheme(bus, appearance.Dark)
	a.wantPalette(canvas.Dark())

	a.keys("ctrl+t")
	a.wantPalette(canvas.Light())
	a.click(viewMenu)
	a.keys("Down Down Down Down Down Down Down Down Down Return") // System Theme
	a.wantPalette(canvas.Dark())
	d.changeScheme(bus, appearance.NoPreference)
	a.wantPalette(canvas.Light())
}

func TestTheWindowDoesNotWaitForASlowPortal(t *testing.T) {
	d := newDesktop(t)
	answer := make(chan appearance.ColorScheme, 1)
	defer close(answer)
	d.startPortal(d.startBus(), func() appearance.ColorScheme { return <-answer })
	a := d.launch()
	a.wantPalette(canvas.Dark())

	answer <- appearance.Light
	a.wantPalette(canvas.Light())
}

func TestTheWindowIsDarkWithNoBusForAPortal(t *testing.T) {
	d := newDesktop(t) // its bus address leads nowhere
	d.env = append(d.env, "FYNE_THEME=")
	d.launch().wantPalette(canvas.Dark())
}

func TestAPortalThatStartsAfterTheWindowIsFollowed(t *testing.T) {
	d := newDesktop(t)
	bus := d.startBus()
	a := d.launch()
	a.wantPalette(canvas.Dark())

	d.changeScheme(bus, appearance.Light)
	a.wantPalette(canvas.Light())
}
