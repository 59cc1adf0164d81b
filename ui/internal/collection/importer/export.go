package importer

// This file writes the library's entries as a text that [Adder] reads back.

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
)

// Line returns an entry as a line of the library's list: its title, its text and its status, between tabs.
func Line(e library.Entry) string {
	title := strings.Join(strings.Fields(words.Printable(kind.EntryName(e))), " ")
	return fmt.Sprintf("%s\t%s\t%s\n", title, e.Text, e.Outcome())
}

// EachEntry calls use with each of some entries. It reads a few at a time, so that a slow use does not hold up a
// window's saving.
func EachEntry(ctx context.Context, lib *library.Library, ids []library.ID, use func(library.Entry)) error {
	for chunk := range slices.Chunk(ids, 500) {
		entries, err := lib.Entries(ctx, chunk)
		if err != nil {
			return err
		}
		for _, e := range entries {
			use(e)
		}
	}
	return nil
}

// Export writes a line for each of some entries. It leaves out the drafts that are too unfinished to be read back, such
// as an ABC Path with half a border. The note says so, or is "".
func Export(ctx context.Context, lib *library.Library, ids []library.ID, w io.Writer) (note string, err error) {
	out := bufio.NewWriter(w)
	var leftOut []string
	err = EachEntry(ctx, lib, ids, func(e library.Entry) {
		if e.Draft && !isReadable(Line(e)) {
			leftOut = append(leftOut, e.Name())
			return
		}
		_, _ = out.WriteString(Line(e)) // Flush reports the first error
	})
	if err != nil {
		return "", err
	}
	if leftOut != nil {
		note = fmt.Sprintf("left out %s, such as %s", words.Count(len(leftOut), "unfinished draft"), leftOut[0])
	}
	return note, out.Flush()
}

func isReadable(line string) bool {
	_, err := input.Source{Text: line}.AllEntries()[0].Parse()
	return err == nil
}
