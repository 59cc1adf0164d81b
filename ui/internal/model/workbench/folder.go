package workbench

// This file reads a folder's path as people type and copy it.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/storage/library"
)

// folder returns the folder to search.
func (in Inputs) folder() string { return cmp.Or(folderMeant(in[folderKey]), library.Folder()) }

// folderMeant returns the path that a text stands for. File managers, shells and Python each quote a path
// in their own way, and a name may really have quotes in it, so the first reading that exists is taken.
func folderMeant(text string) string {
	bare := unquote(strings.TrimSpace(text))
	readings := []string{text, bare, strings.ReplaceAll(bare, `\ `, " ")}
	value, _ := literal.Parse(text) // most paths are not Python
	if s, isString := value.(literal.Str); isString {
		readings = append(readings, string(s))
	}

	for _, reading := range readings {
		for _, path := range []string{reading, expandHome(reading)} {
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return bare
}

// unquote takes one pair of quotes from around a text, if it has one.
func unquote(text string) string {
	for opener, closer := range map[string]string{"'": "'", `"`: `"`, "‘": "’", "“": "”"} {
		rest, opens := strings.CutPrefix(text, opener)
		inside, closes := strings.CutSuffix(rest, closer)
		if opens && closes {
			return inside
		}
	}
	return text
}

// expandHome puts the home folder in place of a ~ that starts a path.
func expandHome(path string) string {
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	home, err := os.UserHomeDir()
	if first != "~" || err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

func checkFolder(folder string) error {
	info, err := os.Stat(folder)
	if err != nil {
		return fmt.Errorf("cannot search %.200q: %w", folder, errors.Unwrap(err))
	}
	if !info.IsDir() {
		return fmt.Errorf("cannot search %.200q: it is not a folder", folder)
	}
	return nil
}
