package compose

import (
	"cmp"
	"iter"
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
	care     care
	fixed    []int32                     // by cell: if positive, the number that must stay; may be nil
	partners func(grid.Cell) []grid.Cell // nil if the clues may not move
	rng      *rand.Rand

	journal   []entry // the changes since the last commit, for rollBack
	committed tally

	retiler retiler
	visited int // cells that the retiler has visited
}

// A tile is a rectangle of the solution.
type tile struct {
	board.Rect
	cost  int // how poor its shape is, including its fault
	fault int // how far its area is from an allowed one, or 0

	// earliness is 0 unless peel has settled the tile. A tile that was settled earlier has a higher number.
	earliness int
}

func (t tile) isSettled() bool { return t.earliness > 0 }

// A tally holds totals over all the tiles.
type tally struct {
	faults      int
	tallSurplus int // how many more are tall than wide
	settled     int // how many peel has settled
}

// add counts a tile in, if sign is 1, or out, if it is -1.
func (s *tally) add(t tile, sign int) {
	s.faults += sign * t.fault
	s.tallSurplus += sign * cmp.Compare(t.Height, t.Width)
	if t.isSettled() {
		s.settled += sign
	}
}

// care says how hard the search works at each stage.
type care struct {
	inWindows    bool // the stages are those of large.go
	cuts         int  // how many random cuts the first tiling compares, for each one that it makes
	movesPerTile int  // how many moves improve the shapes of the first tiling
	idleMends    int  // how many rounds of mending may fail in a row before the draft is dropped
	idleRepairs  int  // how many moves may fail in a row before the repair of a window ends
}

// careFor returns the care for a pattern of clues. On a large board, better cuts give good shapes
// several times sooner than more moves do. Starting again costs more there, so mending goes on for longer,
// and a window that resists is left for the next round.
func careFor(g board.Grid) care {
	const fewClues = 50 // about as many as one window holds
	if isLarge(len(g.Cells)) && len(slices.Collect(g.Clues())) > fewClues {
		return care{inWindows: true, cuts: 4, movesPerTile: 1, idleMends: 1000, idleRepairs: 50}
	}
	return care{cuts: 1, movesPerTile: 6, idleMends: 60, idleRepairs: 1000}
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
		care:    careFor(g),
		retiler: retiler{free: make([]bool, len(g.Cells))},
	}
}

func (d *draft) tileAt(cell grid.Cell) tile { return d.tiles[d.board.Index(cell)] }

// tilesIn yields each tile that overlaps r, once.
func (d *draft) tilesIn(r board.Rect) iter.Seq[board.Rect] {
	return func(yield func(board.Rect) bool) {
		for row := r.Row; row < r.EndRow(); row++ {
			for col := r.Col; col < r.EndCol(); {
				t := d.tiles[row*d.board.Cols+col].Rect
				if row == max(t.Row, r.Row) && !yield(t) {
					return
				}
				col = t.EndCol()
			}
		}
	}
}

func (d *draft) countTiles() int { return len(slices.Collect(d.board.Clues())) }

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

// fixedArea returns the number that the clue at an index must keep. It is not positive if the number may change.
func (d *draft) fixedArea(index int) int {
	if d.fixed == nil {
		return 0
	}
	return int(d.fixed[index])
}

// setTile makes r a tile, and gives its one clue its area.
// The caller must replace the whole of any tile under it.
func (d *draft) setTile(r board.Rect) {
	cell, _ := d.clueOf(r)
	clue := d.board.Index(cell)
	t := tile{Rect: r, earliness: d.tiles[clue].earliness}
	if d.fixedArea(clue) <= 0 {
		t.cost = d.style.cost(r.Width, r.Height)
		t.fault = d.style.fault(r.Area())
	}
	d.lay(t)
	d.board.Cells[clue] = int32(r.Area())
}

// lay puts a tile on its cells, and keeps the tally and the journal up to date.
func (d *draft) lay(t tile) {
	for cell := range t.Cells() {
		index := d.board.Index(cell)
		if old := &d.tiles[index]; old.Row == cell.Row && old.Col == cell.Col {
			d.add(*old, -1)
		}
		d.record(index)
		d.tiles[index] = t
	}
	d.add(t, 1)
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

// isNoWorse reports whether the changes since the last commit add no faults, and keep about as many tall
// tiles as wide ones. One time in eight it ignores that balance, because a narrow board cannot have it.
func (d *draft) isNoWorse() bool {
	if d.committed.faults > 0 || d.faults > 0 {
		return d.faults <= d.committed.faults
	}
	tolerance := 2 + len(d.tiles)/200
	return abs(d.tallSurplus) <= max(tolerance, abs(d.committed.tallSurplus)) || d.oneIn(8)
}

// faultyTiles returns the tiles whose area is not allowed.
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

// around returns the square of some radius around a cell, as far as the board reaches.
func (d *draft) around(cell grid.Cell, radius int) board.Rect {
	return d.grown(board.Span(cell, cell), radius)
}

// grown returns r with a margin, as far as the board reaches.
func (d *draft) grown(r board.Rect, margin int) board.Rect {
	r = board.Rect{Row: r.Row - margin, Col: r.Col - margin, Width: r.Width + 2*margin, Height: r.Height + 2*margin}
	return r.Intersect(d.board.Bounds())
}
