package compose

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A draft is a puzzle being made: clues, and tiles that cover the board. Between moves each tile has one clue.
type draft struct {
	board board.Grid
	tiles []tile // by cell: the tile that covers it
	tally

	style    style
	fixed    []int32                     // by cell: if positive, the number that must stay; may be nil
	partners func(grid.Cell) []grid.Cell // nil if the clues may not move
	rng      *rand.Rand

	journal   []entry // the changes since the last commit
	committed tally

	retiler retiler
	visited int // cells that the retiler has visited
}

// A tile is a rectangle of the solution.
type tile struct {
	board.Rect
	cost  int // how poor its shape is, with its fault
	fault int // how far it is from being allowed, or 0
}

// A tally is sums over all the tiles.
type tally struct {
	faults      int
	tallSurplus int // how many more are tall than wide
}

// An entry is what a cell held before a change.
type entry struct {
	index int
	clue  int32
	tile  tile
}

// newDraft returns a draft with the clues of g, which it goes on to change, and no tiles yet.
func newDraft(g board.Grid, style style, rng *rand.Rand) *draft {
	return &draft{
		board:   g,
		tiles:   make([]tile, len(g.Cells)),
		style:   style,
		rng:     rng,
		retiler: retiler{free: make([]bool, len(g.Cells))},
	}
}

// cut tiles r, which must hold a clue, by straight cuts between its clues.
func (d *draft) cut(r board.Rect) {
	clues := slices.Collect(d.board.CluesIn(r))
	if len(clues) == 1 {
		d.setTile(r)
		return
	}

	first := d.rng.IntN(len(clues))
	second := (first + 1 + d.rng.IntN(len(clues)-1)) % len(clues)
	between := board.Span(clues[first].Cell, clues[second].Cell)
	before, after := r, r
	if between.Width == 1 || between.Height > 1 && r.Height > r.Width {
		after.Row = between.Row + 1 + d.rng.IntN(between.Height-1)
		before.Height = after.Row - r.Row
		after.Height -= before.Height
	} else {
		after.Col = between.Col + 1 + d.rng.IntN(between.Width-1)
		before.Width = after.Col - r.Col
		after.Width -= before.Width
	}
	d.cut(before)
	d.cut(after)
}

func (d *draft) tileAt(cell grid.Cell) tile { return d.tiles[d.board.Index(cell)] }

// clueOf returns the first clue in r, and how many it has.
func (d *draft) clueOf(r board.Rect) (first grid.Cell, count int) {
	for clue := range d.board.CluesIn(r) {
		if count == 0 {
			first = clue.Cell
		}
		count++
	}
	return first, count
}

// newTile returns the tile that r would be for the clue at an index. It reports false if a fixed number forbids it.
func (d *draft) newTile(r board.Rect, clue int) (tile, bool) {
	if d.fixed != nil && d.fixed[clue] > 0 {
		return tile{Rect: r}, int(d.fixed[clue]) == r.Area()
	}
	return d.style.tile(r), true
}

// setTile makes r a tile, and gives its one clue its area.
// The caller must replace the whole of any tile under it.
func (d *draft) setTile(r board.Rect) {
	cell, _ := d.clueOf(r)
	clue := d.board.Index(cell)
	t, _ := d.newTile(r, clue)
	for cell := range r.Cells() {
		index := d.board.Index(cell)
		if old := d.tiles[index]; old.Row == cell.Row && old.Col == cell.Col {
			d.faults -= old.fault
			d.tallSurplus -= cmp.Compare(old.Height, old.Width)
		}
		d.record(index)
		d.tiles[index] = t
	}
	d.board.Cells[clue] = int32(r.Area())
	d.faults += t.fault
	d.tallSurplus += cmp.Compare(t.Height, t.Width)
}

// setClue changes a cell, and leaves the tiles to the caller.
func (d *draft) setClue(cell grid.Cell, clue int32) {
	index := d.board.Index(cell)
	d.record(index)
	d.board.Cells[index] = clue
}

func (d *draft) record(index int) {
	d.journal = append(d.journal, entry{index: index, clue: d.board.Cells[index], tile: d.tiles[index]})
}

func (d *draft) commit() {
	d.journal = d.journal[:0]
	d.committed = d.tally
}

// rollBack takes back the changes since the last commit.
func (d *draft) rollBack() {
	for _, e := range slices.Backward(d.journal) {
		d.board.Cells[e.index] = e.clue
		d.tiles[e.index] = e.tile
	}
	d.journal = d.journal[:0]
	d.tally = d.committed
}

// isNoWorse reports whether the changes since the last commit add no faults, and keep tall and wide
// tiles in balance. Now and then it overlooks the balance, which a narrow board cannot have.
func (d *draft) isNoWorse() bool {
	if d.committed.faults > 0 || d.faults > 0 {
		return d.faults <= d.committed.faults
	}
	tolerance := 2 + len(d.tiles)/200
	return abs(d.tallSurplus) <= max(tolerance, abs(d.committed.tallSurplus)) || d.oneIn(8)
}

// faultyTiles returns the tiles that are not allowed.
func (d *draft) faultyTiles() []board.Rect {
	var faulty []board.Rect
	for clue := range d.board.Clues() {
		if t := d.tileAt(clue.Cell); t.fault > 0 {
			faulty = append(faulty, t.Rect)
		}
	}
	return faulty
}

// oneIn returns true one time in n, at random.
func (d *draft) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

func (d *draft) randomCell() grid.Cell { return d.board.Cell(d.rng.IntN(len(d.tiles))) }

func (d *draft) cellIn(r board.Rect) grid.Cell { return r.Cell(d.rng.IntN(r.Area())) }

// cellNear returns a random cell that is in r or touches it.
func (d *draft) cellNear(r board.Rect) grid.Cell { return d.cellIn(d.grown(r, 1)) }

// grown returns r with a margin, as far as the board reaches.
func (d *draft) grown(r board.Rect, margin int) board.Rect {
	r = board.Rect{Row: r.Row - margin, Col: r.Col - margin, Width: r.Width + 2*margin, Height: r.Height + 2*margin}
	return r.Intersect(d.board.Bounds())
}
