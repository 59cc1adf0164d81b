package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"puzzlebench/solvers/solvertest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"puzzlebench": scriptMain})
}

// scriptMain is the puzzlebench that the scripts run. It prints what it would ask of the window.
func scriptMain() {
	program := Program{
		Version: "test",
		OpenWindow: func(request WindowRequest) error {
			fmt.Printf("window: tab %q, input %v\n", request.Tab, request.Input != nil)
			if request.Problem != nil {
				fmt.Println("problem:", request.Problem)
			}
			return nil
		},
	}
	status := program.Run(context.Background(), os.Args[1:])
	if status != statusDone {
		fmt.Fprintln(os.Stderr, "status", status) // testscript itself tells only zero from the rest
	}
	os.Exit(status)
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata"})
}

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".",
		Program{Stdin: strings.NewReader(""), Stdout: io.Discard, Stderr: io.Discard},
		WindowRequest{Tab: "card"},
		[]string{"solve", "3x2:2a4c"},
	)
}

// run returns the output of a command line that must succeed.
func run(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	program := Program{Stdout: &stdout, Stderr: &stderr}
	status := program.Run(t.Context(), args)
	if status != statusDone || stderr.Len() > 0 {
		t.Errorf("%q: status %d, %s", args, status, &stderr)
	}
	return stdout.String()
}

// sharedFiles returns files from [solvertest.DataFolder].
func sharedFiles(t *testing.T, pattern string) []string {
	t.Helper()
	folder := solvertest.DataFolder(t)
	files, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return files
}

func TestSharedNotationsAllGiveOneBoard(t *testing.T) {
	for _, file := range sharedFiles(t, "notations/*") {
		got := run(t, "convert", file, "--to", "id")
		if got != "5x4:2b3c3c2_2c2a3_3\n" {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

func TestSharedABCPuzzlesAreUnique(t *testing.T) {
	for _, file := range sharedFiles(t, "abc/*") {
		got := run(t, "solve", "--json", file)
		if !strings.HasPrefix(got, `{"kind":"abc","verdict":"unique"`) {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

func TestManyPuzzlesComeBackFromAnotherNotation(t *testing.T) {
	ids := run(t, "generate", "rectangula", "--rows", "5", "--cols", "6", "--count", "2500", "--seed", "1")
	if count := strings.Count(ids, "\n"); count != 2500 {
		t.Fatalf("got %d puzzles, want 2500", count)
	}

	urls := run(t, "convert", ids, "--to", "url")
	if run(t, "convert", urls, "--to", "id") != ids {
		t.Error("the puzzles did not come back in order")
	}
}
