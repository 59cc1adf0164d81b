package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"puzzlebench": func() {
		program := Program{Version: "test", Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, OpenWindow: func(request WindowRequest) error {
			fmt.Printf("window: tab %q, input %v\n", request.Tab, request.Input != nil)
			return nil
		}}
		status := program.Run(context.Background(), os.Args[1:])
		if status != statusDone {
			fmt.Fprintln(os.Stderr, "status", status) // testscript itself tells only zero from the rest
		}
		os.Exit(status)
	}})
}

func TestScripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func run(t *testing.T, args ...string) string {
	t.Helper()
	var out, complaints strings.Builder
	if status := (Program{Stdout: &out, Stderr: &complaints}).Run(t.Context(), args); status != statusDone || complaints.Len() > 0 {
		t.Errorf("%q: status %d, %s", args, status, &complaints)
	}
	return out.String()
}

func outsideFiles(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob("../../../shared/data/" + pattern)
	if len(files) == 0 {
		t.Skip("no outside test data")
	}
	return files
}

func TestOutsideNotationsAllGiveOneBoard(t *testing.T) {
	for _, file := range outsideFiles(t, "notations/*") {
		if got := run(t, "convert", file, "--to", "id"); got != "5x4:2b3c3c2_2c2a3_3\n" {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

func TestABatchKeepsItsOrder(t *testing.T) {
	ids := run(t, "generate", "rectangula", "--rows", "5", "--cols", "6", "--count", "2500", "--seed", "1")
	if again := run(t, "convert", run(t, "convert", ids, "--to", "url"), "--to", "id"); again != ids || strings.Count(ids, "\n") != 2500 {
		t.Error("the puzzles did not come back in order")
	}
}

func TestOutsideABCPuzzlesAreUnique(t *testing.T) {
	for _, file := range outsideFiles(t, "abc/*") {
		if got := run(t, "solve", "--json", file); !strings.HasPrefix(got, `{"kind":"abc","verdict":"unique"`) {
			t.Errorf("%s: got %s", file, got)
		}
	}
}
