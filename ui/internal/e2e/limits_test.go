//go:build linux

package e2e

import (
	"context"
	"errors"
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

// blanks returns a game ID of a board with one clue at the start.
func blanks(side, clue int) string {
	cells := side*side - 1
	return fmt.Sprintf("%dx%[1]d:%d%s%s", side, clue, strings.Repeat("z", cells/26), strings.Repeat("a", cells%26))
}

// filled returns a call whose argument repeats an item until the whole is exactly size bytes.
func filled(start, item, end string, size int) string {
	text := start + strings.Repeat(item, (size-len(start)-len(end))/len(item)) + end
	return text + strings.Repeat(" ", size-len(text))
}

func nested(depth int) string {
	return "flatten(" + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + ")"
}

func TestEachLimitJustUnderAndJustOver(t *testing.T) {
	const mebibyte = 1 << 20
	for _, c := range []struct {
		command, stdin string
		refusal        string // empty if it is under the limit
	}{
		{"solve --json --explain", blanks(256, 65536), ""},
		{"solve", blanks(257, 1), "256×256"},
		{"solve --json", "shikaku/256/256/." + strings.Repeat("z", 3276) + "t.", ""},
		{"solve", "shikaku/256/256/" + strings.Repeat("z", 1644) + "..", "3000000"},
		{"generate rectangula --rows 256 --cols 256 --seed 1", "", ""},
		{"generate rectangula --rows 257", "", "256×256"},
		{"card --most --json", "PunchCard(256, 256)", ""},
		{"card", "PunchCard(256, 257)", "256×256"},
		{"eval -", filled("flatten([", "0,", "])", 16*mebibyte), ""},
		{"eval -", filled("flatten([", "[1],", "])", 16*mebibyte), ""},
		{"eval -", filled("parse_backwards_hashtags('", "a#", "')", 16*mebibyte), ""},
		{"convert --to id", filled("", "3x2:2a4c\n", "", 16*mebibyte), ""},
		{"eval -", filled("flatten([", "0,", "])", 16*mebibyte+1), "16 MiB"},
		{"solve", filled("[[", "0,", "]]", 16*mebibyte), "256×256"},
		{"solve", filled("", "1 1\n", "", 16*mebibyte), "256×256"},
		{"eval -", nested(10_000), ""},
		{"eval -", nested(10_001), "10000"},
		{"draw freddy --depth 30 --width 16384 --height 16384 -o a.png", "", ""},
		{"draw sierpinski --depth 30 --width 16384 --height 16384 -o a.pdf", "", ""},
		{"draw sierpinski --depth 30 --width 16384 --height 16384 -o a.svg", "", ""},
		{"draw freddy --depth 31 -o a.png", "", "0 to 30"},
		{"draw freddy --width 16385 --height 10 -o a.png", "", "16384"},
		{"deck --rows 256 --cols 256 --digits 1 --values 10000 --json", "", ""},
		{"deck --rows 100 --cols 100 --digits 4 --values 10 -o a.pdf", "", ""},
		{"deck --rows 256 --cols 256 --digits 1 --values 10001", "", "10000"},
	} {
		t.Run(c.command+" "+c.refusal, func(t *testing.T) {
			program := binary(t)
			ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
			defer cancel()
			var complaint strings.Builder
			cmd := exec.CommandContext(ctx, program, strings.Fields(c.command)...)
			cmd.Dir, cmd.Stdin, cmd.Stderr = t.TempDir(), strings.NewReader(c.stdin), &complaint
			_ = cmd.Run()
			if status := cmd.ProcessState.ExitCode(); status < 0 || (status == 2) != (c.refusal != "") || !strings.Contains(complaint.String(), c.refusal) {
				t.Errorf("status %d: %.200s", status, &complaint)
			}
			checkPeak(t, c.command, cmd)
		})
	}
}

func TestTheWindowStaysUnderTheMemoryLimit(t *testing.T) {
	d := newDesktop(t)
	generated, err := exec.Command(binary(t), strings.Fields("generate rectangula --rows 256 --cols 256 --seed 1")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, content, opened, keys, want string }{
		{"a full board", string(generated), "256×256", "F4", "One solution"},
		{"a board that is too open", "shikaku/256/256/" + strings.Repeat("z", 1644) + "..", "256×256", "F4", "Not known"},
		{"a card that is all holes", strings.Repeat(strings.Repeat("O", 256)+"\n", 256), "65,536 holes", "space", "65,535 holes"},
		{"millions of puzzles", filled("", "1:1\n", "", 16<<20), "Sturdy", "Return", "Rectangula 1×1"},
	} {
		path := filepath.Join(t.TempDir(), "input")
		if err := errors.Join(os.RemoveAll(filepath.Join(d.config, "puzzlebench")), os.WriteFile(path, []byte(c.content), 0o600)); err != nil {
			t.Fatal(err)
		}
		a := d.launch(path)
		if a.wantTitle(c.opened); c.keys == "Return" {
			a.find(canvas.Ink, cardArea) // the list's preview
		}
		a.keys(c.keys)
		a.wantTitle(c.want)
		a.keys("ctrl+q")
		_ = a.process.Wait()
		checkPeak(t, c.name, a.process)
	}
}

func checkPeak(t *testing.T, name string, ended *exec.Cmd) {
	t.Helper()
	peak := ended.ProcessState.SysUsage().(*syscall.Rusage).Maxrss * 1024
	if t.Logf("%s: %d MB", name, peak/1e6); peak > 512e6 {
		t.Error("that is over 512 MB")
	}
}
