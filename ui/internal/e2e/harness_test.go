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
)

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "puzzlebench-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", buildDir, "puzzlebench").CombinedOutput()
})

func binary(t *testing.T) string {
	t.Helper()
	if output, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(buildDir, "puzzlebench")
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			if os.Getenv("PUZZLEBENCH_ALL_TESTS") != "" {
				t.Fatal(err)
			}
			t.Skipf("%s is not installed; make test installs it", program)
		}
	}
}

// A desktop is a display, a window manager and a configuration folder, all for one test.
type desktop struct {
	t      *testing.T
	env    []string
	config string
}

func newDisplay(t *testing.T, options ...string) *desktop {
	t.Helper()
	need(t, "Xvfb", "openbox", "xdotool", "xclip", "import")
	binary(t)
	d := &desktop{t: t, config: t.TempDir()}
	server := d.command("Xvfb", append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x1000x24"}, options...)...)
	stdout, _ := server.StdoutPipe()
	d.start(server)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d.env = []string{"DISPLAY=:" + strings.TrimSpace(number), "XDG_CONFIG_HOME=" + d.config, "FYNE_THEME=light", "FYNE_SCALE=1", "LANG=C.UTF-8"}
	return d
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	d := newDisplay(t)
	ready := filepath.Join(t.TempDir(), "ready")
	// With no mouse bindings openbox does not hold each press back, which lets the next move overtake it.
	config := filepath.Join(t.TempDir(), "rc.xml")
	if err := os.WriteFile(config, []byte(`<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>`), 0o600); err != nil {
		t.Fatal(err)
	}
	d.start(d.command("openbox", "--config-file", config, "--startup", "touch "+ready))
	d.until("the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
	return d
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), d.env...)
	return cmd
}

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

// xdo runs xdotool. A failure shows as the condition that is waited for next never holding.
func (d *desktop) xdo(args ...any) string {
	output, _ := d.command("xdotool", strings.Fields(fmt.Sprintln(args...))...).Output()
	return strings.TrimSpace(string(output))
}

func (d *desktop) holds(condition func() bool) bool {
	ctx, cancel := context.WithTimeout(d.t.Context(), time.Minute)
	defer cancel()
	for poll := time.Tick(25 * time.Millisecond); !condition(); {
		select {
		case <-ctx.Done():
			return false
		case <-poll:
		}
	}
	return true
}

func (d *desktop) until(what string, condition func() bool) {
	d.t.Helper()
	if !d.holds(condition) {
		d.t.Fatal("gave up waiting for", what)
	}
}

// An app is one running Puzzlebench.
type app struct {
	*desktop
	process *exec.Cmd
	window  string
}

func (d *desktop) launch(args ...string) *app {
	d.t.Helper()
	var stderr bytes.Buffer
	d.t.Cleanup(func() {
		if stderr.Len() > 0 {
			d.t.Errorf("the program complained:\n%s", &stderr)
		}
	})
	a := &app{desktop: d, process: d.command(binary(d.t), args...)}
	a.process.Stderr, a.process.Dir = &stderr, d.t.TempDir()
	d.start(a.process)
	d.until("the window", func() bool {
		a.window = d.xdo("search --all --onlyvisible --pid", a.process.Process.Pid, "--name .Puzzlebench$")
		return a.window != "" && d.xdo("getactivewindow") == a.window
	})
	return a
}

// wantTitle waits for the window's title, which sums up the tab in front, to contain text.
func (a *app) wantTitle(text string) {
	a.t.Helper()
	title := ""
	if !a.holds(func() bool { title = a.xdo("getwindowname", a.window); return strings.Contains(title, text) }) {
		a.t.Fatalf("the title is %q, want %q in it", title, text)
	}
}

func (a *app) keys(keys string) { a.xdo("key --delay 40", keys) }

func (a *app) click(at image.Point) { a.xdo("mousemove --window", a.window, at.X, at.Y, "click 1") }

func (a *app) drag(from, to image.Point) {
	a.xdo("mousemove --window", a.window, from.X, from.Y, "mousedown 1 mousemove --window", a.window, to.X, to.Y, "mouseup 1")
}

func (a *app) paste(text string) {
	a.t.Helper()
	owner := a.command("xclip", "-quiet", "-selection", "clipboard")
	owner.Stdin = strings.NewReader(text)
	a.start(owner)
	a.until("the clipboard", func() bool { return a.clipboard() == text })
	a.keys("ctrl+v")
}

func (a *app) clipboard() string {
	text, _ := a.command("xclip", "-o", "-selection", "clipboard").Output()
	return string(text)
}

// find waits until a paint shows in an area of the window, and returns the rectangle around all of it there.
func (a *app) find(paint canvas.Paint, area image.Rectangle) (found image.Rectangle) {
	a.t.Helper()
	want := canvas.Light().Color(paint)
	a.until(fmt.Sprint("the colour ", want), func() bool {
		shot, _ := a.command("import", "-silent", "-window", a.window, "png24:-").Output()
		img, err := png.Decode(bytes.NewReader(shot))
		if err != nil {
			return false
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if color.NRGBAModel.Convert(img.At(x, y)) == want {
					found = found.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return !found.Empty()
	})
	return found
}

// Parts of the window at its first size.
var (
	boardArea = image.Rect(0, 95, 840, 700)
	cardArea  = image.Rect(0, 95, 840, 605)
	badgeArea = image.Rect(850, 95, 1120, 170)
)
