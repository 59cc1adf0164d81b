package rectangula

import (
	"encoding/binary"
	"fmt"
	"math/bits"

	"puzzlebench/solvers/grid"
)

// maxPlacements keeps a solve well under 512 MB. Numbered clues that fit on a
// 256×256 board stay below it; only "?" clues with a lot of room can pass it.
const maxPlacements = 3_000_000

// ErrTooOpen is returned for a board that would need too much memory to solve.
var ErrTooOpen = fmt.Errorf("the clues have more than the limit of %d possible rectangles: add clues, or give a ? its number", maxPlacements)

// areaRange is the areas that a clue may take.
type areaRange struct{ least, most int }

func exactly(area int) areaRange { return areaRange{area, area} }

// openAreas returns what the numbered clues leave for any one "?".
func (b Board) openAreas() areaRange {
	total, open := b.Sum()
	left := len(b.cells) - total
	if open == 1 {
		return exactly(left)
	}
	return areaRange{1, left - (open - 1)}
}

// anyAreas is what a "?" may be to a player, who does not add up the whole board.
func (b Board) anyAreas() areaRange { return areaRange{1, len(b.cells)} }

// A surveyor lists the rectangles around a cell that hold no wall. A wall is a clue, or a cell known to be taken.
type surveyor struct {
	// walls has a byte for each cell, so that a word scans eight. A row of walls lies above
	// and below the board, and a word of them between its rows, so no scan looks for an edge.
	walls  []byte
	stride int
	// clear[row] is the columns that are free of walls all the way from the surveyed cell's row to row.
	clear []span
}

const (
	vacant, wall byte = 0, 1
	wordSize          = 8
)

// newSurveyor returns a surveyor whose walls are the clues of b.
func newSurveyor(b Board) *surveyor {
	s := new(surveyor)
	s.reset(b)
	return s
}

// reset is newSurveyor in the memory of an old one.
func (s *surveyor) reset(b Board) {
	s.stride = wordSize + b.cols
	s.walls, s.clear = zeroed(s.walls, (b.rows+2)*s.stride), zeroed(s.clear, b.rows)
	for i := range s.walls {
		s.walls[i] = wall
	}
	for row := range b.rows {
		walls := s.walls[s.index(row, 0):][:b.cols]
		for col, area := range b.cells[row*b.cols:][:b.cols] {
			walls[col] = byte(oneIf(area != 0))
		}
	}
}

func (s *surveyor) index(row, col int) int { return (row+1)*s.stride + wordSize + col }

// fill makes the cells of r vacant, or walls.
func (s *surveyor) fill(r Rect, with byte) {
	for row := r.Row; row < r.Row+r.Height; row++ {
		for i := range r.Width {
			s.walls[s.index(row, r.Col+i)] = with
		}
	}
}

// survey appends the placements of a clue at row and col, and stops early once they pass maxPlacements.
func (s *surveyor) survey(found []placement, owner int32, row, col int, areas areaRange) []placement {
	if areas.most < 1 {
		return found
	}
	first := s.sweep(row, col, -1, areas.most)
	last := s.sweep(row, col, +1, areas.most)
	room := int(s.clear[row].to - s.clear[row].from)
	for height := quotient(areas.least+room-1, room); height <= min(last-first+1, areas.most); height++ {
		widest := quotient(areas.most, height)
		if widest*height < areas.least {
			continue
		}
		narrowest := widest
		if areas.least < areas.most {
			narrowest = quotient(areas.least+height-1, height)
		}
		for top := max(first, row-height+1); top <= min(row, last-height+1); top++ {
			bottom := top + height - 1
			free := s.clear[top].meet(s.clear[bottom])
			from, to := int(free.from), int(free.to)
			for width := narrowest; width <= min(widest, to-from); width++ {
				for left := max(from, col-width+1); left <= min(col, to-width); left++ {
					found = append(found, placement{
						box:   newBox(top, left, bottom, left+width-1),
						owner: owner,
					})
				}
			}
			if len(found) > maxPlacements {
				return found
			}
		}
	}
	return found
}

// quotient divides in 32 bits, which many processors do several times as fast.
func quotient(a, b int) int { return int(uint32(a) / uint32(b)) }

// sweep fills clear from a cell's row up or down, as far as a rectangle of
// the given area could stretch, and returns the last row that it filled.
func (s *surveyor) sweep(row, col, step, area int) int {
	columns := span{0, grid.MaxSide}
	for at, height := s.index(row, col), 1; ; row, height = row+step, height+1 {
		columns = columns.meet(span{int32(col - s.vacantBefore(at)), int32(col + 1 + s.vacantFrom(at+1))})
		s.clear[row] = columns
		if at += step * s.stride; height >= area || s.walls[at] == wall {
			return row
		}
	}
}

// vacantFrom counts the cells from an index up to the next wall.
func (s *surveyor) vacantFrom(index int) int {
	for count := 0; ; count += wordSize {
		if word := binary.LittleEndian.Uint64(s.walls[index+count:]); word != 0 {
			return count + bits.TrailingZeros64(word)/8
		}
	}
}

// vacantBefore counts the cells between an index and the last wall before it.
func (s *surveyor) vacantBefore(index int) int {
	for count := 0; ; count += wordSize {
		if word := binary.LittleEndian.Uint64(s.walls[index-count-wordSize:]); word != 0 {
			return count + bits.LeadingZeros64(word)/8
		}
	}
}
