package e2e

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/canvas"
)

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func TestAClickChangesTheCardAndItsIndicator(t *testing.T) {
	a := newDesktop(t).launch("PunchCard(3, 3, [(0, 0)])")
	a.wantTitle("Sturdy, 1 hole")
	a.find(canvas.Good, badgeArea)
	a.click(middle(a.find(canvas.Stock, cardArea)))
	a.wantTitle("Not sturdy, 2 holes")
	a.find(canvas.Bad, badgeArea)
	a.keys("ctrl+c")
	a.until("the copy", func() bool { return a.clipboard() == "PunchCard(3, 3, [(0, 0), (1, 1)])" })
	a.keys("ctrl+z")
	a.wantTitle("Sturdy, 1 hole")
	a.keys("ctrl+shift+z")
	a.wantTitle("Not sturdy, 2 holes")
	a.keys("space")
	a.wantTitle("Sturdy, 1 hole")
}

func TestArrowsChangeTheDepthHoweverTheTabIsReached(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	drawingsTab, viewMenu := image.Pt(180, 40), image.Pt(110, 12)
	a.wantTitle("Depth 4")
	for _, route := range []struct {
		name, key, want string
		take            func()
	}{
		{"the command line", "Up", "Depth 5", func() {}},
		{"the shortcut", "Right", "Depth 6", func() { a.keys("ctrl+1"); a.wantTitle("Sturdy"); a.keys("ctrl+2") }},
		{"a click on the tab", "Down", "Depth 5", func() { a.keys("ctrl+3"); a.wantTitle("Rectangula"); a.click(drawingsTab) }},
		{"a second click on it", "Left", "Depth 4", func() { a.click(drawingsTab) }},
		{"the menu", "Up", "Depth 5", func() { a.keys("ctrl+1"); a.click(viewMenu); a.keys("Down Down Return") }},
		{"closing the help", "Up", "Depth 6", func() { a.keys("F1 Up Escape") }},
		{"a list closed unchanged", "Up", "Depth 7", func() { a.click(figureList); a.keys("Escape") }},
		{"the slider", "Down", "Depth 29", func() { a.drag(depthSlider, depthSlider.Add(image.Pt(200, 0))); a.wantTitle("Depth 30") }},
		{"a list", "Up", "triangle. Depth 6", func() { a.click(figureList); a.keys("Down Down Return"); a.wantTitle("triangle") }},
	} {
		t.Log("by way of", route.name)
		route.take()
		a.keys(route.key)
		a.wantTitle(route.want)
	}
	a.xdo("keydown Up")
	a.wantTitle("Depth 30")
	a.xdo("keyup Up")
}

var figureList, depthSlider = image.Pt(980, 165), image.Pt(980, 248)

func TestAPuzzleIsPlayedToTheWin(t *testing.T) {
	a := newDesktop(t).launch()
	a.paste("5x4:2b3c3c2_2c2a3_3")
	a.wantTitle("4×5")
	var paper image.Rectangle
	a.until("the whole of the new board, twice in one place", func() bool {
		before := paper
		paper = a.find(canvas.Paper, boardArea)
		return paper == before && paper.Dx() > paper.Dy()*6/5 && paper.Dx() < paper.Dy()*13/10
	})
	cell := func(row, col int) image.Point {
		return paper.Min.Add(image.Pt((2*col+1)*paper.Dx()/10, (2*row+1)*paper.Dy()/8))
	}
	a.drag(cell(0, 0), cell(1, 0)) // a mistake, which a click removes
	a.click(cell(1, 0))
	for _, r := range [][4]int{{0, 0, 0, 1}, {0, 4, 0, 2}, {1, 0, 1, 2}, {2, 0, 2, 1}, {3, 0, 3, 1}, {2, 2, 3, 2}, {1, 3, 3, 3}} {
		a.drag(cell(r[0], r[1]), cell(r[2], r[3]))
	}
	a.keys("Right Right space Down Down space") // the first key only shows the cursor
	a.wantTitle("Solved")
	a.find(canvas.Good, boardArea)
}

func TestWithoutADisplayOrOpenGLItSaysSoInOneLine(t *testing.T) {
	d := newDisplay(t, "-extension", "GLX")
	for want, env := range map[string][]string{"no OpenGL": nil, "no display": {"DISPLAY=", "WAYLAND_DISPLAY="}} {
		cmd := d.command(binary(t))
		cmd.Env = append(cmd.Env, env...)
		output, err := cmd.CombinedOutput()
		if _, failed := errors.AsType[*exec.ExitError](err); !failed || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), want) {
			t.Errorf("got %v and %q, want one line about %s", err, output, want)
		}
	}
}

func TestSubcommandsAreQuietInAnyLocale(t *testing.T) {
	for _, lang := range []string{"C", "C.UTF-8", ""} {
		cmd := exec.Command(binary(t), "--version")
		cmd.Env = []string{"LANG=" + lang}
		if output, err := cmd.CombinedOutput(); err != nil || !strings.HasPrefix(string(output), "puzzlebench 1.") {
			t.Errorf("under LANG=%s: %v, %q", lang, err, output)
		}
	}
}

func TestWorkSurvivesBeingKilled(t *testing.T) {
	d := newDesktop(t)
	a := d.launch("--tab", "drawings")
	a.xdo("windowsize", a.window, 1000, 650)
	a.keys("Up Up")
	a.wantTitle("Depth 6")
	a.until("the autosave", func() bool {
		saved, _ := os.ReadFile(filepath.Join(d.config, "puzzlebench", "work.json"))
		return strings.Contains(string(saved), `"depth":"6"`) && strings.Contains(string(saved), `"width":1000`)
	})
	_ = a.process.Process.Kill()
	_ = a.process.Wait()

	a = d.launch()
	a.wantTitle("Depth 6")
	if found := a.xdo("search --onlyvisible --class ^Puzzlebench$"); found != a.window {
		t.Error("the window does not have the class that the desktop entry names")
	}
	a.until("the old size", func() bool { return strings.Contains(a.xdo("getwindowgeometry", a.window), "1000x650") })
	a.keys("ctrl+z")
	a.wantTitle("Depth 5")
	second := d.launch()
	second.wantTitle("Sturdy")
}

func TestShortcutsLeaveAFieldAndADialogAlone(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("Up ctrl+e")
	a.paste("pasted.svg")
	a.keys("ctrl+1 Return")
	a.until("the export", func() bool { _, err := os.Stat(filepath.Join(a.process.Dir, "pasted.svg")); return err == nil })
	a.keys("Up")
	a.wantTitle("Depth 6")
}

func TestAButtonPressedByKeyKeepsTheKeyboardUntilAnArrow(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("Up Up Up Tab Tab space space") // the second control takes a level away
	a.wantTitle("Depth 5")
	a.keys("Down Down space")
	a.wantTitle("Depth 3")
}
