package rectangula

import (
	"fmt"

	"puzzlebench/solvers/grid"
)

// maxPlacements keeps a solve well under 512 MB. Numbered clues that fit on a
// 256×256 board stay below it; only "?" clues with a lot of room can pass it.
const maxPlacements = 3_000_000

// ErrTooOpen is returned for a board that would need too much memory to solve.
var ErrTooOpen = fmt.Errorf("the clues have more than the limit of %d possible rectangles: add clues, or give a ? its number", maxPlacements)

// areaRange is the areas that a clue may take.
type areaRange struct{ least, most int }

// openAreas returns what the numbered clues leave for any one "?".
func (b Board) openAreas() areaRange {
	total, open := b.Sum()
	left := len(b.cells) - total
	if open == 1 {
		return areaRange{left, left}
	}
	return areaRange{1, left - (open - 1)}
}

// anyAreas is what a "?" may be to a player, who does not add up the whole board.
func (b Board) anyAreas() areaRange { return areaRange{1, len(b.cells)} }

// A surveyor lists the rectangles around a clue that hold no other clue.
type surveyor struct {
	board Board
	open  areaRange
	// clear[row] is the columns that are free of other clues all the way from the clue's row to row.
	clear [grid.MaxSide]span
}

// survey appends the placements of the clue at row and col, and stops early once they pass maxPlacements.
func (s *surveyor) survey(found []placement, owner int32, row, col int) []placement {
	areas := s.open
	if area := int(s.board.cells[row*s.board.cols+col]); area != AnyArea {
		areas = areaRange{area, area}
	}
	if areas.most < 1 {
		return found
	}
	first := s.sweep(row, col, -1, areas.most)
	last := s.sweep(row, col, +1, areas.most)
	room := int(s.clear[row].to - s.clear[row].from)
	for height := 1; height <= min(last-first+1, areas.most); height++ {
		widest := quotient(areas.most, height)
		if min(widest, room)*height < areas.least {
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

// sweep fills clear from the clue's row up or down, as far as a rectangle of
// the given area could stretch, and returns the last row that it filled.
func (s *surveyor) sweep(row, col, step, area int) int {
	b := s.board
	from, to := 0, b.cols
	for height := 1; ; height++ {
		cells, widest := b.cells[row*b.cols:][:b.cols], quotient(area, height)
		left, right := col, col+1
		for stop := max(from, col-widest+1); left > stop && cells[left-1] == 0; {
			left--
		}
		for stop := min(to, col+widest); right < stop && cells[right] == 0; {
			right++
		}
		from, to = left, right
		s.clear[row] = span{int32(from), int32(to)}
		next := row + step
		if next < 0 || next == b.rows || height >= area || b.cells[next*b.cols+col] != 0 {
			return row
		}
		row = next
	}
}
