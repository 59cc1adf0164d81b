// Package boardtest makes boards for the tests of rectangula and its parts, and has the slow, obvious
// solver that they are checked against. It shares no code with the engine or the generator.
package boardtest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/notation"
)

// Parse returns the board of a text, which must be well formed.
func Parse(tb testing.TB, text string) board.Grid {
	tb.Helper()
	game, err := notation.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return game.Board
}

// The tables of outside test data.
const (
	Published = "shikaku-published.tsv"
	Stress    = "rectangula-stress.tsv"
)

// A Row is one puzzle in a table of outside test data.
type Row struct {
	Name    string
	Verdict string
	Grade   string // "" if the table has no grades
	Board   board.Grid
}

// Table reads a table from shared/data beside the checkout. That folder is not part of the
// project, so the test is skipped if the table is not there.
func Table(tb testing.TB, name string) []Row {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(moduleRoot(tb), "..", "shared", "data", name))
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skip("this test needs a table of outside test data, which is missing:", err)
	}
	if err != nil {
		tb.Fatal(err)
	}

	var rows []Row
	_, body, _ := strings.Cut(string(data), "\n")
	for line := range strings.Lines(body) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		row := Row{Name: fields[0], Verdict: fields[1], Board: Parse(tb, fields[len(fields)-1])}
		if len(fields) == 4 {
			row.Grade = fields[2]
		}
		rows = append(rows, row)
	}
	return rows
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
