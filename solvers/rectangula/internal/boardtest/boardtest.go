// Package boardtest makes boards for the tests of rectangula and its parts, and has the slow, obvious
// solver that they are checked against. It shares no code with the engine or the generator.
package boardtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/notation"
	"puzzlebench/solvers/solvertest"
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

// Table reads a table from [solvertest.DataFolder].
func Table(tb testing.TB, name string) []Row {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(solvertest.DataFolder(tb), name))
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
