//go:build linux

package e2e

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// The window does the same work in its own process, beside about 160 MB of its own.
func TestTheLargestFilesLeaveRoomForTheWindow(t *testing.T) {
	const maxBesideWindow = 350e6 // bytes
	generate := exec.Command(binary(t), "generate", "rectangula", "--rows", "256", "--cols", "256", "--seed", "1")
	board, err := generate.Output()
	if err != nil {
		t.Fatal(err)
	}

	tests := []struct{ command, stdin string }{
		{command: "draw sierpinski --depth 30 --color-by-depth --width 16384 --height 16384 -o a.pdf"},
		{command: "print --solutions --per-page 6 -o a.pdf", stdin: strings.Repeat(string(board), 7)},
		{command: "deck --rows 256 --cols 256 --digits 13 --values 2 --pitch 1 --seed 1 -o a.svg"},
		{command: "deck --rows 256 --cols 256 --digits 1 --values 10000 --seed 1 -o a.pdf"},
	}
	for _, test := range tests {
		t.Run(test.command, func(t *testing.T) {
			cmd := exec.Command(binary(t), strings.Fields(test.command)...)
			cmd.Dir = t.TempDir()
			cmd.Stdin = strings.NewReader(test.stdin)
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v: %.200s", err, output)
			}

			peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss * 1024
			t.Logf("%d MB", peak/1e6)
			if peak > maxBesideWindow {
				t.Error("that is over 350 MB")
			}
		})
	}
}
