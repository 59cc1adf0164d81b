package e2e

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/storage/library"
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
	a.keys("r BackSpace") // typing turns to the list
	a.find(canvas.Backdrop, previewArea)
	a.find(canvas.Ink, previewArea)
	a.hold("Delete")
	a.keys("Return")
	a.wantTitle("Rectangula")
	if got := d.listing(); strings.Count(got, "\n") != 2 {
		t.Errorf("the library has %q", got)
	}
}

func (d *desktop) libraryPath() string {
	return filepath.Join(d.config, "puzzlebench", library.FileName)
}

// holdLibrary runs statements that begin a transaction, as another program would.
func (d *desktop) holdLibrary(statements string) (release func()) {
	d.t.Helper()
	db, err := sql.Open("sqlite", d.libraryPath()+"?_pragma=busy_timeout(60000)")
	if err != nil {
		d.t.Fatal(err)
	}
	release = func() { db.Close() }
	d.t.Cleanup(release)
	if _, err := db.Exec(statements); err != nil {
		d.t.Fatal(err)
	}
	return release
}

func TestAWindowOpensOnABusyLibraryAndThenShowsTheSavedWork(t *testing.T) {
	d := newDesktop(t)
	first := d.launch("3x1:1a2")
	first.wantTitle("1×3")
	first.keys("Left space space Right space Right space")
	first.wantTitle("Solved")
	first.keys("ctrl+q")
	if err := first.process.Wait(); err != nil {
		t.Fatal(err)
	}

	release := d.holdLibrary("BEGIN EXCLUSIVE")
	second := d.launch()
	release()
	second.wantTitle("Solved: Rectangula 1×3")
}

func TestAnInterruptedAddLeavesTheLibraryAsItWas(t *testing.T) {
	config := t.TempDir()
	d := &desktop{t: t, config: config, env: []string{"XDG_CONFIG_HOME=" + config}}
	if err := d.command(binary(t), "library", "add", "1x1:1").Run(); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(d.libraryPath())
	var puzzles strings.Builder
	for clue := range 2000 {
		fmt.Fprintf(&puzzles, "2x1:%da\n", clue+1)
	}

	journal := d.libraryPath() + "-journal"
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		release := d.holdLibrary("BEGIN; SELECT count(*) FROM documents") // a reader keeps the write from ending
		add := d.command(binary(t), "library", "add")
		add.Stdin = strings.NewReader(puzzles.String())
		var stderr strings.Builder
		add.Stderr = &stderr
		d.start(add)
		d.waitFor("the write", func() bool { return exists(journal) })
		_ = add.Process.Signal(signal)
		err := add.Wait()
		release()

		after, _ := os.ReadFile(d.libraryPath())
		if !strings.Contains(stderr.String(), "nothing was added") || exists(journal) || !bytes.Equal(after, before) {
			t.Errorf("%v: got %v and %q. A journal is left: %v", signal, err, &stderr, exists(journal))
		}
	}
}
