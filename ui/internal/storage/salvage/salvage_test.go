package salvage

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

const sampleTrees = 2

// sample returns a file with both kinds of tree, values of every type and size, overflow pages and free
// pages that hold old rows. It also returns the rows as SQLite reads them, sorted.
func sample(t testing.TB, rows int) (file []byte, want []string) {
	path := filepath.Join(t.TempDir(), "sample.sqlite")
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(0)")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	exec := func(query string, args ...any) {
		if _, err := db.Exec(query, args...); err != nil {
			t.Fatal(err)
		}
	}
	exec(`CREATE TABLE plain (a, b); CREATE TABLE keyed (k PRIMARY KEY, a) WITHOUT ROWID`)
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range rows {
		number := int64(rng.Uint64()) >> rng.IntN(64)
		text := strings.Repeat("é", rng.IntN(1<<rng.IntN(14)))
		other := []any{nil, 0, 1, 0.5, number, []byte{1, 0, 2}}[i%6]
		exec(`INSERT OR IGNORE INTO plain (rowid, a, b) VALUES (?, ?, ?)`, number, other, text)
		exec(`INSERT INTO keyed VALUES (?, ?)`, i, text)
	}
	exec(`DELETE FROM plain WHERE rowid < -1000; DELETE FROM keyed WHERE k % 100 < 40`)

	found, err := db.Query(`SELECT rowid, a, b FROM plain UNION ALL SELECT NULL, k, a FROM keyed`)
	if err != nil {
		t.Fatal(err)
	}
	for found.Next() {
		var id, a, b any
		if err := found.Scan(&id, &a, &b); err != nil {
			t.Fatal(err)
		}
		want = append(want, fmt.Sprint(id, []any{a, b}))
	}
	file, err = os.ReadFile(path)
	if err := errors.Join(err, found.Err()); err != nil {
		t.Fatal(err)
	}
	slices.Sort(want)
	return file, want
}

func readAll(t testing.TB, file []byte) []string {
	var rows []string
	err := Read(bytes.NewReader(file), int64(len(file)), sampleTrees, func(r Record) error {
		var id any
		if r.RowID != nil {
			id = *r.RowID
		}
		rows = append(rows, fmt.Sprint(id, r.Values))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(rows)
	return rows
}

func TestASoundFileReadsAsSQLiteReadsIt(t *testing.T) {
	file, want := sample(t, 3000)
	if got := readAll(t, file); !slices.Equal(got, want) {
		t.Errorf("got %d rows, want %d", len(got), len(want))
	}
}

func TestALostPageCostsOnlyItsOwnRowsAndBringsBackNoOldOnes(t *testing.T) {
	file, want := sample(t, 300)
	for start := 0; start < len(file); start += PageSize {
		// An overflow page holds a part of one row, and a page of a tree says how many it holds.
		atMost := 1
		if kind := file[start]; kind != 0 && start > 0 {
			atMost = max(int(file[start+3])<<8|int(file[start+4]), 1)
		}
		damaged := slices.Clone(file)
		clear(damaged[start : start+PageSize])

		sound := 0
		for _, row := range readAll(t, damaged) {
			_, found := slices.BinarySearch(want, row)
			if found {
				sound++
			} else if !strings.Contains(row, "\x00") { // nothing shows that the end of a chain has been zeroed
				t.Fatalf("without page %d there is a row %.60q", start/PageSize+1, row)
			}
		}
		if lost := len(want) - sound; lost < 0 || lost > atMost {
			t.Errorf("without page %d, %d rows are lost, where it holds %d", start/PageSize+1, lost, atMost)
		}
	}
}

func TestAnErrorOfTheVisitorEndsTheReading(t *testing.T) {
	file, _ := sample(t, 100)
	failure := errors.New("no room")
	visits := 0
	err := Read(bytes.NewReader(file), int64(len(file)), sampleTrees, func(Record) error {
		visits++
		return failure
	})
	if !errors.Is(err, failure) || visits != 1 {
		t.Errorf("got %v after %d visits", err, visits)
	}
}

// FuzzRead writes noise over a part of a file. Reading must end, with no more records than it has room to point to.
func FuzzRead(f *testing.F) {
	file, _ := sample(f, 60)
	f.Add(uint(32), []byte{0, 0, 0, 2})
	f.Add(uint(PageSize), []byte{tableInterior, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2})
	f.Add(uint(2*PageSize+3), bytes.Repeat([]byte{0xFF}, 40))
	f.Fuzz(func(t *testing.T, offset uint, noise []byte) {
		damaged := slices.Clone(file)
		copy(damaged[offset%uint(len(file)):], noise)
		if rows := readAll(t, damaged); len(rows) > len(file)/2 {
			t.Errorf("%d bytes gave %d rows", len(file), len(rows))
		}
	})
}
