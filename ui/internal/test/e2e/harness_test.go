// Package e2e drives the real program in a real window, under Xvfb with xdotool.
package e2e

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

// buildDir holds the program, which is built once for all the tests.
var buildDir string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "puzzlebench-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)

	buildDir = dir
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", buildDir, "puzzlebench").CombinedOutput()
})

// binary returns the path of the program.
func binary(t *testing.T) string {
	t.Helper()
	if output, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(buildDir, "puzzlebench")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// A desktop is a display, a window manager and a configuration folder, all for one test.
type desktop struct {
	t       *testing.T
	env     []string
	config  string
	display string
}

// newDisplay returns a desktop with no window manager. The options are for Xvfb.
func newDisplay(t *testing.T, options ...string) *desktop {
	t.Helper()
	solvertest.NeedPrograms(t, "Xvfb", "openbox", "xdotool", "xclip", "import")
	binary(t)
	d := &desktop{t: t, config: t.TempDir()}

	// Xvfb picks a free display, and prints its number when it is ready.
	args := []string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x1000x24"}
	args = append(args, options...)
	server := d.command("Xvfb", args...)
	stdout, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	d.start(server)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}

	d.display = ":" + strings.TrimSpace(number)
	d.env = []string{
		"DISPLAY=" + d.display,
		"XDG_CONFIG_HOME=" + d.config,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(d.config, "no-bus"),
		"FYNE_THEME=light",
		"FYNE_SCALE=1",
		"LANG=C.UTF-8",
	}
	return d
}

// openboxConfig has no mouse bindings. With them openbox holds each press back, and the next move can overtake it.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>`

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	d := newDisplay(t)

	config := filepath.Join(t.TempDir(), "rc.xml")
	if err := os.WriteFile(config, []byte(openboxConfig), 0o600); err != nil {
		t.Fatal(err)
	}
	ready := filepath.Join(t.TempDir(), "ready")
	d.start(d.command("openbox", "--config-file", config, "--startup", "touch "+ready))
	d.waitFor("the window manager", func() bool { return exists(ready) })
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), d.env...)
	return cmd
}

