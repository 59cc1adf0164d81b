package boardtest

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Mistake is a way in which a puzzle goes wrong as someone types it.
type Mistake int

// The mistakes.
const (
	Intact  Mistake = iota
	Loose           // some clues are left out
	Swapped         // two clues change places
	Moved           // one clue is in the wrong cell
	Crowded         // some clues are left out, and others are too large
	Masked          // some clues are "?"
)

// Mistakes lists them all.
var Mistakes = []Mistake{Intact, Loose, Swapped, Moved, Crowded, Masked}

// A Recipe describes a random tiling with a clue in each tile, and a mistake to make in it.
type Recipe struct {
	Rows, Cols int  // each at least 2
	Dominoes   bool // whether every tile has two cells; an odd Cols is rounded up
	Mistake    Mistake
	Seed       uint64
}

// Board makes the board.
func (r Recipe) Board() board.Grid {
	rng := rand.New(rand.NewPCG(r.Seed, 0))
	var g board.Grid
	var tiles []board.Rect
	if r.Dominoes {
		g = Blank(r.Rows, r.Cols+r.Cols%2)
		tiles = dominoTiling(g, rng)
	} else {
		g = Blank(r.Rows, r.Cols)
		tiles = mixedTiling(g, rng)
	}

	clues := make([]int, len(tiles))
	for i, tile := range tiles {
		clues[i] = g.Index(tile.Cell(rng.IntN(tile.Area())))
		g.Cells[clues[i]] = int32(tile.Area())
	}
	r.Mistake.apply(g.Cells, clues, rng)
	return g
}

// apply makes the mistake among cells, of which those with the given indexes hold clues.
func (m Mistake) apply(cells []int32, clues []int, rng *rand.Rand) {
	anyClue := func() int { return clues[rng.IntN(len(clues))] }
	swap := func(i, j int) { cells[i], cells[j] = cells[j], cells[i] }

	switch m {
	case Loose:
		for range 1 + len(clues)/8 {
			cells[anyClue()] = 0
		}
	case Swapped:
		swap(anyClue(), anyClue())
	case Moved:
		swap(anyClue(), rng.IntN(len(cells)))
	case Crowded:
		for range 1 + len(clues)/200 {
			cells[anyClue()] = 0
			cells[anyClue()] = 0
			cells[anyClue()] += 1 + rng.Int32N(2)
		}
	case Masked:
		for range 1 + len(clues)/6 {
			cells[anyClue()] = board.AnyArea
		}
	}
}

// mixedTiling starts a tile at each cell that is still free, and grows it right and down to a random size.
func mixedTiling(g board.Grid, rng *rand.Rand) []board.Rect {
	const maxSide = 4
	taken := make([]bool, len(g.Cells))
	var tiles []board.Rect
	for i := range taken {
		if taken[i] {
			continue
		}

		corner := g.Cell(i)
		tile := board.Span(corner, corner)
		width := min(1+rng.IntN(maxSide), g.Cols-corner.Col)
		for tile.Width < width && !taken[i+tile.Width] {
			tile.Width++
		}
		tile.Height = min(1+rng.IntN(maxSide), g.Rows-corner.Row)

		for cell := range tile.Cells() {
			taken[g.Index(cell)] = true
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

// dominoTiling lays dominoes in rows, and then turns random pairs that make a square.
func dominoTiling(g board.Grid, rng *rand.Rand) []board.Rect {
	partner := make([]int, len(g.Cells)) // by cell: the other cell of its domino
	join := func(a, b int) {
		partner[a] = b
		partner[b] = a
	}
	for i := 0; i < len(partner); i += 2 {
		join(i, i+1)
	}

	for range 20 * len(partner) {
		topLeft := g.Index(grid.Cell{Row: rng.IntN(g.Rows - 1), Col: rng.IntN(g.Cols - 1)})
		topRight := topLeft + 1
		bottomLeft := topLeft + g.Cols
		bottomRight := bottomLeft + 1
		switch {
		case partner[topLeft] == topRight && partner[bottomLeft] == bottomRight:
			join(topLeft, bottomLeft)
			join(topRight, bottomRight)
		case partner[topLeft] == bottomLeft && partner[topRight] == bottomRight:
			join(topLeft, topRight)
			join(bottomLeft, bottomRight)
		}
	}

	var tiles []board.Rect
	for i, other := range partner {
		if i < other {
			tiles = append(tiles, board.Span(g.Cell(i), g.Cell(other)))
		}
	}
	return tiles
}

// Blank returns a grid with no clues.
func Blank(rows, cols int) board.Grid {
	return board.Grid{Rows: rows, Cols: cols, Cells: make([]int32, rows*cols)}
}

// Scattered draws a board with up to maxClues clues in random cells.
func Scattered(t *rapid.T, rows, cols, maxClues int, areas *rapid.Generator[int32]) board.Grid {
	g := Blank(rows, cols)
	for range rapid.IntRange(0, maxClues).Draw(t, "clues") {
		cell := rapid.IntRange(0, len(g.Cells)-1).Draw(t, "cell")
		g.Cells[cell] = areas.Draw(t, "area")
	}
	return g
}

// Small draws a board that is small enough for [Solutions]: a spoiled tiling, or scattered clues.
func Small(t *rapid.T) board.Grid {
	rows := rapid.IntRange(2, 7).Draw(t, "rows")
	cols := rapid.IntRange(2, 6).Draw(t, "cols")
	if rapid.IntRange(0, 4).Draw(t, "kind") == 0 {
		return Scattered(t, rows-1, cols, 7, rapid.Int32Range(board.AnyArea, 6))
	}
	return Recipe{
		Rows:     rows,
		Cols:     cols,
		Dominoes: rapid.Bool().Draw(t, "dominoes"),
		Mistake:  rapid.SampledFrom(Mistakes).Draw(t, "mistake"),
		Seed:     rapid.Uint64().Draw(t, "seed"),
	}.Board()
}

// Equal reports whether two grids have the same size and clues.
func Equal(a, b board.Grid) bool { return a.Cols == b.Cols && slices.Equal(a.Cells, b.Cells) }
