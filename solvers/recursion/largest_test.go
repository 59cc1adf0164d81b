package recursion_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/recursion"
)

// manyFiles is more than the search reads from a folder at once.
const manyFiles = 600

// makeTree makes a folder with files of the given names and sizes, and returns its path.
func makeTree(t *testing.T, sizes map[string]int) string {
	t.Helper()
	root := t.TempDir()
	for name, size := range sizes {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestLargestFileFollowsNoLinks(t *testing.T) {
	sizes := map[string]int{"a/b/c/big": 900, "z/tie": 900, "empty": 0}
	for i := range manyFiles {
		sizes[fmt.Sprint("many/", i)] = i
	}
	root := makeTree(t, sizes)
	outside := makeTree(t, map[string]int{"huge": 5000})
	links := map[string]string{"out": outside, "file": filepath.Join(outside, "huge"), "a/loop": root}
	for name, target := range links {
		if err := os.Symlink(target, filepath.Join(root, name)); err != nil {
			t.Fatal(err)
		}
	}

	want := recursion.Survey{Path: filepath.Join(root, "a/b/c/big"), Size: 900, Files: len(sizes), Folders: 6}
	if got, err := recursion.LargestFile(t.Context(), root, nil); got != want || err != nil {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestLargestFileMayBeEmpty(t *testing.T) {
	root := makeTree(t, map[string]int{"empty": 0})
	want := recursion.Survey{Path: filepath.Join(root, "empty"), Files: 1, Folders: 1}
	if got, err := recursion.LargestFile(t.Context(), root, nil); got != want || err != nil {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
}

func TestLargestFileNeedsAFolder(t *testing.T) {
	root := makeTree(t, map[string]int{"file": 1})

	_, err := recursion.LargestFile(t.Context(), filepath.Join(root, "absent"), nil)
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("for a path that does not exist: got %v", err)
	}
	_, err = recursion.LargestFile(t.Context(), filepath.Join(root, "file"), nil)
	if !strings.HasSuffix(fmt.Sprint(err), "it is not a folder") {
		t.Errorf("for a file: got %v", err)
	}
}

func TestAFolderThatCannotBeReadIsCountedAndSkipped(t *testing.T) {
	path := makeTree(t, map[string]int{"small": 1})
	root, err := os.OpenRoot(path)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()

	// Permissions do not stop the superuser, but a path too long to open stops everyone.
	longName := strings.Repeat("d", 200)
	if err := root.MkdirAll(strings.Repeat(longName+"/", 30), 0o700); err != nil {
		t.Fatal(err)
	}

	got, err := recursion.LargestFile(t.Context(), path, nil)
	if got.Unreadable != 1 || got.Size != 1 || err != nil {
		t.Errorf("got %+v, %v, want one unreadable folder and a size of 1", got, err)
	}
}

func TestLargestFileCanBeCancelled(t *testing.T) {
	sizes := map[string]int{}
	for i := range manyFiles {
		sizes[fmt.Sprint(i)] = 1
	}
	root := makeTree(t, sizes)

	ctx, cancel := context.WithCancel(t.Context())
	got, err := recursion.LargestFile(ctx, root, func(recursion.Survey) { cancel() })
	if !errors.Is(err, context.Canceled) || got.Files == 0 || got.Files == manyFiles {
		t.Errorf("got %+v, %v, want some of the files and the context's error", got, err)
	}
}