// start starts a command, which is stopped when the test ends.
func (d *desktop) start(cmd *exec.Cmd) {
	d.t.Helper()
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { // the last started is the first stopped, so nothing outlives its display
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

// xdo runs xdotool with the words of a formatted command, and returns its output.
// If it fails, the condition that the test waits for next never holds.
func (d *desktop) xdo(format string, args ...any) string {
	words := strings.Fields(fmt.Sprintf(format, args...))
	output, _ := d.command("xdotool", words...).Output()
	return strings.TrimSpace(string(output))
}

// eventually polls a condition, and reports whether it held within a minute.
func (d *desktop) eventually(condition func() bool) bool {
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()

	poll := time.Tick(25 * time.Millisecond)
	for !condition() {
		select {
		case <-ctx.Done():
			return false
		case <-poll:
		}
	}
	return true
}

// waitFor fails the test unless a condition eventually holds.
func (d *desktop) waitFor(what string, condition func() bool) {
	d.t.Helper()
	if !d.eventually(condition) {
		d.t.Fatal("gave up waiting for", what)
	}
}

// An app is one running Puzzlebench.
type app struct {
	*desktop
	process *exec.Cmd
	window  string
}

// launch starts the program and waits until its window has the focus.
// The test fails if the program writes to standard error.
func (d *desktop) launch(args ...string) *app {
	d.t.Helper()
	var stderr bytes.Buffer
	d.t.Cleanup(func() {
		if stderr.Len() > 0 {
			d.t.Errorf("the program complained:\n%s", &stderr)
		}
	})

	a := &app{desktop: d, process: d.command(binary(d.t), args...)}
	a.process.Stderr = &stderr
	a.process.Dir = d.t.TempDir()
	d.start(a.process)

	d.waitFor("the window", func() bool {
		a.window = d.xdo("search --all --onlyvisible --pid %d --name .Puzzlebench$", a.process.Process.Pid)
		return a.window != "" && d.xdo("getactivewindow") == a.window
	})
	return a
}

// waitForDialog waits until a window that has been painted is dimmed, as it is behind a dialog.
func (a *app) waitForDialog() {
	a.t.Helper()
	a.waitFor("a dialog", func() bool {
		shot, err := a.screenshot()
		return err == nil && boundsOfColor(shot, edgeArea, canvas.Light().Color(canvas.Backdrop)).Empty()
	})
}

// wantTitle waits for the window's title, which sums up the tab in front, to contain text.
func (a *app) wantTitle(text string) {
	a.t.Helper()
	title := ""
	hasText := func() bool {
		title = a.xdo("getwindowname %s", a.window)
		return strings.Contains(title, text)
	}
	if !a.eventually(hasText) {
		a.t.Fatalf("the title is %q, want %q in it", title, text)
	}
}

// keys presses keys, which are named as xdotool names them, with spaces between.
func (a *app) keys(keys string) {
	a.xdo("key --delay 40 %s", keys)
}

// moveTo returns the xdotool command that moves the mouse to a point in the window.
func (a *app) moveTo(p image.Point) string {
	return fmt.Sprintf("mousemove --window %s %d %d", a.window, p.X, p.Y)
}

func (a *app) click(at image.Point) {
	a.xdo("%s click 1", a.moveTo(at))
}

func (a *app) drag(from, to image.Point) {
	a.xdo("%s mousedown 1 %s mouseup 1", a.moveTo(from), a.moveTo(to))
}

func (a *app) paste(text string) {
	a.t.Helper()
	a.setClipboard(text)
	a.keys("ctrl+v")
}

func (a *app) setClipboard(text string) {
	a.t.Helper()
	owner := a.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	a.start(owner)
	a.waitFor("the clipboard", func() bool { return a.clipboard() == text })
}

func (a *app) clipboard() string {
	text, _ := a.command("xclip", "-o", "-selection", "clipboard").Output()
	return string(text)
}

// find waits until a paint shows in an area of the window, and returns the rectangle around all of it there.
func (a *app) find(paint canvas.Paint, area image.Rectangle) image.Rectangle {
	a.t.Helper()
	want := canvas.Light().Color(paint)
	var found image.Rectangle
	a.waitFor(fmt.Sprint("the colour ", want), func() bool {
		img, err := a.screenshot()
		if err != nil {
			return false
		}
		found = boundsOfColor(img, area, want)
		return !found.Empty()
	})
	return found
}

func (a *app) screenshot() (image.Image, error) {
	encoded, err := a.command("import", "-silent", "-window", a.window, "png24:-").Output()
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(encoded))
}

// boundsOfColor returns the rectangle around the pixels of one colour in an area.
func boundsOfColor(img image.Image, area image.Rectangle, want color.NRGBA) image.Rectangle {
	var bounds image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.NRGBAModel.Convert(img.At(x, y)) == want {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// Parts of the window at its first size.
var (
	boardArea   = image.Rect(0, 105, 840, 700)
	cardArea    = image.Rect(0, 95, 840, 605)
	tabsArea    = image.Rect(0, 25, 600, 60)
	edgeArea    = image.Rect(0, 200, 4, 400) // which no dialog covers
	badgeArea   = image.Rect(850, 197, 1120, 270)
	previewArea = image.Rect(720, 200, 1030, 450)
	bannerArea  = image.Rect(0, 620, 840, 710)

	viewMenu     = image.Pt(110, 12)
	drawingsTab  = image.Pt(180, 40)
	secondFigure = image.Pt(920, 85)
	drawingsMore = image.Pt(1072, 679)
	depthSlider  = image.Pt(400, 676)
	radiiField   = image.Pt(1020, 275)
)
