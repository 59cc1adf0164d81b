package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/canvas"
)

// listing returns what the library command prints.
func (d *desktop) listing() string {
	output, _ := d.command(binary(d.t), "library").Output()
	return string(output)
}

func TestAHeldUndoStopsAtTheStartOfThePuzzle(t *testing.T) {
	a := newDesktop(t).launch("3x1:1a2")
	a.wantTitle("1×3")
	a.paste("2x1:2a")
	a.wantTitle("1×2")
	a.keys("Left space Right space")
	a.wantTitle("Solved")

	a.hold("ctrl+z")
	a.keys("ctrl+y")
	a.wantTitle("Solved: Rectangula 1×2")
	a.keys("ctrl+z ctrl+z")
	a.wantTitle("1×3")
}

func TestTwoWindowsAndTheCommandLineShareOneGame(t *testing.T) {
	d := newDesktop(t)
	first := d.launch("3x1:1a2")
	first.wantTitle("1×3")
	first.keys("Left space space")
	d.waitFor("the first move", func() bool { return strings.Contains(d.listing(), "3x1:1a2\tstarted") })

	second := d.launch("3x1:1a2")
	second.wantTitle("1×3")
	second.keys("Right Right space Right space")
	second.wantTitle("Solved")
	first.wantTitle("Solved")
	if got := d.listing(); got != "Rectangula\t3x1:1a2\tsolved\n" {
		t.Errorf("the library has %q", got)
	}
}

func TestADamagedFileAtTheStartOpensAWindowThatSaysSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.puzzlebench")
	if err := os.WriteFile(path, []byte(`{"format":"puzzlebench","vers`), 0o600); err != nil {
		t.Fatal(err)
	}
	newDesktop(t).launch(path).find(canvas.Bad, bannerArea)
}

func TestAHeldDeleteInTheLibraryDeletesOneEntry(t *testing.T) {
	d := newDesktop(t)
	if err := d.command(binary(t), "library", "add", "1x1:1", "2x1:2a", "3x1:1a2").Run(); err != nil {
		t.Fatal(err)
	}
	a := d.launch()
	a.find(canvas.Accent, tabsArea)
	a.keys("ctrl+l")
	a.waitForDialog()
	a.find(canvas.Ink, previewArea)
	a.hold("Delete")
	a.keys("Return")
	a.wantTitle("Rectangula")
	if got := d.listing(); strings.Count(got, "\n") != 2 {
		t.Errorf("the library has %q", got)
	}
}
