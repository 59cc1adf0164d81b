package solvertest

// This file skips a test that lacks something from outside the project. make test lists every skipped test
// with its reason.

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing ends a test that lacks something which make test installs. It skips the test, but fails it if
// PUZZLEBENCH_ALL_TESTS is set, as it is under make test.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("PUZZLEBENCH_ALL_TESTS") != "" {
		tb.Fatalf("%s is not installed", what)
	}
	tb.Skipf("%s is not installed; make test installs it", what)
}

// NeedPrograms calls [Missing] if one of the programs is not on the PATH.
func NeedPrograms(tb testing.TB, programs ...string) {
	tb.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(tb, program)
		}
	}
}

// DataFolder returns the folder of published puzzles and real files, which is shared/data beside the checkout.
// They belong to their authors and are not part of the project, so it skips the test if there is no such folder.
func DataFolder(tb testing.TB) string {
	tb.Helper()
	folder := filepath.Join(moduleRoot(tb), "..", "shared", "data")
	if _, err := os.Stat(folder); err != nil {
		tb.Skipf("this test reads published puzzles, which are not part of the project: %v", err)
	}
	return folder
}

// moduleRoot returns the folder with go.mod, so that a test finds the data however deep its package is.
func moduleRoot(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no go.mod above the test's folder")
		}
		dir = parent
	}
}
