package engine

// This file lists the placements of a clue. It first sweeps up and down from the clue, and records for each row
// the columns that are free in every row between there and the clue. A rectangle around the clue is then free of
// obstacles exactly if it lies within those columns in its top row and in its bottom row.

import (
	"context"
	"encoding/binary"
	"math/bits"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// An obstacleMap has the cells that a clue's rectangle may not cover: other clues, and cells
// that are known to be taken.
type obstacleMap struct {
	// cells has a byte for each cell, so that one word scans eight. A blocked row lies above and below
	// the board, and a blocked word between its rows, so a scan need not look out for the edge.
	cells  []byte
	stride int // the bytes from one row to the next

	free []span // by row: the result of the last sweeps
}

// The values of obstacleMap.cells.
const (
	vacant  byte = 0
	blocked byte = 1
)

const wordSize = 8 // in bytes

// newObstacleMap returns a map of g in which the clues are blocked.
func newObstacleMap(g board.Grid) *obstacleMap {
	o := new(obstacleMap)
	o.reset(g)
	return o
}

// reset is newObstacleMap in the memory that o already has.
func (o *obstacleMap) reset(g board.Grid) {
	o.stride = wordSize + g.Cols
	o.free = zeroed(o.free, g.Rows)
	o.cells = zeroed(o.cells, (g.Rows+2)*o.stride)
	for i := range o.cells {
		o.cells[i] = blocked
	}

	for row := range g.Rows {
		cells := o.cells[o.index(row, 0):][:g.Cols]
		for col, area := range g.Row(row) {
			cells[col] = obstacleFor(area)
		}
	}
}

func obstacleFor(area int32) byte {
	if area != 0 {
		return blocked
	}
	return vacant
}

func (o *obstacleMap) index(row, col int) int { return (row+1)*o.stride + wordSize + col }

// block makes every cell of r an obstacle.
func (o *obstacleMap) block(r board.Rect) {
	for row := r.Row; row < r.EndRow(); row++ {
		cells := o.cells[o.index(row, r.Col):][:r.Width]
		for i := range cells {
			cells[i] = blocked
		}
	}
}

// appendPlacements appends the placements of a clue, ordered by height, top row, width and left column.
// It stops early once the list is longer than maxPlacements, or is longer than manyPlacements and ctx has ended.
func (o *obstacleMap) appendPlacements(
	ctx context.Context, list []placement, owner clueID, cell grid.Cell, areas areaRange,
) []placement {
	if areas.most < 1 {
		return list
	}
	firstRow := o.sweep(cell, -1, areas.most)
	lastRow := o.sweep(cell, +1, areas.most)
	shortest := ceilDiv(areas.least, o.free[cell.Row].length())
	tallest := min(lastRow-firstRow+1, areas.most)

	for height := shortest; height <= tallest; height++ {
		narrowest, widest := areas.widths(height)
		if narrowest > widest {
			continue
		}
		for top := max(firstRow, cell.Row-height+1); top <= min(cell.Row, lastRow-height+1); top++ {
			bottom := top + height - 1
			free := o.free[top].intersect(o.free[bottom])
			from, to := int(free.from), int(free.to)
			for width := narrowest; width <= min(widest, to-from); width++ {
				for left := max(from, cell.Col-width+1); left <= min(cell.Col, to-width); left++ {
					list = append(list, placement{box: newBox(top, left, bottom, left+width-1), owner: owner})
				}
			}
			if len(list) > manyPlacements {
				if len(list) > maxPlacements || ctx.Err() != nil {
					return list
				}
				list = withRoomForAll(list)
			}
		}
	}
	return list
}

// withRoomForAll moves a long list to memory that is enough for the longest list allowed. Growing it step by step
// would take three times the memory, and the copying would delay a stop.
func withRoomForAll(list []placement) []placement {
	const (
		mostBetweenRows = grid.MaxSide * grid.MaxSide / 2 // of one clue, with a given top and bottom
		longest         = maxPlacements + mostBetweenRows
	)
	if cap(list) >= longest {
		return list
	}
	return append(make([]placement, 0, longest), list...)
}

// widths returns the widths that give a rectangle of some height one of the areas.
// If there are none, narrowest is more than widest.
func (a areaRange) widths(height int) (narrowest, widest int) {
	return ceilDiv(a.least, height), a.most / height
}

// ceilDiv returns a/b rounded up.
func ceilDiv(a, b int) int { return (a + b - 1) / b }

// sweep fills o.free from a cell's row upwards, if step is -1, or downwards, if it is +1. It stops
// before an obstacle in the cell's column or after maxRows rows, and returns the last row that it filled.
func (o *obstacleMap) sweep(cell grid.Cell, step, maxRows int) int {
	columns := newSpan(0, grid.MaxSide)
	row := cell.Row
	index := o.index(cell.Row, cell.Col)
	for filled := 1; ; filled++ {
		from := cell.Col - o.vacantBefore(index)
		to := cell.Col + 1 + o.vacantFrom(index+1)
		columns = columns.intersect(newSpan(from, to))
		o.free[row] = columns

		index += step * o.stride
		if filled >= maxRows || o.cells[index] == blocked {
			return row
		}
		row += step
	}
}

// vacantFrom counts the cells from an index up to the next obstacle.
func (o *obstacleMap) vacantFrom(index int) int {
	for count := 0; ; count += wordSize {
		if word := binary.LittleEndian.Uint64(o.cells[index+count:]); word != 0 {
			return count + bits.TrailingZeros64(word)/8
		}
	}
}

// vacantBefore counts the cells between an index and the last obstacle before it.
func (o *obstacleMap) vacantBefore(index int) int {
	for count := 0; ; count += wordSize {
		if word := binary.LittleEndian.Uint64(o.cells[index-count-wordSize:]); word != 0 {
			return count + bits.LeadingZeros64(word)/8
		}
	}
}
