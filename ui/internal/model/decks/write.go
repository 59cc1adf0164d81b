package decks

// This file writes the files of an export, so that a folder never holds a part of one export beside
// a part of another.

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
)

// Write writes all of [Layout.Paths], or none. Its notes say what became of the sheets of an earlier
// export under the same name.
func (l Layout) Write(ctx context.Context, name string) (notes []string, err error) {
	paths := l.Paths(name)
	surplus := surplusSheets(name, paths)
	var sheetFiles []files.File
	for i, fill := range l.writers() {
		sheetFiles = append(sheetFiles, files.File{Path: paths[i], Fill: func(w io.Writer) error { return fill(ctx, w) }})
	}
	if err := files.WriteAll(sheetFiles); err != nil {
		return nil, err
	}

	var kept []string
	for _, path := range surplus {
		if aside, err := files.SetAside(path); err == nil { // otherwise it is named as a leftover below
			kept = append(kept, aside)
		}
	}
	if len(kept) > 0 {
		sheets := words.Count(len(kept), "more sheet")
		notes = append(notes, fmt.Sprintf("the export that this replaces had %s, now renamed to %s", sheets, listNames(kept)))
	}
	if left := leftovers(name, paths); len(left) > 0 {
		notes = append(notes, "left from before, and no part of this export: "+listNames(left))
	}
	return notes, nil
}

// surplusSheets returns the later sheets of an earlier export whose first ones the paths will replace.
func surplusSheets(name string, paths []string) []string {
	if len(paths) == 1 || slices.ContainsFunc(paths, func(path string) bool { return !files.Exists(path) }) {
		return nil
	}
	var surplus []string
	for number := len(paths) + 1; number <= MaxFiles && files.Exists(numberedPath(name, number)); number++ {
		surplus = append(surplus, numberedPath(name, number))
	}
	return surplus
}

// leftovers returns the files that could pass for sheets of an export under a name, and that it has not written.
func leftovers(name string, written []string) []string {
	paths := []string{name}
	for number := 1; number <= MaxFiles; number++ {
		paths = append(paths, numberedPath(name, number))
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		return !files.Exists(path) || slices.Contains(written, path)
	})
}

func listNames(paths []string) string {
	const mostShown = 3
	var names []string
	for _, path := range paths[:min(len(paths), mostShown)] {
		names = append(names, filepath.Base(path))
	}
	if len(paths) > mostShown {
		names = append(names, "and "+words.Count(len(paths)-mostShown, "other"))
	}
	return strings.Join(names, ", ")
}
