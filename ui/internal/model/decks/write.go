package decks

// This file writes a layout's files. It takes care that the sheets of two different exports are not mistaken
// for one set, since cards that are cut from a mixture might not fit each other.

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

// Write writes all the files of [Layout.Paths], or none of them. It returns notes for the user about any files
// that remain from an earlier export with the same name.
func (l Layout) Write(ctx context.Context, name string) (notes []string, err error) {
	paths := l.Paths(name)
	var surplus []string
	for _, s := range l.series(name) {
		surplus = append(surplus, surplusSheets(s.name, s.paths)...)
	}
	var sheetFiles []files.File
	for i, fill := range l.writers() {
		sheetFiles = append(sheetFiles, files.File{Path: paths[i], Fill: func(w io.Writer) error { return fill(ctx, w) }})
	}
	if err := files.WriteAll(sheetFiles); err != nil {
		return nil, err
	}

	var kept []string
	for _, path := range surplus {
		if aside, err := files.SetAside(path); err == nil { // on failure it is reported as a leftover below
			kept = append(kept, aside)
		}
	}
	if len(kept) > 0 {
		sheets := words.Count(len(kept), "more sheet")
		notes = append(notes, fmt.Sprintf("the export that this replaces had %s, now renamed to %s", sheets, listNames(kept)))
	}
	var left []string
	for _, s := range l.series(name) {
		left = append(left, leftovers(s.name, paths)...)
	}
	if len(left) > 0 {
		notes = append(notes, "left from before, and no part of this export: "+listNames(left))
	}
	return notes, nil
}

// surplusSheets returns the extra sheets of a longer export that paths are about to replace. For example, if
// two sheets replace three, it returns deck-3.svg.
func surplusSheets(name string, paths []string) []string {
	if len(paths) == 1 || slices.ContainsFunc(paths, func(path string) bool { return !files.Exists(path) }) {
		return nil
	}
	var surplus []string
	for number := len(paths) + 1; number <= maxFiles && files.Exists(numberedPath(name, number)); number++ {
		surplus = append(surplus, numberedPath(name, number))
	}
	return surplus
}

// leftovers returns the existing files that are named like sheets of this export, but are not among those
// written.
func leftovers(name string, written []string) []string {
	paths := []string{name}
	for number := 1; number <= maxFiles; number++ {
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
