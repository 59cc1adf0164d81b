package recursion_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
)

func ExamplePrefixTree() {
	tokens, _ := recursion.PrefixTokens("+ * 2 3 * 4 -5")
	tree, _ := recursion.PrefixTree(tokens)
	fmt.Println(tree, "=", tree.Value)
	// Output: ((2 * 3) + (4 * -5)) = -14
}

func TestPrefixNestingLimit(t *testing.T) {
	for depth, want := range map[int]string{literal.MaxDepth: "10001 <nil>", literal.MaxDepth + 1: "limit of 10000"} {
		tokens, _ := recursion.PrefixTokens(strings.Repeat("+ 1 ", depth) + "1")
		if got := fmt.Sprintln(recursion.EvalPrefix(tokens)); !strings.Contains(got, want) {
			t.Errorf("at depth %d: %s", depth, got)
		}
	}
}

func FuzzPrefix(f *testing.F) {
	f.Add("+ 2 * 3 4")
	f.Add("['-', 99999999999999999999, 1]")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, _ := recursion.PrefixTokens(text)
		value, err := recursion.EvalPrefix(tokens)
		if tree, treeErr := recursion.PrefixTree(tokens); (err == nil) != (treeErr == nil) || err == nil && tree.Value.Cmp(value) != 0 {
			t.Fatalf("%v, %v against %v, %v", value, err, tree, treeErr)
		}
	})
}

func makeTree(t *testing.T, sizes map[string]int) string {
	t.Helper()
	root := t.TempDir()
	for name, size := range sizes {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, make([]byte, size), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestLargestFileFollowsNoLinks(t *testing.T) {
	sizes := map[string]int{"a/b/c/big": 900, "z/tie": 900, "empty": 0}
	for i := range 600 {
		sizes[fmt.Sprint("many/", i)] = i
	}
	root, outside := makeTree(t, sizes), makeTree(t, map[string]int{"huge": 5000})
	if err := errors.Join(os.Symlink(outside, root+"/out"), os.Symlink(outside+"/huge", root+"/file"), os.Symlink(root, root+"/a/loop")); err != nil {
		t.Fatal(err)
	}
	want := recursion.Survey{Path: filepath.Join(root, "a/b/c/big"), Size: 900, Files: 603, Folders: 6}
	if got, err := recursion.LargestFile(t.Context(), root, nil); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFolderThatCannotBeReadIsCountedAndSkipped(t *testing.T) {
	// Permissions do not stop root, but a path too long to open stops everyone.
	path := makeTree(t, map[string]int{"small": 1})
	root, err := os.OpenRoot(path)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	if err := root.MkdirAll(strings.Repeat(strings.Repeat("d", 200)+"/", 30), 0o700); err != nil {
		t.Fatal(err)
	}
	if got, err := recursion.LargestFile(t.Context(), path, nil); got.Unreadable != 1 || got.Size != 1 || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestLargestFileCanBeCancelled(t *testing.T) {
	sizes := map[string]int{}
	for i := range 600 {
		sizes[fmt.Sprint(i)] = 1
	}
	ctx, cancel := context.WithCancel(t.Context())
	if got, err := recursion.LargestFile(ctx, makeTree(t, sizes), func(recursion.Survey) { cancel() }); !errors.Is(err, context.Canceled) || got.Files == 600 {
		t.Errorf("got %+v, %v", got, err)
	}
}
