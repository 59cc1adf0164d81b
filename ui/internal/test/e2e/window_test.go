package e2e

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puzzlebench/canvas"
)

func middle(r image.Rectangle) image.Point {
	return r.Min.Add(r.Max).Div(2)
}

func TestAClickChangesTheCardAndItsIndicator(t *testing.T) {
	a := newDesktop(t).launch("PunchCard(3, 3, [(0, 0)])")
	a.wantTitle("Sturdy, 1 hole")
	a.find(canvas.Good, badgeArea)

	card := a.find(canvas.Stock, cardArea)
	a.click(middle(card))
	a.wantTitle("Not sturdy, 2 holes")
	a.find(canvas.Bad, badgeArea)

	a.keys("ctrl+c")
	a.waitFor("the copy", func() bool { return a.clipboard() == "PunchCard(3, 3, [(0, 0), (1, 1)])" })

	a.keys("ctrl+z")
	a.wantTitle("Sturdy, 1 hole")
	a.keys("ctrl+shift+z")
	a.wantTitle("Not sturdy, 2 holes")
	a.keys("space")
	a.wantTitle("Sturdy, 1 hole")
}

func TestArrowsChangeTheDepthHoweverTheTabIsReached(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.wantTitle("Depth 6")

	// arrow presses a key after one way of reaching the tab.
	arrow := func(route, key, wantTitle string) {
		t.Helper()
		t.Log("by way of", route)
		a.keys(key)
		a.wantTitle(wantTitle)
	}
	arrow("the command line", "Up", "Depth 7")

	a.keys("ctrl+1")
	a.wantTitle("Sturdy")
	a.keys("ctrl+2")
	arrow("the shortcut", "Right", "Depth 8")

	a.keys("ctrl+3")
	a.wantTitle("Rectangula")
	a.click(drawingsTab)
	arrow("a click on the tab", "Down", "Depth 7")

	a.click(drawingsTab)
	arrow("a second click on it", "Left", "Depth 6")

	a.keys("ctrl+1")
	a.click(viewMenu)
	a.keys("Down Down Return")
	arrow("the menu", "Up", "Depth 7")

	a.keys("F1 Up Escape")
	arrow("closing the help", "Up", "Depth 8")

	a.click(drawingsMore)
	a.keys("Escape")
	arrow("a menu closed unchanged", "Up", "Depth 9")

	a.drag(depthSlider, depthSlider.Add(image.Pt(500, 0)))
	a.wantTitle("Depth 30")
	arrow("the slider", "Down", "Depth 29")

	a.click(secondFigure)
	a.wantTitle("triangle")
	arrow("the gallery", "Up", "triangle. Depth 6")

	// A key that is held down repeats.
	a.xdo("keydown Up")
	a.wantTitle("Depth 30")
	a.xdo("keyup Up")
}

func TestAPuzzleIsPlayedToTheWin(t *testing.T) {
	a := newDesktop(t).launch()
	a.paste("5x4:2b3c3c2_2c2a3_3")
	a.wantTitle("4×5")

	const rows, cols = 4, 5
	var paper image.Rectangle
	a.waitFor("the whole of the new board, twice in one place", func() bool {
		before := paper
		paper = a.find(canvas.Paper, boardArea)
		aspect := float64(paper.Dx()) / float64(paper.Dy())
		return paper == before && 1.2 < aspect && aspect < 1.3
	})
	cell := func(row, col int) image.Point {
		x := (2*col + 1) * paper.Dx() / (2 * cols)
		y := (2*row + 1) * paper.Dy() / (2 * rows)
		return paper.Min.Add(image.Pt(x, y))
	}

	a.drag(cell(0, 0), cell(1, 0)) // a mistake, which a click removes
	a.click(cell(1, 0))

	a.drag(cell(0, 0), cell(0, 1))
	a.drag(cell(0, 4), cell(0, 2))
	a.drag(cell(1, 0), cell(1, 2))
	a.drag(cell(2, 0), cell(2, 1))
	a.drag(cell(3, 0), cell(3, 1))
	a.drag(cell(2, 2), cell(3, 2))
	a.drag(cell(1, 3), cell(3, 3))
	a.keys("Right Right space Down Down space") // the first key only shows the cursor
	a.wantTitle("Solved")
	a.find(canvas.Good, boardArea)
}

func TestWithoutADisplayOrOpenGLItSaysSoInOneLine(t *testing.T) {
	d := newDisplay(t, "-extension", "GLX")
	tests := []struct {
		env  []string
		want string
	}{
		{want: "no OpenGL"},
		{env: []string{"DISPLAY=", "WAYLAND_DISPLAY="}, want: "no display"},
	}
	for _, test := range tests {
		cmd := d.command(binary(t))
		cmd.Env = append(cmd.Env, test.env...)
		output, err := cmd.CombinedOutput()

		_, failed := errors.AsType[*exec.ExitError](err)
		message := string(output)
		if !failed || strings.Count(message, "\n") != 1 || !strings.Contains(message, test.want) {
			t.Errorf("got %v and %q, want one line about %s", err, message, test.want)
		}
	}
}

func TestSubcommandsAreQuietInAnyLocale(t *testing.T) {
	versionLine := regexp.MustCompile(`^puzzlebench 1\.\S+\n$`)
	for _, lang := range []string{"C", "C.UTF-8", ""} {
		cmd := exec.Command(binary(t), "--version")
		cmd.Env = []string{"LANG=" + lang}
		output, err := cmd.CombinedOutput()
		if err != nil || !versionLine.Match(output) {
			t.Errorf("under LANG=%s: %v, %q", lang, err, output)
		}
	}
}

func TestWorkSurvivesBeingKilled(t *testing.T) {
	d := newDesktop(t)
	a := d.launch("--tab", "drawings")
	a.xdo("windowsize %s 1000 650", a.window)
	a.keys("Up Up")
	a.wantTitle("Depth 8")
	a.waitFor("the autosave", func() bool {
		saved, _ := os.ReadFile(filepath.Join(d.config, "puzzlebench", "library.sqlite"))
		writing := exists(filepath.Join(d.config, "puzzlebench", "library.sqlite-journal"))
		hasDepth := strings.Contains(string(saved), `"key":"depth","at":0,"delete":1,"insert":"8"`)
		return hasDepth && strings.Contains(string(saved), `"width":1000`) && !writing
	})
	_ = a.process.Process.Kill()
	_ = a.process.Wait()

	a = d.launch()
	a.wantTitle("Depth 8")
	if found := a.xdo("search --onlyvisible --class ^Puzzlebench$"); found != a.window {
		t.Error("the window does not have the class that the desktop entry names")
	}
	a.waitFor("the old size", func() bool {
		geometry := a.xdo("getwindowgeometry %s", a.window)
		return strings.Contains(geometry, "1000x650")
	})
	a.keys("ctrl+z")
	a.wantTitle("Depth 7")

	// A second window starts afresh.
	second := d.launch()
	second.wantTitle("Sturdy")
}

func TestShortcutsLeaveAFieldAndADialogAlone(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("Up ctrl+e")
	a.paste("pasted.svg")
	a.keys("ctrl+1 Return")
	exported := filepath.Join(a.process.Dir, "pasted.svg")
	a.waitFor("the export", func() bool { return exists(exported) })

	a.keys("Up")
	a.wantTitle("Depth 8")
}

func TestAButtonPressedByKeyKeepsTheKeyboardUntilAnArrow(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("Up Tab space space") // the control after the picture takes a level away
	a.wantTitle("Depth 5")
	a.keys("Down Down space Up")
	a.wantTitle("Depth 4")
}
