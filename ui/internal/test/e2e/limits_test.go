//go:build linux

package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"puzzlebench/canvas"
)

const (
	maxInput  = 16 << 20 // bytes
	maxMemory = 512e6    // bytes
)

// tooOpenBoard has two ? clues with more placements than the solver's limit.
var tooOpenBoard = "shikaku/256/256/" + strings.Repeat("z", 1644) + ".."

// oneClueBoard returns the game ID of a square board with one clue, in its first cell.
func oneClueBoard(side, clue int) string {
	// In a game ID, a is one blank cell and z is 26.
	blanks := side*side - 1
	runs := strings.Repeat("z", blanks/26) + strings.Repeat("a", blanks%26)
	return fmt.Sprintf("%dx%d:%d%s", side, side, clue, runs)
}

// filled returns a text of exactly size bytes, in which item is repeated between start and end.
func filled(start, item, end string, size int) string {
	count := (size - len(start) - len(end)) / len(item)
	text := start + strings.Repeat(item, count) + end
	return text + strings.Repeat(" ", size-len(text))
}

// nested returns a call whose brackets, its own included, go to the given depth.
func nested(depth int) string {
	return "flatten(" + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + ")"
}

// A limitTest is a command line at one side of a limit.
type limitTest struct {
	command string
	stdin   string
	refusal string // part of the error, or empty if it is under the limit
}

func TestEachLimitJustUnderAndJustOver(t *testing.T) {
	tests := []limitTest{
		{command: "solve --json --explain", stdin: oneClueBoard(256, 65536)},
		{command: "solve", stdin: oneClueBoard(257, 1), refusal: "256×256"},
		{command: "solve --json", stdin: "shikaku/256/256/." + strings.Repeat("z", 3276) + "t."},
		{command: "solve", stdin: tooOpenBoard, refusal: "3000000"},
		{command: "generate rectangula --rows 256 --cols 256 --seed 1"},
		{command: "generate rectangula --rows 257", refusal: "256×256"},
		{command: "card --most --json", stdin: "PunchCard(256, 256)"},
		{command: "card", stdin: "PunchCard(256, 257)", refusal: "256×256"},
		{command: "eval -", stdin: filled("flatten([", "0,", "])", maxInput)},
		{command: "eval -", stdin: filled("flatten([", "[1],", "])", maxInput)},
		{command: "eval -", stdin: filled("parse_backwards_hashtags('", "a#", "')", maxInput)},
		{command: "convert --to id", stdin: filled("", "3x2:2a4c\n", "", maxInput)},
		{command: "eval -", stdin: filled("flatten([", "0,", "])", maxInput+1), refusal: "16 MiB"},
		{command: "solve", stdin: filled("[[", "0,", "]]", maxInput), refusal: "256×256"},
		{command: "solve", stdin: filled("[", "[0,0,0],", "[0,0,0]]", maxInput), refusal: "256×256"},
		{command: "solve", stdin: filled("", "1 1\n", "", maxInput), refusal: "256×256"},
		{command: "eval -", stdin: nested(10_000)},
		{command: "eval -", stdin: nested(10_001), refusal: "10000"},
		{command: "draw freddy --depth 30 --width 16384 --height 16384 -o a.png"},
		{command: "draw sierpinski --depth 30 --width 16384 --height 16384 -o a.pdf"},
		{command: "draw sierpinski --depth 30 --width 16384 --height 16384 -o a.svg"},
		{command: "draw freddy --depth 31 -o a.png", refusal: "0 to 30"},
		{command: "draw freddy --width 16385 --height 10 -o a.png", refusal: "16384"},
		{command: "deck --rows 256 --cols 256 --digits 1 --values 10000 --json"},
		{command: "deck --rows 100 --cols 100 --digits 4 --values 10 -o a.pdf"},
		{command: "deck --rows 256 --cols 256 --digits 1 --values 10001", refusal: "10000"},
		{command: "deck --rows 30 --cols 30 --digits 1 --values 200 --bed 210x210 -o a.dxf"},
		{command: "deck --rows 30 --cols 30 --digits 1 --values 201 --bed 210x210 -o a.dxf", refusal: "200"},
		{command: "codebreaker --difficulty easy --count 10000 --seed 1"},
		{command: "codebreaker --count 10001", refusal: "10,000"},
		{command: "codebreaker --checkers 6 --count 500 --seed 1 -o a.pdf"},
		{command: "codebreaker --count 501 -o a.pdf", refusal: "500"},
	}
	for _, test := range tests {
		t.Run(test.command+" "+test.refusal, test.run)
	}
}

func (test limitTest) run(t *testing.T) {
	program := binary(t) // before the clock starts, since this may build it
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()

	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, strings.Fields(test.command)...)
	cmd.Dir = t.TempDir()
	cmd.Stdin = strings.NewReader(test.stdin)
	cmd.Stderr = &stderr
	err := cmd.Run()

	const statusBad = 2
	status := cmd.ProcessState.ExitCode()
	refused := status == statusBad
	wantRefused := test.refusal != ""
	switch {
	case status < 0:
		t.Fatalf("it did not exit: %v", err)
	case refused != wantRefused, !strings.Contains(stderr.String(), test.refusal):
		t.Errorf("status %d: %.200s", status, &stderr)
	}
	checkPeakMemory(t, test.command, cmd)
}

func TestTheWindowStaysUnderTheMemoryLimit(t *testing.T) {
	d := newDesktop(t)
	generate := exec.Command(binary(t), "generate", "rectangula", "--rows", "256", "--cols", "256", "--seed", "1")
	fullBoard, err := generate.Output()
	if err != nil {
		t.Fatal(err)
	}

	tests := []struct {
		name       string
		file       string
		firstTitle string
		opensList  bool
		key        string
		lastTitle  string
	}{
		{
			name:       "a full board",
			file:       string(fullBoard),
			firstTitle: "256×256",
			key:        "F4",
			lastTitle:  "One solution",
		},
		{
			name:       "a board that is too open",
			file:       tooOpenBoard,
			firstTitle: "256×256",
			key:        "F4",
			lastTitle:  "Not known",
		},
		{
			name:       "a card that is all holes",
			file:       strings.Repeat(strings.Repeat("O", 256)+"\n", 256),
			firstTitle: "65,536 holes",
			key:        "space",
			lastTitle:  "65,535 holes",
		},
		{
			name:       "millions of puzzles",
			file:       filled("", "1:1\n", "", maxInput),
			firstTitle: "Sturdy",
			opensList:  true,
			key:        "Return",
			lastTitle:  "Rectangula 1×1",
		},
	}
	for _, test := range tests {
		savedWork := filepath.Join(d.config, "puzzlebench")
		if err := os.RemoveAll(savedWork); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "input")
		if err := os.WriteFile(path, []byte(test.file), 0o600); err != nil {
			t.Fatal(err)
		}

		a := d.launch(path)
		a.wantTitle(test.firstTitle)
		if test.opensList {
			a.find(canvas.Ink, cardArea) // the list's preview
		}
		a.keys(test.key)
		a.wantTitle(test.lastTitle)

		a.keys("ctrl+q")
		_ = a.process.Wait()
		checkPeakMemory(t, test.name, a.process)
	}
}

// checkPeakMemory checks the most memory that was resident in a process, which must have ended.
func checkPeakMemory(t *testing.T, name string, cmd *exec.Cmd) {
	t.Helper()
	usage := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	peak := usage.Maxrss * 1024
	t.Logf("%s: %d MB", name, peak/1e6)
	if peak > maxMemory {
		t.Error("that is over 512 MB")
	}
}
