package generate

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A draft is a puzzle being made: tiles that cover the board, and the clues that they give it.
// Every change goes through put, which keeps the fields in step.
type draft struct {
	board  board.Grid
	tiles  []tile
	tileOf []int32 // by cell: its index in tiles
	shapes shapes
	rng    *rand.Rand
}

// newDraft tiles a board at random. It fails only if ctx ends.
func newDraft(ctx context.Context, options Options, rng *rand.Rand) (*draft, error) {
	cells := options.Rows * options.Cols
	d := &draft{
		board:  board.Grid{Rows: options.Rows, Cols: options.Cols, Cells: make([]int32, cells)},
		tileOf: make([]int32, cells),
		shapes: shapesFor(cells),
		rng:    rng,
	}
	tiles, err := newTiler(d.board, d.shapes, options.Grade == puzzle.Easy, rng).run(ctx)
	if err != nil {
		return nil, err
	}
	d.tiles = tiles

	// Tiling from one corner leaves the odd shapes in the opposite one, which should not always be the same.
	flipCols := d.oneIn(2)
	flipRows := d.oneIn(2)
	for index, t := range d.tiles {
		if flipCols {
			t.Col = options.Cols - t.EndCol()
			t.clue.Col = options.Cols - 1 - t.clue.Col
		}
		if flipRows {
			t.Row = options.Rows - t.EndRow()
			t.clue.Row = options.Rows - 1 - t.clue.Row
		}
		d.put(index, t)
	}
	return d, nil
}

// oneIn returns true one time in n, at random.
func (d *draft) oneIn(n int) bool { return d.rng.IntN(n) == 0 }

// tileAt returns the index of the tile that covers a cell.
func (d *draft) tileAt(cell grid.Cell) int { return int(d.tileOf[d.board.Index(cell)]) }

// put replaces a tile. If its rectangle changes, the caller must also replace the neighbours that
// it takes cells from or gives cells to.
func (d *draft) put(index int, t tile) {
	d.tiles[index] = t
	for cell := range t.Cells() {
		i := d.board.Index(cell)
		d.tileOf[i] = int32(index)
		d.board.Cells[i] = 0
	}
	d.board.Cells[d.board.Index(t.clue)] = int32(t.Area())
}

// moveClue moves a tile's clue to the cell that best meets a goal, and returns how many placements
// it has there. It updates the obstacles too.
func (d *draft) moveClue(index int, obstacles *engine.Obstacles, aim goal) (placements int) {
	t, placements := withBestClue(d.tiles[index].Rect, obstacles, aim, d.rng)
	t.blockClueOnly(obstacles)
	d.put(index, t)
	return placements
}

// isVaried reports false for a draft that is mostly 2s and 3s, or has under three different areas,
// on a board with room for better.
func (d *draft) isVaried() bool {
	const minCells = 16
	if len(d.board.Cells) < minCells {
		return true
	}

	small := 0
	areas := map[int]bool{}
	for _, t := range d.tiles {
		areas[t.Area()] = true
		if t.Area() <= maxSmallArea {
			small++
		}
	}
	return 2*small <= len(d.tiles) && len(areas) >= 3
}
