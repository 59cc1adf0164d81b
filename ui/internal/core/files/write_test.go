package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "picture.svg")
	if err := Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if err := Write(path, writing("half of the new", syscall.ENOSPC)); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
	content, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); string(content) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, and the folder %v", content, entries)
	}
}

func TestWritesThroughALinkAndKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := os.WriteFile(target, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
	if err := Write(link, writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(content) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q with mode %v", content, info.Mode())
	}
}

// withLinks returns a folder that has the subfolder a/b, and links to the given targets.
func withLinks(t *testing.T, links map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "a", "b"), 0o700); err != nil {
		t.Fatal(err)
	}
	for link, target := range links {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestADanglingLinkStaysAndItsTargetIsMade(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "new")
	tests := map[string]map[string]string{
		"relative":              {"link": "a/new"},
		"absolute":              {"link": elsewhere},
		"a chain":               {"link": "a/next", "a/next": "b/new"},
		"up from a folder link": {"link": "short/../b/new", "short": "a/b"},
	}
	for name, links := range tests {
		link := filepath.Join(withLinks(t, links), "link")
		if err := Write(link, writing("new", nil)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		content, _ := os.ReadFile(link)
		if target, _ := os.Readlink(link); target != links["link"] || string(content) != "new" {
			t.Errorf("%s: the link leads to %q, which holds %q", name, target, content)
		}
	}
}

func TestALinkThatLeadsNowhereIsAnErrorAndStays(t *testing.T) {
	for _, target := range []string{"link", "missing/new"} {
		link := filepath.Join(withLinks(t, map[string]string{"link": target}), "link")
		err := Write(link, writing("new", nil))
		if now, _ := os.Readlink(link); err == nil || now != target {
			t.Errorf("a link to %s: got %v, and a link to %q", target, err, now)
		}
	}
}
