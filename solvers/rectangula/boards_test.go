package rectangula

// This file makes the boards for the other tests, and has the slow, obvious solver that they are checked against.

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
)

func mustParse(tb testing.TB, text string) Board {
	tb.Helper()
	game, err := Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return game.Board
}

func (b Board) equal(other Board) bool {
	return b.cols == other.cols && slices.Equal(b.cells, other.cells)
}

// outsideTable returns the rows of a table of outside test data, which is not part of the project.
func outsideTable(tb testing.TB, name string) (rows [][]string) {
	tb.Helper()
	data, err := os.ReadFile("../../../shared/data/" + name)
	if err != nil {
		tb.Skip("no outside test data:", err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

// soundRects tries every pair of corners for a clue.
func soundRects(b Board, clue Clue) (rects []Rect) {
	for corners := range len(b.cells) * len(b.cells) {
		from, to := b.cellAt(corners/len(b.cells)), b.cellAt(corners%len(b.cells))
		if r := Span(from, to); from.Row <= to.Row && from.Col <= to.Col && r.Contains(clue.Cell) && b.Judge(r) == Sound {
			rects = append(rects, r)
		}
	}
	return rects
}

// allSolutions tries every rectangle for every clue, and stops at limit solutions.
func allSolutions(b Board, limit int) (solutions [][]Rect) {
	clues := b.Clues()
	options := make([][]Rect, len(clues))
	for i, clue := range clues {
		options[i] = soundRects(b, clue)
	}
	var extend func(chosen []Rect)
	extend = func(chosen []Rect) {
		if len(solutions) >= limit {
			return
		}
		if len(chosen) == len(clues) {
			if b.Check(chosen) == nil {
				solutions = append(solutions, append([]Rect{}, chosen...))
			}
			return
		}
	next:
		for _, r := range options[len(chosen)] {
			for _, other := range chosen {
				if r.Overlaps(other) {
					continue next
				}
			}
			extend(append(chosen, r))
		}
	}
	extend(nil)
	return solutions
}

// accidents are the ways in which people spoil a tiling as they type it.
var accidents = map[string]func(d *draft){
	"tiled": func(*draft) {},
	"loose": func(d *draft) {
		for i, t := range d.tiles {
			if i == 0 || d.rng.IntN(8) == 0 {
				_ = d.board.set(t.clue, 0)
			}
		}
	},
	"swapped": func(d *draft) {
		a, b := d.anyTile(), d.anyTile()
		_, _ = d.board.set(a.clue, b.Area()), d.board.set(b.clue, a.Area())
	},
	"moved": func(d *draft) {
		t, to := d.anyTile(), d.board.cellAt(d.rng.IntN(len(d.board.cells)))
		if d.board.At(to) == 0 {
			_, _ = d.board.set(t.clue, 0), d.board.set(to, t.Area())
		}
	},
	"crowded": func(d *draft) {
		for range 1 + len(d.tiles)/200 {
			grown := d.anyTile()
			_, _, _ = d.board.set(d.anyTile().clue, 0), d.board.set(d.anyTile().clue, 0), d.board.set(grown.clue, grown.Area()+1+d.rng.IntN(2))
		}
	},
	"masked": func(d *draft) {
		for range 1 + len(d.tiles)/6 {
			_ = d.board.set(d.anyTile().clue, AnyArea)
		}
	},
}

func (d *draft) anyTile() tile { return d.tiles[d.rng.IntN(len(d.tiles))] }

// dominoDraft tiles a board with an even number of columns with dominoes, by turning pairs of them at random.
func dominoDraft(b Board, rng *rand.Rand) *draft {
	d := &draft{board: b, owners: make([]int32, len(b.cells)), tiles: make([]tile, len(b.cells)/2), rng: rng}
	for i := range d.tiles {
		d.put(i, d.withClue(Rect{2 * i / b.cols, 2 * i % b.cols, 2, 1}))
	}
	for range 20 * len(b.cells) {
		row, col := rng.IntN(b.rows-1), rng.IntN(b.cols-1)
		first, second := int(d.owners[row*b.cols+col]), int(d.owners[(row+1)*b.cols+col+1])
		square := Span(grid.Cell{Row: row, Col: col}, grid.Cell{Row: row + 1, Col: col + 1})
		if boxOf(d.tiles[first].Rect).join(boxOf(d.tiles[second].Rect)) == boxOf(square) {
			pair := recuts(d.tiles[first].Rect, d.tiles[second].Rect)[0]
			d.put(first, d.withClue(pair[0]))
			d.put(second, d.withClue(pair[1]))
		}
	}
	return d
}

func spoiled(accident string, rows, cols int, dominoes bool, seed uint64) Board {
	rng, tiled := rand.New(rand.NewPCG(seed, 0)), func(b Board, rng *rand.Rand) *draft { return newDraft(b, false, rng) }
	if dominoes {
		tiled, cols = dominoDraft, cols+cols%2
	}
	blank, _ := Blank(rows, cols)
	d := tiled(blank, rng)
	accidents[accident](d)
	return d.board
}

var accidentNames = []string{"tiled", "loose", "swapped", "moved", "crowded", "masked"}

// smallBoard draws a spoiled tiling, or clues scattered at random.
func smallBoard(t *rapid.T) Board {
	rows, cols := rapid.IntRange(2, 7).Draw(t, "rows"), rapid.IntRange(2, 6).Draw(t, "cols")
	if rapid.IntRange(0, 4).Draw(t, "scattered") > 0 {
		return spoiled(rapid.SampledFrom(accidentNames).Draw(t, "accident"), rows, cols, rapid.Bool().Draw(t, "dominoes"), rapid.Uint64().Draw(t, "seed"))
	}
	b, _ := Blank(rows-1, cols)
	for range rapid.IntRange(0, 7).Draw(t, "clues") {
		b.cells[rapid.IntRange(0, len(b.cells)-1).Draw(t, "cell")] = rapid.Int32Range(-1, 6).Draw(t, "area")
	}
	return b
}
