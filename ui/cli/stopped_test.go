package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlebench/solvers/solvertest"
)

const smallPuzzle = "5x4:2b3c3c2_2c2a3_3"

func runUntilStopped(ctx context.Context, args ...string) (status int, output string) {
	var out strings.Builder
	status = Program{Stdin: strings.NewReader(""), Stdout: &out, Stderr: &out}.Run(ctx, args)
	return status, out.String()
}

func TestEveryCommandSaysPlainlyThatItWasStopped(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	expired, release := context.WithDeadline(t.Context(), time.Time{})
	defer release()

	folder := t.TempDir()
	pdf := filepath.Join(folder, "a.pdf")
	commands := [][]string{
		{"solve", smallPuzzle},
		{"convert", smallPuzzle, "--to", "url"},
		{"generate", "rectangula"},
		{"generate", "abc"},
		{"print", smallPuzzle, "-o", pdf},
		{"card", "--most", "PunchCard(9, 9)"},
		{"deck"},
		{"draw", "freddy", "-o", pdf},
		{"eval", "flatten([1])"},
	}
	for _, ctx := range []context.Context{cancelled, expired} {
		for _, args := range commands {
			status, output := runUntilStopped(ctx, args...)
			if status != statusNo || output != "puzzlebench: stopped before the work was done\n" {
				t.Errorf("%v: status %d, and %q", args, status, output)
			}
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestAStoppedExplanationDoesNotClaimThatThereIsNoGrade(t *testing.T) {
	cutShort := false
	solvertest.StopThroughout(t, 5, func(ctx context.Context) {
		_, output := runUntilStopped(ctx, "solve", "--explain", smallPuzzle)
		if strings.Contains(output, "no grade") || strings.Contains(output, "context") {
			t.Errorf("got %q", output)
		}
		cutShort = cutShort || strings.Contains(output, "The explanation was stopped")
	})
	if !cutShort {
		t.Error("no run said that the explanation was stopped")
	}
}
