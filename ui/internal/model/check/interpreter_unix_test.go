//go:build unix

package check

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fakePython makes a folder with a python3 that says that it has a version, and returns the folder.
func fakePython(t *testing.T, parent string, minor int) string {
	t.Helper()
	folder := filepath.Join(parent, fmt.Sprint("3.", minor), "bin")
	path := filepath.Join(folder, "python3")
	script := fmt.Sprintf("#!/bin/sh\necho 'Welcome'\necho '{\"path\": %q, \"version\": [3, %d, 0]}'\n", path, minor)
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, []byte(script), 0o700)); err != nil {
		t.Fatal(err)
	}
	return folder
}

// searchOnly hides the computer's own Pythons.
func searchOnly(t *testing.T, path string, usual ...string) {
	folders, resorts := usualFolders, lastResorts
	t.Cleanup(func() {
		usualFolders = folders
		lastResorts = resorts
	})
	usualFolders = usual
	lastResorts = nil
	t.Setenv("PATH", path)
	t.Setenv("VIRTUAL_ENV", "")
	t.Setenv("CONDA_PREFIX", "")
}

func wantVersions(t *testing.T, want string) {
	t.Helper()
	found, err := Interpreters(t.Context())
	var minors []int
	for _, interpreter := range found {
		minors = append(minors, interpreter.Version[1])
	}
	if fmt.Sprint(minors) != want {
		t.Errorf("found %v, %v, want %s", found, err, want)
	}
}

func TestTheNewestPythonIsTakenEvenOffThePath(t *testing.T) {
	onPath := fakePython(t, t.TempDir(), 9)
	installed := t.TempDir()
	for _, minor := range []int{7, 10, 13} {
		fakePython(t, installed, minor)
	}
	searchOnly(t, onPath+":"+onPath, installed+"/3*/bin")
	wantVersions(t, "[13 10 9]")

	t.Setenv("VIRTUAL_ENV", filepath.Dir(onPath))
	wantVersions(t, "[9 13 10]")
}

func TestALastResortIsRunOnlyIfNoOtherPythonWillDo(t *testing.T) {
	resort := fakePython(t, t.TempDir(), 12)
	searchOnly(t, resort)
	lastResorts = []string{filepath.Join(resort, "python3")}
	wantVersions(t, "[12]")

	usualFolders = []string{fakePython(t, t.TempDir(), 9)}
	wantVersions(t, "[9]")

	usualFolders = []string{fakePython(t, t.TempDir(), 7)}
	wantVersions(t, "[12]")
}

func TestAPythonThatWillNotDoIsNamed(t *testing.T) {
	old := fakePython(t, t.TempDir(), 7)
	searchOnly(t, t.TempDir())
	request := Request{Program: Program{Path: "testdata/plain.py"}}
	if _, err := File(t.Context(), request); !errors.Is(err, errNoPython) {
		t.Errorf("got %v", err)
	}

	for python, want := range map[string]string{
		"":                "Python 3.7.0 at " + old + "/python3 cannot check code: 3.8 or later",
		"/bin/echo":       "/bin/echo cannot check code: it is not Python",
		old + "/python99": "python99 cannot check code",
	} {
		usualFolders = []string{old}
		request.Python = python
		if _, err := File(t.Context(), request); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
