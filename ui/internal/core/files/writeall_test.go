package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// contentsOf returns the names and the texts of all that is in a folder.
func contentsOf(t *testing.T, folder string) string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	contents := ""
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		contents += entry.Name() + "=" + string(text) + " "
	}
	return contents
}

func TestSeveralFilesAreWrittenAllOrNoneWhicheverStepFails(t *testing.T) {
	t.Cleanup(func() { rename = os.Rename })
	for failing := 1; ; failing++ {
		steps := 0
		step := func() error {
			steps++
			if steps == failing {
				return errors.New("the disk is full")
			}
			return nil
		}
		rename = func(from, to string) error {
			if err := step(); err != nil {
				return err
			}
			return os.Rename(from, to)
		}
		fill := func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, step())
		}

		folder := t.TempDir()
		a, b, c := filepath.Join(folder, "a"), filepath.Join(folder, "b"), filepath.Join(folder, "c")
		if err := errors.Join(os.WriteFile(a, []byte("old"), 0o600), os.WriteFile(c, []byte("old"), 0o600)); err != nil {
			t.Fatal(err)
		}
		err := WriteAll([]File{{a, fill}, {b, fill}, {c, fill}})
		want := "a=old c=old "
		if steps < failing {
			want = "a=new b=new c=new "
		}
		if got := contentsOf(t, folder); got != want || (err == nil) != (steps < failing) {
			t.Fatalf("with a failure at step %d the folder has %s, after %v", failing, got, err)
		}
		if err == nil {
			return
		}
	}
}
